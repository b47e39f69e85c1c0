# Names are separated by spaces. One that ends in `*` or `/` is a prefix.

# A standard header -> the names that it declares, without `std::`.
std_header:
  algorithm: all_of any_of clamp copy_if count_if equal fill find find_if for_each lower_bound
    max_element min_element none_of remove_if replace reverse sort stable_sort transform unique
  any: any
  array: array
  atomic: atomic atomic_* memory_order*
  cassert: assert
  cerrno: errno
  chrono: chrono chrono::*
  climits: CHAR_BIT INT_MAX INT_MIN LONG_MAX PATH_MAX UINT_MAX ULONG_MAX
  cmath: ceil floor isinf isnan pow sqrt
  condition_variable: condition_variable
  cstddef: byte max_align_t nullptr_t ptrdiff_t size_t
  cstdint: int8_t int16_t int32_t int64_t intmax_t intptr_t uint8_t uint16_t uint32_t uint64_t
    uintmax_t uintptr_t uint_fast* uint_least* INT32_MAX INT64_MAX UINT32_MAX UINT64_MAX SIZE_MAX
  cstdio: FILE fprintf printf snprintf sprintf stderr
  cstdlib: abort atoi calloc exit free getenv malloc strtol
  cstring: memcmp memcpy memmove memset strchr strcmp strcpy strerror strlen strncmp strncpy
  ctime: gmtime localtime strftime time_t
  deque: deque
  filesystem: filesystem
  fstream: fstream ifstream ofstream
  functional: bind function placeholders
  iomanip: setfill setprecision setw
  iostream: cerr cin cout
  iterator: back_inserter
  limits: numeric_limits
  list: list
  map: map multimap
  memory: make_shared make_unique shared_ptr unique_ptr weak_ptr
  mutex: call_once lock_guard mutex once_flag scoped_lock unique_lock
  numeric: accumulate iota
  optional: nullopt optional
  random: default_random_engine mt19937 random_device uniform_*
  set: multiset set
  shared_mutex: shared_mutex
  sstream: istringstream ostringstream stringstream
  stdexcept: invalid_argument length_error logic_error out_of_range overflow_error runtime_error
  string: stoi string to_string
  string_view: string_view
  thread: this_thread this_thread::* thread
  tuple: make_tuple tie tuple
  type_traits: invoke_result_t is_same_v void_t
  unordered_map: unordered_map
  unordered_set: unordered_set
  utility: as_const exchange forward move
  variant: variant
  vector: vector

# A library, as -l names it -> the symbols that it defines.
symbol_library:
  X11: XOpenDisplay XCloseDisplay XCreateWindow XFlush XFree XInternAtom XNextEvent
  android: AAsset* AChoreographer_* AConfiguration_* ALooper_* ANativeWindow_*
  atomic: __atomic_*
  bcrypt: BCrypt*
  brotlidec: BrotliDecoder*
  bz2: BZ2_*
  crypt: crypt crypt_r
  crypto: ASN1_* BIO_* BN_* CRYPTO_* EC_* ERR_* EVP_* HMAC* MD5* OPENSSL_* PEM_* RAND_* RSA_* SHA1*
    SHA256* SHA512* X509_*
  crypt32: __imp_Cert*
  curl: curl_*
  dl: dladdr dlclose dlerror dlopen dlsym
  event: event_base_* event_add event_assign event_del event_new event_set evbuffer_* evhttp_*
  execinfo: backtrace backtrace_symbols backtrace_symbols_fd
  expat: XML_*
  ffi: ffi_*
  gfortran: _gfortran_*
  gssapi_krb5: gss_*
  gmp: __gmp* __imp___gmp* _imp____gmp*
  gomp: GOMP_* omp_get_* omp_set_*
  hwloc: hwloc_*
  iconv: libiconv libiconv_*
  icuuc: ucnv_* u_errorName* u_strlen*
  idn2: idn2_*
  intl: libintl_*
  iphlpapi: GetAdaptersAddresses GetAdaptersInfo __imp_GetAdapters*
  jpeg: jpeg_*
  lmdb: mdb_*
  log: __android_log_*
  lz4: LZ4_* LZ4F_*
  lzma: lzma_*
  m: acos asin atan atan2 ceil cos cosf exp expf floor fmod log log10 log2 logf lround pow powf
    round sin sincos sinf sqrt sqrtf tan tanh
  ncurses: endwin initscr stdscr wgetch wrefresh
  norm: NormCreate* NormDestroy* NormSet* NormStream* NORM_*
  nghttp2: nghttp2_*
  numa: numa_*
  omp: __kmpc_*
  opus: opus_*
  pcap: pcap_*
  pgm: pgm_*
  png: png_*
  pq: PQ*
  pthread: pthread_* sem_init sem_post sem_wait
  readline: add_history history_* readline rl_*
  resolv: __res_* ns_initparse ns_parserr
  rt: aio_* clock_gettime mq_* shm_open shm_unlink timer_create timer_settime
  snappy: snappy::*
  sodium: crypto_box* crypto_secretbox* crypto_sign* randombytes_* sodium_*
  sqlite3: sqlite3_*
  ssl: SSL_* TLS_*
  stdc++: __cxa_allocate_exception __cxa_begin_catch __gxx_personality_v0
  stdc++fs: std::filesystem::* std::experimental::filesystem::*
  tinfo: setupterm tgetent tgetnum tgetstr tgoto tputs
  tree-sitter: ts_language_* ts_node_* ts_parser_* ts_query_* ts_tree_*
  udev: udev_*
  unbound: ub_ctx* ub_resolve*
  usb-1.0: libusb_*
  utf8proc: utf8proc_*
  util: forkpty openpty
  uuid: uuid_generate* uuid_parse uuid_unparse*
  uv: uv_*
  vpx: vpx_*
  ws2_32: WSA* __imp_WSA* __imp_closesocket __imp_socket
  xml2: xmlFree* xmlParse* xmlRead*
  z: adler32 compress compress2 compressBound crc32 deflate* gzclose gzopen gzread inflate*
    uncompress zlibVersion
  zmq: zmq_*
  zstd: ZSTD_*
