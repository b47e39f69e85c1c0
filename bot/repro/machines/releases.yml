# The releases that have an official image, oldest first, and the versions that each comes with.
# `gccs` and `clangs` are the further compilers among its packages. An `interim` release is never
# chosen by its date alone. Debian's old releases use the images that name its archive.
debian:
  7: {date: 2013-05, name: wheezy, image: "debian/eol:wheezy-slim", gccs: 4.4 4.6, gcc: 4.7, clang: 3.0, cmake: 2.8, python: 3.2, boost: 1.49, openssl: 1.0, glibc: 2.13}
  8: {date: 2015-04, name: jessie, image: "debian/eol:jessie-slim", gccs: 4.8, gcc: 4.9, clang: 3.5, cmake: 3.0, python: 3.4, boost: 1.55, openssl: 1.0, glibc: 2.19}
  9: {date: 2017-06, name: stretch, image: "debian/eol:stretch-slim", gcc: 6, clang: 3.8, clangs: 3.9 4.0 7, cmake: 3.7, python: 3.5, boost: 1.62, openssl: 1.1, glibc: 2.24}
  10: {date: 2019-07, name: buster, image: "debian/eol:buster-slim", gcc: 8, gccs: 7, clang: 7, clangs: 6.0, cmake: 3.13, python: 3.7, boost: 1.67, openssl: 1.1, glibc: 2.28}
  11: {date: 2021-08, name: bullseye, image: "debian:11-slim", gcc: 10, gccs: 9, clang: 11, clangs: 9 13 16, cmake: 3.18, python: 3.9, boost: 1.74, openssl: 1.1, glibc: 2.31}
  12: {date: 2023-06, name: bookworm, image: "debian:12-slim", gcc: 12, gccs: 11, clang: 14, clangs: 13 15 16 19, cmake: 3.25, python: 3.11, boost: 1.74, openssl: 3.0, glibc: 2.36}
  13: {date: 2025-08, name: trixie, image: "debian:13-slim", gcc: 14, gccs: 12 13, clang: 19, clangs: 17 18, cmake: 3.31, python: 3.13, boost: 1.83, openssl: 3.5, glibc: 2.41}
ubuntu:
  12.04: {date: 2012-04, gcc: 4.6, gccs: 4.4 4.5, clang: 3.0, cmake: 2.8, python: 3.2, boost: 1.46, openssl: 1.0, glibc: 2.15}
  14.04: {date: 2014-04, name: trusty, gcc: 4.8, gccs: 4.6 4.7, clang: 3.4, clangs: 3.5 3.6 3.8 3.9, cmake: 2.8, python: 3.4, boost: 1.54, openssl: 1.0, glibc: 2.19}
  16.04: {date: 2016-04, name: xenial, gcc: 5, gccs: 4.7 4.8 4.9, clang: 3.8, clangs: 3.9 4.0 5.0 6.0 8, cmake: 3.5, python: 3.5, boost: 1.58, openssl: 1.0, glibc: 2.23}
  16.10: {date: 2016-10, name: yakkety, interim: true, gcc: 6, clang: 3.8, cmake: 3.5, python: 3.5, boost: 1.61, openssl: 1.0}
  17.04: {date: 2017-04, name: zesty, interim: true, gcc: 6, clang: 4.0, cmake: 3.7, python: 3.5, boost: 1.62, openssl: 1.0}
  17.10: {date: 2017-10, name: artful, interim: true, gcc: 7, clang: 4.0, cmake: 3.9, python: 3.6, boost: 1.62, openssl: 1.0}
  18.04: {date: 2018-04, name: bionic, gcc: 7, gccs: 4.8 5 6 8, clang: 6.0, clangs: 3.9 4.0 5.0 7 8 9 10, cmake: 3.10, python: 3.6, boost: 1.65, openssl: 1.1, glibc: 2.27}
  18.10: {date: 2018-10, name: cosmic, interim: true, gcc: 8, clang: 7, cmake: 3.12, python: 3.6, boost: 1.67, openssl: 1.1}
  19.04: {date: 2019-04, name: disco, interim: true, gcc: 8, clang: 8, cmake: 3.13, python: 3.7, boost: 1.67, openssl: 1.1}
  19.10: {date: 2019-10, name: eoan, interim: true, gcc: 9, clang: 9, cmake: 3.13, python: 3.7, boost: 1.67, openssl: 1.1}
  20.04: {date: 2020-04, name: focal, gcc: 9, gccs: 7 8 10, clang: 10, clangs: 7 8 9 11 12, cmake: 3.16, python: 3.8, boost: 1.71, openssl: 1.1, glibc: 2.31}
  20.10: {date: 2020-10, name: groovy, interim: true, gcc: 10, clang: 11, cmake: 3.16, python: 3.8, boost: 1.71, openssl: 1.1}
  21.04: {date: 2021-04, name: hirsute, interim: true, gcc: 10, clang: 12, cmake: 3.18, python: 3.9, boost: 1.74, openssl: 1.1}
  21.10: {date: 2021-10, name: impish, interim: true, gcc: 11, clang: 13, cmake: 3.18, python: 3.9, boost: 1.74, openssl: 1.1}
  22.04: {date: 2022-04, name: jammy, gcc: 11, gccs: 9 10 12, clang: 14, clangs: 11 12 13 15, cmake: 3.22, python: 3.10, boost: 1.74, openssl: 3.0, glibc: 2.35}
  22.10: {date: 2022-10, name: kinetic, interim: true, gcc: 12, clang: 15, cmake: 3.24, python: 3.10, boost: 1.74, openssl: 3.0}
  23.04: {date: 2023-04, name: lunar, interim: true, gcc: 12, clang: 15, cmake: 3.25, python: 3.11, boost: 1.74, openssl: 3.0}
  23.10: {date: 2023-10, name: mantic, interim: true, gcc: 13, clang: 16, cmake: 3.27, python: 3.11, boost: 1.74, openssl: 3.0}
  24.04: {date: 2024-04, name: noble, gcc: 13, gccs: 9 10 11 12 14, clang: 18, clangs: 14 15 16 17 19, cmake: 3.28, python: 3.12, boost: 1.83, openssl: 3.0, glibc: 2.39}
  24.10: {date: 2024-10, name: oracular, interim: true, gcc: 14, clang: 19, cmake: 3.30, python: 3.12, boost: 1.83, openssl: 3.3}
  25.04: {date: 2025-04, name: plucky, interim: true, gcc: 14, clang: 20, cmake: 3.31, python: 3.13, boost: 1.83, openssl: 3.4}
  25.10: {date: 2025-10, name: questing, interim: true, gcc: 15, clang: 20, cmake: 3.31, python: 3.13, boost: 1.88, openssl: 3.5}
  26.04: {date: 2026-04, name: resolute, gcc: 15, clang: 21, cmake: 4.2, python: 3.14, boost: 1.90, openssl: 3.5}
fedora:
  24: {date: 2016-06, gcc: 6, clang: 3.8, cmake: 3.6, python: 3.5, boost: 1.60, openssl: 1.0}
  25: {date: 2016-11, gcc: 6, clang: 3.9, cmake: 3.9, python: 3.5, boost: 1.60, openssl: 1.0}
  26: {date: 2017-07, gcc: 7, clang: 4.0, cmake: 3.11, python: 3.6, boost: 1.63, openssl: 1.1}
  27: {date: 2017-11, gcc: 7, clang: 5.0, cmake: 3.11, python: 3.6, boost: 1.64, openssl: 1.1}
  28: {date: 2018-05, gcc: 8, clang: 6.0, cmake: 3.14, python: 3.6, boost: 1.66, openssl: 1.1}
  29: {date: 2018-10, gcc: 8, clang: 7, cmake: 3.14, python: 3.7, boost: 1.66, openssl: 1.1}
  30: {date: 2019-04, gcc: 9, clang: 8, cmake: 3.17, python: 3.7, boost: 1.69, openssl: 1.1}
  31: {date: 2019-10, gcc: 9, clang: 9, cmake: 3.17, python: 3.7, boost: 1.69, openssl: 1.1}
  32: {date: 2020-04, gcc: 10, clang: 10, cmake: 3.17, python: 3.8, boost: 1.69, openssl: 1.1}
  33: {date: 2020-10, gcc: 10, clang: 11, cmake: 3.19, python: 3.9, boost: 1.73, openssl: 1.1}
  34: {date: 2021-04, gcc: 11, clang: 12, cmake: 3.20, python: 3.9, boost: 1.75, openssl: 1.1}
  35: {date: 2021-11, gcc: 11, clang: 13, cmake: 3.22, python: 3.10, boost: 1.76, openssl: 1.1}
  36: {date: 2022-05, gcc: 12, clang: 14, cmake: 3.26, python: 3.10, boost: 1.76, openssl: 3.0}
  37: {date: 2022-11, gcc: 12, clang: 15, cmake: 3.27, python: 3.11, boost: 1.78, openssl: 3.0}
  38: {date: 2023-04, gcc: 13, clang: 16, cmake: 3.27, python: 3.11, boost: 1.78, openssl: 3.0}
  39: {date: 2023-11, gcc: 13, clang: 17, cmake: 3.30, python: 3.12, boost: 1.81, openssl: 3.1}
  40: {date: 2024-04, gcc: 14, clang: 18, cmake: 3.30, python: 3.12, boost: 1.83, openssl: 3.2}
  41: {date: 2024-10, gcc: 14, clang: 19, cmake: 3.30, python: 3.13, boost: 1.83, openssl: 3.2}
  42: {date: 2025-04, gcc: 15, clang: 20, cmake: 3.31, python: 3.13, boost: 1.83, openssl: 3.2}
  43: {date: 2025-10, gcc: 15, clang: 21, cmake: 3.31, python: 3.14, boost: 1.83, openssl: 3.5}
rhel:
  6: {date: 2010-11, image: "centos:6", gcc: 4.4, cmake: 2.8, boost: 1.41, openssl: 1.0, glibc: 2.12}
  7: {date: 2014-06, image: "centos:7", gcc: 4.8, cmake: 2.8, python: 3.6, boost: 1.53, openssl: 1.0, glibc: 2.17}
  8: {date: 2019-05, image: "almalinux:8", gcc: 8, cmake: 3.26, python: 3.6, boost: 1.66, openssl: 1.1, glibc: 2.28}
  9: {date: 2022-05, image: "almalinux:9", gcc: 11, cmake: 3.26, python: 3.9, boost: 1.75, glibc: 2.34}
  10: {date: 2025-05, image: "almalinux:10", gcc: 14, cmake: 3.30, python: 3.12, boost: 1.83, glibc: 2.39}
alpine:
  3.8: {date: 2018-06, gcc: 6, clang: 5.0, cmake: 3.11, python: 3.6, boost: 1.66}
  3.9: {date: 2019-01, gcc: 8, clang: 5.0, cmake: 3.13, python: 3.6, boost: 1.67, openssl: 1.1}
  3.10: {date: 2019-06, gcc: 8, clang: 8, cmake: 3.14, python: 3.7, boost: 1.69, openssl: 1.1}
  3.11: {date: 2019-12, gcc: 9, clang: 9, cmake: 3.15, python: 3.8, boost: 1.71, openssl: 1.1}
  3.12: {date: 2020-05, gcc: 9, clang: 10, cmake: 3.17, python: 3.8, boost: 1.72, openssl: 1.1}
  3.13: {date: 2021-01, gcc: 10, clang: 10, cmake: 3.18, python: 3.8, boost: 1.72, openssl: 1.1}
  3.14: {date: 2021-06, gcc: 10, clang: 11, cmake: 3.20, python: 3.9, boost: 1.76, openssl: 1.1}
  3.15: {date: 2021-11, gcc: 10, clang: 12, cmake: 3.21, python: 3.9, boost: 1.77, openssl: 1.1}
  3.16: {date: 2022-05, gcc: 11, clang: 13, cmake: 3.23, python: 3.10, boost: 1.78, openssl: 1.1}
  3.17: {date: 2022-11, gcc: 12, clang: 15, cmake: 3.24, python: 3.10, boost: 1.80, openssl: 3.0}
  3.18: {date: 2023-05, gcc: 12, clang: 16, cmake: 3.26, python: 3.11, boost: 1.82, openssl: 3.1}
  3.19: {date: 2023-12, gcc: 13, clang: 17, cmake: 3.27, python: 3.11, boost: 1.82, openssl: 3.1}
  3.20: {date: 2024-05, gcc: 13, clang: 17, cmake: 3.29, python: 3.12, boost: 1.84, openssl: 3.3}
  3.21: {date: 2024-12, gcc: 14, clang: 19, cmake: 3.31, python: 3.12, boost: 1.84, openssl: 3.3}
  3.22: {date: 2025-05, gcc: 14, clang: 20, cmake: 3.31, python: 3.12, boost: 1.84, openssl: 3.5}
  3.23: {date: 2025-12, gcc: 15, clang: 21, cmake: 4.1, python: 3.12, boost: 1.84, openssl: 3.5}
opensuse:
  15.2: {date: 2020-07, image: "opensuse/leap:15.2", gcc: 7, cmake: 3.17, python: 3.6, boost: 1.66, openssl: 1.1}
  15.3: {date: 2021-06, image: "opensuse/leap:15.3", gcc: 7, cmake: 3.17, python: 3.6, boost: 1.66, openssl: 1.1}
  15.4: {date: 2022-06, image: "opensuse/leap:15.4", gcc: 7, cmake: 3.20, python: 3.6, boost: 1.66, openssl: 1.1}
  15.5: {date: 2023-06, image: "opensuse/leap:15.5", gcc: 7, cmake: 3.20, python: 3.6, boost: 1.66, openssl: 1.1}
  15.6: {date: 2024-06, image: "opensuse/leap:15.6", gcc: 7, cmake: 3.28, python: 3.6, boost: 1.66, openssl: 3.1}
  16.0: {date: 2025-10, image: "opensuse/leap:16.0", gcc: 15, cmake: 3.31, python: 3.13}
  tumbleweed: {name: tumbleweed, image: "opensuse/tumbleweed:latest"}
arch:
  rolling: {image: "archlinux:base"}
