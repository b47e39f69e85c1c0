# The release in which a well-known library gained or lost a name. Names are separated by spaces.
# One that ends in `/` or `*` is a prefix, and `a::*::b` is a member `b` of any class of `a`.
# `package` is what pip calls the library. Headers that were removed are in headers.yml.

GCC:  # its C++ library
  added:
    4.9: std::make_unique std::exchange std::quoted std::integer_sequence std::index_sequence
      std::make_index_sequence std::enable_if_t std::shared_timed_mutex std::max_align_t
      shared_mutex
    5: std::put_time std::get_time std::is_trivially_copyable std::is_trivially_constructible
      std::is_trivially_copy_constructible std::align std::codecvt_utf8 std::wstring_convert
      std::hexfloat std::defaultfloat std::cbegin std::cend std::is_final codecvt
    6: std::void_t std::shared_mutex std::invoke std::uncaught_exceptions std::conjunction
      std::disjunction std::bool_constant
    7: std::optional std::nullopt std::variant std::any std::string_view std::clamp std::byte
      std::scoped_lock std::apply std::is_same_v std::gcd std::lcm std::as_const std::invoke_result
      std::invoke_result_t optional variant any string_view
    8: std::filesystem std::from_chars std::to_chars std::launder filesystem charconv
    9: std::pmr std::execution std::remove_cvref std::remove_cvref_t std::type_identity
      std::midpoint std::lerp std::bind_front std::popcount std::countl_zero std::countr_zero
      std::erase_if memory_resource execution bit
    10: std::span std::ranges std::views std::jthread std::stop_token std::numbers std::same_as
      std::integral std::strong_ordering std::bit_ceil std::to_array span ranges concepts compare
      numbers coroutine
    11: std::bit_cast std::source_location std::latch std::barrier std::counting_semaphore
      std::binary_semaphore std::to_underlying source_location latch barrier semaphore
    12: std::expected std::byteswap std::unreachable std::move_only_function expected
    13: std::format std::vformat std::format_to std::formatter std::chrono::current_zone
      std::chrono::zoned_time format
    14: std::print std::println std::generator std::ranges::to print generator
    15: std::flat_map std::flat_set flat_map flat_set
glibc:
  added:
    2.25: getrandom getentropy explicit_bzero sys/random.h
    2.26: reallocarray
    2.27: memfd_create copy_file_range
    2.28: statx renameat2 threads.h
    2.30: gettid pthread_cond_clockwait
    2.33: mallinfo2
    2.34: close_range closefrom
    2.36: arc4random arc4random_buf
    2.38: strlcpy strlcat
Boost:
  added:
    1.56: boost/core/ boost/align/
    1.58: boost/endian/
    1.60: boost::filesystem::relative boost::filesystem::weakly_canonical
    1.61: boost/dll.hpp boost/dll/ boost/utility/string_view.hpp
    1.64: boost/process.hpp
    1.65: boost/stacktrace.hpp
    1.66: boost::asio::io_context boost::asio::post boost::asio::executor_work_guard
      boost::asio::make_work_guard boost::asio::thread_pool boost::asio::bind_executor
      boost::asio::ip::make_address boost::asio::ip::make_address_v4 boost/asio/io_context.hpp
      boost/asio/post.hpp boost/beast/ boost/beast.hpp boost/mp11.hpp
    1.67: boost/container_hash/
    1.70: boost::beast::tcp_stream
    1.73: boost/nowide/
    1.74: boost::asio::any_io_executor boost::filesystem::copy_options
    1.75: boost/json.hpp boost/json/
    1.77: boost/describe.hpp
    1.81: boost/url.hpp boost/unordered/unordered_flat_map.hpp
  removed:
    1.70: boost::*::get_io_service
    1.85: boost::filesystem::copy_option boost::filesystem::basename boost::filesystem::extension
      boost::filesystem::change_extension boost::filesystem::complete boost::filesystem::is_regular
      boost::filesystem::path::is_complete boost::filesystem::path::branch_path
      boost::filesystem::path::leaf boost::filesystem::path::normalize
    1.87: boost::asio::io_service boost::asio::buffer_cast boost::asio::io_context::work
      boost::asio::ip::address::from_string boost::asio::ip::address_v4::from_string
      boost::asio::ip::address_v6::from_string boost::asio::ip::address_v4::to_ulong
OpenSSL:
  added:
    1.1: OPENSSL_init_ssl OPENSSL_init_crypto TLS_method TLS_client_method TLS_server_method
      EVP_MD_CTX_new EVP_MD_CTX_free HMAC_CTX_new HMAC_CTX_free RSA_get0_key RSA_set0_key
      DH_set0_pqg ECDSA_SIG_get0 ECDSA_SIG_set0 X509_get0_notBefore X509_get0_notAfter
      X509_getm_notBefore X509_getm_notAfter SSL_CTX_set_min_proto_version OpenSSL_version
      OpenSSL_version_num ASN1_STRING_get0_data BIO_meth_new BN_bn2binpad EVP_chacha20_poly1305
      openssl/kdf.h
    1.1.1: TLS1_3_VERSION SSL_CTX_set_ciphersuites SSL_CTX_set_keylog_callback SSL_read_ex
      SSL_write_ex EVP_sha3_256 EVP_DigestSign EVP_PKEY_ED25519 EVP_PKEY_new_raw_private_key
      EVP_PKEY_new_raw_public_key
    3: EVP_MAC_* EVP_KDF_fetch OSSL_PARAM* OSSL_PROVIDER* OSSL_LIB_CTX* EVP_MD_fetch
      EVP_CIPHER_fetch EVP_PKEY_get_bn_param EVP_PKEY_CTX_new_from_name EVP_PKEY_get_id
      EVP_PKEY_get_base_id SSL_get1_peer_certificate openssl/core_names.h openssl/provider.h
      openssl/param_build.h openssl/params.h
  removed:
    1.1: SSLv2_method SSLv2_client_method CRYPTO_LOCK
    3: FIPS_mode FIPS_mode_set ERR_GET_FUNC RSA_SSLV23_PADDING
Qt:
  added:
    5.5: qInfo
    5.7: qAsConst QOverload
    5.8: QDateTime::currentSecsSinceEpoch QDateTime::fromSecsSinceEpoch QDateTime::toSecsSinceEpoch
    5.10: QRandomGenerator QStringView qEnvironmentVariable QImage::sizeInBytes
    5.11: QFontMetrics::horizontalAdvance
    5.14: Qt::SkipEmptyParts Qt::KeepEmptyParts Qt::endl Qt::hex QRecursiveMutex
      QWheelEvent::position
    5.15: QProcess::splitCommand QAbstractSocket::errorOccurred QNetworkReply::errorOccurred
    6: QStringConverter QByteArrayView
    6.5: Qt::ColorScheme QStyleHints::colorScheme
    6.7: QCheckBox::checkStateChanged
  removed:
    6: QDesktopWidget QGLWidget qrand qsrand QString::SkipEmptyParts QApplication::desktop
      QFontMetrics::width QTextStream::setCodec
Python:
  added:
    3.8: typing.Literal typing.Protocol typing.TypedDict typing.Final functools.cached_property
      importlib.metadata math.prod
    3.9: functools.cache typing.Annotated asyncio.to_thread argparse.BooleanOptionalAction zoneinfo
    3.10: typing.TypeAlias typing.ParamSpec typing.TypeGuard typing.Concatenate itertools.pairwise
      types.NoneType types.UnionType
    3.11: typing.Self typing.NotRequired typing.Required typing.Unpack typing.LiteralString
      typing.assert_never enum.StrEnum datetime.UTC asyncio.TaskGroup asyncio.timeout tomllib
    3.12: typing.override itertools.batched
NumPy:
  package: numpy
  added:
    1.20: numpy.typing
    1.25: numpy.dtypes numpy.exceptions
    2: numpy.trapezoid
  removed:
    1.23: numpy.asscalar numpy.alen
    1.24: numpy.float numpy.int numpy.object numpy.str numpy.complex numpy.typeDict
    2: numpy.float_ numpy.complex_ numpy.unicode_ numpy.string_ numpy.NaN numpy.Inf numpy.infty
      numpy.NINF numpy.PINF numpy.product numpy.cumproduct numpy.alltrue numpy.sometrue numpy.round_
      numpy.asfarray numpy.mat numpy.bool8 numpy.int0 numpy.find_common_type numpy.obj2sctype
      numpy.sctypes numpy.ComplexWarning numpy.VisibleDeprecationWarning
SciPy:
  package: scipy
  removed:
    1.2: scipy.misc.imread scipy.misc.imresize scipy.misc.imsave scipy.misc.toimage
    1.3: scipy.misc.comb scipy.misc.logsumexp scipy.misc.factorial
    1.9: scipy.linalg.pinv2
    1.12: scipy.stats.binom_test
    1.13: scipy.linalg.tri scipy.linalg.tril scipy.linalg.triu scipy.signal.gaussian
      scipy.signal.hann scipy.signal.hamming scipy.signal.blackman scipy.signal.kaiser
      scipy.signal.tukey
    1.14: scipy.integrate.simps scipy.integrate.trapz scipy.integrate.cumtrapz
    1.15: scipy.signal.cwt scipy.signal.ricker scipy.signal.morlet
pandas:
  package: pandas
  removed:
    2: pandas.Int64Index pandas.Float64Index pandas.np pandas.datetime pandas.core.indexes.numeric
scikit-learn:
  package: scikit-learn
  added:
    1.4: sklearn.metrics.root_mean_squared_error
  removed:
    0.20: sklearn.cross_validation sklearn.grid_search
    0.23: sklearn.externals.joblib sklearn.externals.six
    1.2: sklearn.metrics.plot_confusion_matrix sklearn.metrics.plot_roc_curve
PyTorch:
  package: torch
  added:
    2.0: torch.compile torch.nn.functional.scaled_dot_product_attention
    2.1: torch.float8_e4m3fn torch.compiler
    2.3: torch.uint16 torch.uint32 torch.uint64 torch.nn.attention torch.amp.GradScaler
      torch.get_default_device
    2.4: torch.library.custom_op torch.library.register_fake torch.nn.RMSNorm
    2.5: torch.nn.attention.flex_attention
    2.6: torch.library.wrap_triton torch.library.triton_op torch.accelerator
  removed:
    2: torch._six
JAX:
  package: jax
  removed:
    0.4.24: jax.random.KeyArray jax.linear_util
    0.6: jax.tree_map jax.core.Primitive
Pillow:
  package: pillow
  added:
    9.1: PIL.Image.Resampling
  removed:
    7: PIL.PILLOW_VERSION
    10: PIL.Image.ANTIALIAS PIL.Image.LINEAR PIL.Image.CUBIC
Pydantic:
  package: pydantic
  added:
    2: pydantic.field_validator pydantic.model_validator pydantic.field_serializer
      pydantic.computed_field pydantic.TypeAdapter pydantic.RootModel pydantic.AliasChoices
Protobuf:
  package: protobuf
  added:
    3.20: google.protobuf.internal.builder
    5.27: google.protobuf.runtime_version
urllib3:
  package: urllib3
  removed:
    2: urllib3.util.ssl_.DEFAULT_CIPHERS urllib3.contrib.appengine
MMCV:
  package: mmcv
  removed:
    2: mmcv.parallel mmcv.runner mmcv.Config
