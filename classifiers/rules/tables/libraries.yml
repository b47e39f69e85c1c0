# Libraries: the names that a build knows each by, and its development package on each system.
# Names are separated by spaces. One that ends in `/` or `*` is a prefix. `packages` are pkg-config
# and CMake names in lower case. MSYS2's names lack their `mingw-w64-…-` prefix.

OpenSSL:
  headers: openssl/
  libraries: ssl crypto
  packages: openssl libssl libcrypto
  install: {apt: libssl-dev, dnf: openssl-devel, pacman: openssl, apk: openssl-dev,
    zypper: libopenssl-devel, brew: openssl@3, vcpkg: openssl, msys2: openssl, conda: openssl}
zlib:
  headers: zlib.h zconf.h
  libraries: z zlib
  packages: zlib
  install: {apt: zlib1g-dev, dnf: zlib-devel, pacman: zlib, apk: zlib-dev, zypper: zlib-devel,
    brew: zlib, vcpkg: zlib, msys2: zlib, conda: zlib}
bzip2:
  headers: bzlib.h
  libraries: bz2
  packages: bzip2 bz2
  install: {apt: libbz2-dev, dnf: bzip2-devel, pacman: bzip2, apk: bzip2-dev, zypper: libbz2-devel,
    brew: bzip2, vcpkg: bzip2, msys2: bzip2, conda: bzip2}
XZ:
  headers: lzma.h
  libraries: lzma
  packages: liblzma lzma xz
  install: {apt: liblzma-dev, dnf: xz-devel, pacman: xz, apk: xz-dev, zypper: xz-devel, brew: xz,
    vcpkg: liblzma, msys2: xz, conda: xz}
Zstandard:
  headers: zstd.h zdict.h zstd_errors.h
  libraries: zstd
  packages: libzstd zstd zstandard
  install: {apt: libzstd-dev, dnf: libzstd-devel, pacman: zstd, apk: zstd-dev,
    zypper: libzstd-devel, brew: zstd, vcpkg: zstd, msys2: zstd, conda: zstd}
LZ4:
  headers: lz4.h lz4frame.h lz4hc.h
  libraries: lz4
  packages: liblz4 lz4
  install: {apt: liblz4-dev, dnf: lz4-devel, pacman: lz4, apk: lz4-dev, zypper: liblz4-devel,
    brew: lz4, vcpkg: lz4, msys2: lz4, conda: lz4-c}
LZO:
  headers: lzo/
  libraries: lzo2
  packages: lzo2 lzo
  install: {apt: liblzo2-dev, dnf: lzo-devel, pacman: lzo, apk: lzo-dev, zypper: lzo-devel,
    brew: lzo, vcpkg: lzo, msys2: lzo2, conda: lzo}
Snappy:
  headers: snappy.h snappy-c.h
  libraries: snappy
  packages: snappy
  install: {apt: libsnappy-dev, dnf: snappy-devel, pacman: snappy, apk: snappy-dev,
    zypper: snappy-devel, brew: snappy, vcpkg: snappy, msys2: snappy, conda: snappy}
Brotli:
  headers: brotli/
  libraries: brotlidec brotlienc brotlicommon
  packages: libbrotlidec libbrotlienc libbrotlicommon brotli
  install: {apt: libbrotli-dev, dnf: brotli-devel, pacman: brotli, apk: brotli-dev,
    zypper: libbrotli-devel, brew: brotli, vcpkg: brotli, msys2: brotli, conda: brotli}
libarchive:
  headers: archive.h archive_entry.h
  libraries: archive
  packages: libarchive
  install: {apt: libarchive-dev, dnf: libarchive-devel, pacman: libarchive, apk: libarchive-dev,
    zypper: libarchive-devel, brew: libarchive, vcpkg: libarchive, msys2: libarchive,
    conda: libarchive}
libzip:
  headers: zip.h
  libraries: zip
  packages: libzip
  install: {apt: libzip-dev, dnf: libzip-devel, pacman: libzip, apk: libzip-dev,
    zypper: libzip-devel, brew: libzip, vcpkg: libzip, msys2: libzip, conda: libzip}
minizip:
  headers: minizip/
  libraries: minizip
  packages: minizip
  install: {apt: libminizip-dev, pacman: minizip, apk: minizip-dev, brew: minizip, vcpkg: minizip}
libdeflate:
  headers: libdeflate.h
  packages: libdeflate
  install: {apt: libdeflate-dev, dnf: libdeflate-devel, pacman: libdeflate, apk: libdeflate-dev,
    brew: libdeflate, vcpkg: libdeflate, conda: libdeflate}
Blosc:
  headers: blosc.h
  libraries: blosc
  packages: blosc
  install: {apt: libblosc-dev, dnf: blosc-devel, pacman: blosc, apk: blosc-dev,
    zypper: blosc-devel, brew: c-blosc, vcpkg: blosc, msys2: blosc, conda: blosc}
libcurl:
  headers: curl/
  libraries: curl
  packages: libcurl curl
  install: {apt: libcurl4-openssl-dev, dnf: libcurl-devel, pacman: curl, apk: curl-dev,
    zypper: libcurl-devel, brew: curl, vcpkg: curl, msys2: curl, conda: libcurl}
libpsl:
  headers: libpsl.h
  libraries: psl
  packages: libpsl
  install: {apt: libpsl-dev, dnf: libpsl-devel, pacman: libpsl, apk: libpsl-dev, brew: libpsl,
    msys2: libpsl}
libidn2:
  headers: idn2.h
  libraries: idn2
  packages: libidn2
  install: {apt: libidn2-dev, dnf: libidn2-devel, pacman: libidn2, apk: libidn2-dev, brew: libidn2,
    msys2: libidn2}
libidn:
  headers: stringprep.h
  libraries: idn
  packages: libidn
  install: {apt: libidn-dev, dnf: libidn-devel, pacman: libidn, apk: libidn-dev, brew: libidn}
http-parser:
  headers: http_parser.h
  libraries: http_parser
  install: {apt: libhttp-parser-dev, dnf: http-parser-devel}
uriparser:
  headers: uriparser/
  libraries: uriparser
  packages: liburiparser uriparser
  install: {apt: liburiparser-dev, dnf: uriparser-devel, pacman: uriparser, apk: uriparser-dev,
    brew: uriparser, vcpkg: uriparser}
libwebsockets:
  headers: libwebsockets.h
  libraries: websockets
  packages: libwebsockets
  install: {apt: libwebsockets-dev, dnf: libwebsockets-devel, pacman: libwebsockets,
    apk: libwebsockets-dev, brew: libwebsockets, msys2: libwebsockets}
WebSocket++:
  headers: websocketpp/
  packages: websocketpp
  install: {apt: libwebsocketpp-dev, dnf: websocketpp-devel, vcpkg: websocketpp}
libmicrohttpd:
  headers: microhttpd.h
  libraries: microhttpd
  packages: libmicrohttpd mhd microhttpd
  install: {apt: libmicrohttpd-dev, dnf: libmicrohttpd-devel, pacman: libmicrohttpd,
    apk: libmicrohttpd-dev, brew: libmicrohttpd, msys2: libmicrohttpd}
FastCGI:
  headers: fcgiapp.h fcgi_stdio.h fcgio.h
  libraries: fcgi fcgi++
  packages: fcgi
  install: {apt: libfcgi-dev, dnf: fcgi-devel, pacman: fcgi, apk: fcgi-dev, brew: fcgi}
libssh2:
  headers: libssh2.h libssh2_sftp.h
  libraries: ssh2
  packages: libssh2 ssh2
  install: {apt: libssh2-1-dev, dnf: libssh2-devel, pacman: libssh2, apk: libssh2-dev,
    zypper: libssh2-devel, brew: libssh2, vcpkg: libssh2, msys2: libssh2, conda: libssh2}
libssh:
  headers: libssh/
  libraries: ssh
  packages: libssh
  install: {apt: libssh-dev, dnf: libssh-devel, pacman: libssh, apk: libssh-dev,
    zypper: libssh-devel, brew: libssh, vcpkg: libssh, msys2: libssh, conda: libssh}
nghttp2:
  headers: nghttp2/
  libraries: nghttp2
  packages: libnghttp2 nghttp2
  install: {apt: libnghttp2-dev, dnf: libnghttp2-devel, pacman: libnghttp2, apk: nghttp2-dev,
    zypper: libnghttp2-devel, brew: libnghttp2, vcpkg: nghttp2, msys2: nghttp2, conda: libnghttp2}
c-ares:
  headers: ares.h
  libraries: cares
  packages: libcares c-ares cares
  install: {apt: libc-ares-dev, dnf: c-ares-devel, pacman: c-ares, apk: c-ares-dev,
    zypper: c-ares-devel, brew: c-ares, vcpkg: c-ares, msys2: c-ares, conda: c-ares}
libevent:
  headers: event.h event2/ evhttp.h
  libraries: event event_core event_pthreads event_extra event_openssl
  packages: libevent libevent_pthreads event libevent_core libevent_extra libevent_openssl
  install: {apt: libevent-dev, dnf: libevent-devel, pacman: libevent, apk: libevent-dev,
    zypper: libevent-devel, brew: libevent, vcpkg: libevent, msys2: libevent, conda: libevent}
libev:
  headers: ev.h ev++.h
  libraries: ev
  packages: libev
  install: {apt: libev-dev, dnf: libev-devel, pacman: libev, apk: libev-dev, zypper: libev-devel,
    brew: libev, vcpkg: libev, conda: libev}
libuv:
  headers: uv.h
  libraries: uv
  packages: libuv uv
  install: {apt: libuv1-dev, dnf: libuv-devel, pacman: libuv, apk: libuv-dev, zypper: libuv-devel,
    brew: libuv, vcpkg: libuv, msys2: libuv, conda: libuv}
Asio:
  headers: asio.hpp asio/
  packages: asio
  install: {apt: libasio-dev, dnf: asio-devel, pacman: asio, apk: asio-dev, brew: asio, msys2: asio}
liburing:
  headers: liburing.h liburing/
  libraries: uring
  packages: liburing
  install: {apt: liburing-dev, dnf: liburing-devel, pacman: liburing, apk: liburing-dev,
    zypper: liburing-devel, conda: liburing}
libaio:
  headers: libaio.h
  libraries: aio
  packages: libaio
  install: {apt: libaio-dev, dnf: libaio-devel, pacman: libaio, apk: libaio-dev,
    zypper: libaio-devel, conda: libaio}
ZeroMQ:
  headers: zmq.h
  libraries: zmq
  packages: libzmq zeromq zmq
  install: {apt: libzmq3-dev, dnf: zeromq-devel, pacman: zeromq, apk: zeromq-dev,
    zypper: zeromq-devel, brew: zeromq, vcpkg: zeromq, msys2: zeromq, conda: zeromq}
cppzmq:
  headers: zmq.hpp zmq_addon.hpp
  packages: cppzmq
  install: {apt: cppzmq-dev, dnf: cppzmq-devel, pacman: cppzmq, apk: cppzmq, zypper: cppzmq-devel,
    brew: cppzmq, vcpkg: cppzmq, msys2: cppzmq, conda: cppzmq}
OpenPGM:
  headers: pgm/
  libraries: pgm
  packages: openpgm openpgm-5.2 openpgm-5.3
  install: {apt: libpgm-dev, dnf: openpgm-devel, pacman: libpgm, zypper: openpgm-devel,
    brew: libpgm}
NORM:
  headers: normApi.h
  libraries: norm
  packages: norm
  install: {apt: libnorm-dev, brew: norm}
ENet:
  headers: enet/
  libraries: enet
  packages: libenet enet
  install: {apt: libenet-dev, dnf: enet-devel, pacman: enet, apk: enet-dev, brew: enet, vcpkg: enet}
Mosquitto:
  headers: mosquitto.h
  libraries: mosquitto
  packages: libmosquitto mosquitto
  install: {apt: libmosquitto-dev, dnf: mosquitto-devel, pacman: mosquitto, apk: mosquitto-dev,
    brew: mosquitto, vcpkg: mosquitto}
Unbound:
  headers: unbound.h
  libraries: unbound
  packages: libunbound unbound
  install: {apt: libunbound-dev, dnf: unbound-devel, pacman: unbound, apk: unbound-dev,
    zypper: unbound-devel, brew: unbound, msys2: unbound}
ldns:
  headers: ldns/
  libraries: ldns
  packages: ldns
  install: {apt: libldns-dev, dnf: ldns-devel, pacman: ldns, apk: ldns-dev, zypper: ldns-devel,
    brew: ldns, msys2: ldns}
MiniUPnPc:
  headers: miniupnpc/
  libraries: miniupnpc
  packages: miniupnpc
  install: {apt: libminiupnpc-dev, dnf: miniupnpc-devel, pacman: miniupnpc, apk: miniupnpc-dev,
    zypper: libminiupnpc-devel, brew: miniupnpc, vcpkg: miniupnpc, msys2: miniupnpc}
libpcap:
  headers: pcap.h pcap/
  libraries: pcap
  packages: libpcap pcap
  install: {apt: libpcap-dev, dnf: libpcap-devel, pacman: libpcap, apk: libpcap-dev,
    zypper: libpcap-devel, brew: libpcap, vcpkg: libpcap, msys2: libpcap, conda: libpcap}
libnet:
  headers: libnet.h
  packages: libnet
  install: {apt: libnet1-dev, dnf: libnet-devel, pacman: libnet, apk: libnet-dev, brew: libnet}
Net-SNMP:
  headers: net-snmp/
  libraries: netsnmp
  packages: netsnmp
  install: {apt: libsnmp-dev, dnf: net-snmp-devel, pacman: net-snmp, apk: net-snmp-dev,
    zypper: net-snmp-devel, brew: net-snmp}
libmaxminddb:
  headers: maxminddb.h
  libraries: maxminddb
  packages: libmaxminddb maxminddb
  install: {apt: libmaxminddb-dev, dnf: libmaxminddb-devel, pacman: libmaxminddb,
    apk: libmaxminddb-dev, brew: libmaxminddb, vcpkg: libmaxminddb}
GeoIP:
  headers: GeoIP.h GeoIPCity.h
  libraries: GeoIP
  packages: geoip
  install: {apt: libgeoip-dev, dnf: GeoIP-devel, pacman: geoip, apk: geoip-dev}
Avahi:
  headers: avahi-client/ avahi-common/
  libraries: avahi-client avahi-common
  packages: avahi-client avahi
  install: {apt: libavahi-client-dev, dnf: avahi-devel, pacman: avahi, apk: avahi-dev}
Avahi's Bonjour interface:
  headers: dns_sd.h
  libraries: dns_sd
  packages: avahi-compat-libdns_sd
  install: {apt: libavahi-compat-libdnssd-dev, dnf: avahi-compat-libdns_sd-devel, pacman: avahi,
    apk: avahi-dev}
libnl:
  headers: netlink/
  libraries: nl-3 nl-genl-3
  packages: libnl-3.0 libnl-genl-3.0
  install: {apt: libnl-3-dev libnl-genl-3-dev, dnf: libnl3-devel, pacman: libnl, apk: libnl3-dev,
    zypper: libnl3-devel, conda: libnl}
libnl-route:
  libraries: nl-route-3
  packages: libnl-route-3.0
  install: {apt: libnl-route-3-dev, dnf: libnl3-devel, pacman: libnl, apk: libnl3-dev,
    zypper: libnl3-devel}
libmnl:
  headers: libmnl/
  libraries: mnl
  packages: libmnl
  install: {apt: libmnl-dev, dnf: libmnl-devel, pacman: libmnl, apk: libmnl-dev}
libnetfilter_queue:
  headers: libnetfilter_queue/
  libraries: netfilter_queue
  packages: libnetfilter_queue
  install: {apt: libnetfilter-queue-dev, dnf: libnetfilter_queue-devel, pacman: libnetfilter_queue,
    apk: libnetfilter_queue-dev}
libnm:
  headers: NetworkManager.h
  packages: libnm
  install: {apt: libnm-dev, dnf: NetworkManager-libnm-devel, pacman: libnm, apk: networkmanager-dev}
libsodium:
  headers: sodium.h sodium/
  libraries: sodium
  packages: libsodium sodium
  install: {apt: libsodium-dev, dnf: libsodium-devel, pacman: libsodium, apk: libsodium-dev,
    zypper: libsodium-devel, brew: libsodium, vcpkg: libsodium, msys2: libsodium, conda: libsodium}
Argon2:
  headers: argon2.h
  libraries: argon2
  packages: libargon2 argon2
  install: {apt: libargon2-dev, dnf: libargon2-devel, pacman: argon2, apk: argon2-dev, brew: argon2,
    msys2: argon2}
GnuTLS:
  headers: gnutls/
  libraries: gnutls
  packages: gnutls
  install: {apt: libgnutls28-dev, dnf: gnutls-devel, pacman: gnutls, apk: gnutls-dev,
    zypper: libgnutls-devel, brew: gnutls, vcpkg: libgnutls, msys2: gnutls, conda: gnutls}
Nettle:
  headers: nettle/
  libraries: nettle hogweed
  packages: nettle hogweed
  install: {apt: nettle-dev, dnf: nettle-devel, pacman: nettle, apk: nettle-dev,
    zypper: libnettle-devel, brew: nettle, vcpkg: nettle, msys2: nettle, conda: nettle}
Libgcrypt:
  headers: gcrypt.h
  libraries: gcrypt
  packages: libgcrypt gcrypt
  install: {apt: libgcrypt20-dev, dnf: libgcrypt-devel, pacman: libgcrypt, apk: libgcrypt-dev,
    zypper: libgcrypt-devel, brew: libgcrypt, vcpkg: libgcrypt, msys2: libgcrypt, conda: libgcrypt}
libgpg-error:
  headers: gpg-error.h
  libraries: gpg-error
  packages: gpg-error
  install: {apt: libgpg-error-dev, dnf: libgpg-error-devel, pacman: libgpg-error,
    apk: libgpg-error-dev, brew: libgpg-error, msys2: libgpg-error}
GPGME:
  headers: gpgme.h
  libraries: gpgme
  packages: gpgme
  install: {apt: libgpgme-dev, dnf: gpgme-devel, pacman: gpgme, apk: gpgme-dev,
    zypper: libgpgme-devel, brew: gpgme, vcpkg: gpgme, msys2: gpgme, conda: gpgme}
Mbed TLS:
  headers: mbedtls/
  libraries: mbedtls mbedcrypto mbedx509
  packages: mbedtls mbedcrypto
  install: {apt: libmbedtls-dev, dnf: mbedtls-devel, pacman: mbedtls, apk: mbedtls-dev,
    zypper: mbedtls-devel, brew: mbedtls, vcpkg: mbedtls, msys2: mbedtls, conda: mbedtls}
Crypto++:
  headers: cryptopp/ crypto++/
  libraries: cryptopp crypto++
  packages: libcrypto++ cryptopp
  install: {apt: libcrypto++-dev, dnf: cryptopp-devel, pacman: crypto++, brew: cryptopp,
    vcpkg: cryptopp}
libsecp256k1:
  libraries: secp256k1
  packages: libsecp256k1
  install: {apt: libsecp256k1-dev, dnf: libsecp256k1-devel, pacman: libsecp256k1, brew: secp256k1}
libfido2:
  headers: fido.h
  libraries: fido2
  packages: libfido2
  install: {apt: libfido2-dev, dnf: libfido2-devel, pacman: libfido2, apk: libfido2-dev,
    brew: libfido2}
NSS:
  headers: nss/ pk11pub.h
  libraries: nss3 nssutil3 smime3
  packages: nss
  install: {apt: libnss3-dev, dnf: nss-devel, pacman: nss, apk: nss-dev, zypper: mozilla-nss-devel,
    brew: nss, vcpkg: nss, msys2: nss, conda: nss}
NSPR:
  headers: nspr.h prtypes.h
  libraries: nspr4 plc4 plds4
  packages: nspr
  install: {apt: libnspr4-dev, dnf: nspr-devel, pacman: nspr, apk: nspr-dev,
    zypper: mozilla-nspr-devel, brew: nspr, conda: nspr}
Kerberos:
  headers: krb5.h krb5/ gssapi/ gssapi.h
  libraries: krb5 gssapi_krb5
  packages: krb5 krb5-gssapi gssapi mit-krb5 mit-krb5-gssapi
  install: {apt: libkrb5-dev, dnf: krb5-devel, pacman: krb5, apk: krb5-dev, zypper: krb5-devel,
    brew: krb5, vcpkg: krb5, conda: krb5}
Cyrus SASL:
  headers: sasl/
  libraries: sasl2
  packages: libsasl2
  install: {apt: libsasl2-dev, dnf: cyrus-sasl-devel, pacman: libsasl, apk: cyrus-sasl-dev,
    zypper: cyrus-sasl-devel, brew: cyrus-sasl, msys2: cyrus-sasl, conda: cyrus-sasl}
OpenLDAP:
  headers: ldap.h lber.h
  libraries: ldap lber
  packages: ldap lber
  install: {apt: libldap2-dev libsasl2-dev, dnf: openldap-devel, pacman: libldap,
    apk: openldap-dev, zypper: openldap2-devel, brew: openldap, vcpkg: openldap, msys2: openldap,
    conda: openldap}
PAM:
  headers: security/pam_appl.h security/pam_modules.h security/pam_ext.h security/pam_misc.h
  libraries: pam pam_misc
  packages: pam
  install: {apt: libpam0g-dev, dnf: pam-devel, pacman: pam, apk: linux-pam-dev, zypper: pam-devel}
polkit:
  headers: polkit/
  libraries: polkit-gobject-1
  packages: polkit-gobject-1
  install: {apt: libpolkit-gobject-1-dev, dnf: polkit-devel, pacman: polkit, apk: polkit-dev,
    zypper: polkit-devel}
polkit's agent library:
  headers: polkitagent/
  libraries: polkit-agent-1
  packages: polkit-agent-1
  install: {apt: libpolkit-agent-1-dev, dnf: polkit-devel, pacman: polkit, apk: polkit-dev,
    zypper: polkit-devel}
libsecret:
  headers: libsecret/
  libraries: secret-1
  packages: libsecret-1
  install: {apt: libsecret-1-dev, dnf: libsecret-devel, pacman: libsecret, apk: libsecret-dev,
    zypper: libsecret-devel, brew: libsecret, vcpkg: libsecret, msys2: libsecret, conda: libsecret}
libseccomp:
  headers: seccomp.h
  libraries: seccomp
  packages: libseccomp
  install: {apt: libseccomp-dev, dnf: libseccomp-devel, pacman: libseccomp, apk: libseccomp-dev,
    zypper: libseccomp-devel, conda: libseccomp}
libcap:
  headers: sys/capability.h
  libraries: cap
  packages: libcap
  install: {apt: libcap-dev, dnf: libcap-devel, pacman: libcap, apk: libcap-dev,
    zypper: libcap-devel, conda: libcap}
libcap-ng:
  headers: cap-ng.h
  libraries: cap-ng
  packages: libcap-ng
  install: {apt: libcap-ng-dev, dnf: libcap-ng-devel, pacman: libcap-ng, apk: libcap-ng-dev,
    zypper: libcap-ng-devel}
libaudit:
  headers: libaudit.h
  install: {apt: libaudit-dev, dnf: audit-libs-devel, pacman: audit, apk: audit-dev,
    zypper: audit-devel}
libselinux:
  headers: selinux/
  libraries: selinux
  packages: libselinux
  install: {apt: libselinux1-dev, dnf: libselinux-devel, apk: libselinux-dev,
    zypper: libselinux-devel}
libacl:
  headers: sys/acl.h
  libraries: acl
  packages: libacl
  install: {apt: libacl1-dev, dnf: libacl-devel, pacman: acl, apk: acl-dev, zypper: libacl-devel}
libattr:
  headers: attr/attributes.h attr/libattr.h
  packages: libattr
  install: {apt: libattr1-dev, dnf: libattr-devel, pacman: attr, apk: attr-dev,
    zypper: libattr-devel}
libxcrypt:
  headers: crypt.h
  libraries: crypt
  packages: libxcrypt libcrypt
  install: {apt: libcrypt-dev, dnf: libxcrypt-devel, pacman: libxcrypt, zypper: libxcrypt-devel,
    conda: libxcrypt}
PCSC lite:
  headers: PCSC/ winscard.h
  libraries: pcsclite
  packages: libpcsclite pcsc
  install: {apt: libpcsclite-dev, dnf: pcsc-lite-devel, pacman: pcsclite, apk: pcsc-lite-dev,
    zypper: pcsc-lite-devel, brew: pcsc-lite}
XMLSec:
  headers: xmlsec/
  libraries: xmlsec1 xmlsec1-openssl
  packages: xmlsec1 xmlsec1-openssl
  install: {apt: libxmlsec1-dev, dnf: xmlsec1-devel xmlsec1-openssl-devel, pacman: xmlsec,
    apk: xmlsec-dev, zypper: xmlsec1-devel, brew: libxmlsec1, vcpkg: xmlsec, msys2: xmlsec,
    conda: libxmlsec1}
SQLite:
  headers: sqlite3.h sqlite3ext.h
  libraries: sqlite3
  packages: sqlite3 sqlite
  install: {apt: libsqlite3-dev, dnf: sqlite-devel, pacman: sqlite, apk: sqlite-dev,
    zypper: sqlite3-devel, brew: sqlite, vcpkg: sqlite3, msys2: sqlite3, conda: sqlite}
SQLCipher:
  headers: sqlcipher/
  libraries: sqlcipher
  packages: sqlcipher
  install: {apt: libsqlcipher-dev, dnf: sqlcipher-devel, pacman: sqlcipher, apk: sqlcipher-dev,
    brew: sqlcipher, vcpkg: sqlcipher}
libpq:
  headers: libpq-fe.h pg_config.h postgresql/libpq-fe.h libpq/libpq-fs.h
  libraries: pq
  packages: libpq postgresql postgres
  install: {apt: libpq-dev, dnf: libpq-devel, pacman: postgresql-libs, apk: libpq-dev,
    zypper: postgresql-devel, brew: libpq, vcpkg: libpq, msys2: postgresql, conda: libpq}
libpqxx:
  headers: pqxx/
  libraries: pqxx
  packages: libpqxx
  install: {apt: libpqxx-dev, dnf: libpqxx-devel, pacman: libpqxx, brew: libpqxx, vcpkg: libpqxx}
the MySQL client library:
  headers: mysql.h mysql/ mariadb/
  libraries: mysqlclient mariadb
  packages: mysqlclient libmariadb mariadb mysql
  install: {apt: default-libmysqlclient-dev, dnf: mariadb-connector-c-devel, pacman: mariadb-libs,
    apk: mariadb-connector-c-dev, zypper: libmariadb-devel, brew: mysql-client, vcpkg: libmariadb,
    msys2: libmariadbclient, conda: mysql-devel}
unixODBC:
  headers: sql.h sqlext.h sqltypes.h odbcinst.h
  libraries: odbc odbcinst
  packages: odbc
  install: {apt: unixodbc-dev, dnf: unixODBC-devel, pacman: unixodbc, apk: unixodbc-dev,
    zypper: unixODBC-devel, brew: unixodbc, msys2: unixodbc, conda: unixodbc}
FreeTDS:
  headers: sybdb.h sqlfront.h
  libraries: sybdb
  packages: freetds
  install: {apt: freetds-dev, dnf: freetds-devel, pacman: freetds, apk: freetds-dev,
    zypper: freetds-devel, brew: freetds, vcpkg: freetds, msys2: freetds, conda: freetds}
Berkeley DB:
  headers: db.h db_cxx.h
  libraries: db db_cxx
  packages: berkeleydb
  install: {apt: libdb-dev libdb++-dev, dnf: libdb-devel libdb-cxx-devel, pacman: db, apk: db-dev,
    brew: berkeley-db, vcpkg: berkeleydb, msys2: db, conda: libdb}
LMDB:
  headers: lmdb.h
  libraries: lmdb
  packages: lmdb
  install: {apt: liblmdb-dev, dnf: lmdb-devel, pacman: lmdb, apk: lmdb-dev, zypper: lmdb-devel,
    brew: lmdb, vcpkg: lmdb, msys2: lmdb, conda: lmdb}
LevelDB:
  headers: leveldb/
  libraries: leveldb
  packages: leveldb
  install: {apt: libleveldb-dev, dnf: leveldb-devel, pacman: leveldb, apk: leveldb-dev,
    zypper: leveldb-devel, brew: leveldb, vcpkg: leveldb, msys2: leveldb, conda: leveldb}
RocksDB:
  headers: rocksdb/
  libraries: rocksdb
  packages: rocksdb
  install: {apt: librocksdb-dev, dnf: rocksdb-devel, pacman: rocksdb, apk: rocksdb-dev,
    zypper: rocksdb-devel, brew: rocksdb, vcpkg: rocksdb, msys2: rocksdb, conda: rocksdb}
GDBM:
  headers: gdbm.h
  libraries: gdbm
  packages: gdbm
  install: {apt: libgdbm-dev, dnf: gdbm-devel, pacman: gdbm, apk: gdbm-dev, zypper: gdbm-devel,
    brew: gdbm, msys2: gdbm}
hiredis:
  headers: hiredis/
  libraries: hiredis
  packages: hiredis
  install: {apt: libhiredis-dev, dnf: hiredis-devel, pacman: hiredis, apk: hiredis-dev,
    zypper: hiredis-devel, brew: hiredis, vcpkg: hiredis, msys2: hiredis, conda: libhiredis}
libmemcached:
  headers: libmemcached/
  libraries: memcached
  packages: libmemcached
  install: {apt: libmemcached-dev, dnf: libmemcached-devel, pacman: libmemcached-awesome,
    apk: libmemcached-dev, zypper: libmemcached-devel, brew: libmemcached, conda: libmemcached}
librdkafka:
  headers: librdkafka/
  libraries: rdkafka
  packages: rdkafka
  install: {apt: librdkafka-dev, dnf: librdkafka-devel, pacman: librdkafka, apk: librdkafka-dev,
    zypper: librdkafka-devel, brew: librdkafka, vcpkg: librdkafka, msys2: librdkafka,
    conda: librdkafka}
rabbitmq-c:
  headers: amqp.h amqp_tcp_socket.h
  libraries: rabbitmq
  packages: librabbitmq
  install: {apt: librabbitmq-dev, dnf: librabbitmq-devel, pacman: librabbitmq-c,
    apk: rabbitmq-c-dev, brew: rabbitmq-c, vcpkg: librabbitmq}
Boost:
  headers: boost/
  libraries: "boost_*"
  packages: "boost boost_*"
  install: {apt: libboost-all-dev, dnf: boost-devel, pacman: boost, apk: boost-dev,
    zypper: boost-devel, brew: boost, vcpkg: boost, msys2: boost, conda: libboost-devel}
Abseil:
  headers: absl/
  libraries: "absl_*"
  packages: absl abseil
  install: {apt: libabsl-dev, dnf: abseil-cpp-devel, pacman: abseil-cpp, apk: abseil-cpp-dev,
    zypper: abseil-cpp-devel, brew: abseil, vcpkg: abseil, msys2: abseil-cpp, conda: libabseil}
POCO:
  headers: Poco/
  libraries: PocoFoundation PocoNet PocoUtil
  packages: poco
  install: {apt: libpoco-dev, dnf: poco-devel, pacman: poco, apk: poco-dev, brew: poco, vcpkg: poco}
APR:
  headers: apr.h apr_pools.h apr_general.h
  libraries: apr-1
  packages: apr-1 apr
  install: {apt: libapr1-dev, dnf: apr-devel, pacman: apr, apk: apr-dev, brew: apr, vcpkg: apr}
range-v3:
  headers: range/v3/
  packages: range-v3
  install: {apt: librange-v3-dev, dnf: range-v3-devel, pacman: range-v3, brew: range-v3,
    vcpkg: range-v3, conda: range-v3}
Protobuf:
  headers: google/protobuf/
  libraries: protobuf protobuf-lite
  packages: protobuf protobuf-lite
  install: {apt: libprotobuf-dev protobuf-compiler, dnf: protobuf-devel protobuf-compiler,
    pacman: protobuf, apk: protobuf-dev, zypper: protobuf-devel, brew: protobuf, vcpkg: protobuf,
    msys2: protobuf, conda: libprotobuf}
protobuf-c:
  headers: protobuf-c/
  libraries: protobuf-c
  packages: libprotobuf-c protobuf-c
  install: {apt: libprotobuf-c-dev protobuf-c-compiler, dnf: protobuf-c-devel, pacman: protobuf-c,
    apk: protobuf-c-dev, brew: protobuf-c, vcpkg: protobuf-c}
gRPC:
  headers: grpc/ grpcpp/ grpc++/
  libraries: grpc grpc++
  packages: grpc grpc++
  install: {apt: libgrpc++-dev protobuf-compiler-grpc, dnf: grpc-devel grpc-plugins, pacman: grpc,
    apk: grpc-dev, zypper: grpc-devel, brew: grpc, vcpkg: grpc, msys2: grpc, conda: libgrpc}
FlatBuffers:
  headers: flatbuffers/
  libraries: flatbuffers
  packages: flatbuffers
  install: {apt: libflatbuffers-dev, dnf: flatbuffers-devel, pacman: flatbuffers,
    apk: flatbuffers-dev, zypper: flatbuffers-devel, brew: flatbuffers, vcpkg: flatbuffers,
    msys2: flatbuffers, conda: flatbuffers}
Cap'n Proto:
  headers: capnp/ kj/
  libraries: capnp kj
  packages: capnproto capnp
  install: {apt: libcapnp-dev capnproto, dnf: capnproto-devel, pacman: capnproto,
    apk: capnproto-dev, zypper: libcapnp-devel, brew: capnp, vcpkg: capnproto, msys2: capnproto,
    conda: capnproto}
cereal:
  headers: cereal/archives/ cereal/types/ cereal/cereal.hpp
  install: {apt: libcereal-dev, dnf: cereal-devel, pacman: cereal, brew: cereal, vcpkg: cereal,
    conda: cereal}
GoogleTest:
  headers: gtest/ gmock/
  libraries: gtest gtest_main gmock gmock_main
  packages: gtest gmock googletest gtest_main gmock_main
  install: {apt: libgtest-dev libgmock-dev, dnf: gtest-devel gmock-devel, pacman: gtest,
    apk: gtest-dev, zypper: gtest, brew: googletest, vcpkg: gtest, msys2: gtest, conda: gtest}
Google Benchmark:
  headers: benchmark/benchmark.h
  libraries: benchmark
  packages: benchmark
  install: {apt: libbenchmark-dev, dnf: google-benchmark-devel, pacman: benchmark,
    apk: benchmark-dev, zypper: benchmark-devel, brew: google-benchmark, vcpkg: benchmark,
    msys2: benchmark, conda: benchmark}
Catch2:
  headers: catch2/
  packages: catch2
  install: {apt: catch2, dnf: catch-devel, pacman: catch2, apk: catch2, zypper: Catch2-devel,
    brew: catch2, vcpkg: catch2, msys2: catch, conda: catch2}
doctest:
  headers: doctest/
  packages: doctest
  install: {apt: doctest-dev, dnf: doctest-devel, pacman: doctest, brew: doctest, vcpkg: doctest,
    conda: doctest}
cmocka:
  headers: cmocka.h
  libraries: cmocka
  packages: cmocka
  install: {apt: libcmocka-dev, dnf: libcmocka-devel, pacman: cmocka, apk: cmocka-dev,
    zypper: libcmocka-devel, brew: cmocka, vcpkg: cmocka, msys2: cmocka, conda: cmocka}
Check:
  packages: check
  install: {apt: check, dnf: check-devel, pacman: check, apk: check-dev, brew: check, msys2: check}
CppUnit:
  headers: cppunit/
  libraries: cppunit
  packages: cppunit
  install: {apt: libcppunit-dev, dnf: cppunit-devel, pacman: cppunit, apk: cppunit-dev,
    zypper: cppunit-devel, brew: cppunit, vcpkg: cppunit, msys2: cppunit, conda: cppunit}
CUnit:
  headers: CUnit/
  libraries: cunit
  packages: cunit
  install: {apt: libcunit1-dev, dnf: CUnit-devel, pacman: cunit, apk: cunit-dev, brew: cunit}
gflags:
  headers: gflags/
  libraries: gflags
  packages: gflags
  install: {apt: libgflags-dev, dnf: gflags-devel, pacman: gflags, apk: gflags-dev,
    zypper: gflags-devel, brew: gflags, vcpkg: gflags, msys2: gflags, conda: gflags}
popt:
  headers: popt.h
  libraries: popt
  packages: popt
  install: {apt: libpopt-dev, dnf: popt-devel, pacman: popt, apk: popt-dev, zypper: popt-devel,
    brew: popt}
CLI11:
  headers: CLI/CLI.hpp
  packages: cli11
  install: {apt: libcli11-dev, dnf: cli11-devel, pacman: cli11, brew: cli11, vcpkg: cli11,
    conda: cli11}
cxxopts:
  packages: cxxopts
  install: {apt: libcxxopts-dev, dnf: cxxopts-devel, pacman: cxxopts, brew: cxxopts, vcpkg: cxxopts,
    conda: cxxopts}
glog:
  headers: glog/
  libraries: glog
  packages: glog libglog
  install: {apt: libgoogle-glog-dev, dnf: glog-devel, pacman: google-glog, apk: glog-dev,
    zypper: glog-devel, brew: glog, vcpkg: glog, msys2: glog, conda: glog}
fmt:
  headers: fmt/
  libraries: fmt
  packages: fmt
  install: {apt: libfmt-dev, dnf: fmt-devel, pacman: fmt, apk: fmt-dev, zypper: fmt-devel,
    brew: fmt, vcpkg: fmt, msys2: fmt, conda: fmt}
spdlog:
  headers: spdlog/
  libraries: spdlog
  packages: spdlog
  install: {apt: libspdlog-dev, dnf: spdlog-devel, pacman: spdlog, apk: spdlog-dev,
    zypper: spdlog-devel, brew: spdlog, vcpkg: spdlog, msys2: spdlog, conda: spdlog}
RE2:
  headers: re2/
  libraries: re2
  packages: re2
  install: {apt: libre2-dev, dnf: re2-devel, pacman: re2, apk: re2-dev, zypper: re2-devel,
    brew: re2, vcpkg: re2, msys2: re2, conda: re2}
double-conversion:
  headers: double-conversion/
  libraries: double-conversion
  packages: double-conversion
  install: {apt: libdouble-conversion-dev, dnf: double-conversion-devel, pacman: double-conversion,
    apk: double-conversion-dev, brew: double-conversion, msys2: double-conversion}
PCRE:
  headers: pcre.h pcreposix.h pcrecpp.h
  libraries: pcre pcreposix pcrecpp
  packages: libpcre pcre libpcrecpp
  install: {apt: libpcre3-dev, dnf: pcre-devel, pacman: pcre, apk: pcre-dev, zypper: pcre-devel,
    brew: pcre, vcpkg: pcre, msys2: pcre, conda: pcre}
PCRE2:
  headers: pcre2.h pcre2posix.h
  libraries: pcre2-8 pcre2-16 pcre2-32 pcre2-posix
  packages: libpcre2-8 pcre2 libpcre2-16 libpcre2-32 libpcre2-posix
  install: {apt: libpcre2-dev, dnf: pcre2-devel, pacman: pcre2, apk: pcre2-dev,
    zypper: pcre2-devel, brew: pcre2, vcpkg: pcre2, msys2: pcre2, conda: pcre2}
Oniguruma:
  headers: oniguruma.h
  libraries: onig
  packages: oniguruma
  install: {apt: libonig-dev, dnf: oniguruma-devel, pacman: oniguruma, apk: oniguruma-dev,
    zypper: oniguruma-devel, brew: oniguruma, vcpkg: oniguruma, msys2: oniguruma, conda: oniguruma}
ICU:
  headers: unicode/
  libraries: icuuc icui18n icuin icudata icudt icuio icutu
  packages: icu icu-uc icu-i18n icu-io
  install: {apt: libicu-dev, dnf: libicu-devel, pacman: icu, apk: icu-dev, zypper: libicu-devel,
    brew: icu4c, vcpkg: icu, msys2: icu, conda: icu}
libunistring:
  libraries: unistring
  packages: libunistring
  install: {apt: libunistring-dev, dnf: libunistring-devel, pacman: libunistring,
    apk: libunistring-dev, zypper: libunistring-devel, brew: libunistring}
utf8proc:
  headers: utf8proc.h
  libraries: utf8proc
  packages: libutf8proc utf8proc
  install: {apt: libutf8proc-dev, dnf: utf8proc-devel, pacman: libutf8proc, apk: utf8proc-dev,
    brew: utf8proc, vcpkg: utf8proc, conda: libutf8proc}
Hunspell:
  headers: hunspell/ hunspell.h hunspell.hxx
  libraries: hunspell
  packages: hunspell
  install: {apt: libhunspell-dev, dnf: hunspell-devel, pacman: hunspell, apk: hunspell-dev,
    zypper: hunspell-devel, brew: hunspell, vcpkg: hunspell}
Enchant:
  headers: enchant.h
  libraries: enchant-2
  packages: enchant-2
  install: {apt: libenchant-2-dev, dnf: enchant2-devel, pacman: enchant, apk: enchant2-dev,
    brew: enchant}
libffi:
  headers: ffi.h
  libraries: ffi
  packages: libffi ffi
  install: {apt: libffi-dev, dnf: libffi-devel, pacman: libffi, apk: libffi-dev,
    zypper: libffi-devel, brew: libffi, vcpkg: libffi, msys2: libffi, conda: libffi}
libxml2:
  headers: libxml/
  libraries: xml2
  packages: libxml-2.0 libxml2 xml2
  install: {apt: libxml2-dev, dnf: libxml2-devel, pacman: libxml2, apk: libxml2-dev,
    zypper: libxml2-devel, brew: libxml2, vcpkg: libxml2, msys2: libxml2, conda: libxml2}
libxslt:
  headers: libxslt/ libexslt/
  libraries: xslt exslt
  packages: libxslt libexslt
  install: {apt: libxslt1-dev, dnf: libxslt-devel, pacman: libxslt, apk: libxslt-dev,
    zypper: libxslt-devel, brew: libxslt, vcpkg: libxslt, msys2: libxslt, conda: libxslt}
Expat:
  headers: expat.h
  libraries: expat
  packages: expat
  install: {apt: libexpat1-dev, dnf: expat-devel, pacman: expat, apk: expat-dev,
    zypper: libexpat-devel, brew: expat, vcpkg: expat, msys2: expat, conda: expat}
Xerces-C++:
  headers: xercesc/
  libraries: xerces-c
  packages: xerces-c xercesc
  install: {apt: libxerces-c-dev, dnf: xerces-c-devel, pacman: xerces-c, apk: xerces-c-dev,
    zypper: libxerces-c-devel, brew: xerces-c, vcpkg: xerces-c, msys2: xerces-c, conda: xerces-c}
TinyXML-2:
  headers: tinyxml2.h
  libraries: tinyxml2
  packages: tinyxml2
  install: {apt: libtinyxml2-dev, dnf: tinyxml2-devel, pacman: tinyxml2, apk: tinyxml2-dev,
    zypper: tinyxml2-devel, brew: tinyxml2, vcpkg: tinyxml2, msys2: tinyxml2, conda: tinyxml2}
TinyXML:
  headers: tinyxml.h
  libraries: tinyxml
  packages: tinyxml
  install: {apt: libtinyxml-dev, dnf: tinyxml-devel, pacman: tinyxml, vcpkg: tinyxml}
pugixml:
  headers: pugixml.hpp
  libraries: pugixml
  packages: pugixml
  install: {apt: libpugixml-dev, dnf: pugixml-devel, pacman: pugixml, apk: pugixml-dev,
    zypper: pugixml-devel, brew: pugixml, vcpkg: pugixml, msys2: pugixml, conda: pugixml}
LibYAML:
  headers: yaml.h
  libraries: yaml
  packages: yaml-0.1 yaml libyaml
  install: {apt: libyaml-dev, dnf: libyaml-devel, pacman: libyaml, apk: yaml-dev,
    zypper: libyaml-devel, brew: libyaml, vcpkg: libyaml, msys2: libyaml, conda: yaml}
libconfig:
  headers: libconfig.h libconfig.h++
  libraries: config++
  packages: libconfig++
  install: {apt: libconfig++-dev, dnf: libconfig-devel, pacman: libconfig, apk: libconfig-dev,
    brew: libconfig, msys2: libconfig}
libConfuse:
  headers: confuse.h
  packages: libconfuse
  install: {apt: libconfuse-dev, dnf: libconfuse-devel, pacman: confuse, apk: confuse-dev,
    brew: confuse}
inih:
  libraries: inih INIReader
  packages: inih inireader
  install: {apt: libinih-dev, dnf: inih-devel, pacman: libinih, apk: inih-dev, brew: inih,
    vcpkg: inih}
yaml-cpp:
  headers: yaml-cpp/
  libraries: yaml-cpp
  packages: yaml-cpp
  install: {apt: libyaml-cpp-dev, dnf: yaml-cpp-devel, pacman: yaml-cpp, apk: yaml-cpp-dev,
    zypper: yaml-cpp-devel, brew: yaml-cpp, vcpkg: yaml-cpp, msys2: yaml-cpp, conda: yaml-cpp}
JsonCpp:
  headers: json/json.h jsoncpp/
  libraries: jsoncpp
  packages: jsoncpp
  install: {apt: libjsoncpp-dev, dnf: jsoncpp-devel, pacman: jsoncpp, apk: jsoncpp-dev,
    zypper: jsoncpp-devel, brew: jsoncpp, vcpkg: jsoncpp, msys2: jsoncpp, conda: jsoncpp}
json-c:
  headers: json-c/
  libraries: json-c
  packages: json-c
  install: {apt: libjson-c-dev, dnf: json-c-devel, pacman: json-c, apk: json-c-dev,
    zypper: libjson-c-devel, brew: json-c, vcpkg: json-c, msys2: json-c, conda: json-c}
Jansson:
  headers: jansson.h
  libraries: jansson
  packages: jansson
  install: {apt: libjansson-dev, dnf: jansson-devel, pacman: jansson, apk: jansson-dev,
    zypper: libjansson-devel, brew: jansson, vcpkg: jansson, msys2: jansson, conda: jansson}
cJSON:
  headers: cjson/
  libraries: cjson
  packages: libcjson cjson
  install: {apt: libcjson-dev, dnf: cjson-devel, pacman: cjson, apk: cjson-dev, brew: cjson,
    msys2: cjson}
nlohmann/json:
  headers: nlohmann/
  packages: nlohmann_json
  install: {apt: nlohmann-json3-dev, dnf: json-devel, pacman: nlohmann-json, apk: nlohmann-json,
    zypper: nlohmann_json-devel, brew: nlohmann-json, vcpkg: nlohmann-json, msys2: nlohmann-json,
    conda: nlohmann_json}
RapidJSON:
  headers: rapidjson/
  packages: rapidjson
  install: {apt: rapidjson-dev, dnf: rapidjson-devel, pacman: rapidjson, apk: rapidjson-dev,
    zypper: rapidjson-devel, brew: rapidjson, vcpkg: rapidjson, msys2: rapidjson, conda: rapidjson}
YAJL:
  headers: yajl/
  libraries: yajl
  packages: yajl
  install: {apt: libyajl-dev, dnf: yajl-devel, pacman: yajl, apk: yajl-dev, zypper: libyajl-devel,
    brew: yajl}
JSON-GLib:
  headers: json-glib/
  libraries: json-glib-1.0
  packages: json-glib-1.0
  install: {apt: libjson-glib-dev, dnf: json-glib-devel, pacman: json-glib, apk: json-glib-dev,
    zypper: json-glib-devel, brew: json-glib}
libical:
  headers: libical/
  libraries: ical
  packages: libical
  install: {apt: libical-dev, dnf: libical-devel, pacman: libical, apk: libical-dev,
    zypper: libical-devel, brew: libical}
Readline:
  headers: readline/
  libraries: readline history
  packages: readline
  install: {apt: libreadline-dev, dnf: readline-devel, pacman: readline, apk: readline-dev,
    zypper: readline-devel, brew: readline, vcpkg: readline, msys2: readline, conda: readline}
libedit:
  headers: histedit.h editline/
  libraries: edit
  packages: libedit
  install: {apt: libedit-dev, dnf: libedit-devel, pacman: libedit, apk: libedit-dev,
    zypper: libedit-devel, brew: libedit, conda: libedit}
ncurses:
  headers: curses.h ncurses.h term.h termcap.h ncursesw/
  libraries: ncurses ncursesw curses tinfo termcap panelw menuw formw
  packages: ncurses ncursesw curses tinfo panelw menuw formw
  install: {apt: libncurses-dev, dnf: ncurses-devel, pacman: ncurses, apk: ncurses-dev,
    zypper: ncurses-devel, brew: ncurses, vcpkg: ncurses, msys2: ncurses, conda: ncurses}
GMP:
  headers: gmp.h gmpxx.h
  libraries: gmp gmpxx
  packages: gmp gmpxx libgmp
  install: {apt: libgmp-dev, dnf: gmp-devel, pacman: gmp, apk: gmp-dev, zypper: gmp-devel,
    brew: gmp, vcpkg: gmp, msys2: gmp, conda: gmp}
MPFR:
  headers: mpfr.h
  libraries: mpfr
  packages: mpfr
  install: {apt: libmpfr-dev, dnf: mpfr-devel, pacman: mpfr, apk: mpfr-dev, zypper: mpfr-devel,
    brew: mpfr, vcpkg: mpfr, msys2: mpfr, conda: mpfr}
MPC:
  headers: mpc.h
  libraries: mpc
  packages: mpc
  install: {apt: libmpc-dev, dnf: libmpc-devel, pacman: libmpc, apk: mpc1-dev, zypper: mpc-devel,
    brew: libmpc, vcpkg: mpc, msys2: mpc, conda: mpc}
NTL:
  headers: NTL/
  libraries: ntl
  packages: ntl
  install: {apt: libntl-dev, dnf: ntl-devel, pacman: ntl, brew: ntl, conda: ntl}
Eigen:
  headers: Eigen/ eigen3/ unsupported/Eigen/
  packages: eigen3 eigen
  install: {apt: libeigen3-dev, dnf: eigen3-devel, pacman: eigen, apk: eigen-dev,
    zypper: eigen3-devel, brew: eigen, vcpkg: eigen3, msys2: eigen3, conda: eigen}
Armadillo:
  headers: armadillo
  libraries: armadillo
  packages: armadillo
  install: {apt: libarmadillo-dev, dnf: armadillo-devel, brew: armadillo, vcpkg: armadillo,
    conda: armadillo}
Ceres Solver:
  headers: ceres/
  libraries: ceres
  packages: ceres
  install: {apt: libceres-dev, dnf: ceres-solver-devel, pacman: ceres-solver, brew: ceres-solver,
    vcpkg: ceres, conda: ceres-solver}
OpenBLAS:
  headers: cblas.h
  libraries: openblas blas cblas
  packages: openblas blas
  install: {apt: libopenblas-dev, dnf: openblas-devel, pacman: openblas, apk: openblas-dev,
    zypper: openblas-devel, brew: openblas, vcpkg: openblas, msys2: openblas, conda: openblas}
LAPACK:
  headers: lapacke.h
  libraries: lapack lapacke
  packages: lapack lapacke
  install: {apt: liblapack-dev liblapacke-dev, dnf: lapack-devel, pacman: lapack lapacke,
    apk: lapack-dev, zypper: lapack-devel, brew: lapack, vcpkg: lapack, msys2: lapack,
    conda: liblapack}
ARPACK:
  headers: arpack/
  libraries: arpack
  packages: arpack
  install: {apt: libarpack2-dev, dnf: arpack-devel, pacman: arpack, apk: arpack-dev, brew: arpack,
    conda: arpack}
FFTW:
  headers: fftw3.h
  libraries: fftw3 fftw3f fftw3l fftw3_threads fftw3f_threads fftw3_omp fftw3f_omp
  packages: fftw3 fftw3f fftw fftw3l
  install: {apt: libfftw3-dev, dnf: fftw-devel, pacman: fftw, apk: fftw-dev, zypper: fftw3-devel,
    brew: fftw, vcpkg: fftw3, msys2: fftw, conda: fftw}
GSL:
  headers: "gsl/gsl_*"
  libraries: gsl gslcblas
  packages: gsl
  install: {apt: libgsl-dev, dnf: gsl-devel, pacman: gsl, apk: gsl-dev, zypper: gsl-devel,
    brew: gsl, vcpkg: gsl, msys2: gsl, conda: gsl}
SuiteSparse:
  headers: suitesparse/ cholmod.h umfpack.h klu.h SuiteSparseQR.hpp
  libraries: cholmod umfpack klu spqr cxsparse suitesparseconfig
  packages: suitesparse cholmod
  install: {apt: libsuitesparse-dev, dnf: suitesparse-devel, pacman: suitesparse,
    apk: suitesparse-dev, zypper: suitesparse-devel, brew: suite-sparse, vcpkg: suitesparse,
    msys2: suitesparse, conda: suitesparse}
METIS:
  headers: metis.h
  libraries: metis
  packages: metis
  install: {apt: libmetis-dev, dnf: metis-devel, brew: metis, vcpkg: metis, conda: metis}
GLPK:
  headers: glpk.h
  libraries: glpk
  packages: glpk
  install: {apt: libglpk-dev, dnf: glpk-devel, pacman: glpk, apk: glpk-dev, zypper: glpk-devel,
    brew: glpk, vcpkg: glpk, msys2: glpk, conda: glpk}
NLopt:
  headers: nlopt.h nlopt.hpp
  libraries: nlopt
  packages: nlopt
  install: {apt: libnlopt-dev libnlopt-cxx-dev, dnf: NLopt-devel, pacman: nlopt, brew: nlopt,
    vcpkg: nlopt, conda: nlopt}
CGAL:
  headers: CGAL/
  packages: cgal
  install: {apt: libcgal-dev, dnf: CGAL-devel, pacman: cgal, brew: cgal, vcpkg: cgal,
    conda: cgal-cpp}
Qhull:
  headers: libqhull/ libqhull_r/ libqhullcpp/
  libraries: qhull qhull_r
  packages: qhull qhull_r
  install: {apt: libqhull-dev, dnf: qhull-devel, pacman: qhull, apk: qhull-dev, brew: qhull,
    vcpkg: qhull, conda: qhull}
HDF5:
  headers: hdf5.h H5public.h H5Cpp.h hdf5_hl.h
  libraries: hdf5 hdf5_hl hdf5_cpp
  packages: hdf5
  install: {apt: libhdf5-dev, dnf: hdf5-devel, pacman: hdf5, apk: hdf5-dev, zypper: hdf5-devel,
    brew: hdf5, vcpkg: hdf5, msys2: hdf5, conda: hdf5}
NetCDF:
  headers: netcdf.h
  libraries: netcdf
  packages: netcdf
  install: {apt: libnetcdf-dev, dnf: netcdf-devel, pacman: netcdf, apk: netcdf-dev,
    zypper: netcdf-devel, brew: netcdf, vcpkg: netcdf-c, msys2: netcdf, conda: libnetcdf}
NetCDF-Fortran:
  headers: netcdf.inc
  libraries: netcdff
  packages: netcdf-fortran
  install: {apt: libnetcdff-dev, dnf: netcdf-fortran-devel, pacman: netcdf-fortran,
    brew: netcdf-fortran, conda: netcdf-fortran}
CFITSIO:
  headers: fitsio.h
  libraries: cfitsio
  packages: cfitsio
  install: {apt: libcfitsio-dev, dnf: cfitsio-devel, pacman: cfitsio, apk: cfitsio-dev,
    brew: cfitsio, vcpkg: cfitsio, conda: cfitsio}
HTSlib:
  headers: htslib/
  libraries: hts
  packages: htslib
  install: {apt: libhts-dev, dnf: htslib-devel, brew: htslib}
Open MPI:
  headers: mpi.h
  libraries: mpi
  packages: mpi ompi mpi_c mpi_cxx
  install: {apt: libopenmpi-dev, dnf: openmpi-devel, pacman: openmpi, apk: openmpi-dev,
    zypper: openmpi-devel, brew: open-mpi, vcpkg: mpi, msys2: msmpi, conda: openmpi}
LLVM's OpenMP runtime:
  headers: omp.h
  libraries: omp
  packages: openmp openmp_c openmp_cxx
  install: {apt: libomp-dev, dnf: libomp-devel, pacman: openmp, apk: openmp-dev, brew: libomp,
    msys2: llvm-openmp, conda: llvm-openmp}
oneTBB:
  headers: "tbb/ oneapi/tbb*"
  libraries: tbb
  packages: tbb
  install: {apt: libtbb-dev, dnf: tbb-devel, pacman: onetbb, apk: onetbb-dev, zypper: tbb-devel,
    brew: tbb, vcpkg: tbb, msys2: tbb, conda: tbb-devel}
hwloc:
  headers: hwloc.h
  libraries: hwloc
  packages: hwloc
  install: {apt: libhwloc-dev, dnf: hwloc-devel, pacman: hwloc, apk: hwloc-dev,
    zypper: hwloc-devel, brew: hwloc, vcpkg: hwloc, msys2: hwloc, conda: libhwloc}
libnuma:
  headers: numa.h numaif.h
  libraries: numa
  packages: numa
  install: {apt: libnuma-dev, dnf: numactl-devel, pacman: numactl, apk: numactl-dev,
    zypper: libnuma-devel, conda: libnuma}
OpenCL:
  headers: CL/
  libraries: OpenCL
  packages: opencl
  install: {apt: ocl-icd-opencl-dev, dnf: ocl-icd-devel opencl-headers,
    pacman: ocl-icd opencl-headers, apk: opencl-dev, zypper: ocl-icd-devel, vcpkg: opencl,
    msys2: opencl-icd, conda: ocl-icd}
GDAL:
  headers: gdal.h gdal_priv.h cpl_port.h ogr_api.h ogrsf_frmts.h ogr_spatialref.h cpl_conv.h
  libraries: gdal
  packages: gdal
  install: {apt: libgdal-dev, dnf: gdal-devel, pacman: gdal, apk: gdal-dev, zypper: gdal-devel,
    brew: gdal, vcpkg: gdal, msys2: gdal, conda: libgdal}
GEOS:
  headers: geos_c.h
  libraries: geos_c geos
  packages: geos
  install: {apt: libgeos-dev, dnf: geos-devel, pacman: geos, apk: geos-dev, zypper: geos-devel,
    brew: geos, vcpkg: geos, msys2: geos, conda: geos}
PROJ:
  headers: proj.h
  libraries: proj
  packages: proj
  install: {apt: libproj-dev, dnf: proj-devel, pacman: proj, apk: proj-dev, zypper: proj-devel,
    brew: proj, vcpkg: proj, msys2: proj, conda: proj}
Graphviz:
  headers: graphviz/
  libraries: cgraph gvc
  packages: libcgraph libgvc
  install: {apt: libgraphviz-dev, dnf: graphviz-devel, pacman: graphviz, apk: graphviz-dev,
    zypper: graphviz-devel, brew: graphviz, vcpkg: graphviz, msys2: graphviz, conda: graphviz}
OpenCV:
  headers: opencv2/
  libraries: "opencv_*"
  packages: opencv opencv4
  install: {apt: libopencv-dev, dnf: opencv-devel, pacman: opencv, apk: opencv-dev,
    zypper: opencv-devel, brew: opencv, vcpkg: opencv4, msys2: opencv, conda: libopencv}
the Point Cloud Library:
  headers: pcl/
  libraries: "pcl_*"
  packages: pcl
  install: {apt: libpcl-dev, dnf: pcl-devel, brew: pcl, vcpkg: pcl, conda: pcl}
FLANN:
  headers: flann/
  libraries: flann flann_cpp
  packages: flann
  install: {apt: libflann-dev, dnf: flann-devel, brew: flann, vcpkg: flann, conda: flann}
libpng:
  headers: png.h pngconf.h
  libraries: png png16
  packages: libpng png libpng16
  install: {apt: libpng-dev, dnf: libpng-devel, pacman: libpng, apk: libpng-dev,
    zypper: libpng16-devel, brew: libpng, vcpkg: libpng, msys2: libpng, conda: libpng}
libjpeg:
  headers: jpeglib.h jerror.h
  libraries: jpeg
  packages: libjpeg jpeg libjpeg-turbo
  install: {apt: libjpeg-dev, dnf: libjpeg-turbo-devel, pacman: libjpeg-turbo,
    apk: libjpeg-turbo-dev, zypper: libjpeg8-devel, brew: jpeg-turbo, vcpkg: libjpeg-turbo,
    msys2: libjpeg-turbo, conda: libjpeg-turbo}
TurboJPEG:
  headers: turbojpeg.h
  libraries: turbojpeg
  packages: libturbojpeg turbojpeg
  install: {apt: libturbojpeg0-dev, dnf: turbojpeg-devel, pacman: libjpeg-turbo,
    apk: libjpeg-turbo-dev, brew: jpeg-turbo, vcpkg: libjpeg-turbo, conda: libjpeg-turbo}
LibTIFF:
  headers: tiff.h tiffio.h
  libraries: tiff
  packages: libtiff-4 tiff
  install: {apt: libtiff-dev, dnf: libtiff-devel, pacman: libtiff, apk: tiff-dev,
    zypper: libtiff-devel, brew: libtiff, vcpkg: tiff, msys2: libtiff, conda: libtiff}
WebP:
  headers: webp/
  libraries: webp webpmux webpdemux
  packages: libwebp webp libwebpmux libwebpdemux
  install: {apt: libwebp-dev, dnf: libwebp-devel, pacman: libwebp, apk: libwebp-dev,
    zypper: libwebp-devel, brew: webp, vcpkg: libwebp, msys2: libwebp, conda: libwebp}
GIFLIB:
  headers: gif_lib.h
  libraries: gif
  packages: gif
  install: {apt: libgif-dev, dnf: giflib-devel, pacman: giflib, apk: giflib-dev,
    zypper: giflib-devel, brew: giflib, vcpkg: giflib, msys2: giflib, conda: giflib}
OpenJPEG:
  headers: openjpeg.h
  libraries: openjp2
  packages: libopenjp2 openjpeg
  install: {apt: libopenjp2-7-dev, dnf: openjpeg2-devel, pacman: openjpeg2, apk: openjpeg-dev,
    zypper: openjpeg2-devel, brew: openjpeg, vcpkg: openjpeg, msys2: openjpeg2, conda: openjpeg}
Little CMS:
  headers: lcms2.h
  libraries: lcms2
  packages: lcms2
  install: {apt: liblcms2-dev, dnf: lcms2-devel, pacman: lcms2, apk: lcms2-dev,
    zypper: liblcms2-devel, brew: little-cms2, vcpkg: lcms, msys2: lcms2, conda: lcms2}
libheif:
  headers: libheif/
  libraries: heif
  packages: libheif
  install: {apt: libheif-dev, dnf: libheif-devel, pacman: libheif, apk: libheif-dev,
    zypper: libheif-devel, brew: libheif, vcpkg: libheif, msys2: libheif, conda: libheif}
libavif:
  headers: avif/
  libraries: avif
  packages: libavif
  install: {apt: libavif-dev, dnf: libavif-devel, pacman: libavif, apk: libavif-dev, brew: libavif,
    vcpkg: libavif, conda: libavif}
libjxl:
  headers: jxl/
  libraries: jxl jxl_threads
  packages: libjxl libjxl_threads
  install: {apt: libjxl-dev, dnf: libjxl-devel, pacman: libjxl, apk: libjxl-dev, brew: jpeg-xl,
    vcpkg: libjxl}
OpenEXR:
  headers: OpenEXR/ ImfRgbaFile.h ImfHeader.h
  libraries: OpenEXR
  packages: openexr
  install: {apt: libopenexr-dev, dnf: openexr-devel, pacman: openexr, apk: openexr-dev,
    brew: openexr, vcpkg: openexr, conda: openexr}
LibRaw:
  headers: libraw/
  libraries: raw_r
  packages: libraw libraw_r
  install: {apt: libraw-dev, dnf: LibRaw-devel, pacman: libraw, apk: libraw-dev, brew: libraw,
    vcpkg: libraw, conda: libraw}
libexif:
  headers: libexif/
  libraries: exif
  packages: libexif
  install: {apt: libexif-dev, dnf: libexif-devel, pacman: libexif, apk: libexif-dev, brew: libexif,
    msys2: libexif}
Exiv2:
  headers: exiv2/
  libraries: exiv2
  packages: exiv2
  install: {apt: libexiv2-dev, dnf: exiv2-devel, pacman: exiv2, apk: exiv2-dev, brew: exiv2,
    vcpkg: exiv2}
libgd:
  headers: gd.h gdfonts.h
  libraries: gd
  packages: gdlib libgd
  install: {apt: libgd-dev, dnf: gd-devel, pacman: gd, apk: gd-dev, zypper: gd-devel, brew: gd,
    vcpkg: libgd, conda: libgd}
Imlib2:
  headers: Imlib2.h
  libraries: Imlib2
  packages: imlib2
  install: {apt: libimlib2-dev, dnf: imlib2-devel, pacman: imlib2, apk: imlib2-dev,
    zypper: imlib2-devel, brew: imlib2}
FreeImage:
  headers: FreeImage.h
  libraries: freeimage
  packages: freeimage
  install: {apt: libfreeimage-dev, dnf: freeimage-devel, brew: freeimage, vcpkg: freeimage,
    conda: freeimage}
libvips:
  headers: vips/
  libraries: vips vips-cpp
  packages: vips vips-cpp
  install: {apt: libvips-dev, dnf: vips-devel, pacman: libvips, apk: vips-dev,
    zypper: libvips-devel, brew: vips, msys2: libvips, conda: libvips}
ImageMagick:
  headers: MagickWand/ wand/MagickWand.h Magick++.h
  packages: magickwand magickcore magick++ imagemagick
  install: {apt: libmagickwand-dev libmagick++-dev, dnf: ImageMagick-devel, pacman: imagemagick,
    apk: imagemagick-dev, zypper: ImageMagick-devel, brew: imagemagick, msys2: imagemagick,
    conda: imagemagick}
FreeType:
  headers: ft2build.h freetype/
  libraries: freetype
  packages: freetype2 freetype
  install: {apt: libfreetype-dev, dnf: freetype-devel, pacman: freetype2, apk: freetype-dev,
    zypper: freetype2-devel, brew: freetype, vcpkg: freetype, msys2: freetype, conda: freetype}
Fontconfig:
  headers: fontconfig/
  libraries: fontconfig
  packages: fontconfig
  install: {apt: libfontconfig-dev, dnf: fontconfig-devel, pacman: fontconfig, apk: fontconfig-dev,
    zypper: fontconfig-devel, brew: fontconfig, vcpkg: fontconfig, msys2: fontconfig,
    conda: fontconfig}
HarfBuzz:
  headers: hb.h harfbuzz/ hb-ft.h hb-ot.h
  libraries: harfbuzz harfbuzz-icu
  packages: harfbuzz harfbuzz-icu
  install: {apt: libharfbuzz-dev, dnf: harfbuzz-devel, pacman: harfbuzz, apk: harfbuzz-dev,
    zypper: harfbuzz-devel, brew: harfbuzz, vcpkg: harfbuzz, msys2: harfbuzz, conda: harfbuzz}
FriBidi:
  headers: fribidi.h fribidi/
  libraries: fribidi
  packages: fribidi
  install: {apt: libfribidi-dev, dnf: fribidi-devel, pacman: fribidi, apk: fribidi-dev,
    zypper: fribidi-devel, brew: fribidi, vcpkg: fribidi, conda: fribidi}
Cairo:
  headers: cairo.h cairo/ cairo-ft.h cairo-xlib.h cairo-pdf.h cairo-svg.h
  libraries: cairo cairo-gobject
  packages: cairo cairo-gobject cairo-ft cairo-xlib cairo-xcb cairo-png cairo-pdf cairo-svg
  install: {apt: libcairo2-dev, dnf: cairo-devel, pacman: cairo, apk: cairo-dev,
    zypper: cairo-devel, brew: cairo, vcpkg: cairo, msys2: cairo, conda: cairo}
cairomm:
  headers: cairomm/
  libraries: cairomm-1.0
  packages: cairomm-1.0
  install: {apt: libcairomm-1.0-dev, dnf: cairomm-devel, pacman: cairomm, brew: cairomm@1.14}
Pixman:
  headers: pixman.h
  libraries: pixman-1
  packages: pixman-1
  install: {apt: libpixman-1-dev, dnf: pixman-devel, pacman: pixman, apk: pixman-dev,
    zypper: libpixman-1-0-devel, brew: pixman, vcpkg: pixman, msys2: pixman, conda: pixman}
Pango:
  headers: pango/
  libraries: pango-1.0 pangocairo-1.0 pangoft2-1.0
  packages: pango pangocairo pangoft2 pangoxft
  install: {apt: libpango1.0-dev, dnf: pango-devel, pacman: pango, apk: pango-dev,
    zypper: pango-devel, brew: pango, vcpkg: pango, msys2: pango, conda: pango}
librsvg:
  headers: librsvg/
  libraries: rsvg-2
  packages: librsvg-2.0
  install: {apt: librsvg2-dev, dnf: librsvg2-devel, pacman: librsvg, apk: librsvg-dev,
    zypper: librsvg-devel, brew: librsvg, vcpkg: librsvg, msys2: librsvg, conda: librsvg}
Poppler:
  headers: poppler/
  libraries: poppler poppler-cpp
  packages: poppler poppler-cpp
  install: {apt: libpoppler-cpp-dev, dnf: poppler-cpp-devel, pacman: poppler, apk: poppler-dev,
    zypper: libpoppler-devel, brew: poppler, vcpkg: poppler, msys2: poppler, conda: poppler}
Poppler's GLib interface:
  headers: poppler.h
  libraries: poppler-glib
  packages: poppler-glib
  install: {apt: libpoppler-glib-dev, dnf: poppler-glib-devel, pacman: poppler-glib,
    apk: poppler-dev, brew: poppler}
Tesseract:
  headers: tesseract/
  libraries: tesseract
  packages: tesseract
  install: {apt: libtesseract-dev, dnf: tesseract-devel, pacman: tesseract, apk: tesseract-ocr-dev,
    zypper: tesseract-ocr-devel, brew: tesseract, vcpkg: tesseract, msys2: tesseract-ocr,
    conda: tesseract}
Leptonica:
  headers: leptonica/
  libraries: lept
  packages: lept leptonica
  install: {apt: libleptonica-dev, dnf: leptonica-devel, pacman: leptonica, apk: leptonica-dev,
    zypper: leptonica-devel, brew: leptonica, vcpkg: leptonica, msys2: leptonica, conda: leptonica}
libqrencode:
  headers: qrencode.h
  libraries: qrencode
  packages: libqrencode qrencode
  install: {apt: libqrencode-dev, dnf: qrencode-devel, pacman: qrencode, apk: libqrencode-dev,
    zypper: qrencode-devel, brew: qrencode, vcpkg: libqrencode, msys2: qrencode}
ZBar:
  headers: zbar.h
  libraries: zbar
  packages: zbar
  install: {apt: libzbar-dev, dnf: zbar-devel, pacman: zbar, apk: zbar-dev, zypper: libzbar-devel,
    brew: zbar, vcpkg: zbar, msys2: zbar, conda: zbar}
libmagic:
  headers: magic.h
  libraries: magic
  packages: libmagic
  install: {apt: libmagic-dev, dnf: file-devel, pacman: file, apk: file-dev, zypper: file-devel,
    brew: libmagic, vcpkg: libmagic, msys2: file, conda: libmagic}
FFmpeg:
  headers: libavcodec/ libavformat/ libavutil/ libswscale/ libswresample/ libavfilter/ libavdevice/
  libraries: avcodec avformat avutil swscale swresample avfilter avdevice
  packages: libavcodec libavformat libavutil libswscale libswresample libavfilter libavdevice ffmpeg
  install: {
    apt: libavcodec-dev libavformat-dev libavutil-dev libswscale-dev libswresample-dev libavfilter-dev libavdevice-dev,
    dnf: ffmpeg-free-devel, pacman: ffmpeg, apk: ffmpeg-dev, brew: ffmpeg, vcpkg: ffmpeg,
    msys2: ffmpeg, conda: ffmpeg}
libv4l:
  headers: libv4l2.h libv4lconvert.h
  libraries: v4l2 v4lconvert
  packages: libv4l2
  install: {apt: libv4l-dev, dnf: libv4l-devel, pacman: v4l-utils, apk: v4l-utils-dev}
x264:
  headers: x264.h
  libraries: x264
  packages: x264
  install: {apt: libx264-dev, pacman: x264, apk: x264-dev, brew: x264, msys2: libx264}
x265:
  headers: x265.h
  libraries: x265
  packages: x265
  install: {apt: libx265-dev, pacman: x265, apk: x265-dev, brew: x265, vcpkg: x265, conda: x265}
libvpx:
  headers: vpx/
  libraries: vpx
  packages: vpx
  install: {apt: libvpx-dev, dnf: libvpx-devel, pacman: libvpx, apk: libvpx-dev, brew: libvpx,
    msys2: libvpx}
libaom:
  headers: aom/
  libraries: aom
  packages: aom
  install: {apt: libaom-dev, dnf: libaom-devel, pacman: aom, apk: aom-dev, brew: aom, vcpkg: aom,
    conda: aom}
dav1d:
  headers: dav1d/
  libraries: dav1d
  packages: dav1d
  install: {apt: libdav1d-dev, dnf: libdav1d-devel, pacman: dav1d, apk: dav1d-dev, brew: dav1d,
    vcpkg: dav1d, conda: dav1d}
Theora:
  headers: theora/
  libraries: theora theoradec theoraenc
  packages: theora theoradec theoraenc
  install: {apt: libtheora-dev, dnf: libtheora-devel, pacman: libtheora, apk: libtheora-dev,
    brew: theora, vcpkg: libtheora}
libass:
  headers: ass/
  packages: libass
  install: {apt: libass-dev, dnf: libass-devel, pacman: libass, apk: libass-dev, brew: libass,
    vcpkg: libass}
libmpv:
  headers: mpv/
  libraries: mpv
  packages: mpv libmpv
  install: {apt: libmpv-dev, pacman: mpv, apk: mpv-dev, brew: mpv}
libVLC:
  headers: vlc/vlc.h
  libraries: vlc
  packages: libvlc
  install: {apt: libvlc-dev, dnf: vlc-devel, apk: vlc-dev}
GStreamer:
  headers: gst/
  libraries: gstreamer-1.0 gstbase-1.0 gstapp-1.0 gstvideo-1.0 gstaudio-1.0
  packages: gstreamer-1.0 gstreamer-app-1.0 gstreamer-video-1.0 gstreamer gstreamer-base-1.0
    gstreamer-audio-1.0 gstreamer-pbutils-1.0 gstreamer-plugins-base-1.0 gstreamer-gl-1.0
    gstreamer-rtp-1.0 gstreamer-sdp-1.0 gstreamer-tag-1.0
  install: {apt: libgstreamer1.0-dev libgstreamer-plugins-base1.0-dev,
    dnf: gstreamer1-devel gstreamer1-plugins-base-devel, pacman: gstreamer gst-plugins-base,
    apk: gstreamer-dev gst-plugins-base-dev, zypper: gstreamer-devel gstreamer-plugins-base-devel,
    brew: gstreamer, vcpkg: gstreamer, msys2: gstreamer, conda: gstreamer}
ALSA:
  headers: alsa/
  libraries: asound
  packages: alsa
  install: {apt: libasound2-dev, dnf: alsa-lib-devel, pacman: alsa-lib, apk: alsa-lib-dev,
    zypper: alsa-devel, conda: alsa-lib}
PulseAudio:
  headers: pulse/
  libraries: pulse pulse-simple pulse-mainloop-glib
  packages: libpulse libpulse-simple pulseaudio libpulse-mainloop-glib
  install: {apt: libpulse-dev, dnf: pulseaudio-libs-devel, pacman: libpulse, apk: pulseaudio-dev,
    zypper: libpulse-devel, brew: pulseaudio, msys2: pulseaudio, conda: pulseaudio}
PipeWire:
  headers: pipewire/
  libraries: pipewire-0.3
  packages: libpipewire-0.3 libspa-0.2
  install: {apt: libpipewire-0.3-dev, dnf: pipewire-devel, pacman: libpipewire, apk: pipewire-dev,
    zypper: pipewire-devel}
PortAudio:
  headers: portaudio.h
  libraries: portaudio
  packages: portaudio-2.0 portaudio
  install: {apt: portaudio19-dev, dnf: portaudio-devel, pacman: portaudio, apk: portaudio-dev,
    zypper: portaudio-devel, brew: portaudio, vcpkg: portaudio, msys2: portaudio, conda: portaudio}
PortMidi:
  headers: portmidi.h
  libraries: portmidi
  packages: portmidi
  install: {apt: libportmidi-dev, dnf: portmidi-devel, pacman: portmidi, apk: portmidi-dev,
    brew: portmidi, vcpkg: portmidi}
libao:
  headers: ao/ao.h
  libraries: ao
  packages: ao
  install: {apt: libao-dev, dnf: libao-devel, pacman: libao, apk: libao-dev, brew: libao}
libcanberra:
  headers: canberra.h
  libraries: canberra
  packages: libcanberra
  install: {apt: libcanberra-dev, dnf: libcanberra-devel, pacman: libcanberra, apk: libcanberra-dev,
    brew: libcanberra}
JACK:
  headers: jack/
  libraries: jack
  packages: jack
  install: {apt: libjack-jackd2-dev, dnf: jack-audio-connection-kit-devel, pacman: jack2,
    apk: jack-dev, zypper: libjack-devel, brew: jack, vcpkg: jack2, msys2: jack2, conda: jack}
LV2:
  headers: lv2.h lv2/
  packages: lv2
  install: {apt: lv2-dev, dnf: lv2-devel, pacman: lv2, apk: lv2-dev, brew: lv2, vcpkg: lv2}
liblo:
  headers: lo/lo.h
  packages: liblo
  install: {apt: liblo-dev, dnf: liblo-devel, pacman: liblo, apk: liblo-dev, brew: liblo}
FluidSynth:
  headers: fluidsynth.h
  libraries: fluidsynth
  packages: fluidsynth
  install: {apt: libfluidsynth-dev, dnf: fluidsynth-devel, pacman: fluidsynth, apk: fluidsynth-dev,
    brew: fluid-synth, vcpkg: fluidsynth}
OpenAL:
  headers: AL/
  libraries: openal
  packages: openal
  install: {apt: libopenal-dev, dnf: openal-soft-devel, pacman: openal, apk: openal-soft-dev,
    zypper: openal-soft-devel, brew: openal-soft, vcpkg: openal-soft, msys2: openal,
    conda: openal-soft}
libsndfile:
  headers: sndfile.h sndfile.hh
  libraries: sndfile
  packages: sndfile
  install: {apt: libsndfile1-dev, dnf: libsndfile-devel, pacman: libsndfile, apk: libsndfile-dev,
    zypper: libsndfile-devel, brew: libsndfile, vcpkg: libsndfile, msys2: libsndfile,
    conda: libsndfile}
LAME:
  headers: lame/
  libraries: mp3lame
  packages: lame
  install: {apt: libmp3lame-dev, dnf: lame-devel, pacman: lame, apk: lame-dev, brew: lame,
    msys2: lame}
mpg123:
  headers: mpg123.h
  libraries: mpg123
  packages: libmpg123 mpg123
  install: {apt: libmpg123-dev, dnf: mpg123-devel, pacman: mpg123, apk: mpg123-dev, brew: mpg123,
    vcpkg: mpg123, conda: mpg123}
libmad:
  headers: mad.h
  packages: libmad
  install: {apt: libmad0-dev, dnf: libmad-devel, pacman: libmad, apk: libmad-dev, brew: mad,
    vcpkg: libmad}
TagLib:
  headers: taglib/
  packages: taglib
  install: {apt: libtag1-dev, dnf: taglib-devel, pacman: taglib, apk: taglib-dev,
    zypper: libtag-devel, brew: taglib, vcpkg: taglib}
libsamplerate:
  headers: samplerate.h
  libraries: samplerate
  packages: samplerate
  install: {apt: libsamplerate0-dev, dnf: libsamplerate-devel, pacman: libsamplerate,
    apk: libsamplerate-dev, brew: libsamplerate, msys2: libsamplerate}
soxr:
  headers: soxr.h
  libraries: soxr
  packages: soxr
  install: {apt: libsoxr-dev, dnf: soxr-devel, pacman: libsoxr, apk: soxr-dev, brew: libsoxr,
    vcpkg: soxr, conda: soxr}
Opus:
  headers: opus/ opus.h
  libraries: opus
  packages: opus
  install: {apt: libopus-dev, dnf: opus-devel, pacman: opus, apk: opus-dev, zypper: libopus-devel,
    brew: opus, vcpkg: opus, msys2: opus, conda: libopus}
opusfile:
  headers: opusfile.h opus/opusfile.h
  libraries: opusfile
  packages: opusfile
  install: {apt: libopusfile-dev, dnf: opusfile-devel, pacman: opusfile, apk: opusfile-dev,
    brew: opusfile, vcpkg: opusfile}
Speex:
  headers: speex/speex.h
  libraries: speex
  packages: speex
  install: {apt: libspeex-dev, dnf: speex-devel, pacman: speex, apk: speex-dev, brew: speex,
    vcpkg: speex}
SpeexDSP:
  headers: speex/speex_resampler.h speex/speex_echo.h speex/speex_preprocess.h
  libraries: speexdsp
  packages: speexdsp
  install: {apt: libspeexdsp-dev, dnf: speexdsp-devel, pacman: speexdsp, apk: speexdsp-dev,
    brew: speexdsp, vcpkg: speexdsp}
Vorbis:
  headers: vorbis/
  libraries: vorbis vorbisfile vorbisenc
  packages: vorbis vorbisfile vorbisenc
  install: {apt: libvorbis-dev, dnf: libvorbis-devel, pacman: libvorbis, apk: libvorbis-dev,
    zypper: libvorbis-devel, brew: libvorbis, vcpkg: libvorbis, msys2: libvorbis, conda: libvorbis}
Ogg:
  headers: ogg/
  libraries: ogg
  packages: ogg
  install: {apt: libogg-dev, dnf: libogg-devel, pacman: libogg, apk: libogg-dev,
    zypper: libogg-devel, brew: libogg, vcpkg: libogg, msys2: libogg, conda: libogg}
FLAC:
  headers: FLAC/
  libraries: FLAC
  packages: flac
  install: {apt: libflac-dev, dnf: flac-devel, pacman: flac, apk: flac-dev, zypper: flac-devel,
    brew: flac, vcpkg: libflac, msys2: flac, conda: libflac}
SDL 2:
  headers: SDL2/SDL.h SDL.h SDL2/SDL_opengl.h SDL2/SDL_syswm.h SDL2/SDL_vulkan.h
  libraries: SDL2 SDL2main
  packages: sdl2
  install: {apt: libsdl2-dev, dnf: SDL2-devel, pacman: sdl2, apk: sdl2-dev, zypper: SDL2-devel,
    brew: sdl2, vcpkg: sdl2, msys2: SDL2, conda: sdl2}
SDL2_image:
  headers: SDL2/SDL_image.h SDL_image.h
  libraries: SDL2_image
  packages: sdl2_image
  install: {apt: libsdl2-image-dev, dnf: SDL2_image-devel, pacman: sdl2_image, apk: sdl2_image-dev,
    zypper: SDL2_image-devel, brew: sdl2_image, vcpkg: sdl2-image, msys2: SDL2_image,
    conda: sdl2_image}
SDL2_ttf:
  headers: SDL2/SDL_ttf.h SDL_ttf.h
  libraries: SDL2_ttf
  packages: sdl2_ttf
  install: {apt: libsdl2-ttf-dev, dnf: SDL2_ttf-devel, pacman: sdl2_ttf, apk: sdl2_ttf-dev,
    zypper: SDL2_ttf-devel, brew: sdl2_ttf, vcpkg: sdl2-ttf, msys2: SDL2_ttf, conda: sdl2_ttf}
SDL2_mixer:
  headers: SDL2/SDL_mixer.h SDL_mixer.h
  libraries: SDL2_mixer
  packages: sdl2_mixer
  install: {apt: libsdl2-mixer-dev, dnf: SDL2_mixer-devel, pacman: sdl2_mixer, apk: sdl2_mixer-dev,
    zypper: SDL2_mixer-devel, brew: sdl2_mixer, vcpkg: sdl2-mixer, msys2: SDL2_mixer,
    conda: sdl2_mixer}
SDL2_net:
  headers: SDL2/SDL_net.h SDL_net.h
  libraries: SDL2_net
  packages: sdl2_net
  install: {apt: libsdl2-net-dev, dnf: SDL2_net-devel, pacman: sdl2_net, apk: sdl2_net-dev,
    brew: sdl2_net, vcpkg: sdl2-net}
SDL2_gfx:
  headers: SDL2/SDL2_gfxPrimitives.h SDL2_gfxPrimitives.h
  libraries: SDL2_gfx
  packages: sdl2_gfx
  install: {apt: libsdl2-gfx-dev, dnf: SDL2_gfx-devel, pacman: sdl2_gfx, apk: sdl2_gfx-dev,
    brew: sdl2_gfx, vcpkg: sdl2-gfx}
SDL 1.2:
  headers: SDL/SDL.h
  libraries: SDL SDLmain
  packages: sdl
  install: {apt: libsdl1.2-dev, dnf: sdl12-compat-devel, pacman: sdl12-compat,
    apk: sdl12-compat-dev, brew: sdl12-compat}
SDL_image 1.2:
  headers: SDL/SDL_image.h
  libraries: SDL_image
  packages: sdl_image
  install: {apt: libsdl-image1.2-dev, dnf: SDL_image-devel, pacman: sdl_image}
SDL_ttf for SDL 1.2:
  headers: SDL/SDL_ttf.h
  libraries: SDL_ttf
  packages: sdl_ttf
  install: {apt: libsdl-ttf2.0-dev, dnf: SDL_ttf-devel, pacman: sdl_ttf}
SDL_mixer 1.2:
  headers: SDL/SDL_mixer.h
  libraries: SDL_mixer
  packages: sdl_mixer
  install: {apt: libsdl-mixer1.2-dev, dnf: SDL_mixer-devel, pacman: sdl_mixer}
SDL_net 1.2:
  headers: SDL/SDL_net.h
  libraries: SDL_net
  packages: sdl_net
  install: {apt: libsdl-net1.2-dev, dnf: SDL_net-devel, pacman: sdl_net}
SFML:
  headers: SFML/
  libraries: "sfml-*"
  packages: sfml sfml-all sfml-graphics sfml-window sfml-system sfml-audio sfml-network
  install: {apt: libsfml-dev, dnf: SFML-devel, pacman: sfml, apk: sfml-dev, zypper: sfml2-devel,
    brew: sfml, vcpkg: sfml, msys2: sfml, conda: sfml}
PhysicsFS:
  headers: physfs.h
  libraries: physfs
  packages: physfs
  install: {apt: libphysfs-dev, dnf: physfs-devel, pacman: physfs, apk: physfs-dev, brew: physfs,
    vcpkg: physfs}
Bullet:
  headers: btBulletDynamicsCommon.h btBulletCollisionCommon.h
  libraries: BulletDynamics BulletCollision LinearMath
  install: {apt: libbullet-dev, dnf: bullet-devel, pacman: bullet, apk: bullet-dev, brew: bullet,
    vcpkg: bullet3}
OpenGL:
  headers: GL/gl.h GL/glx.h GL/glext.h
  libraries: GL OpenGL GLX
  packages: gl opengl glx
  install: {apt: libgl1-mesa-dev, dnf: mesa-libGL-devel, pacman: libglvnd, apk: mesa-dev,
    zypper: Mesa-libGL-devel, vcpkg: opengl, conda: libgl-devel}
EGL:
  headers: EGL/
  libraries: EGL
  packages: egl
  install: {apt: libegl-dev, dnf: mesa-libEGL-devel, pacman: libglvnd, apk: mesa-dev,
    zypper: Mesa-libEGL-devel, conda: libegl-devel}
OpenGL ES:
  headers: GLES2/ GLES3/ GLES/
  libraries: GLESv2 GLESv1_CM
  packages: glesv2 gles gles2 gles3 opengles opengles2 opengles3
  install: {apt: libgles-dev, dnf: libglvnd-devel, pacman: libglvnd, apk: mesa-dev,
    zypper: Mesa-libGLESv2-devel, conda: libgles-devel}
GLU:
  headers: GL/glu.h
  libraries: GLU
  packages: glu
  install: {apt: libglu1-mesa-dev, dnf: mesa-libGLU-devel, pacman: glu, apk: glu-dev,
    zypper: glu-devel, conda: libglu}
OSMesa:
  headers: GL/osmesa.h
  libraries: OSMesa
  packages: osmesa
  install: {apt: libosmesa6-dev}
GLEW:
  headers: GL/glew.h GL/glxew.h
  libraries: GLEW
  packages: glew
  install: {apt: libglew-dev, dnf: glew-devel, pacman: glew, apk: glew-dev, zypper: glew-devel,
    brew: glew, vcpkg: glew, msys2: glew, conda: glew}
freeglut:
  headers: GL/glut.h GL/freeglut.h GL/freeglut_ext.h
  libraries: glut
  packages: glut freeglut
  install: {apt: freeglut3-dev, dnf: freeglut-devel, pacman: freeglut, apk: freeglut-dev,
    zypper: freeglut-devel, brew: freeglut, vcpkg: freeglut, msys2: freeglut, conda: freeglut}
GLFW:
  headers: GLFW/
  libraries: glfw glfw3
  packages: glfw3 glfw
  install: {apt: libglfw3-dev, dnf: glfw-devel, pacman: glfw, apk: glfw-dev, zypper: libglfw-devel,
    brew: glfw, vcpkg: glfw3, msys2: glfw, conda: glfw}
GLM:
  headers: glm/
  packages: glm
  install: {apt: libglm-dev, dnf: glm-devel, pacman: glm, apk: glm-dev, zypper: glm-devel,
    brew: glm, vcpkg: glm, msys2: glm, conda: glm}
Assimp:
  headers: assimp/
  libraries: assimp
  packages: assimp
  install: {apt: libassimp-dev, dnf: assimp-devel, pacman: assimp, apk: assimp-dev, brew: assimp,
    msys2: assimp}
libepoxy:
  headers: epoxy/
  libraries: epoxy
  packages: epoxy
  install: {apt: libepoxy-dev, dnf: libepoxy-devel, pacman: libepoxy, apk: libepoxy-dev,
    zypper: libepoxy-devel, brew: libepoxy, vcpkg: libepoxy, msys2: libepoxy, conda: epoxy}
Vulkan:
  headers: vulkan/
  libraries: vulkan
  packages: vulkan vulkanheaders
  install: {apt: libvulkan-dev, dnf: vulkan-loader-devel, pacman: vulkan-headers vulkan-icd-loader,
    apk: vulkan-loader-dev, zypper: vulkan-devel, brew: vulkan-headers vulkan-loader,
    vcpkg: vulkan, msys2: vulkan-loader, conda: libvulkan-headers}
libdrm:
  headers: xf86drm.h libdrm/ drm.h xf86drmMode.h drm_fourcc.h
  libraries: drm drm_amdgpu
  packages: libdrm libdrm_amdgpu
  install: {apt: libdrm-dev, dnf: libdrm-devel, pacman: libdrm, apk: libdrm-dev,
    zypper: libdrm-devel, conda: libdrm}
GBM:
  headers: gbm.h
  libraries: gbm
  packages: gbm
  install: {apt: libgbm-dev, dnf: mesa-libgbm-devel, pacman: mesa, apk: mesa-dev,
    zypper: libgbm-devel}
VA-API:
  headers: va/
  libraries: va va-drm va-x11
  packages: libva libva-drm libva-x11 libva-wayland
  install: {apt: libva-dev, dnf: libva-devel, pacman: libva, apk: libva-dev, zypper: libva-devel,
    conda: libva}
VDPAU:
  headers: vdpau/
  libraries: vdpau
  packages: vdpau
  install: {apt: libvdpau-dev, dnf: libvdpau-devel, pacman: libvdpau, apk: libvdpau-dev,
    zypper: libvdpau-devel}
Xlib:
  headers: X11/Xlib.h X11/Xutil.h X11/XKBlib.h X11/Xatom.h X11/Xresource.h X11/Xlocale.h
    X11/cursorfont.h X11/X.h X11/Xproto.h X11/keysym.h X11/XF86keysym.h
  libraries: X11
  packages: x11
  install: {apt: libx11-dev, dnf: libX11-devel, pacman: libx11, apk: libx11-dev,
    zypper: libX11-devel, brew: libx11, conda: xorg-libx11}
libXext:
  headers: X11/extensions/XShm.h X11/extensions/shape.h X11/extensions/Xext.h X11/extensions/Xdbe.h
    X11/extensions/dpms.h X11/extensions/sync.h
  libraries: Xext
  packages: xext
  install: {apt: libxext-dev, dnf: libXext-devel, pacman: libxext, apk: libxext-dev,
    zypper: libXext-devel, brew: libxext, conda: xorg-libxext}
libXrandr:
  headers: X11/extensions/Xrandr.h
  libraries: Xrandr
  packages: xrandr
  install: {apt: libxrandr-dev, dnf: libXrandr-devel, pacman: libxrandr, apk: libxrandr-dev,
    zypper: libXrandr-devel, brew: libxrandr, conda: xorg-libxrandr}
libXrender:
  headers: X11/extensions/Xrender.h
  libraries: Xrender
  packages: xrender
  install: {apt: libxrender-dev, dnf: libXrender-devel, pacman: libxrender, apk: libxrender-dev,
    zypper: libXrender-devel, brew: libxrender, conda: xorg-libxrender}
libXi:
  headers: X11/extensions/XInput2.h X11/extensions/XInput.h
  libraries: Xi
  packages: xi
  install: {apt: libxi-dev, dnf: libXi-devel, pacman: libxi, apk: libxi-dev, zypper: libXi-devel,
    brew: libxi, conda: xorg-libxi}
libXinerama:
  headers: X11/extensions/Xinerama.h
  libraries: Xinerama
  packages: xinerama
  install: {apt: libxinerama-dev, dnf: libXinerama-devel, pacman: libxinerama,
    apk: libxinerama-dev, zypper: libXinerama-devel, brew: libxinerama, conda: xorg-libxinerama}
libXcursor:
  headers: X11/Xcursor/
  libraries: Xcursor
  packages: xcursor
  install: {apt: libxcursor-dev, dnf: libXcursor-devel, pacman: libxcursor, apk: libxcursor-dev,
    zypper: libXcursor-devel, brew: libxcursor, conda: xorg-libxcursor}
libXtst:
  headers: X11/extensions/XTest.h X11/extensions/record.h
  libraries: Xtst
  packages: xtst
  install: {apt: libxtst-dev, dnf: libXtst-devel, pacman: libxtst, apk: libxtst-dev,
    zypper: libXtst-devel, brew: libxtst, conda: xorg-libxtst}
libXfixes:
  headers: X11/extensions/Xfixes.h
  libraries: Xfixes
  packages: xfixes
  install: {apt: libxfixes-dev, dnf: libXfixes-devel, pacman: libxfixes, apk: libxfixes-dev,
    zypper: libXfixes-devel, brew: libxfixes, conda: xorg-libxfixes}
libXdamage:
  headers: X11/extensions/Xdamage.h
  libraries: Xdamage
  packages: xdamage
  install: {apt: libxdamage-dev, dnf: libXdamage-devel, pacman: libxdamage, apk: libxdamage-dev,
    brew: libxdamage}
libXcomposite:
  headers: X11/extensions/Xcomposite.h
  libraries: Xcomposite
  packages: xcomposite
  install: {apt: libxcomposite-dev, dnf: libXcomposite-devel, pacman: libxcomposite,
    apk: libxcomposite-dev, brew: libxcomposite}
libXft:
  headers: X11/Xft/
  libraries: Xft
  packages: xft
  install: {apt: libxft-dev, dnf: libXft-devel, pacman: libxft, apk: libxft-dev,
    zypper: libXft-devel, brew: libxft, conda: xorg-libxft}
libXt:
  headers: X11/Intrinsic.h
  libraries: Xt
  packages: xt
  install: {apt: libxt-dev, dnf: libXt-devel, pacman: libxt, apk: libxt-dev, zypper: libXt-devel,
    brew: libxt, conda: xorg-libxt}
libXpm:
  headers: X11/xpm.h
  libraries: Xpm
  packages: xpm
  install: {apt: libxpm-dev, dnf: libXpm-devel, pacman: libxpm, apk: libxpm-dev, brew: libxpm}
libXmu:
  headers: X11/Xmu/
  libraries: Xmu
  packages: xmu
  install: {apt: libxmu-dev, dnf: libXmu-devel, pacman: libxmu, apk: libxmu-dev, brew: libxmu}
libXaw:
  headers: X11/Xaw/
  libraries: Xaw Xaw7
  packages: xaw7
  install: {apt: libxaw7-dev, dnf: libXaw-devel, pacman: libxaw, apk: libxaw-dev,
    zypper: libXaw-devel, brew: libxaw}
Motif:
  headers: Xm/
  libraries: Xm
  install: {apt: libmotif-dev, dnf: motif-devel, pacman: openmotif, apk: motif-dev, brew: openmotif}
libXv:
  headers: X11/extensions/Xvlib.h
  libraries: Xv
  packages: xv
  install: {apt: libxv-dev, dnf: libXv-devel, pacman: libxv, apk: libxv-dev, zypper: libXv-devel,
    brew: libxv}
libXres:
  headers: X11/extensions/XRes.h
  libraries: XRes
  packages: xres
  install: {apt: libxres-dev, dnf: libXres-devel, pacman: libxres, apk: libxres-dev, brew: libxres}
libXau:
  headers: X11/Xauth.h
  libraries: Xau
  packages: xau
  install: {apt: libxau-dev, dnf: libXau-devel, pacman: libxau, apk: libxau-dev,
    zypper: libXau-devel, brew: libxau, conda: xorg-libxau}
libXdmcp:
  headers: X11/Xdmcp.h
  libraries: Xdmcp
  packages: xdmcp
  install: {apt: libxdmcp-dev, dnf: libXdmcp-devel, pacman: libxdmcp, apk: libxdmcp-dev,
    zypper: libXdmcp-devel, brew: libxdmcp, conda: xorg-libxdmcp}
libXss:
  headers: X11/extensions/scrnsaver.h
  libraries: Xss
  packages: xscrnsaver
  install: {apt: libxss-dev, dnf: libXScrnSaver-devel, pacman: libxss, apk: libxscrnsaver-dev,
    zypper: libXss-devel, conda: xorg-libxscrnsaver}
libXxf86vm:
  headers: X11/extensions/xf86vmode.h
  libraries: Xxf86vm
  packages: xxf86vm
  install: {apt: libxxf86vm-dev, dnf: libXxf86vm-devel, pacman: libxxf86vm, apk: libxxf86vm-dev,
    zypper: libXxf86vm-devel, conda: xorg-libxxf86vm}
libSM:
  headers: X11/SM/
  libraries: SM
  packages: sm
  install: {apt: libsm-dev, dnf: libSM-devel, pacman: libsm, apk: libsm-dev, zypper: libSM-devel,
    brew: libsm, conda: xorg-libsm}
libICE:
  headers: X11/ICE/
  libraries: ICE
  install: {apt: libice-dev, dnf: libICE-devel, pacman: libice, apk: libice-dev,
    zypper: libICE-devel, brew: libice, conda: xorg-libice}
libxkbfile:
  headers: X11/extensions/XKBrules.h X11/extensions/XKBfile.h
  libraries: xkbfile
  packages: xkbfile
  install: {apt: libxkbfile-dev, dnf: libxkbfile-devel, pacman: libxkbfile, apk: libxkbfile-dev,
    zypper: libxkbfile-devel, brew: libxkbfile}
X11's protocol headers:
  packages: xproto xextproto randrproto renderproto inputproto
  install: {apt: x11proto-dev, dnf: xorg-x11-proto-devel, pacman: xorgproto, apk: xorgproto,
    brew: xorgproto, conda: xorg-xorgproto}
X.Org's Autoconf macros:
  packages: xorg-macros
  install: {apt: xutils-dev, dnf: xorg-x11-util-macros, pacman: xorg-util-macros, apk: util-macros,
    brew: util-macros}
startup-notification:
  headers: libsn/
  libraries: startup-notification-1
  packages: libstartup-notification-1.0
  install: {apt: libstartup-notification0-dev, dnf: startup-notification-devel,
    pacman: startup-notification, apk: startup-notification-dev, brew: startup-notification}
libxdo:
  headers: xdo.h
  libraries: xdo
  packages: libxdo
  install: {apt: libxdo-dev, dnf: libxdo-devel, pacman: xdotool, apk: xdotool-dev}
XCB:
  headers: xcb/xcb.h xcb/xproto.h xcb/xcbext.h
  libraries: xcb
  packages: xcb
  install: {apt: libxcb1-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-randr:
  headers: xcb/randr.h
  libraries: xcb-randr
  packages: xcb-randr
  install: {apt: libxcb-randr0-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-render:
  headers: xcb/render.h
  libraries: xcb-render
  packages: xcb-render
  install: {apt: libxcb-render0-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-shape:
  headers: xcb/shape.h
  libraries: xcb-shape
  packages: xcb-shape
  install: {apt: libxcb-shape0-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-shm:
  headers: xcb/shm.h
  libraries: xcb-shm
  packages: xcb-shm
  install: {apt: libxcb-shm0-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-xfixes:
  headers: xcb/xfixes.h
  libraries: xcb-xfixes
  packages: xcb-xfixes
  install: {apt: libxcb-xfixes0-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-xinerama:
  headers: xcb/xinerama.h
  libraries: xcb-xinerama
  packages: xcb-xinerama
  install: {apt: libxcb-xinerama0-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-xinput:
  headers: xcb/xinput.h
  libraries: xcb-xinput
  packages: xcb-xinput
  install: {apt: libxcb-xinput-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-xkb:
  headers: xcb/xkb.h
  libraries: xcb-xkb
  packages: xcb-xkb
  install: {apt: libxcb-xkb-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-composite:
  headers: xcb/composite.h
  libraries: xcb-composite
  packages: xcb-composite
  install: {apt: libxcb-composite0-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-damage:
  headers: xcb/damage.h
  libraries: xcb-damage
  packages: xcb-damage
  install: {apt: libxcb-damage0-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-present:
  headers: xcb/present.h
  libraries: xcb-present
  packages: xcb-present
  install: {apt: libxcb-present-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-dri3:
  headers: xcb/dri3.h
  libraries: xcb-dri3
  packages: xcb-dri3
  install: {apt: libxcb-dri3-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-glx:
  headers: xcb/glx.h
  libraries: xcb-glx
  packages: xcb-glx
  install: {apt: libxcb-glx0-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-sync:
  headers: xcb/sync.h
  libraries: xcb-sync
  packages: xcb-sync
  install: {apt: libxcb-sync-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-res:
  headers: xcb/res.h
  libraries: xcb-res
  packages: xcb-res
  install: {apt: libxcb-res0-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-xtest:
  headers: xcb/xtest.h
  libraries: xcb-xtest
  packages: xcb-xtest
  install: {apt: libxcb-xtest0-dev, dnf: libxcb-devel, pacman: libxcb, apk: libxcb-dev,
    zypper: libxcb-devel, brew: libxcb, conda: libxcb}
xcb-util:
  headers: xcb/xcb_util.h xcb/xcb_aux.h xcb/xcb_atom.h xcb/xcb_event.h
  libraries: xcb-util
  packages: xcb-util xcb-aux xcb-atom xcb-event
  install: {apt: libxcb-util-dev, dnf: xcb-util-devel, pacman: xcb-util, apk: xcb-util-dev,
    zypper: xcb-util-devel, brew: xcb-util}
xcb-ewmh:
  headers: xcb/xcb_ewmh.h
  libraries: xcb-ewmh
  packages: xcb-ewmh
  install: {apt: libxcb-ewmh-dev, dnf: xcb-util-wm-devel, pacman: xcb-util-wm, apk: xcb-util-wm-dev,
    zypper: xcb-util-wm-devel, brew: xcb-util-wm}
xcb-icccm:
  headers: xcb/xcb_icccm.h
  libraries: xcb-icccm
  packages: xcb-icccm
  install: {apt: libxcb-icccm4-dev, dnf: xcb-util-wm-devel, pacman: xcb-util-wm,
    apk: xcb-util-wm-dev, zypper: xcb-util-wm-devel, brew: xcb-util-wm}
xcb-keysyms:
  headers: xcb/xcb_keysyms.h
  libraries: xcb-keysyms
  packages: xcb-keysyms
  install: {apt: libxcb-keysyms1-dev, dnf: xcb-util-keysyms-devel, pacman: xcb-util-keysyms,
    apk: xcb-util-keysyms-dev, zypper: xcb-util-keysyms-devel, brew: xcb-util-keysyms}
xcb-image:
  headers: xcb/xcb_image.h
  libraries: xcb-image
  packages: xcb-image
  install: {apt: libxcb-image0-dev, dnf: xcb-util-image-devel, pacman: xcb-util-image,
    apk: xcb-util-image-dev, zypper: xcb-util-image-devel, brew: xcb-util-image}
xcb-renderutil:
  headers: xcb/xcb_renderutil.h
  libraries: xcb-render-util
  packages: xcb-renderutil
  install: {apt: libxcb-render-util0-dev, dnf: xcb-util-renderutil-devel,
    pacman: xcb-util-renderutil, apk: xcb-util-renderutil-dev, zypper: xcb-util-renderutil-devel,
    brew: xcb-util-renderutil}
xcb-cursor:
  headers: xcb/xcb_cursor.h
  libraries: xcb-cursor
  packages: xcb-cursor
  install: {apt: libxcb-cursor-dev, dnf: xcb-util-cursor-devel, pacman: xcb-util-cursor,
    apk: xcb-util-cursor-dev, zypper: xcb-util-cursor-devel, brew: xcb-util-cursor}
xcb-xrm:
  headers: xcb/xcb_xrm.h
  libraries: xcb-xrm
  packages: xcb-xrm
  install: {apt: libxcb-xrm-dev, dnf: xcb-util-xrm-devel, pacman: xcb-util-xrm,
    apk: xcb-util-xrm-dev, zypper: xcb-util-xrm-devel}
XCB's protocol descriptions:
  packages: xcb-proto
  install: {apt: xcb-proto python3-xcbgen, dnf: xcb-proto, pacman: xcb-proto, apk: xcb-proto,
    brew: xcb-proto}
Xlib's XCB interface:
  headers: X11/Xlib-xcb.h
  libraries: X11-xcb
  packages: x11-xcb
  install: {apt: libx11-xcb-dev, dnf: libX11-devel, pacman: libx11, apk: libx11-dev, brew: libx11}
xkbcommon:
  headers: xkbcommon/
  libraries: xkbcommon
  packages: xkbcommon
  install: {apt: libxkbcommon-dev, dnf: libxkbcommon-devel, pacman: libxkbcommon,
    apk: libxkbcommon-dev, zypper: libxkbcommon-devel, brew: libxkbcommon, conda: libxkbcommon}
xkbcommon-x11:
  headers: xkbcommon/xkbcommon-x11.h
  libraries: xkbcommon-x11
  packages: xkbcommon-x11
  install: {apt: libxkbcommon-x11-dev, dnf: libxkbcommon-x11-devel, pacman: libxkbcommon-x11,
    apk: libxkbcommon-dev}
Wayland:
  headers: wayland-client.h wayland-server.h wayland-egl.h wayland-cursor.h wayland-util.h
    wayland-client-core.h wayland-server-core.h
  libraries: wayland-client wayland-server wayland-egl wayland-cursor
  packages: wayland-client wayland-server wayland-egl wayland-cursor wayland wayland-scanner
  install: {apt: libwayland-dev, dnf: wayland-devel, pacman: wayland, apk: wayland-dev,
    zypper: wayland-devel, conda: wayland}
Wayland's protocols:
  packages: wayland-protocols waylandprotocols
  install: {apt: wayland-protocols, dnf: wayland-protocols-devel, pacman: wayland-protocols,
    apk: wayland-protocols}
libseat:
  headers: libseat.h
  packages: libseat
  install: {apt: libseat-dev, dnf: libseat-devel, pacman: seatd, apk: libseat-dev}
GLib:
  headers: glib.h glib/ gio/ glib-object.h gmodule.h glib-unix.h
  libraries: glib-2.0 gobject-2.0 gio-2.0 gthread-2.0 gmodule-2.0
  packages: glib-2.0 gobject-2.0 gio-2.0 gthread-2.0 glib2 glib gio gmodule-2.0 gio-unix-2.0
    gmodule-export-2.0 gmodule-no-export-2.0
  install: {apt: libglib2.0-dev, dnf: glib2-devel, pacman: glib2, apk: glib-dev,
    zypper: glib2-devel, brew: glib, vcpkg: glib, msys2: glib2, conda: glib}
GObject Introspection:
  headers: girepository.h
  libraries: girepository-1.0
  packages: gobject-introspection-1.0
  install: {apt: libgirepository1.0-dev, dnf: gobject-introspection-devel,
    pacman: gobject-introspection, apk: gobject-introspection-dev,
    zypper: gobject-introspection-devel, brew: gobject-introspection, vcpkg: gobject-introspection,
    msys2: gobject-introspection, conda: gobject-introspection}
GTK 3:
  headers: gtk/gtk.h gdk/
  libraries: gtk-3 gdk-3
  packages: gtk+-3.0 gdk-3.0 gtk3 gdk-x11-3.0 gdk-wayland-3.0 gtk+-x11-3.0 gtk+-unix-print-3.0
  install: {apt: libgtk-3-dev, dnf: gtk3-devel, pacman: gtk3, apk: gtk+3.0-dev, zypper: gtk3-devel,
    brew: gtk+3, vcpkg: gtk3, msys2: gtk3, conda: gtk3}
GTK 4:
  libraries: gtk-4
  packages: gtk4 gtk4-x11 gtk4-wayland
  install: {apt: libgtk-4-dev, dnf: gtk4-devel, pacman: gtk4, apk: gtk4.0-dev, zypper: gtk4-devel,
    brew: gtk4, vcpkg: gtk, msys2: gtk4, conda: gtk4}
GTK 2:
  libraries: gtk-x11-2.0 gdk-x11-2.0
  packages: gtk+-2.0 gtk2 gdk-2.0
  install: {apt: libgtk2.0-dev, dnf: gtk2-devel, apk: gtk+2.0-dev, zypper: gtk2-devel, brew: gtk+,
    msys2: gtk2, conda: gtk2}
gtkmm 3:
  headers: gtkmm.h gtkmm/
  libraries: gtkmm-3.0
  packages: gtkmm-3.0
  install: {apt: libgtkmm-3.0-dev, dnf: gtkmm30-devel, pacman: gtkmm3, apk: gtkmm3-dev,
    zypper: gtkmm3-devel, brew: gtkmm3}
gtkmm 4:
  libraries: gtkmm-4.0
  packages: gtkmm-4.0
  install: {apt: libgtkmm-4.0-dev, dnf: gtkmm4.0-devel, pacman: gtkmm-4.0, apk: gtkmm4-dev,
    brew: gtkmm4}
glibmm:
  headers: glibmm.h glibmm/ giomm.h giomm/
  libraries: glibmm-2.4 giomm-2.4
  packages: glibmm-2.4 giomm-2.4
  install: {apt: libglibmm-2.4-dev, dnf: glibmm24-devel, pacman: glibmm, brew: glibmm@2.66}
libsigc++ 2:
  headers: sigc++/
  libraries: sigc-2.0
  packages: sigc++-2.0
  install: {apt: libsigc++-2.0-dev, dnf: libsigc++20-devel, pacman: libsigc++, brew: libsigc++@2}
GtkSourceView 4:
  libraries: gtksourceview-4
  packages: gtksourceview-4
  install: {apt: libgtksourceview-4-dev, dnf: gtksourceview4-devel, pacman: gtksourceview4,
    apk: gtksourceview4-dev, brew: gtksourceview4}
GtkSourceView 5:
  libraries: gtksourceview-5
  packages: gtksourceview-5
  install: {apt: libgtksourceview-5-dev, dnf: gtksourceview5-devel, pacman: gtksourceview5,
    apk: gtksourceview5-dev, brew: gtksourceview5}
VTE:
  headers: vte/
  libraries: vte-2.91
  packages: vte-2.91
  install: {apt: libvte-2.91-dev, dnf: vte291-devel, pacman: vte3, apk: vte3-dev, brew: vte3}
gtk-layer-shell:
  headers: gtk-layer-shell.h gtk-layer-shell/
  libraries: gtk-layer-shell
  packages: gtk-layer-shell-0
  install: {apt: libgtk-layer-shell-dev, dnf: gtk-layer-shell-devel, pacman: gtk-layer-shell,
    apk: gtk-layer-shell-dev}
Ayatana AppIndicator:
  headers: libayatana-appindicator/
  libraries: ayatana-appindicator3
  packages: ayatana-appindicator3-0.1
  install: {apt: libayatana-appindicator3-dev, dnf: libayatana-appindicator-gtk3-devel,
    pacman: libayatana-appindicator, apk: libayatana-appindicator-dev}
Graphene:
  headers: graphene.h
  libraries: graphene-1.0
  packages: graphene-1.0 graphene-gobject-1.0
  install: {apt: libgraphene-1.0-dev, dnf: graphene-devel, pacman: graphene, apk: graphene-dev,
    brew: graphene}
GdkPixbuf:
  headers: gdk-pixbuf/
  libraries: gdk_pixbuf-2.0
  packages: gdk-pixbuf-2.0
  install: {apt: libgdk-pixbuf-2.0-dev, dnf: gdk-pixbuf2-devel, pacman: gdk-pixbuf2,
    apk: gdk-pixbuf-dev, zypper: gdk-pixbuf-devel, brew: gdk-pixbuf, vcpkg: gdk-pixbuf,
    msys2: gdk-pixbuf2, conda: gdk-pixbuf}
ATK:
  headers: atk/
  libraries: atk-1.0
  packages: atk
  install: {apt: libatk1.0-dev, dnf: atk-devel, pacman: at-spi2-core, apk: at-spi2-core-dev,
    zypper: atk-devel, brew: at-spi2-core, vcpkg: atk, msys2: atk, conda: atk}
libadwaita:
  headers: adwaita.h
  libraries: adwaita-1
  packages: libadwaita-1
  install: {apt: libadwaita-1-dev, dnf: libadwaita-devel, pacman: libadwaita, apk: libadwaita-dev,
    zypper: libadwaita-devel, brew: libadwaita, vcpkg: libadwaita, msys2: libadwaita}
WebKitGTK 4.1:
  headers: webkit2/
  libraries: webkit2gtk-4.1
  packages: webkit2gtk-4.1 javascriptcoregtk-4.1
  install: {apt: libwebkit2gtk-4.1-dev, dnf: webkit2gtk4.1-devel, pacman: webkit2gtk-4.1,
    apk: webkit2gtk-4.1-dev}
libsoup 3:
  headers: libsoup/
  libraries: soup-3.0
  packages: libsoup-3.0
  install: {apt: libsoup-3.0-dev, dnf: libsoup3-devel, pacman: libsoup3, apk: libsoup3-dev,
    zypper: libsoup-devel, brew: libsoup, msys2: libsoup3, conda: libsoup}
libsoup 2:
  libraries: soup-2.4
  packages: libsoup-2.4
  install: {apt: libsoup2.4-dev, dnf: libsoup-devel}
libnotify:
  headers: libnotify/
  libraries: notify
  packages: libnotify
  install: {apt: libnotify-dev, dnf: libnotify-devel, pacman: libnotify, apk: libnotify-dev,
    zypper: libnotify-devel, brew: libnotify, msys2: libnotify}
wxWidgets:
  headers: wx/
  packages: wxwidgets
  install: {apt: libwxgtk3.2-dev, dnf: wxGTK-devel, pacman: wxwidgets-gtk3, apk: wxwidgets-dev,
    brew: wxwidgets, vcpkg: wxwidgets, conda: wxwidgets}
FLTK:
  headers: FL/
  libraries: fltk fltk_images fltk_gl
  packages: fltk
  install: {apt: libfltk1.3-dev, dnf: fltk-devel, pacman: fltk, apk: fltk-dev, zypper: fltk-devel,
    brew: fltk, vcpkg: fltk, conda: fltk}
Qt 5:
  libraries: Qt5Core Qt5Gui Qt5Widgets Qt5Network Qt5DBus Qt5Xml Qt5Sql Qt5Test Qt5Concurrent
    Qt5PrintSupport
  packages: qt5 qt5core qt5gui qt5widgets qt5network qt5dbus qt5xml qt5sql qt5test qt5concurrent
    qt5opengl qt5printsupport
  install: {apt: qtbase5-dev, dnf: qt5-qtbase-devel, pacman: qt5-base, apk: qt5-qtbase-dev,
    zypper: libqt5-qtbase-devel, brew: qt@5, vcpkg: qt5-base, msys2: qt5-base, conda: qt-main}
Qt 5 Quick:
  libraries: Qt5Qml Qt5Quick
  packages: qt5qml qt5quick qt5quickwidgets
  install: {apt: qtdeclarative5-dev, dnf: qt5-qtdeclarative-devel, pacman: qt5-declarative,
    apk: qt5-qtdeclarative-dev, zypper: libqt5-qtdeclarative-devel, brew: qt@5,
    vcpkg: qt5-declarative, msys2: qt5-declarative, conda: qt-main}
Qt 5 Quick Controls 2:
  libraries: Qt5QuickControls2
  packages: qt5quickcontrols2
  install: {apt: qtquickcontrols2-5-dev, dnf: qt5-qtquickcontrols2-devel,
    pacman: qt5-quickcontrols2, apk: qt5-qtquickcontrols2-dev, brew: qt@5,
    msys2: qt5-quickcontrols2}
Qt 5 SVG:
  libraries: Qt5Svg
  packages: qt5svg
  install: {apt: libqt5svg5-dev, dnf: qt5-qtsvg-devel, pacman: qt5-svg, apk: qt5-qtsvg-dev,
    zypper: libqt5-qtsvg-devel, brew: qt@5, vcpkg: qt5-svg, msys2: qt5-svg, conda: qt-main}
Qt 5 Serial Port:
  libraries: Qt5SerialPort
  packages: qt5serialport
  install: {apt: libqt5serialport5-dev, dnf: qt5-qtserialport-devel, pacman: qt5-serialport,
    apk: qt5-qtserialport-dev, brew: qt@5, msys2: qt5-serialport}
Qt 5 WebSockets:
  libraries: Qt5WebSockets
  packages: qt5websockets
  install: {apt: libqt5websockets5-dev, dnf: qt5-qtwebsockets-devel, pacman: qt5-websockets,
    apk: qt5-qtwebsockets-dev, brew: qt@5, msys2: qt5-websockets}
Qt 5 X11 Extras:
  libraries: Qt5X11Extras
  packages: qt5x11extras
  install: {apt: libqt5x11extras5-dev, dnf: qt5-qtx11extras-devel, pacman: qt5-x11extras,
    apk: qt5-qtx11extras-dev}
Qt 5 Multimedia:
  libraries: Qt5Multimedia
  packages: qt5multimedia qt5multimediawidgets
  install: {apt: qtmultimedia5-dev, dnf: qt5-qtmultimedia-devel, pacman: qt5-multimedia,
    apk: qt5-qtmultimedia-dev, zypper: libqt5-qtmultimedia-devel, brew: qt@5,
    vcpkg: qt5-multimedia, msys2: qt5-multimedia, conda: qt-main}
Qt 5 Charts:
  libraries: Qt5Charts
  packages: qt5charts
  install: {apt: libqt5charts5-dev, dnf: qt5-qtcharts-devel, apk: qt5-qtcharts-dev, brew: qt@5}
Qt 5 WebEngine:
  libraries: Qt5WebEngine Qt5WebEngineCore Qt5WebEngineWidgets
  packages: qt5webengine qt5webenginecore qt5webenginewidgets
  install: {apt: qtwebengine5-dev, dnf: qt5-qtwebengine-devel}
Qt 5 Script:
  libraries: Qt5Script
  packages: qt5script
  install: {apt: qtscript5-dev, dnf: qt5-qtscript-devel, brew: qt@5}
Qt 5's tools:
  packages: qt5linguisttools qt5help qt5designer qt5uitools
  install: {apt: qttools5-dev qttools5-dev-tools, dnf: qt5-qttools-devel, pacman: qt5-tools,
    apk: qt5-qttools-dev, zypper: libqt5-qttools-devel, brew: qt@5, vcpkg: qt5-tools,
    msys2: qt5-tools, conda: qt-main}
Qt 6:
  libraries: Qt6Core Qt6Gui Qt6Widgets Qt6Network Qt6DBus Qt6Xml Qt6Sql Qt6Test Qt6Concurrent
    Qt6PrintSupport
  packages: qt6 qt6core qt6gui qt6widgets qt6network qt6dbus qt6xml qt6sql qt6test qt6concurrent
    qt6opengl qt6printsupport qt6openglwidgets
  install: {apt: qt6-base-dev, dnf: qt6-qtbase-devel, pacman: qt6-base, apk: qt6-qtbase-dev,
    zypper: qt6-base-devel, brew: qt, vcpkg: qtbase, msys2: qt6-base, conda: qt6-main}
Qt 6 Quick:
  libraries: Qt6Qml Qt6Quick
  packages: qt6qml qt6quick qt6quickcontrols2 qt6quickwidgets
  install: {apt: qt6-declarative-dev, dnf: qt6-qtdeclarative-devel, pacman: qt6-declarative,
    apk: qt6-qtdeclarative-dev, zypper: qt6-declarative-devel, brew: qt, vcpkg: qtdeclarative,
    msys2: qt6-declarative, conda: qt6-main}
Qt 6 SVG:
  libraries: Qt6Svg
  packages: qt6svg qt6svgwidgets
  install: {apt: qt6-svg-dev, dnf: qt6-qtsvg-devel, pacman: qt6-svg, apk: qt6-qtsvg-dev,
    zypper: qt6-svg-devel, brew: qt, vcpkg: qtsvg, msys2: qt6-svg, conda: qt6-main}
Qt 6's Qt 5 compatibility module:
  libraries: Qt6Core5Compat
  packages: qt6core5compat
  install: {apt: qt6-5compat-dev, dnf: qt6-qt5compat-devel, pacman: qt6-5compat,
    apk: qt6-qt5compat-dev, brew: qt, msys2: qt6-5compat}
Qt 6 Multimedia:
  libraries: Qt6Multimedia
  packages: qt6multimedia qt6multimediawidgets
  install: {apt: qt6-multimedia-dev, dnf: qt6-qtmultimedia-devel, pacman: qt6-multimedia,
    apk: qt6-qtmultimedia-dev, brew: qt, msys2: qt6-multimedia}
Qt 6 Charts:
  libraries: Qt6Charts
  packages: qt6charts
  install: {apt: qt6-charts-dev, dnf: qt6-qtcharts-devel, pacman: qt6-charts, apk: qt6-qtcharts-dev,
    brew: qt, vcpkg: qtcharts}
Qt 6 Serial Port:
  libraries: Qt6SerialPort
  packages: qt6serialport
  install: {apt: qt6-serialport-dev, dnf: qt6-qtserialport-devel, pacman: qt6-serialport,
    apk: qt6-qtserialport-dev, brew: qt, vcpkg: qtserialport}
Qt 6 WebSockets:
  libraries: Qt6WebSockets
  packages: qt6websockets
  install: {apt: qt6-websockets-dev, dnf: qt6-qtwebsockets-devel, pacman: qt6-websockets,
    apk: qt6-qtwebsockets-dev, brew: qt, vcpkg: qtwebsockets}
Qt 6 WebEngine:
  libraries: Qt6WebEngineCore Qt6WebEngineWidgets
  packages: qt6webenginecore qt6webenginewidgets
  install: {apt: qt6-webengine-dev, dnf: qt6-qtwebengine-devel, pacman: qt6-webengine,
    apk: qt6-qtwebengine-dev, brew: qt, vcpkg: qtwebengine}
Qt 6's tools:
  packages: qt6linguisttools qt6help qt6designer qt6uitools
  install: {apt: qt6-tools-dev qt6-l10n-tools, dnf: qt6-qttools-devel, pacman: qt6-tools,
    apk: qt6-qttools-dev, zypper: qt6-linguist-devel, brew: qt, vcpkg: qttools, msys2: qt6-tools,
    conda: qt6-main}
Extra CMake Modules:
  packages: ecm
  install: {apt: extra-cmake-modules, dnf: extra-cmake-modules, pacman: extra-cmake-modules,
    apk: extra-cmake-modules, brew: extra-cmake-modules, msys2: extra-cmake-modules}
D-Bus:
  headers: dbus/
  libraries: dbus-1
  packages: dbus-1 dbus1 dbus
  install: {apt: libdbus-1-dev, dnf: dbus-devel, pacman: dbus, apk: dbus-dev, zypper: dbus-1-devel,
    brew: dbus, vcpkg: dbus, msys2: dbus, conda: dbus}
dbus-glib:
  headers: dbus/dbus-glib.h dbus/dbus-glib-lowlevel.h
  libraries: dbus-glib-1
  packages: dbus-glib-1
  install: {apt: libdbus-glib-1-dev, dnf: dbus-glib-devel, pacman: dbus-glib, apk: dbus-glib-dev,
    brew: dbus-glib}
libudev:
  headers: libudev.h
  libraries: udev
  packages: libudev udev
  install: {apt: libudev-dev, dnf: systemd-devel, pacman: systemd-libs, apk: eudev-dev,
    zypper: systemd-devel, conda: libudev}
libgudev:
  headers: gudev/
  libraries: gudev-1.0
  packages: gudev-1.0
  install: {apt: libgudev-1.0-dev, dnf: libgudev-devel, pacman: libgudev, apk: libgudev-dev}
libkmod:
  headers: libkmod.h
  libraries: kmod
  packages: libkmod
  install: {apt: libkmod-dev, dnf: kmod-devel, pacman: kmod, apk: kmod-dev}
libsystemd:
  headers: systemd/
  libraries: systemd
  packages: libsystemd systemd
  install: {apt: libsystemd-dev, dnf: systemd-devel, pacman: systemd-libs, zypper: systemd-devel,
    conda: libsystemd}
libusb:
  headers: libusb.h libusb-1.0/
  libraries: usb-1.0
  packages: libusb-1.0 libusb usb libusb1
  install: {apt: libusb-1.0-0-dev, dnf: libusb1-devel, pacman: libusb, apk: libusb-dev,
    zypper: libusb-1_0-devel, brew: libusb, vcpkg: libusb, msys2: libusb, conda: libusb}
HIDAPI:
  headers: hidapi/ hidapi.h
  libraries: hidapi hidapi-libusb hidapi-hidraw
  packages: hidapi hidapi-libusb hidapi-hidraw
  install: {apt: libhidapi-dev, dnf: hidapi-devel, pacman: hidapi, apk: hidapi-dev,
    zypper: libhidapi-devel, brew: hidapi, vcpkg: hidapi, msys2: hidapi, conda: libhidapi}
libftdi:
  headers: libftdi1/
  libraries: ftdi1
  packages: libftdi1
  install: {apt: libftdi1-dev, dnf: libftdi-devel, pacman: libftdi, apk: libftdi1-dev,
    brew: libftdi, vcpkg: libftdi1}
librtlsdr:
  headers: rtl-sdr.h
  libraries: rtlsdr
  packages: librtlsdr
  install: {apt: librtlsdr-dev, dnf: rtl-sdr-devel, pacman: rtl-sdr, apk: librtlsdr-dev,
    brew: librtlsdr}
BlueZ:
  headers: bluetooth/
  libraries: bluetooth
  packages: bluez
  install: {apt: libbluetooth-dev, dnf: bluez-libs-devel, pacman: bluez-libs, apk: bluez-dev,
    zypper: bluez-devel}
libevdev:
  headers: libevdev/
  libraries: evdev
  packages: libevdev
  install: {apt: libevdev-dev, dnf: libevdev-devel, pacman: libevdev, apk: libevdev-dev,
    zypper: libevdev-devel}
libinput:
  headers: libinput.h
  libraries: input
  packages: libinput
  install: {apt: libinput-dev, dnf: libinput-devel, pacman: libinput, apk: libinput-dev,
    zypper: libinput-devel}
libpci:
  headers: pci/pci.h
  libraries: pci
  packages: libpci
  install: {apt: libpci-dev, dnf: pciutils-devel, pacman: pciutils, apk: pciutils-dev,
    zypper: pciutils-devel}
lm-sensors:
  headers: sensors/
  libraries: sensors
  packages: sensors
  install: {apt: libsensors-dev, dnf: lm_sensors-devel, pacman: lm_sensors, apk: lm-sensors-dev}
libpciaccess:
  headers: pciaccess.h
  libraries: pciaccess
  packages: pciaccess
  install: {apt: libpciaccess-dev, dnf: libpciaccess-devel, pacman: libpciaccess,
    apk: libpciaccess-dev}
FUSE 2:
  headers: fuse.h fuse/
  libraries: fuse
  packages: fuse
  install: {apt: libfuse-dev, dnf: fuse-devel, pacman: fuse2, apk: fuse-dev, zypper: fuse-devel}
FUSE 3:
  headers: fuse3/
  libraries: fuse3
  packages: fuse3
  install: {apt: libfuse3-dev, dnf: fuse3-devel, pacman: fuse3, apk: fuse3-dev,
    zypper: fuse3-devel, conda: libfuse}
CUPS:
  headers: cups/
  libraries: cups
  packages: cups
  install: {apt: libcups2-dev, dnf: cups-devel, pacman: libcups, apk: cups-dev, zypper: cups-devel,
    conda: libcups}
libuuid:
  headers: uuid/uuid.h
  libraries: uuid
  packages: uuid libuuid
  install: {apt: uuid-dev, dnf: libuuid-devel, pacman: util-linux-libs, apk: util-linux-dev,
    zypper: libuuid-devel, vcpkg: libuuid, conda: libuuid}
libmount:
  headers: libmount/
  libraries: mount
  packages: mount
  install: {apt: libmount-dev, dnf: libmount-devel, pacman: util-linux-libs, apk: util-linux-dev}
libblkid:
  headers: blkid/
  libraries: blkid
  packages: blkid
  install: {apt: libblkid-dev, dnf: libblkid-devel, pacman: util-linux-libs, apk: util-linux-dev}
libdevmapper:
  headers: libdevmapper.h
  libraries: devmapper
  packages: devmapper
  install: {apt: libdevmapper-dev, dnf: device-mapper-devel, pacman: device-mapper, apk: lvm2-dev,
    zypper: device-mapper-devel}
libelf:
  headers: libelf.h gelf.h
  libraries: elf
  packages: libelf
  install: {apt: libelf-dev, dnf: elfutils-libelf-devel, pacman: libelf, apk: elfutils-dev,
    zypper: libelf-devel, vcpkg: elfutils, conda: elfutils}
libdw:
  headers: elfutils/ dwarf.h
  libraries: dw
  packages: libdw
  install: {apt: libdw-dev, dnf: elfutils-devel, pacman: libelf, apk: elfutils-dev,
    zypper: libdw-devel, vcpkg: elfutils, conda: elfutils}
libbfd:
  headers: bfd.h dis-asm.h
  libraries: bfd
  install: {apt: binutils-dev, dnf: binutils-devel, pacman: binutils, apk: binutils-dev,
    zypper: binutils-devel}
Capstone:
  headers: capstone/
  libraries: capstone
  packages: capstone
  install: {apt: libcapstone-dev, dnf: capstone-devel, pacman: capstone, apk: capstone-dev,
    brew: capstone, vcpkg: capstone}
libbpf:
  headers: bpf/
  libraries: bpf
  packages: libbpf
  install: {apt: libbpf-dev, dnf: libbpf-devel, pacman: libbpf, apk: libbpf-dev,
    zypper: libbpf-devel}
libunwind:
  headers: libunwind.h
  libraries: unwind
  packages: libunwind
  install: {apt: libunwind-dev, dnf: libunwind-devel, pacman: libunwind, apk: libunwind-dev,
    zypper: libunwind-devel, vcpkg: libunwind, msys2: libunwind, conda: libunwind}
libtirpc:
  headers: rpc/rpc.h rpc/xdr.h rpc/types.h
  libraries: tirpc
  packages: libtirpc
  install: {apt: libtirpc-dev, dnf: libtirpc-devel, pacman: libtirpc, apk: libtirpc-dev,
    zypper: libtirpc-devel, conda: libtirpc}
libbsd:
  headers: bsd/
  libraries: bsd
  packages: libbsd
  install: {apt: libbsd-dev, dnf: libbsd-devel, pacman: libbsd, apk: libbsd-dev,
    zypper: libbsd-devel}
libltdl:
  headers: ltdl.h
  libraries: ltdl
  packages: ltdl
  install: {apt: libltdl-dev, dnf: libtool-ltdl-devel, pacman: libtool, apk: libtool,
    zypper: libtool, brew: libtool, msys2: libltdl, conda: libtool}
gettext:
  headers: libintl.h
  libraries: intl
  packages: intl gettext
  install: {apt: gettext, dnf: gettext-devel, pacman: gettext, apk: gettext-dev,
    zypper: gettext-tools, brew: gettext, vcpkg: gettext, msys2: gettext, conda: gettext}
jemalloc:
  headers: jemalloc/
  libraries: jemalloc
  packages: jemalloc
  install: {apt: libjemalloc-dev, dnf: jemalloc-devel, pacman: jemalloc, apk: jemalloc-dev,
    zypper: jemalloc-devel, brew: jemalloc, vcpkg: jemalloc, msys2: jemalloc, conda: jemalloc}
gperftools:
  headers: gperftools/
  libraries: tcmalloc profiler tcmalloc_minimal
  packages: libtcmalloc gperftools libtcmalloc_minimal libprofiler
  install: {apt: libgoogle-perftools-dev, dnf: gperftools-devel, pacman: gperftools,
    apk: gperftools-dev, zypper: gperftools-devel, brew: gperftools, vcpkg: gperftools,
    conda: gperftools}
the Boehm garbage collector:
  headers: gc/gc.h
  packages: bdw-gc
  install: {apt: libgc-dev, dnf: gc-devel, pacman: gc, apk: gc-dev, zypper: gc-devel, brew: bdw-gc,
    vcpkg: bdwgc}
xxHash:
  headers: xxhash.h
  libraries: xxhash
  packages: libxxhash xxhash
  install: {apt: libxxhash-dev, dnf: xxhash-devel, pacman: xxhash, apk: xxhash-dev,
    zypper: xxhash-devel, brew: xxhash, vcpkg: xxhash, msys2: xxhash, conda: xxhash}
libgit2:
  headers: git2.h git2/
  libraries: git2
  packages: libgit2
  install: {apt: libgit2-dev, dnf: libgit2-devel, pacman: libgit2, apk: libgit2-dev,
    zypper: libgit2-devel, brew: libgit2, vcpkg: libgit2, msys2: libgit2, conda: libgit2}
libvirt:
  headers: libvirt/
  libraries: virt
  packages: libvirt
  install: {apt: libvirt-dev, dnf: libvirt-devel, pacman: libvirt, apk: libvirt-dev,
    zypper: libvirt-devel, brew: libvirt, msys2: libvirt, conda: libvirt}
libibverbs:
  headers: infiniband/
  libraries: ibverbs
  packages: libibverbs
  install: {apt: libibverbs-dev, dnf: rdma-core-devel, pacman: rdma-core, apk: rdma-core-dev,
    zypper: rdma-core-devel, conda: rdma-core}
Lua:
  headers: lua.h lauxlib.h lua.hpp lualib.h lua5.4/
  libraries: lua lua5.4
  packages: lua lua5.4 lua-5.4 lua54
  install: {apt: liblua5.4-dev, dnf: lua-devel, pacman: lua, apk: lua5.4-dev, zypper: lua54-devel,
    brew: lua, vcpkg: lua, msys2: lua, conda: lua}
Lua 5.3:
  headers: lua5.3/
  libraries: lua5.3
  packages: lua5.3 lua-5.3 lua53
  install: {apt: liblua5.3-dev, pacman: lua53, apk: lua5.3-dev, zypper: lua53-devel}
Lua 5.2:
  headers: lua5.2/
  libraries: lua5.2
  packages: lua5.2 lua-5.2 lua52
  install: {apt: liblua5.2-dev, pacman: lua52, apk: lua5.2-dev}
Lua 5.1:
  headers: lua5.1/
  libraries: lua5.1
  packages: lua5.1 lua-5.1 lua51
  install: {apt: liblua5.1-0-dev, dnf: compat-lua-devel, pacman: lua51, apk: lua5.1-dev,
    zypper: lua51-devel}
LuaJIT:
  headers: luajit.h luajit-2.1/
  libraries: luajit-5.1
  packages: luajit
  install: {apt: libluajit-5.1-dev, dnf: luajit-devel, pacman: luajit, apk: luajit-dev,
    zypper: luajit-devel, brew: luajit, vcpkg: luajit, msys2: luajit}
Tcl/Tk:
  headers: tcl.h tk.h
  libraries: tcl tk tcl8.6 tk8.6
  packages: tcl tk tcl8.6 tk8.6
  install: {apt: tk-dev, dnf: tk-devel, pacman: tk, apk: tk-dev, zypper: tk-devel, brew: tcl-tk,
    msys2: tk, conda: tk}
Python's headers:
  headers: Python.h pyconfig.h
  libraries: "python3*"
  packages: python3 pythonlibs python3-embed
  install: {apt: python3-dev, dnf: python3-devel, pacman: python, apk: python3-dev,
    zypper: python3-devel, brew: python, msys2: python}
pybind11:
  headers: pybind11/
  packages: pybind11
  install: {apt: pybind11-dev, dnf: pybind11-devel, pacman: pybind11, apk: py3-pybind11-dev,
    brew: pybind11, vcpkg: pybind11, msys2: pybind11, conda: pybind11}
Ruby's headers:
  headers: ruby.h ruby/
  libraries: ruby
  install: {apt: ruby-dev, dnf: ruby-devel, pacman: ruby, apk: ruby-dev, zypper: ruby-devel,
    brew: ruby, msys2: ruby, conda: ruby}
a JDK:
  headers: jni.h
  libraries: jvm
  packages: jni java
  install: {apt: default-jdk, dnf: java-latest-openjdk-devel, pacman: jdk-openjdk, apk: openjdk21,
    zypper: java-devel, brew: openjdk, conda: openjdk}
libclang:
  headers: clang-c/
  libraries: clang
  packages: libclang
  install: {apt: libclang-dev, dnf: clang-devel, pacman: clang, apk: clang-dev,
    zypper: clang-devel, brew: llvm, msys2: clang, conda: libclang}
LLVM:
  headers: llvm/ llvm-c/
  libraries: LLVM
  packages: llvm
  install: {apt: llvm-dev, dnf: llvm-devel, pacman: llvm, apk: llvm-dev, zypper: llvm-devel,
    brew: llvm, vcpkg: llvm, msys2: llvm, conda: llvmdev}
libc++:
  libraries: c++ c++abi
  install: {apt: libc++-dev libc++abi-dev, dnf: libcxx-devel libcxxabi-devel, pacman: libc++,
    apk: libc++-dev, zypper: libc++-devel, msys2: libc++, conda: libcxx}
libstdc++:
  headers: bits/c++config.h
  libraries: stdc++
  install: {apt: g++, dnf: gcc-c++ libstdc++-static, pacman: gcc, apk: g++, zypper: gcc-c++,
    msys2: gcc}
libgfortran:
  libraries: gfortran
  install: {apt: gfortran, dnf: gcc-gfortran, pacman: gcc-fortran, apk: gfortran,
    zypper: gcc-fortran, brew: gcc, msys2: gcc-fortran, conda: gfortran}
libgomp:
  libraries: gomp
  install: {apt: libgomp1, dnf: libgomp, pacman: gcc-libs, apk: libgomp, zypper: libgomp1,
    conda: libgomp}
libatomic:
  libraries: atomic
  install: {apt: libatomic1, dnf: libatomic, pacman: gcc-libs, apk: libatomic, zypper: libatomic1}
the C library's headers:
  headers: stdio.h stdlib.h string.h assert.h limits.h errno.h math.h
  install: {apt: libc6-dev, dnf: glibc-devel, pacman: glibc, apk: musl-dev, zypper: glibc-devel}
the 32-bit C library:
  headers: gnu/stubs-32.h bits/libc-header-start.h
  install: {apt: gcc-multilib g++-multilib, dnf: glibc-devel.i686, pacman: lib32-glibc,
    zypper: glibc-devel-32bit}
the kernel's user-space headers:
  headers: linux/limits.h linux/types.h linux/version.h linux/input.h linux/errno.h linux/futex.h
    linux/netlink.h linux/if.h linux/fs.h
  install: {apt: linux-libc-dev, dnf: kernel-headers, pacman: linux-api-headers,
    apk: linux-headers, zypper: linux-glibc-devel}
