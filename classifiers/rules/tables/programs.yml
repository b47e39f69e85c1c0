# Programs that builds run, and the package of each on each system. `msys` is MSYS2's base
# repository, whose names take no prefix; `xcode` stands for Apple's command line tools.

a C compiler:
  commands: cc gcc x86_64-linux-gnu-gcc
  install: {apt: build-essential, dnf: gcc make, pacman: base-devel, apk: build-base,
    zypper: gcc make, xcode: command-line-tools, msys2: gcc, conda: c-compiler}
a C++ compiler:
  commands: c++ g++ cc1plus x86_64-linux-gnu-g++
  install: {apt: build-essential, dnf: gcc-c++ make, pacman: base-devel, apk: build-base,
    zypper: gcc-c++ make, xcode: command-line-tools, msys2: gcc, conda: cxx-compiler}
a Fortran compiler:
  commands: gfortran f95
  install: {apt: gfortran, dnf: gcc-gfortran, pacman: gcc-fortran, apk: gfortran,
    zypper: gcc-fortran, brew: gcc, msys2: gcc-fortran, conda: fortran-compiler}
Clang:
  commands: clang clang++
  install: {apt: clang, dnf: clang, pacman: clang, apk: clang, zypper: clang,
    xcode: command-line-tools, winget: LLVM.LLVM, msys2: clang, conda: clangxx}
clang-format:
  commands: clang-format
  install: {apt: clang-format, dnf: clang-tools-extra, pacman: clang, apk: clang-extra-tools,
    zypper: clang-tools, brew: clang-format, winget: LLVM.LLVM, msys2: clang-tools-extra,
    conda: clang-format}
clang-tidy:
  commands: clang-tidy
  install: {apt: clang-tidy, dnf: clang-tools-extra, pacman: clang, apk: clang-extra-tools,
    zypper: clang-tools, winget: LLVM.LLVM, msys2: clang-tools-extra, conda: clang-tools}
LLD:
  commands: lld ld.lld
  install: {apt: lld, dnf: lld, pacman: lld, apk: lld, zypper: lld, brew: lld, winget: LLVM.LLVM,
    msys2: lld, conda: lld}
mold:
  commands: mold ld.mold
  install: {apt: mold, dnf: mold, pacman: mold, apk: mold, zypper: mold, brew: mold, conda: mold}
LLVM:
  commands: llvm-config llvm-ar
  install: {apt: llvm-dev, dnf: llvm-devel, pacman: llvm, apk: llvm-dev, zypper: llvm-devel,
    brew: llvm, msys2: llvm, conda: llvmdev}
binutils:
  commands: ld ar as ranlib strip objcopy objdump readelf nm
  install: {apt: binutils, dnf: binutils, pacman: binutils, apk: binutils, zypper: binutils,
    xcode: command-line-tools, msys2: binutils, conda: binutils}
Make:
  commands: make
  install: {apt: make, dnf: make, pacman: make, apk: make, zypper: make, xcode: command-line-tools,
    msys: make, conda: make}
GNU Make under the name gmake:
  commands: gmake
  install: {apt: make, dnf: make, apk: make, zypper: make, brew: make}
MinGW's Make:
  commands: mingw32-make
  install: {msys2: make}
CMake:
  commands: cmake ctest cpack
  install: {apt: cmake, dnf: cmake, pacman: cmake, apk: cmake, zypper: cmake, brew: cmake,
    winget: Kitware.CMake, msys2: cmake, conda: cmake}
Ninja:
  commands: ninja ninja-build
  install: {apt: ninja-build, dnf: ninja-build, pacman: ninja, apk: samurai, zypper: ninja,
    brew: ninja, winget: Ninja-build.Ninja, msys2: ninja, conda: ninja}
Meson:
  commands: meson
  install: {apt: meson, dnf: meson, pacman: meson, apk: meson, zypper: meson, brew: meson,
    winget: mesonbuild.meson, msys2: meson, conda: meson}
GN:
  commands: gn
  install: {apt: generate-ninja, dnf: gn, pacman: gn, apk: gn}
SCons:
  commands: scons
  install: {apt: scons, dnf: python3-scons, pacman: scons, apk: scons, zypper: scons, brew: scons,
    conda: scons}
Bazelisk:
  commands: bazel bazelisk
  install: {brew: bazelisk, winget: Bazel.Bazelisk, conda: bazel}
pkg-config:
  commands: pkg-config pkgconf pkgconfig
  install: {apt: pkg-config, dnf: pkgconf-pkg-config, pacman: pkgconf, apk: pkgconf,
    zypper: pkg-config, brew: pkgconf, msys2: pkgconf, conda: pkg-config}
the Autotools:
  commands: autoconf autoreconf autoheader automake aclocal autom4te
  install: {apt: autoconf automake libtool, dnf: autoconf automake libtool,
    pacman: autoconf automake libtool, apk: autoconf automake libtool,
    zypper: autoconf automake libtool, brew: autoconf automake libtool, msys2: autotools,
    conda: autoconf automake libtool}
Libtool:
  commands: libtool libtoolize glibtoolize
  install: {apt: libtool libtool-bin, dnf: libtool, pacman: libtool, apk: libtool, zypper: libtool,
    brew: libtool, msys2: libtool, conda: libtool}
autopoint:
  commands: autopoint
  install: {apt: autopoint, dnf: gettext-devel, pacman: gettext, apk: gettext-dev,
    zypper: gettext-tools, brew: gettext, msys: gettext-devel, conda: gettext}
gettext:
  commands: gettext msgfmt xgettext msgmerge msginit msgcat
  install: {apt: gettext, dnf: gettext, pacman: gettext, apk: gettext, zypper: gettext-tools,
    brew: gettext, msys: gettext, conda: gettext}
intltool:
  commands: intltoolize intltool-update intltool-merge
  install: {apt: intltool, dnf: intltool, pacman: intltool, apk: intltool, zypper: intltool,
    brew: intltool, msys: intltool}
GTK-Doc:
  commands: gtkdocize gtkdoc-scan
  install: {apt: gtk-doc-tools, dnf: gtk-doc, pacman: gtk-doc, apk: gtk-doc, zypper: gtk-doc,
    brew: gtk-doc, msys2: gtk-doc}
GLib's code generators:
  commands: glib-compile-resources glib-mkenums glib-genmarshal gdbus-codegen glib-compile-schemas
  install: {apt: libglib2.0-dev, dnf: glib2-devel, pacman: glib2-devel, apk: glib-dev,
    zypper: glib2-devel, brew: glib, msys2: glib2, conda: glib}
GObject Introspection's tools:
  commands: g-ir-scanner g-ir-compiler
  install: {apt: gobject-introspection, dnf: gobject-introspection-devel,
    pacman: gobject-introspection, apk: gobject-introspection-dev, brew: gobject-introspection}
Blueprint:
  commands: blueprint-compiler
  install: {apt: blueprint-compiler, dnf: blueprint-compiler, pacman: blueprint-compiler}
desktop-file-utils:
  commands: desktop-file-validate desktop-file-install update-desktop-database
  install: {apt: desktop-file-utils, dnf: desktop-file-utils, pacman: desktop-file-utils,
    apk: desktop-file-utils, zypper: desktop-file-utils, brew: desktop-file-utils}
AppStream:
  commands: appstreamcli
  install: {apt: appstream, dnf: appstream, pacman: appstream, apk: appstream, brew: appstream}
ITS Tool:
  commands: itstool
  install: {apt: itstool, dnf: itstool, pacman: itstool, apk: itstool, zypper: itstool,
    brew: itstool}
sassc:
  commands: sassc
  install: {apt: sassc, dnf: sassc, pacman: sassc, apk: sassc, zypper: sassc, brew: sassc}
Vala:
  commands: valac vapigen
  install: {apt: valac, dnf: vala, pacman: vala, apk: vala, zypper: vala, brew: vala, msys2: vala}
wayland-scanner:
  commands: wayland-scanner
  install: {apt: libwayland-dev, dnf: wayland-devel, pacman: wayland, apk: wayland-dev,
    zypper: wayland-devel}
the device tree compiler:
  commands: dtc
  install: {apt: device-tree-compiler, dnf: dtc, pacman: dtc, apk: dtc, zypper: dtc, brew: dtc}
pahole:
  commands: pahole
  install: {apt: dwarves, dnf: dwarves, pacman: pahole, apk: pahole, zypper: dwarves}
U-Boot's tools:
  commands: mkimage
  install: {apt: u-boot-tools, dnf: uboot-tools, pacman: uboot-tools, apk: u-boot-tools,
    zypper: u-boot-tools, brew: u-boot-tools}
xorriso:
  commands: xorriso
  install: {apt: xorriso, dnf: xorriso, pacman: libisoburn, apk: xorriso, zypper: xorriso,
    brew: xorriso}
SquashFS tools:
  commands: mksquashfs unsquashfs
  install: {apt: squashfs-tools, dnf: squashfs-tools, pacman: squashfs-tools, apk: squashfs-tools,
    brew: squashfs}
M4:
  commands: m4
  install: {apt: m4, dnf: m4, pacman: m4, apk: m4, zypper: m4, brew: m4, msys: m4, conda: m4}
Bison:
  commands: bison yacc
  install: {apt: bison, dnf: bison, pacman: bison, apk: bison, zypper: bison, brew: bison,
    msys: bison, conda: bison}
Flex:
  commands: flex lex
  install: {apt: flex, dnf: flex, pacman: flex, apk: flex, zypper: flex, brew: flex, msys: flex,
    conda: flex}
gperf:
  commands: gperf
  install: {apt: gperf, dnf: gperf, pacman: gperf, apk: gperf, zypper: gperf, brew: gperf,
    msys2: gperf, conda: gperf}
Ragel:
  commands: ragel
  install: {apt: ragel, dnf: ragel, pacman: ragel, apk: ragel, zypper: ragel, brew: ragel,
    msys2: ragel, conda: ragel}
re2c:
  commands: re2c
  install: {apt: re2c, dnf: re2c, pacman: re2c, apk: re2c, zypper: re2c, brew: re2c, msys2: re2c,
    conda: re2c}
SWIG:
  commands: swig
  install: {apt: swig, dnf: swig, pacman: swig, apk: swig, zypper: swig, brew: swig, msys2: swig,
    conda: swig}
NASM:
  commands: nasm
  install: {apt: nasm, dnf: nasm, pacman: nasm, apk: nasm, zypper: nasm, brew: nasm,
    winget: NASM.NASM, msys2: nasm, conda: nasm}
Yasm:
  commands: yasm
  install: {apt: yasm, dnf: yasm, pacman: yasm, apk: yasm, zypper: yasm, brew: yasm, msys2: yasm,
    conda: yasm}
ccache:
  commands: ccache
  install: {apt: ccache, dnf: ccache, pacman: ccache, apk: ccache, zypper: ccache, brew: ccache,
    winget: Ccache.Ccache, msys2: ccache, conda: ccache}
LCOV:
  commands: lcov genhtml
  install: {apt: lcov, dnf: lcov, pacman: lcov, apk: lcov, zypper: lcov, brew: lcov, conda: lcov}
Cppcheck:
  commands: cppcheck
  install: {apt: cppcheck, dnf: cppcheck, pacman: cppcheck, apk: cppcheck, zypper: cppcheck,
    brew: cppcheck, conda: cppcheck}
Valgrind:
  commands: valgrind
  install: {apt: valgrind, dnf: valgrind, pacman: valgrind, apk: valgrind, zypper: valgrind}
protoc:
  commands: protoc
  install: {apt: protobuf-compiler, dnf: protobuf-compiler, pacman: protobuf, apk: protobuf-dev,
    zypper: protobuf-devel, brew: protobuf, winget: Google.Protobuf, msys2: protobuf,
    conda: libprotobuf}
gRPC's protoc plugins:
  commands: grpc_cpp_plugin grpc_python_plugin
  install: {apt: protobuf-compiler-grpc, dnf: grpc-plugins, pacman: grpc, apk: grpc-plugins,
    brew: grpc}
protoc-c:
  commands: protoc-c protoc-gen-c
  install: {apt: protobuf-c-compiler, dnf: protobuf-c-compiler, pacman: protobuf-c,
    apk: protobuf-c-compiler, brew: protobuf-c}
flatc:
  commands: flatc
  install: {apt: flatbuffers-compiler, dnf: flatbuffers-compiler, pacman: flatbuffers, apk: flatc,
    zypper: flatbuffers-devel, brew: flatbuffers, msys2: flatbuffers, conda: flatbuffers}
Git:
  commands: git
  install: {apt: git, dnf: git, pacman: git, apk: git, zypper: git, brew: git, winget: Git.Git,
    msys: git, conda: git}
Git LFS:
  commands: git-lfs
  install: {apt: git-lfs, dnf: git-lfs, pacman: git-lfs, apk: git-lfs, zypper: git-lfs,
    brew: git-lfs, winget: GitHub.GitLFS, msys2: git-lfs, conda: git-lfs}
Mercurial:
  commands: hg
  install: {apt: mercurial, dnf: mercurial, pacman: mercurial, apk: mercurial, zypper: mercurial,
    brew: mercurial, msys: mercurial, conda: mercurial}
Subversion:
  commands: svn
  install: {apt: subversion, dnf: subversion, pacman: subversion, apk: subversion,
    zypper: subversion, brew: subversion, msys: subversion}
curl:
  commands: curl
  install: {apt: curl, dnf: curl, pacman: curl, apk: curl, zypper: curl, brew: curl, msys: curl,
    conda: curl}
Wget:
  commands: wget
  install: {apt: wget, dnf: wget, pacman: wget, apk: wget, zypper: wget, brew: wget, msys: wget,
    conda: wget}
OpenSSH:
  commands: ssh
  install: {apt: openssh-client, dnf: openssh-clients, pacman: openssh, apk: openssh-client,
    zypper: openssh-clients, msys: openssh, conda: openssh}
GnuPG:
  commands: gpg
  install: {apt: gnupg, dnf: gnupg2, pacman: gnupg, apk: gnupg, zypper: gpg2, brew: gnupg,
    winget: GnuPG.GnuPG, msys: gnupg, conda: gnupg}
rsync:
  commands: rsync
  install: {apt: rsync, dnf: rsync, pacman: rsync, apk: rsync, zypper: rsync, brew: rsync,
    msys: rsync, conda: rsync}
patch:
  commands: patch
  install: {apt: patch, dnf: patch, pacman: patch, apk: patch, zypper: patch, msys: patch,
    conda: patch}
patchelf:
  commands: patchelf
  install: {apt: patchelf, dnf: patchelf, pacman: patchelf, apk: patchelf, zypper: patchelf,
    brew: patchelf, conda: patchelf}
chrpath:
  commands: chrpath
  install: {apt: chrpath, dnf: chrpath, pacman: chrpath, apk: chrpath, zypper: chrpath}
unzip:
  commands: unzip
  install: {apt: unzip, dnf: unzip, pacman: unzip, apk: unzip, zypper: unzip, msys: unzip,
    conda: unzip}
zip:
  commands: zip
  install: {apt: zip, dnf: zip, pacman: zip, apk: zip, zypper: zip, msys: zip, conda: zip}
tar:
  commands: tar
  install: {apt: tar, dnf: tar, pacman: tar, apk: tar, zypper: tar, msys: tar, conda: tar}
xz:
  commands: xz
  install: {apt: xz-utils, dnf: xz, pacman: xz, apk: xz, zypper: xz, brew: xz, msys: xz, conda: xz}
bzip2:
  commands: bzip2
  install: {apt: bzip2, dnf: bzip2, pacman: bzip2, apk: bzip2, zypper: bzip2, msys: bzip2,
    conda: bzip2}
zstd:
  commands: zstd
  install: {apt: zstd, dnf: zstd, pacman: zstd, apk: zstd, zypper: zstd, brew: zstd, msys: zstd,
    conda: zstd}
7-Zip:
  commands: 7z 7za
  install: {apt: p7zip-full, pacman: 7zip, apk: 7zip, brew: p7zip}
cpio:
  commands: cpio
  install: {apt: cpio, dnf: cpio, pacman: cpio, apk: cpio, zypper: cpio, msys: cpio}
file:
  commands: file
  install: {apt: file, dnf: file, pacman: file, apk: file, zypper: file, msys: file, conda: file}
bc:
  commands: bc
  install: {apt: bc, dnf: bc, pacman: bc, apk: bc, zypper: bc, msys: bc, conda: bc}
GNU awk:
  commands: gawk awk
  install: {apt: gawk, dnf: gawk, pacman: gawk, apk: gawk, zypper: gawk, brew: gawk, msys: gawk,
    conda: gawk}
jq:
  commands: jq
  install: {apt: jq, dnf: jq, pacman: jq, apk: jq, zypper: jq, brew: jq, winget: jqlang.jq,
    msys2: jq, conda: jq}
xxd:
  commands: xxd
  install: {apt: xxd, dnf: vim-common, pacman: vim, apk: xxd, zypper: vim, msys: vim}
dos2unix:
  commands: dos2unix unix2dos
  install: {apt: dos2unix, dnf: dos2unix, pacman: dos2unix, apk: dos2unix, zypper: dos2unix,
    brew: dos2unix}
which:
  commands: which
  install: {apt: debianutils, dnf: which, pacman: which, apk: which, zypper: which, msys: which,
    conda: which}
GNU coreutils:
  commands: nproc sha256sum timeout realpath
  install: {brew: coreutils}
GNU sed:
  commands: gsed
  install: {brew: gnu-sed}
diffutils:
  commands: cmp diff
  install: {apt: diffutils, dnf: diffutils, pacman: diffutils, apk: diffutils, zypper: diffutils,
    msys: diffutils, conda: diffutils}
findutils:
  commands: find xargs
  install: {apt: findutils, dnf: findutils, pacman: findutils, apk: findutils, zypper: findutils,
    conda: findutils}
add-apt-repository:
  commands: add-apt-repository apt-add-repository
  install: {apt: software-properties-common}
Debian's packaging tools:
  commands: dh dpkg-buildpackage
  install: {apt: debhelper dpkg-dev}
rpmbuild:
  commands: rpmbuild
  install: {apt: rpm, dnf: rpm-build, pacman: rpm-tools, zypper: rpm-build, brew: rpm}
fakeroot:
  commands: fakeroot
  install: {apt: fakeroot, dnf: fakeroot, pacman: fakeroot, apk: fakeroot, zypper: fakeroot}
Bash:
  commands: bash
  install: {apt: bash, dnf: bash, pacman: bash, apk: bash, zypper: bash, brew: bash, conda: bash}
lsb_release:
  commands: lsb_release
  install: {apt: lsb-release, dnf: lsb_release, pacman: lsb-release, zypper: lsb-release}
Perl:
  commands: perl
  install: {apt: perl, dnf: perl, pacman: perl, apk: perl, zypper: perl, brew: perl,
    winget: StrawberryPerl.StrawberryPerl, msys: perl, conda: perl}
Python 3:
  commands: python3
  install: {apt: python3, dnf: python3, pacman: python, apk: python3, zypper: python3,
    brew: python, winget: Python.Python.3.13, msys2: python, conda: python}
Python 3 under the name python:
  commands: python
  install: {apt: python-is-python3, dnf: python-unversioned-command, pacman: python, apk: python3,
    winget: Python.Python.3.13, msys2: python, conda: python}
pip:
  commands: pip pip3
  install: {apt: python3-pip, dnf: python3-pip, pacman: python-pip, apk: py3-pip,
    zypper: python3-pip, brew: python, msys2: python-pip, conda: pip}
Python's headers:
  commands: python3-config
  install: {apt: python3-dev, dnf: python3-devel, pacman: python, apk: python3-dev,
    zypper: python3-devel, brew: python, msys2: python}
Ruby:
  commands: ruby gem
  install: {apt: ruby, dnf: ruby, pacman: ruby, apk: ruby, zypper: ruby, brew: ruby, msys2: ruby,
    conda: ruby}
Tcl:
  commands: tclsh
  install: {apt: tcl, dnf: tcl, pacman: tcl, apk: tcl, zypper: tcl, brew: tcl-tk, conda: tk}
Node.js:
  commands: node nodejs npm npx
  install: {apt: nodejs npm, dnf: nodejs npm, pacman: nodejs npm, apk: nodejs npm,
    zypper: nodejs npm, brew: node, winget: OpenJS.NodeJS.LTS, msys2: nodejs, conda: nodejs}
Go:
  commands: go
  install: {apt: golang-go, dnf: golang, pacman: go, apk: go, zypper: go, brew: go,
    winget: GoLang.Go, msys2: go, conda: go}
Rust:
  commands: cargo rustc
  install: {apt: cargo, dnf: cargo, pacman: rust, apk: cargo, zypper: cargo, brew: rust,
    winget: Rustlang.Rustup, msys2: rust, conda: rust}
a JDK:
  commands: java javac jar javadoc
  install: {apt: default-jdk, dnf: java-latest-openjdk-devel, pacman: jdk-openjdk, apk: openjdk21,
    zypper: java-devel, brew: openjdk, winget: EclipseAdoptium.Temurin.21.JDK, conda: openjdk}
Maven:
  commands: mvn
  install: {apt: maven, dnf: maven, pacman: maven, apk: maven, zypper: maven, brew: maven,
    conda: maven}
Ant:
  commands: ant
  install: {apt: ant, dnf: ant, pacman: ant, apk: apache-ant, zypper: ant, brew: ant, conda: ant}
CocoaPods:
  commands: pod
  install: {brew: cocoapods}
Doxygen:
  commands: doxygen
  install: {apt: doxygen, dnf: doxygen, pacman: doxygen, apk: doxygen, zypper: doxygen,
    brew: doxygen, winget: DimitriVanHeesch.Doxygen, msys2: doxygen, conda: doxygen}
Graphviz:
  commands: dot
  install: {apt: graphviz, dnf: graphviz, pacman: graphviz, apk: graphviz, zypper: graphviz,
    brew: graphviz, winget: Graphviz.Graphviz, msys2: graphviz, conda: graphviz}
Texinfo:
  commands: makeinfo
  install: {apt: texinfo, dnf: texinfo, pacman: texinfo, apk: texinfo, zypper: texinfo,
    brew: texinfo, msys: texinfo, conda: texinfo}
help2man:
  commands: help2man
  install: {apt: help2man, dnf: help2man, pacman: help2man, apk: help2man, zypper: help2man,
    brew: help2man, msys: help2man, conda: help2man}
AsciiDoc:
  commands: asciidoc a2x
  install: {apt: asciidoc, dnf: asciidoc, pacman: asciidoc, apk: asciidoc, zypper: asciidoc,
    brew: asciidoc, msys: asciidoc}
Asciidoctor:
  commands: asciidoctor
  install: {apt: asciidoctor, dnf: rubygem-asciidoctor, pacman: asciidoctor, apk: asciidoctor,
    brew: asciidoctor, msys2: asciidoctor}
scdoc:
  commands: scdoc
  install: {apt: scdoc, dnf: scdoc, pacman: scdoc, apk: scdoc, zypper: scdoc, brew: scdoc}
xsltproc:
  commands: xsltproc
  install: {apt: xsltproc, dnf: libxslt, pacman: libxslt, apk: libxslt, zypper: libxslt-tools,
    brew: libxslt, msys2: libxslt, conda: libxslt}
xmllint:
  commands: xmllint
  install: {apt: libxml2-utils, dnf: libxml2, pacman: libxml2, apk: libxml2-utils,
    zypper: libxml2-tools, brew: libxml2}
xmlto:
  commands: xmlto
  install: {apt: xmlto, dnf: xmlto, pacman: xmlto, apk: xmlto, zypper: xmlto, brew: xmlto}
groff:
  commands: groff nroff
  install: {apt: groff, dnf: groff, pacman: groff, apk: groff, zypper: groff, brew: groff}
Pandoc:
  commands: pandoc
  install: {apt: pandoc, dnf: pandoc, pacman: pandoc-cli, apk: pandoc-cli, zypper: pandoc,
    brew: pandoc, winget: JohnMacFarlane.Pandoc, conda: pandoc}
Sphinx:
  commands: sphinx-build
  install: {apt: python3-sphinx, dnf: python3-sphinx, pacman: python-sphinx, apk: py3-sphinx,
    zypper: python3-Sphinx, brew: sphinx-doc, msys2: python-sphinx, conda: sphinx}
Docutils:
  commands: rst2man rst2html
  install: {apt: python3-docutils, dnf: python3-docutils, pacman: python-docutils,
    apk: py3-docutils, brew: docutils, conda: docutils}
pdfLaTeX:
  commands: pdflatex
  install: {apt: texlive-latex-base, dnf: texlive-latex}
FFmpeg:
  commands: ffmpeg ffprobe
  install: {apt: ffmpeg, dnf: ffmpeg-free, pacman: ffmpeg, apk: ffmpeg, zypper: ffmpeg,
    brew: ffmpeg, winget: Gyan.FFmpeg, msys2: ffmpeg, conda: ffmpeg}
rsvg-convert:
  commands: rsvg-convert
  install: {apt: librsvg2-bin, dnf: librsvg2-tools, pacman: librsvg, apk: rsvg-convert,
    zypper: rsvg-convert, brew: librsvg, conda: librsvg}
Xvfb:
  commands: xvfb xvfb-run
  install: {apt: xvfb xauth, dnf: xorg-x11-server-Xvfb, pacman: xorg-server-xvfb, apk: xvfb-run}
qmake:
  commands: qmake
  install: {apt: qt5-qmake qtbase5-dev qtchooser, dnf: qt5-qtbase-devel, pacman: qt5-base,
    apk: qt5-qtbase-dev, zypper: libqt5-qtbase-devel, brew: qt@5, msys2: qt5-base, conda: qt-main}
Qt 6's qmake:
  commands: qmake6
  install: {apt: qmake6 qt6-base-dev, dnf: qt6-qtbase-devel, pacman: qt6-base, apk: qt6-qtbase-dev,
    zypper: qt6-base-devel, brew: qt, msys2: qt6-base, conda: qt6-main}
Qt's translation tools:
  commands: lrelease lupdate
  install: {apt: qttools5-dev-tools, dnf: qt5-linguist, pacman: qt5-tools, apk: qt5-qttools-dev,
    zypper: libqt5-linguist, brew: qt@5, msys2: qt5-tools, conda: qt-main}
glslc:
  commands: glslc
  install: {apt: glslc, dnf: glslc, pacman: shaderc, apk: shaderc, zypper: shaderc, brew: shaderc,
    msys2: shaderc, conda: shaderc}
glslang:
  commands: glslangvalidator glslang
  install: {apt: glslang-tools, dnf: glslang, pacman: glslang, apk: glslang, zypper: glslang-devel,
    brew: glslang, msys2: glslang, conda: glslang}
DKMS:
  commands: dkms
  install: {apt: dkms, dnf: dkms, pacman: dkms, zypper: dkms}
libpq:
  commands: pg_config
  install: {apt: libpq-dev, dnf: libpq-devel, pacman: postgresql-libs, apk: libpq-dev,
    zypper: postgresql-server-devel, brew: libpq, msys2: postgresql, conda: libpq}
the MySQL client library:
  commands: mysql_config mariadb_config
  install: {apt: default-libmysqlclient-dev, dnf: mariadb-connector-c-devel, pacman: mariadb-libs,
    apk: mariadb-connector-c-dev, zypper: libmariadb-devel, brew: mysql-client,
    msys2: libmariadbclient, conda: mysql-devel}
GDAL:
  commands: gdal-config
  install: {apt: libgdal-dev, dnf: gdal-devel, pacman: gdal, apk: gdal-dev, zypper: gdal-devel,
    brew: gdal, msys2: gdal, conda: libgdal}
GEOS:
  commands: geos-config
  install: {apt: libgeos-dev, dnf: geos-devel, pacman: geos, apk: geos-dev, zypper: geos-devel,
    brew: geos, msys2: geos, conda: geos}
libcurl:
  commands: curl-config
  install: {apt: libcurl4-openssl-dev, dnf: libcurl-devel, pacman: curl, apk: curl-dev,
    zypper: libcurl-devel, brew: curl, msys2: curl, conda: libcurl}
libxml2:
  commands: xml2-config
  install: {apt: libxml2-dev, dnf: libxml2-devel, pacman: libxml2, apk: libxml2-dev,
    zypper: libxml2-devel, brew: libxml2, msys2: libxml2, conda: libxml2}
libxslt:
  commands: xslt-config
  install: {apt: libxslt1-dev, dnf: libxslt-devel, pacman: libxslt, apk: libxslt-dev,
    zypper: libxslt-devel, brew: libxslt, msys2: libxslt, conda: libxslt}
Kerberos:
  commands: krb5-config
  install: {apt: libkrb5-dev, dnf: krb5-devel, pacman: krb5, apk: krb5-dev, zypper: krb5-devel,
    brew: krb5, conda: krb5}
SDL 2:
  commands: sdl2-config
  install: {apt: libsdl2-dev, dnf: SDL2-devel, pacman: sdl2, apk: sdl2-dev, zypper: SDL2-devel,
    brew: sdl2, msys2: SDL2, conda: sdl2}
SDL 1.2:
  commands: sdl-config
  install: {apt: libsdl1.2-dev, dnf: sdl12-compat-devel, pacman: sdl12-compat,
    apk: sdl12-compat-dev, brew: sdl12-compat}
wxWidgets:
  commands: wx-config
  install: {apt: libwxgtk3.2-dev, dnf: wxGTK-devel, pacman: wxwidgets-gtk3, apk: wxwidgets-dev,
    brew: wxwidgets, conda: wxwidgets}
Open MPI:
  commands: mpicc mpicxx mpirun mpic++ mpif90 mpifort mpiexec
  install: {apt: libopenmpi-dev, dnf: openmpi-devel, pacman: openmpi, apk: openmpi-dev,
    zypper: openmpi-devel, brew: open-mpi, msys2: msmpi, conda: openmpi}
musl's compiler wrapper:
  commands: musl-gcc
  install: {apt: musl-tools, dnf: musl-gcc, pacman: musl}
the MinGW cross compiler:
  commands: x86_64-w64-mingw32-gcc x86_64-w64-mingw32-g++
  install: {apt: mingw-w64, dnf: mingw64-gcc-c++, pacman: mingw-w64-gcc, apk: mingw-w64-gcc,
    zypper: mingw64-cross-gcc-c++, brew: mingw-w64, msys2: gcc}
the arm64 cross compiler:
  commands: aarch64-linux-gnu-gcc aarch64-linux-gnu-g++
  install: {apt: g++-aarch64-linux-gnu, dnf: gcc-c++-aarch64-linux-gnu,
    pacman: aarch64-linux-gnu-gcc}
the armhf cross compiler:
  commands: arm-linux-gnueabihf-gcc arm-linux-gnueabihf-g++
  install: {apt: g++-arm-linux-gnueabihf}
the bare-metal Arm compiler:
  commands: arm-none-eabi-gcc arm-none-eabi-g++
  install: {apt: gcc-arm-none-eabi, dnf: arm-none-eabi-gcc-cs, pacman: arm-none-eabi-gcc,
    apk: gcc-arm-none-eabi, brew: arm-none-eabi-gcc, msys2: arm-none-eabi-gcc}
the AVR compiler:
  commands: avr-gcc avr-g++
  install: {apt: gcc-avr avr-libc, dnf: avr-gcc avr-gcc-c++ avr-libc, pacman: avr-gcc avr-libc}
the CA certificates:
  commands: ca-certificates update-ca-certificates
  install: {apt: ca-certificates, dnf: ca-certificates, pacman: ca-certificates,
    apk: ca-certificates, zypper: ca-certificates, brew: ca-certificates, msys: ca-certificates,
    conda: ca-certificates}
