# What a long-term release comes with. `newest_gcc` is the newest that `get_it` can add to it.

ubuntu:
  12.04: {gcc: 4.6, glibc: 2.15, boost: 1.46, openssl: 1.0.1}
  14.04: {gcc: 4.8, glibc: 2.19, boost: 1.54, openssl: 1.0.1, qt: 5.2, newest_gcc: 9,
    get_it: &ppa "sudo add-apt-repository ppa:ubuntu-toolchain-r/test && sudo apt update &&
      sudo apt install g++-{0}"}
  16.04: {gcc: 5.4, glibc: 2.23, boost: 1.58, openssl: 1.0.2, qt: 5.5, newest_gcc: 9, get_it: *ppa}
  18.04: {gcc: 7, glibc: 2.27, boost: 1.65, openssl: 1.1.1, qt: 5.9, newest_gcc: 11, get_it: *ppa}
  20.04: {gcc: 9, glibc: 2.31, boost: 1.71, openssl: 1.1.1, qt: 5.12, newest_gcc: 13, get_it: *ppa}
  22.04: {gcc: 11, glibc: 2.35, boost: 1.74, openssl: 3.0, newest_gcc: 13, get_it: *ppa}
  24.04: {gcc: 13, glibc: 2.39, boost: 1.83, openssl: 3.0, newest_gcc: 14,
    get_it: "sudo apt install g++-{0}"}
debian:
  7: {gcc: 4.7, glibc: 2.13, boost: 1.49, openssl: 1.0.1}
  8: {gcc: 4.9, glibc: 2.19, boost: 1.55, openssl: 1.0.1, qt: 5.3}
  9: {gcc: 6.3, glibc: 2.24, boost: 1.62, openssl: 1.1.0, qt: 5.7}
  10: {gcc: 8.3, glibc: 2.28, boost: 1.67, openssl: 1.1.1, qt: 5.11}
  11: {gcc: 10.2, glibc: 2.31, boost: 1.74, openssl: 1.1.1, qt: 5.15}
  12: {gcc: 12.2, glibc: 2.36, boost: 1.74, openssl: 3.0}
  13: {gcc: 14.2, glibc: 2.41, boost: 1.83, openssl: 3.5}
rhel:
  6: {gcc: 4.4, glibc: 2.12, boost: 1.41, openssl: 1.0.1}
  7: {gcc: 4.8, glibc: 2.17, boost: 1.53, openssl: 1.0.2, newest_gcc: 11,
    get_it: "sudo yum install centos-release-scl && sudo yum install devtoolset-{0}-gcc-c++ &&
      scl enable devtoolset-{0} bash"}
  8: {gcc: 8, glibc: 2.28, boost: 1.66, openssl: 1.1.1, newest_gcc: 14,
    get_it: &toolset "sudo dnf install gcc-toolset-{0} && scl enable gcc-toolset-{0} bash"}
  9: {gcc: 11, glibc: 2.34, boost: 1.75, openssl: 3, newest_gcc: 14, get_it: *toolset}
