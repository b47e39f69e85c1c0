# Headers that no package will supply. Names are separated by spaces; one that ends in `/` or `*`
# is a prefix.

# The release that dropped them -> the headers.
removed:
  glibc 2.26: xlocale.h
  glibc 2.28: libio.h _G_config.h sys/ustat.h ustat.h
  glibc 2.30: stropts.h sys/stropts.h
  glibc 2.32: sys/sysctl.h
  glibc 2.33: sys/vtimes.h
  glibc 2.42: termio.h
  Linux 5.13: linux/cyclades.h
  Linux 5.15: linux/ipx.h
  Linux 5.18: linux/genhd.h
  Linux 6.12: asm/unaligned.h
  Boost 1.65: boost/tr1/
  Boost 1.69: boost/signals.hpp boost/signal.hpp
  Boost 1.73: boost/detail/endian.hpp
  Boost 1.85: boost/filesystem/convenience.hpp
  Boost 1.87: boost/asio/io_service.hpp boost/asio/io_service_strand.hpp
  OpenSSL 1.1: openssl/des_old.h openssl/fips.h
  OpenCV 4: opencv/cv.h opencv/highgui.h opencv/cxcore.h opencv/ml.h
  OpenCV 3: opencv2/nonfree/ opencv2/contrib/ opencv2/legacy/ opencv2/gpu/
  FFmpeg 5: libavresample/
  FFmpeg 8: libavcodec/avfft.h libpostproc/
  oneTBB 2021: tbb/atomic.h tbb/task_scheduler_init.h tbb/tbb_stddef.h tbb/tbb_thread.h
    tbb/pipeline.h tbb/tbb_exception.h
  PROJ 8: proj_api.h
  PROJ 6: projects.h
  Protobuf 22: google/protobuf/generated_message_table_driven.h google/protobuf/stubs/logging.h
    google/protobuf/stubs/strutil.h
  PyTorch 1.11: THC/THC.h TH/TH.h
  Python 3.10: graminit.h parsetok.h Python-ast.h symtable.h
  Python 3.11: longintrepr.h
  CUDA 5: cutil.h cutil_inline.h
  CUDA 11: nvgraph.h

# Written by a generator during the build.
generated: '(?:\.pb|\.grpc\.pb|\.pb-c|\.upb|\.capnp|\.tab|[._]generated|[._]gen|_export|-protocol|\.pbobjc)\.(?:h|hh|hpp)$|\.(?:moc|inc)$|(?:^|/)(?:(?:ui|moc|qrc)_\w+\.\w+|(?:\w+[_-])?(?:config|version|buildinfo)\.h(?:pp)?|generated/.*|gen/.*)$'

# A system or a processor -> the headers that only it has.
only_on:
  windows: windows.h Windows.h winsock2.h winsock.h ws2tcpip.h conio.h direct.h io.h tchar.h
    intrin.h process.h
  linux: sys/epoll.h sys/inotify.h sys/eventfd.h sys/prctl.h sys/sendfile.h sys/sysinfo.h
    sys/timerfd.h sys/signalfd.h linux/ byteswap.h features.h
  glibc: execinfo.h gnu/libc-version.h fpu_control.h mcheck.h
  macos: mach/ mach-o/ CoreFoundation/ CoreServices/ Foundation/ IOKit/ TargetConditionals.h
  unix: unistd.h sys/socket.h sys/time.h sys/mman.h sys/wait.h sys/ioctl.h sys/resource.h
    netinet/ arpa/inet.h netdb.h dlfcn.h termios.h pthread.h strings.h
  x86: immintrin.h emmintrin.h xmmintrin.h smmintrin.h tmmintrin.h pmmintrin.h nmmintrin.h
    wmmintrin.h mmintrin.h x86intrin.h cpuid.h
  arm: arm_neon.h arm_acle.h arm_sve.h

# Supplied by a vendor's kit or by the compiler, and so not the project's own although unlisted.
foreign: cuda* cub/ cublas* cudnn* cufft* curand* cusolver* cusparse* nccl.h NvInfer* nv* thrust/
  hip/ hsa/ roc* miopen/ mkl* android/ numpy/ torch/ ATen/ c10/ napi.h nan.h node.h node_api.h v8.h
  React/ Flutter/ Qt* sys/ linux/ asm/ bits/ net/ netinet/ arpa/ X11/ xcb/ GL/ std* execinfo.h
