# Downloads that fail over TLS.

- id: network.untrusted-certificate
  kind: network
  owner: environment
  match:
    - 'CERTIFICATE_VERIFY_FAILED|(?i:certificate verif(?:y|ication) failed)|SSL certificate problem'
    - 'unable to get local issuer certificate|self.signed certificate in certificate chain|unable to verify the first certificate'
    - 'SELF_SIGNED_CERT_IN_CHAIN|UNABLE_TO_GET_ISSUER_CERT_LOCALLY|UNABLE_TO_VERIFY_LEAF_SIGNATURE|CERT_UNTRUSTED'
    - 'invalid peer certificate: (?:UnknownIssuer|BadSignature|Other)|x509: certificate signed by unknown authority'
    - 'ERROR: cannot verify \S+ certificate|ERROR: The certificate of \S+ is not trusted|SSL peer certificate or SSH remote key was not OK'
  unless: 'has expired|not yet valid'
  title: The server's TLS certificate isn't trusted
  explain: >-
    Usually a company proxy or an antivirus re-signs HTTPS traffic with a root certificate that this
    tool doesn't know. Otherwise the system's CA certificates are missing or old.
  fixes:
    - id: python-certificates
      text: >-
        With Python from its own macOS installer, run `Install Certificates.command` in its folder
        under Applications.
      when: {os: macos, shows: 'urlopen error'}
    - id: system-store
      text: >-
        Have uv use the system's certificate store: pass `--system-certs` (`--native-tls` in older
        releases), or set `SSL_CERT_FILE` to a PEM bundle that holds the proxy's root.
      when: {tool: uv}
      tried: '(?i)native.tls|system.certs'
    - id: pip-cert
      text: >-
        Upgrade pip, which uses the system's certificate store from 24.2 on, or set `PIP_CERT` and
        `REQUESTS_CA_BUNDLE` to a PEM bundle that holds the proxy's root.
      when: {tool: [pip, poetry]}
    - id: node-cert
      text: Set `NODE_EXTRA_CA_CERTS` to the path of the proxy's root certificate, in PEM form.
      when: {tool: [npm, yarn, pnpm, node-gyp]}
      step: []
    - id: conda-cert
      text: >-
        Have conda use the system's certificate store: `conda config --set ssl_verify truststore`.
      when: {tool: conda}
    - id: cargo-cert
      text: Set `CARGO_HTTP_CAINFO` to a PEM bundle that holds the proxy's root.
      when: {tool: cargo}
    - id: schannel
      text: >-
        Have git use Windows' certificate store: `git config --global http.sslBackend schannel`.
      when: {os: windows, shows: 'fatal: unable to access'}
    - id: ca-certificates
      text: >-
        Install or update the system's CA certificates: {'ca-certificates'|install}. Behind a proxy,
        add its root certificate to them, inside containers too.
      when: {not_tool: [uv, pip, poetry, npm, yarn, pnpm, conda, brew]}
      category: install
      action: {packages: ca-certificates}
  examples:
    - "fatal: unable to access 'https://git.example/acme/kit.git/': server certificate verification failed. CAfile: none CRLfile: none"
    - 'Caused by: invalid peer certificate: UnknownIssuer'
    - 'urllib.error.URLError: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:1006)>'
    - 'npm ERR! code SELF_SIGNED_CERT_IN_CHAIN'
    - "ERROR: cannot verify downloads.example.org's certificate, issued by 'CN=Example CA':"
  counter_examples:
    - 'curl: (60) SSL certificate problem: certificate has expired'

- id: network.java-truststore
  kind: network
  owner: environment
  match: 'PKIX path (?:building|validation) failed|unable to find valid certification path to requested target|trustAnchors parameter must be non-empty'
  title: Java doesn't trust the server's TLS certificate
  explain: >-
    A JDK has its own trust store, which lacks a company proxy's root certificate and, in old JDKs,
    newer public ones.
  fixes:
    - id: empty-store
      text: >-
        The JDK's trust store is empty: run `sudo apt install --reinstall ca-certificates-java &&
        sudo update-ca-certificates -f`.
      when: {shows: 'trustAnchors parameter', os: debian}
      category: install
    - id: bazel-store
      text: >-
        Bazel brings its own JDK. Point it at a store that has the root, in `.bazelrc`; on Debian
        and Ubuntu, `startup
        --host_jvm_args=-Djavax.net.ssl.trustStore=/etc/ssl/certs/java/cacerts`.
      when: {tool: bazel}
    - id: import-root
      text: >-
        Behind a proxy or an antivirus, import its root into the JDK that runs the build: `keytool
        -importcert -cacerts -alias proxy -file root.crt` (the default password is `changeit`).
      when: {not_tool: bazel}
    - id: newer-jdk
      text: Update the JDK, whose list of roots may be too old.
      category: version
      guess: true
  examples:
    - '> PKIX path building failed: sun.security.provider.certpath.SunCertPathBuilderException: unable to find valid certification path to requested target'

- id: network.expired-certificate
  kind: network
  match:
    - 'certificate has expired|CERT_HAS_EXPIRED|invalid peer certificate: (?:Expired|NotValidYet|certificate expired)|certificate is not yet valid'
    - 'certificate verify failed: certificate (?:has expired|is not yet valid)|SSL certificate problem: certificate has expired'
  title: A TLS certificate is expired or not yet valid
  explain: >-
    Either this machine's clock or CA certificates are out of date, or the server's certificate
    really has expired.
  fixes:
    - id: moved-mirror
      text: "That mirror has moved: change the registry in `.npmrc`, and in the lock file's URLs."
      when: {shows: taobao}
    - id: clock
      text: "This machine's clock is behind: set it right."
      when: {shows: 'not yet valid|NotValidYet'}
    - id: ca-certificates
      text: >-
        Update the system's CA certificates: {'ca-certificates'|install}. Old ones hold roots that
        have expired.
      category: install
      guess: true
      action: quoted
  examples:
    - 'npm ERR! request to https://mirror.example/left-trim.tgz failed, reason: certificate has expired'
    - 'curl: (60) SSL certificate problem: certificate has expired'

- id: network.revocation
  kind: network
  owner: environment
  match: 'The revocation function was unable to check revocation|CRYPT_E_(?:NO_REVOCATION_CHECK|REVOCATION_OFFLINE)'
  title: Windows couldn't check whether a certificate was revoked
  explain: A proxy or an antivirus that re-signs HTTPS traffic usually causes this.
  fixes:
    - id: cargo-revocation
      text: "Turn off only that check: build with {'CARGO_HTTP_CHECK_REVOKE=false'|env}."
      when: {tool: cargo}
    - id: git-revocation
      text: 'Turn off only that check: `git config --global http.schannelCheckRevoke false`.'
      when: {shows: 'fatal: unable to access'}
    - id: curl-revocation
      text: Pass `--ssl-revoke-best-effort` to curl.
      when: {shows: 'curl: \(35\)'}
    - id: exempt
      text: Exempt the host from HTTPS scanning, or use another network.
  examples:
    - 'curl: (35) schannel: next InitializeSecurityContext failed: CRYPT_E_NO_REVOCATION_CHECK (0x80092012)'

- id: network.tls-handshake
  kind: network
  match:
    - 'TLSV1_ALERT_PROTOCOL_VERSION|tlsv1 alert protocol version|Received fatal alert: (?:protocol_version|handshake_failure)'
    - 'SSLV3_ALERT_HANDSHAKE_FAILURE|sslv3 alert handshake failure|Unable to establish SSL connection|Could not create SSL/TLS secure channel'
    - 'received fatal alert: (?:HandshakeFailure|ProtocolVersion)'
  title: The TLS handshake failed
  explain: >-
    Servers require TLS 1.2 or later, which old runtimes don't offer. A proxy can also refuse the
    handshake.
  fixes:
    - id: powershell
      text: In that PowerShell, first run `[Net.ServicePointManager]::SecurityProtocol = 'Tls12'`.
      when: {shows: 'Could not create SSL/TLS secure channel'}
      step: SecurityProtocol
    - id: newer-jdk
      text: Use JDK 8 or later; on JDK 7 pass `-Dhttps.protocols=TLSv1.2`.
      when: {tool: [gradle, maven], shows: protocol_version}
      category: version
    - id: newer-python
      text: "This Python's OpenSSL has no TLS 1.2: install a current Python, and use its pip."
      when: {shows: TLSV1_ALERT_PROTOCOL_VERSION}
      category: version
  examples:
    - 'javax.net.ssl.SSLException: Received fatal alert: protocol_version'
    - 'Invoke-WebRequest : The request was aborted: Could not create SSL/TLS secure channel.'
    - 'Caused by: received fatal alert: HandshakeFailure'

- id: network.legacy-renegotiation
  kind: network
  owner: environment
  match: '(?i:unsafe.legacy.renegotiation.disabled)'
  title: OpenSSL 3 refuses a proxy or server without secure renegotiation
  fixes:
    - id: other-network
      text: >-
        It is usually a company's proxy or VPN: try without it. Where you must use it, set `Options
        = UnsafeLegacyServerConnect` under `[system_default_sect]` in `openssl.cnf`.
  examples:
    - 'curl: (35) error:0A000152:SSL routines::unsafe legacy renegotiation disabled'
