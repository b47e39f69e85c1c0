# C and C++ code that meets another version of a library than it was written for.

- id: cc.python-api
  kind: compile-error
  match:
    - 'error: .*\W(?P<name>_?Py[A-Z]\w+|struct _(?:frame|ts|is|longobject|typeobject))\W.* has no member named'
    - 'error: no member named \W\w+\W in \W(?P<name>_?Py[A-Z]\w+|(?:struct )?_(?:frame|ts|is|longobject|typeobject|err_stackitem))\W'
    - 'error: .*incomplete (?:type|typedef|definition of type) \W(?P<name>Py(?:FrameObject|InterpreterState)|struct _frame)\W'
    - 'error: too (?:few|many) arguments to function \W(?:[\w*]+ )?(?P<name>_PyLong_AsByteArray|PyCode_New\w*)'
    - 'error: (?:implicit declaration of function|call to undeclared function|use of undeclared identifier) \W(?P<name>_?Py(?:Unicode|Eval|Long|Gen|Dict|List|Float|Object|Thread\w*|Frame|Interpreter\w*|Int|String)?_\w+)'
    - 'error: \W(?P<name>_?Py(?:Unicode|Eval|Long|Gen|Dict|List|Float|Object|Thread\w*|Frame|Int|String)_\w+)\W was not declared'
    - 'error C2039: \W(?P<name>ob_digit|tp_print|curexc_traceback|use_tracing|exc_type|ma_version_tag)\W: is not a member'
  unless: 'PyArray_Descr'
  subject: name
  title: This C extension doesn't support this Python version
  explain: It uses parts of CPython's C API that this Python has changed or removed.
  fixes:
    - id: older-python
      text: >-
        Use an older Python, one for which this release of the package has wheels, so that nothing
        is compiled.
      category: version
    - id: newer-package
      text: 'Lift the pin on `{built}`: this release predates your Python.'
      category: version
    - id: cythonize
      text: Generate the C files again from their `.pyx` sources, with a current Cython.
      category: patch
      guess: true
  examples:
    - "fast/_parse.c:5210:27: error: 'PyLongObject' {aka 'struct _longobject'} has no member named 'ob_digit'"
    - "fast/_parse.c:870:9: error: implicit declaration of function 'PyUnicode_GET_SIZE'"
    - "fast/_parse.c:610:22: error: no member named 'use_tracing' in 'struct _ts'"
    - "fast/_parse.c:702:6: error: invalid use of incomplete typedef 'PyFrameObject' {aka 'struct _frame'}"
    - "fast/_parse.c:911:27: error: too few arguments to function '_PyLong_AsByteArray'"
    - "fast/parse.cpp:88:9: error: 'PyUnicode_AS_UNICODE' was not declared in this scope"
    - 'fast\_parse.c(5210): error C2039: ''ob_digit'': is not a member of ''_longobject'''
  counter_examples:
    - "fast.c:412:20: error: 'PyArray_Descr' {aka 'struct _PyArray_Descr'} has no member named 'subarray'"

- id: cc.numpy-api
  kind: compile-error
  match:
    - 'error: .*PyArray_Descr\W.* has no member named'
    - 'error: no member named \W\w+\W in \W(?:struct )?_?PyArray_Descr'
  title: This C extension doesn't support NumPy 2
  fixes:
    - id: numpy-1
      text: >-
        Run `python -m pip install "numpy<2" setuptools wheel cython`, then install the package with
        `--no-build-isolation`.
      category: version
      when: {not_tool: uv}
      action: quoted
    - id: numpy-1
      text: >-
        Hold the build to NumPy 1: add `build-constraint-dependencies = ["numpy<2"]` under
        `[tool.uv]`.
      category: version
      when: {tool: uv}
      action: {pins: 'numpy<2'}
    - id: newer-package
      text: 'Lift the pin on `{built}`: this release predates NumPy 2.'
      category: version
  examples:
    - "fast.c:412:20: error: 'PyArray_Descr' {aka 'struct _PyArray_Descr'} has no member named 'subarray'"
    - "fast.c:412:20: error: no member named 'elsize' in 'struct _PyArray_Descr'"

- id: cc.v8-api
  kind: compile-error
  match:
    - 'error: no matching (?:member )?function for call to \Wv8::'
    - 'error: .*(?:is not a member of|in namespace|named \W\w+\W in) \Wv8(?:::\w+)*\W'
    - 'error: \W(?:class )?v8::\w+\W has no member named'
    - 'error C\d+: .*\Wv8(?:::\w+)+\W'
    - '(?:/nan/nan\w*\.h|/include/node/v8[\w-]*\.h):\d+:\d+: error: '
  title: This native addon doesn't support this Node.js version
  explain: It is written against V8's C++ API, which changes with every major release of Node.js.
  fixes:
    - id: older-node
      text: >-
        Switch to the Node.js that was current when this addon was released. The project's `.nvmrc`
        or `engines` usually names it.
      category: version
    - id: newer-addon
      text: 'Upgrade `{built}`, or what pins it: `npm ls {built}` shows which.'
      category: version
    - id: newer-nan
      text: 'Run `npm update nan`: the addon reaches V8 through `nan`, which follows each Node.js.'
      category: version
      when: {shows: '/nan/nan\w*\.h:\d+:\d+: error'}
      action: quoted
  examples:
    - "../src/addon.cc:18:42: error: no matching function for call to 'v8::Value::ToString()'"
    - "../src/addon.cc:9:14: error: 'Handle' is not a member of 'v8'"
    - "../src/addon.cc:25:11: error: 'class v8::Object' has no member named 'ForceSet'"
    - '..\src\addon.cc(18): error C2661: ''v8::Value::ToString'': no overloaded function takes 0 arguments'
    - '../../nan/nan.h:2544:8: error: expected unqualified-id'

- id: cc.openssl-opaque
  kind: compile-error
  match:
    - 'error: .*incomplete (?:type|typedef|definition of type) \W(?:struct )?(?:EVP_\w+|HMAC_CTX|RSA|DSA\w*|DH|BIO\w*|X509\w*|SSL(?:_CTX|_SESSION)?|ECDSA_SIG|BIGNUM|(?:evp|rsa|dsa|dh|x509|ssl|hmac)_\w*st)\b'
    - 'error: (?:aggregate|field) \W(?:EVP_(?:MD|CIPHER)_CTX|HMAC_CTX)\b.*incomplete type'
    - 'error: \W(?:SSL_R_SHORT_READ|CRYPTO_LOCK\w*|SSLv[23]_\w*method)\W (?:was not declared|undeclared)'
  title: Code written for OpenSSL 1.0 is being built against 1.1 or later
  explain: >-
    OpenSSL 1.1 hid the fields of its structures, and removed some names. LibreSSL followed in 3.5.
  fixes:
    - id: openssl-1-0
      text: >-
        Build against OpenSSL 1.0.2, installed in a prefix of its own (`libssl1.0-dev` on Debian 9
        and Ubuntu 18.04). It gets no security fixes.
      category: version
      action: {tools: {openssl: '1.0.2'}}
    - id: accessors
      text: >-
        Port that code: allocate with `EVP_MD_CTX_new()` and its like, and read fields through
        accessors such as `RSA_get0_key()` and `ECDSA_SIG_get0()`.
      category: patch
  clean: true
  examples:
    - "sign.c:61:8: error: dereferencing pointer to incomplete type 'EVP_MD_CTX' {aka 'struct evp_md_ctx_st'}"
    - "sign.cpp:20:14: error: aggregate 'HMAC_CTX ctx' has incomplete type and cannot be defined"
    - "tls.cpp:71:30: error: 'SSL_R_SHORT_READ' was not declared in this scope"

- id: cc.old-openssl
  kind: version-mismatch
  match:
    - 'error: \W(?P<name>TLS_(?:client_|server_)?method|OPENSSL_init_(?:ssl|crypto)|EVP_MD_CTX_(?:new|free)|HMAC_CTX_(?:new|free)|SSL_CTX_set_(?:min|max)_proto_version|TLS1_3_VERSION|SSL_OP_NO_TLSv1_3|SSL_CTX_set_ciphersuites|EVP_sha3_\d+|EVP_PKEY_(?:ED|X)25519)\W (?:was not declared|undeclared)'
    - 'error: use of undeclared identifier \W(?P<name>TLS_(?:client_|server_)?method|EVP_MD_CTX_(?:new|free)|TLS1_3_VERSION|SSL_OP_NO_TLSv1_3|SSL_CTX_set_ciphersuites)\W'
  title: The OpenSSL headers are too old for this code
  explain: '`{name}` came with OpenSSL 1.1.0 or 1.1.1.'
  fixes:
    - id: newer-openssl
      text: Build against OpenSSL 1.1.1 or later. CentOS 7 has it as `openssl11-devel`, in EPEL.
      category: version
      action: {tools: {openssl: '1.1.1'}}
    - id: openssl-root
      text: Point CMake at the newer copy with `OPENSSL_ROOT_DIR`.
      when: {tool: cmake}
  clean: true
  examples:
    - "tls.cpp:33:28: error: 'TLS_client_method' was not declared in this scope"
    - "tls.cpp:41:39: error: use of undeclared identifier 'TLS1_3_VERSION'"

- id: cc.ffmpeg-api
  kind: compile-error
  match:
    - 'error: .*\W(?P<name>av_register_all|avcodec_register_all|avcodec_(?:de|en)code_(?:video|audio)\d|av_free_packet|avcodec_close|av_fifo_alloc|AVFifoBuffer|av_get_(?:default_channel_layout|channel_layout_nb_channels)|AV_INPUT_BUFFER_MIN_SIZE|FF_(?:PROFILE|LEVEL)_\w+|CODEC_(?:FLAG|CAP|ID)_\w+|PIX_FMT_\w+|AVFMT_RAWPICTURE)\W'
    - 'error: .*\W(?P<name>AVStream|AVCodec|AVCodecContext|AVFormatContext|AVFrame|AVCodecParameters)\W.* has no member named'
    - 'error: no member named \W\w+\W in \W(?:struct )?(?P<name>AVStream|AVCodecContext|AVFrame|AVCodecParameters)\W'
  subject: name
  title: The code is written for another major version of FFmpeg
  fixes:
    - id: older-ffmpeg
      text: >-
        Build against FFmpeg 4.4, the last with this API, with its `lib/pkgconfig` first in
        `PKG_CONFIG_PATH`.
      category: version
      when:
        name: {name: 'av_register_all|avcodec_register_all|avcodec_(?:de|en)code_\w+|av_free_packet|AVStream'}
    - id: older-ffmpeg
      text: >-
        Build against FFmpeg 6.1, the last with this API, with its `lib/pkgconfig` first in
        `PKG_CONFIG_PATH`.
      category: version
      when:
        shows: 'error: .*(?:av_fifo_alloc|AVFifoBuffer|av_get_\w*channel_layout|member named \W(?:channels|channel_layout)\W)'
    - id: newer-ffmpeg
      text: Build against FFmpeg 5.1 or later, which brought `ch_layout`.
      category: version
      when: {shows: 'member named \Wch_layout\W'}
    - id: av-prefix
      text: 'Write `AV_{name}` in place of `{name}`: FFmpeg renamed it.'
      category: patch
      when: {name: {name: '(?:CODEC|PIX_FMT)_\w+'}}
    - id: av-prefix
      text: >-
        Write `AV_` in place of the `FF_` of `{name}`, or build against FFmpeg 7: FFmpeg 8 dropped
        the old names.
      category: patch
      when: {name: {name: 'FF_\w+'}}
  examples:
    - "video.c:40:23: error: 'AVStream' has no member named 'codec'"
    - "video.c:12:5: error: 'av_register_all' was not declared in this scope"
    - "audio.c:58:17: error: no member named 'channels' in 'struct AVCodecContext'"

- id: cc.protoc-mismatch
  kind: version-mismatch
  match:
    - 'error: .*This file was generated by an? (?:older|newer) version of protoc'
    - 'error: .*Protobuf C\+\+ gencode is built with an incompatible version'
  title: '`protoc` and the Protobuf headers are different versions'
  fixes:
    - id: no-conda
      text: >-
        Conda brings a `protoc` and headers of its own: run `conda deactivate`, and build in an
        empty folder.
      when: {shows: '(?i)(?:conda|miniforge|mambaforge)\d?/'}
    - id: regenerate
      text: >-
        Delete the generated `.pb.h` and `.pb.cc` files, and generate them again with the `protoc`
        that was installed with the headers.
      category: clean
    - id: one-protoc
      text: 'Keep one Protobuf: `which -a protoc` shows a second one, as in `/usr/local`.'
      guess: true
  clean: true
  examples:
    - 'note.pb.h:17:2: error: #error This file was generated by an older version of protoc which is'
    - 'note.pb.h:13:2: error: "Protobuf C++ gencode is built with an incompatible version of"'

- id: cc.library-api
  kind: compile-error
  match:
    - 'error: no (?:member|type|template) named \W(?P<name>\w+)\W in (?:namespace )?\W(?P<library>boost|llvm|cv|absl|google::protobuf|fmt|spdlog|Eigen|at|c10|thrust|cub|zmq|YAML|tbb)(?:::[\w:]+)?\W'
    - 'error: \W(?P<name>\w+)\W (?:is not a member of|in namespace) \W(?P<library>boost|llvm|cv|absl|google::protobuf|fmt|spdlog|Eigen|at|c10|thrust|cub|zmq|YAML|tbb)(?:::[\w:]+)?\W'
    - 'error: \W(?:const )?(?:class |struct )?(?P<library>boost|llvm|cv|absl|google::protobuf|fmt|spdlog|Eigen|at|c10|thrust|cub|zmq|YAML|tbb)::[\w:]+\W has no member named \W(?P<name>\w+)'
  unless: 'io_service|\Wjoin\W.*\Wfmt\W|from_string|expires_from_now'
  subject: [library, name]
  title: A library's headers lack a name that the code uses
  explain: The `{library}` headers that this file includes don't declare `{name}`.
  fixes:
    - id: boost-version
      text: 'Build against Boost 1.84 or older: Boost 1.85 removed `{name}` from Filesystem.'
      category: version
      when:
        shows: 'boost::filesystem'
        name: {library: boost, name: 'copy_option|copy_directory|basename|extension|change_extension|complete|is_complete|is_regular|branch_path|leaf|remove_leaf|normalize|wpath|symlink_option'}
      action: {tools: {boost: '1.84'}}
    - id: boost-fstream
      text: >-
        Add `#include <boost/filesystem/fstream.hpp>` to that file: since Boost 1.79,
        `boost/filesystem.hpp` may not bring it in.
      category: patch
      when: {name: {library: boost, name: '[io]?fstream'}}
      action: quoted
    - id: boost-version
      text: 'Build against Boost 1.86 or older: Boost 1.87 removed `{name}` from Asio.'
      category: version
      when:
        shows: 'boost::asio'
        name: {library: boost, name: 'buffer_cast|query|to_ulong|work|(?:const|mutable)_buffers_1|max_connections|post|dispatch|reset'}
      action: {tools: {boost: '1.86'}}
    - id: boost-version
      text: Build against Boost 1.66 or later, which brought `{name}` to Asio.
      category: version
      when:
        name: {library: boost, name: 'io_context|executor_work_guard|make_work_guard|make_address(?:_v[46])?|bind_executor|thread_pool'}
      action: {tools: {boost: '1.66'}}
    - id: tbb-version
      text: 'Build against TBB 2020: oneTBB 2021 removed `{name}`.'
      category: version
      when: {name: {library: tbb, name: 'task_scheduler_init|atomic|task|tbb_thread|pipeline|filter'}}
    - id: protobuf-version
      text: >-
        Build against Protobuf 21 (3.21) or older: Protobuf 22 replaced `{name}` with Abseil's.
      category: version
      when: {name: {library: 'google::protobuf', name: 'StringPiece|SetLogHandler|LogLevel|Status'}}
    - id: cppzmq-version
      text: Install cppzmq 4.3.1 or later, which brought `{name}`.
      category: version
      when: {name: {library: zmq, name: 'send_flags|recv_flags'}}
    - id: cppzmq-version
      text: Install cppzmq 4.7 or later, which brought `{name}`.
      category: version
      when: {name: {library: zmq, name: sockopt}}
    - id: llvm-version
      text: >-
        Build against the very major version of LLVM that this code was written for: LLVM changes
        its C++ API with each.
      category: version
      when: {name: {library: llvm}}
    - id: torch-version
      text: >-
        Install the PyTorch release that this extension was written for: its C++ API changes between
        releases.
      category: version
      when: {name: {library: 'at|c10'}}
  examples:
    - "copy.cpp:14:38: error: 'copy_option' is not a member of 'boost::filesystem'"
    - "pass.cpp:52:17: error: no member named 'getInt8PtrTy' in 'llvm::Type'"
    - "copy.cpp:20:18: error: 'class boost::filesystem::path' has no member named 'branch_path'"
  counter_examples:
    - "report.cpp:54:31: error: 'join' is not a member of 'fmt'"

- id: cc.asio-get-io-service
  kind: version-mismatch
  match: 'error: .*(?:has no|no) member named \Wget_io_service\W'
  title: The code calls `get_io_service`, which Boost 1.70 removed
  fixes:
    - id: older-boost
      text: Build against Boost 1.69 or older.
      category: version
      action: {tools: {boost: '1.69'}}
    - id: executor
      text: >-
        Replace `get_io_service()` at that line with `get_executor()`, or with its `context()` cast
        to `boost::asio::io_context&`.
      category: patch
  examples:
    - "net/peer.cpp:28:21: error: no member named 'get_io_service' in 'boost::asio::basic_stream_socket<boost::asio::ip::tcp>'"

- id: cc.old-boost-thread
  kind: version-mismatch
  match: 'thread_data\.hpp:\d+:\d+: error: missing binary operator before token'
  title: This Boost is too old for glibc 2.34 and later
  explain: It tests `PTHREAD_STACK_MIN` in the preprocessor, and that is no longer a constant.
  fixes:
    - id: newer-boost
      text: Use Boost 1.73 or later.
      category: version
      action: {tools: {boost: '1.73'}}
    - id: ifdef
      text: Change `#if PTHREAD_STACK_MIN > 0` at that line to `#ifdef PTHREAD_STACK_MIN`.
      category: patch
      step: []
  examples:
    - 'boost/thread/pthread/thread_data.hpp:60:5: error: missing binary operator before token "("'

- id: cc.protobuf-bytes-limit
  kind: version-mismatch
  match: 'error: no matching function for call to \W.*CodedInputStream::SetTotalBytesLimit\('
  title: Newer Protobuf dropped the second argument of `SetTotalBytesLimit`
  fixes:
    - id: one-argument
      text: 'Delete the second argument at that line: it had long been ignored.'
      category: patch
  examples:
    - "io.cpp:57:34: error: no matching function for call to 'google::protobuf::io::CodedInputStream::SetTotalBytesLimit(const int&, int)'"

- id: cc.miniupnpc-api
  kind: version-mismatch
  match: 'error: (?:too few arguments to function|no matching function for call to) \W(?:int )?UPNP_GetValidIGD'
  title: MiniUPnPc 2.2.8 added two arguments to `UPNP_GetValidIGD`
  fixes:
    - id: two-arguments
      text: Add `, NULL, 0` at the end of that call's arguments.
      category: patch
    - id: older-miniupnpc
      text: Build against MiniUPnPc 2.2.7 or older, or without UPnP.
      category: version
  examples:
    - "upnp.cpp:61:25: error: no matching function for call to 'UPNP_GetValidIGD'"

- id: cc.qt-painter-path
  kind: compile-error
  match: 'error: (?:aggregate|field|variable|invalid use of incomplete type) .*\bQPainterPath\b'
  title: Since Qt 5.15, `QPainterPath` needs an include of its own
  fixes:
    - id: include
      text: Add `#include <QPainterPath>` at the top of that file.
      category: patch
      action: quoted
  examples:
    - "dial.cpp:44:18: error: aggregate 'QPainterPath path' has incomplete type and cannot be defined"

- id: cc.old-qt
  kind: version-mismatch
  match:
    - 'error: \W(?P<name>SkipEmptyParts|KeepEmptyParts|endl)\W is not a member of \WQt\W'
    - 'error: no member named \W(?P<name>SkipEmptyParts|KeepEmptyParts|endl)\W in namespace \WQt\W'
    - 'error: .*QFontMetricsF?\W has no member named \W(?P<name>horizontalAdvance)\W'
    - 'error: \W(?P<name>qInfo|qAsConst|qOverload|QOverload|qEnvironmentVariable)\W was not declared'
  subject: name
  title: This Qt is older than the code needs
  fixes:
    - id: newer-qt
      text: Build against Qt 5.14 or later, which brought `Qt::{name}`.
      category: version
      when: {name: {name: '\w+EmptyParts|endl'}}
    - id: newer-qt
      text: Build against Qt 5.11 or later, which has `{name}`.
      category: version
      when: {name: {name: 'horizontalAdvance|[qQ]\w+'}}
  clean: true
  examples:
    - "tags.cpp:19:40: error: 'SkipEmptyParts' is not a member of 'Qt'"
    - "tags.cpp:25:16: error: no member named 'endl' in namespace 'Qt'"
    - "label.cpp:31:22: error: 'class QFontMetrics' has no member named 'horizontalAdvance'"
    - "main.cpp:12:11: error: 'qInfo' was not declared in this scope"

- id: cc.qt5-code
  kind: version-mismatch
  match: 'fatal error: \W?(?:Qt\w+/)?(?P<name>QDesktopWidget|QRegExpValidator|QRegExp|QTextCodec|QLinkedList|QGLWidget|QX11Info)\W?(?:: No such file| file not found)'
  near: '(?i)qt-?6|qt/6\.|qt@6'
  title: Code written for Qt 5 is being built against Qt 6
  explain: Qt 6 dropped `{name}` from its main modules.
  fixes:
    - id: qt5
      text: >-
        Build against Qt 5: {'qt5'|install}. Run that version's `qmake`, or put its prefix in
        `CMAKE_PREFIX_PATH`.
      category: version
  clean: true
  examples:
    - |
      g++ -c -I/usr/include/qt6/QtWidgets window.cpp
      window.cpp:4:10: fatal error: QDesktopWidget: No such file or directory

- id: cc.opencv-constants
  kind: compile-error
  match: 'error: (?:use of undeclared identifier )?\W(?P<name>CV_(?:LOAD_IMAGE_\w+|BGR2\w+|RGB2\w+|GRAY2\w+|CAP_PROP_\w+|WINDOW_\w+|FOURCC|AA|FILLED))\W(?: was not declared|$)'
  title: Code written for OpenCV 3 is being built against OpenCV 4
  fixes:
    - id: legacy-headers
      text: >-
        Add `#include <opencv2/imgcodecs/legacy/constants_c.h>` to that file, which still has
        `{name}`.
      category: patch
      when: {name: {name: 'CV_LOAD_.*'}}
      action: quoted
    - id: legacy-headers
      text: Add `#include <opencv2/imgproc/imgproc_c.h>` to that file, which still has `{name}`.
      category: patch
      when: {name: {name: 'CV_(?:BGR2.*|RGB2.*|GRAY2.*|AA|FILLED)'}}
      action: quoted
    - id: new-names
      text: >-
        Replace the old constants with their C++ names, such as `cv::IMREAD_COLOR`,
        `cv::COLOR_BGR2GRAY`, `cv::CAP_PROP_FPS` and `cv::WINDOW_NORMAL`.
      category: patch
  examples:
    - "show.cpp:12:31: error: 'CV_LOAD_IMAGE_COLOR' was not declared in this scope"

- id: cc.old-bundled-zlib
  kind: compile-error
  owner: dependency
  match: 'stdio\.h:\d+:\d+: error: expected (?:identifier or|\W\)\W)'
  near: 'expanded from macro \Wfdopen|FILE\s+\*fdopen'
  title: An old bundled zlib doesn't compile with this Clang on macOS
  explain: >-
    Its `zutil.h` defines `fdopen` away when `TARGET_OS_MAC` is set, which Clang 18 and Xcode 16.3
    now always do.
  fixes:
    - id: keep-fdopen
      text: Build with {'-Dfdopen=fdopen'|cflags}.
      action: quoted
    - id: newer-zlib
      text: Update the bundled zlib to 1.3.1 or later, or use the system's.
      category: version
  examples:
    - |
      MacOSX.sdk/usr/include/_stdio.h:318:7: error: expected identifier or '('
      ./zutil.h:147:33: note: expanded from macro 'fdopen'

- id: cc.boost-placeholders
  kind: compile-error
  match:
    - 'error: \W_[1-9]\W was not declared in this scope'
    - 'error: use of undeclared identifier \W_[1-9]\W'
  title: The code relies on Boost.Bind's global placeholders
  explain: Since Boost 1.73, many Boost headers no longer bring `_1` and `_2` into scope.
  fixes:
    - id: placeholders
      text: >-
        Add `#include <boost/bind/bind.hpp>` and `using namespace boost::placeholders;` to that
        file.
      category: patch
    - id: older-boost
      text: Build against Boost 1.72 or older.
      category: version
      action: {tools: {boost: '1.72'}}
  examples:
    - "timer.cpp:33:52: error: '_1' was not declared in this scope"
    - "timer.cpp:33:52: error: use of undeclared identifier '_1'"

- id: cc.old-bundled-libpng
  kind: compile-error
  owner: dependency
  match: 'pngpriv\.h:\d+:\d+: fatal error: \Wfp\.h\W file not found'
  title: An old bundled libpng doesn't compile with this Clang on macOS
  explain: It takes `TARGET_OS_MAC` to mean classic Mac OS, the only system that had `fp.h`.
  fixes:
    - id: math-header
      text: Replace `<fp.h>` with `<math.h>` in `pngpriv.h`.
      category: patch
    - id: newer-libpng
      text: Update the bundled libpng, or use the system's.
      category: version
  examples:
    - "libpng/pngpriv.h:527:16: fatal error: 'fp.h' file not found"

- id: cc.old-rapidjson
  kind: compile-error
  owner: dependency
  match:
    - 'error: assignment of read-only member \Wrapidjson::GenericStringRef'
    - 'document\.h:\d+:\d+: error: cannot assign to non-static data member \Wlength'
  title: RapidJSON 1.1.0 doesn't compile with GCC 14 or Clang 19
  fixes:
    - id: delete-operator
      text: 'Delete the `operator=` of `GenericStringRef` at that line: it never worked.'
      category: patch
      step: []
    - id: newer-rapidjson
      text: 'Use RapidJSON from its development branch: no release has the fix.'
      category: version
  examples:
    - "rapidjson/document.h:319:82: error: assignment of read-only member 'rapidjson::GenericStringRef<CharType>::length'"
    - "rapidjson/document.h:319:82: error: cannot assign to non-static data member 'length' with const-qualified type 'const SizeType'"

- id: cc.old-boost-mpl
  kind: compile-error
  owner: dependency
  match: 'integral_wrapper\.hpp:\d+:\d+: error: non-type template argument is not a constant expression'
  title: This Boost is too old for this Clang
  explain: It casts values outside an enumeration's range, which Clang 20 can't be told to accept.
  fixes:
    - id: newer-boost
      text: Use Boost 1.86 or later, also where it is bundled, or build with GCC or with Clang 19.
      category: version
      action: {tools: {boost: '1.86'}}
  examples:
    - 'boost/mpl/aux_/integral_wrapper.hpp:73:31: error: non-type template argument is not a constant expression'

- id: cc.fmt-consteval
  kind: compile-error
  match: 'call to consteval function \Wfmt::\S*basic_format_string<.*FMT_COMPILE_STRING'
  title: This fmt is too old for this Clang
  explain: Clang 20 and Xcode 26.4 reject the format checks of fmt 11.0 and older under C++20.
  fixes:
    - id: newer-fmt
      text: Update fmt to 11.1 or later, or what bundles it, such as spdlog or React Native.
      category: version
    - id: no-consteval
      text: >-
        Set `FMT_USE_CONSTEVAL` to 0 inside `fmt/base.h`, or compile fmt as C++17. In fmt 11.0, a
        `-D` flag has no effect.
      category: patch
      step: []
  examples:
    - "fmt/format-inl.h:59:24: error: call to consteval function 'fmt::basic_format_string<char, int &>::basic_format_string<FMT_COMPILE_STRING, 0>' is not a constant expression"

- id: cc.fmt-join
  kind: compile-error
  match:
    - '\Wjoin\W:? is not a member of \Wfmt\W'
    - 'no member named \Wjoin\W in namespace \Wfmt\W'
  title: fmt 11 moved `fmt::join` to another header
  fixes:
    - id: include
      text: Add `#include <fmt/ranges.h>` at the top of that file.
      category: patch
      action: quoted
  examples:
    - "report.cpp:54:31: error: 'join' is not a member of 'fmt'"
    - "report.cpp:54:31: error: no member named 'join' in namespace 'fmt'"

- id: cc.fmt-no-formatter
  kind: compile-error
  match:
    - 'error.*Cannot format an argument\. To make type T formattable'
    - 'error.*type_is_unformattable_for<'
  title: fmt has no formatter for a type
  explain: fmt 9 stopped using `operator<<` by itself, and fmt 10 stopped converting enumerations.
  fixes:
    - id: older-fmt
      text: >-
        Build against fmt 8, with an spdlog of its time (1.10), or turn on the project's bundled
        copies.
      category: version
    - id: formatter
      text: >-
        To fix the source, give the type a `fmt::formatter` or a `format_as`, or cast it at the
        call.
      category: patch
  examples:
    - 'fmt/core.h:1757:7: error: static assertion failed: Cannot format an argument. To make type T formattable provide a formatter<T> specialization'
    - "fmt/core.h:1576:63: error: 'fmt::v10::detail::type_is_unformattable_for<Shade, char> _' has incomplete type"

- id: cc.newer-libc-function
  kind: compile-error
  match: 'error: static declaration of \W(?P<symbol>gettid|memfd_create|copy_file_range|getrandom|renameat2|strlc(?:py|at)|strchrnul|arc4random\w*|close_range)\W follows non-static'
  subject: symbol
  title: The code defines a function that the C library now has
  fixes:
    - id: rename
      text: Rename the code's own `{symbol}`, in its definition and its calls, or delete it.
      category: patch
  examples:
    - "log.c:43:13: error: static declaration of 'gettid' follows non-static declaration"

- id: cc.musl-large-files
  kind: compile-error
  match: 'error: (?:unknown type name )?\Woff64_t\W'
  near: '(?i)musl|alpine'
  title: The code uses `off64_t`, which musl 1.2.4 hides
  fixes:
    - id: large-files
      text: Build with {'-D_LARGEFILE64_SOURCE'|ccflags}.
      action: {env: {CFLAGS: -D_LARGEFILE64_SOURCE, CXXFLAGS: -D_LARGEFILE64_SOURCE}}
  examples:
    - |
      x86_64-alpine-linux-musl-gcc -c seek.c
      seek.c:8:1: error: unknown type name 'off64_t'

- id: cc.newer-libstdcxx
  kind: version-mismatch
  owner: environment
  match: 'include/c\+\+/1\d\S* error: call to consteval function \Wstd::chrono::'
  title: This Clang is too old for the GCC library that it picked up
  fixes:
    - id: newer-clang
      text: Use Clang 17 or later, or build with GCC.
      category: version
      action: {tools: {clang: '17'}}
    - id: libcxx
      text: Install libc++, and build with {'-stdlib=libc++'|cxxflags}.
      category: other
      action: {packages: [libc++-dev, libc++abi-dev], env: {CXXFLAGS: -stdlib=libc++}}
  examples:
    - "/usr/include/c++/13/chrono:2320:48: error: call to consteval function 'std::chrono::hh_mm_ss::_S_fractional_width' is not a constant expression"

- id: cc.old-protoc
  kind: version-mismatch
  owner: environment
  match: 'proto3 optional fields, but --experimental_allow_proto3_optional was not set'
  title: This `protoc` is too old for `optional` fields
  fixes:
    - id: newer-protoc
      text: Install `protoc` 3.15 or later, or pass it `--experimental_allow_proto3_optional`.
      category: version
      step: []
  examples:
    - 'note.proto: This file contains proto3 optional fields, but --experimental_allow_proto3_optional was not set.'

- id: cc.react-native-api
  kind: version-mismatch
  match: '[Nn]o (?:member|type|template) named \W(?P<name>\w+)\W in (?:namespace )?\Wfacebook::(?:react|jsi|yoga)\b'
  subject: name
  title: A native module was written for another React Native
  fixes:
    - id: matching-release
      text: >-
        Use the release of the failing library that supports your React Native; many have a
        compatibility table. Then run `pod install`, and delete `android/app/.cxx`.
      category: version
      step: []
  examples:
    - 'node_modules/tiles/cpp/Tiles.cpp:21:14: error: no member named ''toDynamic'' in namespace ''facebook::react'''
