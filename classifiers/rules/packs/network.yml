# Downloads that fail, whichever tool makes them: DNS, proxies, HTTP and checksums.

- id: network.dns
  kind: network
  match:
    - 'Could(?: not|n.t) resolve (?:host|proxy)(?:name)?\b'
    - 'Temporary failure (?:in name resolution|resolving)|Name or service not known|nodename nor servname provided'
    - 'getaddrinfo (?:ENOTFOUND|EAI_AGAIN|failed)|failed to lookup address information|No such host is known'
    - 'java\.net\.UnknownHostException|unable to resolve host address|Unknown host:? .?[\w-]+\.\w'
    - 'dial tcp: lookup \S+(?: on \S+)? (?:no such host|server misbehaving)|The remote name could not be resolved'
    - 'Err:\d+ .*Could not resolve|Could not resolve ''[\w-]+\.[\w.-]+'''
  unless: 'sudo: unable to resolve|\[ERROR\] Could not resolve|Could not resolve ''[^'']*\.(?:[cm]?js|tsx?|jsx|vue|s?css|json)'''
  title: A host name could not be resolved
  explain: >-
    The download never reached a server: DNS doesn't work where the build runs, a proxy is needed,
    or the host no longer exists.
  fixes:
    - id: no-sync
      text: >-
        `uv run` first brings the environment up to date, which may need the network. In a finished
        image, set `UV_NO_SYNC=1`.
      when: {shows: '^(?:CMD|ENTRYPOINT) .*uv\W+run'}
    - id: java-proxy
      text: >-
        Gradle ignores `HTTPS_PROXY`: set `systemProp.https.proxyHost` and
        `systemProp.https.proxyPort` in `gradle.properties`.
      when: {shows: '(?i)proxy', tool: gradle}
    - id: java-proxy
      text: 'Maven ignores `HTTPS_PROXY`: put the proxy under `<proxies>` in `~/.m2/settings.xml`.'
      when: {shows: '(?i)proxy', tool: maven}
    - id: host-network
      text: >-
        The container has no working DNS: build with `--network=host`, or set `dns` in Docker's
        `daemon.json`.
      when: {tool: docker, shows: 'Temporary failure|EAI_AGAIN'}
    - id: proxy
      text: Behind a proxy, set `HTTPS_PROXY` and `HTTP_PROXY` in the shell that runs the build.
      when: {not_tool: [gradle, maven]}
      tried: '(?i)https?_proxy'
      guess: true
    - id: offline
      text: If you are offline on purpose, pass `--offline`, so that uv uses only its cache.
      when: {tool: uv}
      guess: true
  examples:
    - 'curl: (6) Could not resolve host: downloads.example.org'
    - 'Caused by: dns error: failed to lookup address information: Temporary failure in name resolution'
    - 'npm ERR! network request to https://npm.example/left-trim failed, reason: getaddrinfo EAI_AGAIN npm.example'
    - 'go: example.com/kit@v1.2.0: Get "https://goproxy.example/kit/@v/v1.2.0.mod": dial tcp: lookup goproxy.example: no such host'
    - 'Caused by: java.net.UnknownHostException: maven.example'
    - "Could not resolve 'debian.example'"
  counter_examples:
    - 'sudo: unable to resolve host builder: Name or service not known'

- id: network.proxy
  kind: network
  owner: environment
  match:
    - '407 Proxy Authentication Required|(?i:proxy authentication (?:required|failed))|Cannot connect to proxy|Unable to connect to proxy'
    - 'tunneling socket could not be established|Received HTTP code \d+ from proxy|CONNECT tunnel failed|Tunnel connection failed|proxyconnect tcp:|Unable to tunnel through proxy|unsuccessful tunnel'
    - 'SSL: WRONG_VERSION_NUMBER|routines:\w*:wrong version number'
  title: The proxy refused the connection or can't be reached
  fixes:
    - id: scheme
      text: >-
        Write the proxy's address in `HTTPS_PROXY` with `http://`, not `https://`: most proxies
        don't speak TLS themselves.
      when: {shows: '(?i)wrong.version.number'}
      step: []
    - id: maven-proxy
      text: Maven takes the proxy and its credentials from `<proxies>` in `~/.m2/settings.xml`.
      when: {tool: maven}
    - id: credentials
      text: >-
        Put your login into `HTTPS_PROXY`, as `http://USER:PASSWORD@HOST:PORT`, with special
        characters percent-encoded.
      when: {shows: '\b407\b|(?i:proxy authentication)', not_tool: [maven, gradle]}
      step: []
    - id: stale-proxy
      text: >-
        On a network that needs no proxy, unset `HTTPS_PROXY` and `HTTP_PROXY`, and remove the proxy
        from the tool's own configuration.
      step: []
      guess: true
  examples:
    - 'npm ERR! network tunneling socket could not be established, statusCode=407'
    - "fatal: unable to access 'https://git.example/acme/kit/': CONNECT tunnel failed, response 403"
    - "ProxyError('Cannot connect to proxy.', RemoteDisconnected('Remote end closed connection without response'))"
    - 'ssl.SSLError: [SSL: WRONG_VERSION_NUMBER] wrong version number (_ssl.c:1129)'

- id: network.timeout
  kind: network
  match:
    - 'Read timed out|ReadTimeoutError|ConnectTimeoutError|\bE(?:SOCKET)?TIMEDOUT\b|ERR_SOCKET_TIMEOUT|TLS handshake timeout'
    - '(?:Caused by:|cause:|▶|error:|\(28\)) (?i:operation timed out|connection timed out)|Timeout was reached|due to network timeout'
    - 'dial tcp \S+ i/o timeout|Connection timed out: connect|(?i:connect timed out)|port \d+(?: after \d+ ms)?: (?:Connection|Operation) timed out'
    - 'Client\.Timeout exceeded while awaiting headers|urlopen error (?:\[\w+ \d+\] )?(?:Connection |Operation )?timed out'
    - 'Connect to \S+ (?:\[\S+\] )?failed: (?:Connection|Operation) timed out'
  unless: 'raise'
  title: A download timed out
  explain: The server is slow, or a firewall or proxy drops the traffic.
  fixes:
    - id: longer
      text: "For large wheels, allow more time: run it with {'UV_HTTP_TIMEOUT=300'|env}."
      when: {tool: uv, shows: 'network timeout|UV_HTTP_TIMEOUT|Failed to (?:download|extract)'}
      action: {env: {UV_HTTP_TIMEOUT: '300'}}
    - id: longer
      text: For large wheels, allow more time with `--timeout 300`.
      when: {tool: pip, shows: 'Read timed out|ReadTimeoutError'}
      action: {env: {PIP_DEFAULT_TIMEOUT: '300'}}
    - id: longer
      text: Allow more time with `--network-timeout 600000`.
      when: {tool: yarn}
    - id: goproxy
      text: >-
        Where the default module proxy is blocked, choose one that you can reach with `go env -w
        GOPROXY=URL,direct`.
      when: {tool: go}
    - id: gradle-proxy
      text: >-
        Gradle takes its proxy from `systemProp.https.proxyHost` and `systemProp.https.proxyPort` in
        `gradle.properties`.
      when: {tool: gradle, shows: '(?i)proxy'}
    - id: proxy
      text: Try another network or a closer mirror. Behind a proxy, set `HTTPS_PROXY`.
      when: {not_tool: [gradle, maven]}
      tried: '(?i)https?_proxy'
      guess: true
  examples:
    - "pip._vendor.urllib3.exceptions.ReadTimeoutError: HTTPSConnectionPool(host='pypi.example', port=443): Read timed out."
    - 'error An unexpected error occurred: "https://npm.example/icons.tgz: ESOCKETTIMEDOUT".'
    - 'Caused by: operation timed out'
    - 'dial tcp 192.0.2.7:443: i/o timeout'
    - 'urllib.error.URLError: <urlopen error [Errno 110] Connection timed out>'
    - '> Connect to maven.example:443 [maven.example/192.0.2.7] failed: Connection timed out'
  counter_examples:
    - 'raise ReadTimeoutError(self._pool, None, "Read timed out.")'

- id: network.unreachable
  kind: network
  match:
    - 'Failed to connect to \S+ port \d+|curl: \(7\)|Failed to establish a new connection|tcp connect error|Could not connect to \S+:(?:80|443)\b'
    - 'connect (?:ECONNREFUSED|ENETUNREACH|EHOSTUNREACH) \S+:(?:80|443)\b|dial tcp \S+:(?:80|443): connect|Could not connect, are you offline'
    - 'Connect to \S+ (?:\[\S+\] )?failed|ssh: connect to host \S+ port \d+'
    - '(?:Connection refused|Network is unreachable|No route to host) \(os error \d+'
  unless: 'timed out|name resolution|not known|getaddrinfo'
  title: The server could not be reached
  explain: >-
    The connection was refused or has no route: the server is down, a firewall blocks it, or an old
    proxy setting points nowhere.
  fixes:
    - id: stale-proxy
      text: >-
        A proxy setting points at a local proxy that isn't running. Start it, or remove the setting
        from `HTTPS_PROXY`, git's `http.proxy` or `~/.gradle/gradle.properties`.
      when:
        shows: '(?:Failed to connect to|Connect to) (?:127\.0\.0\.1|localhost)(?: port |:)(?:1080|1087|7890|7897|8888|1080[89])\b'
      step: []
    - id: https
      text: "This network blocks SSH: use the repository's `https://` URL."
      when: {shows: 'ssh: connect to host \S+ port 22'}
    - id: proxy
      text: Try another network. Behind a proxy, set `HTTPS_PROXY`.
      tried: '(?i)https?_proxy'
      guess: true
  examples:
    - 'curl: (7) Failed to connect to downloads.example.org port 443: Connection refused'
    - 'npm ERR! Error: connect ECONNREFUSED 192.0.2.7:443'
    - 'ssh: connect to host git.example port 22: Connection refused'
    - 'Caused by: Network is unreachable (os error 101)'
  counter_examples:
    - 'Failed to establish a new connection: [Errno -2] Name or service not known'

- id: network.connection-dropped
  kind: network
  match:
    - '\(os error 1005[34]\)'
    - '(?:Caused by:|cause:|▶|OpenSSL SSL_read:|Recv failure:|error:) Connection (?:was )?reset|(?:read|code|errno) ECONNRESET|reason: socket hang up'
    - 'SSL_ERROR_SYSCALL|UNEXPECTED_EOF_WHILE_READING|Connection broken: |IncompleteRead\(|curl: \((?:18|35|52|56|92)\)'
    - 'error decoding response body|error reading a body from connection|peer closed connection without sending TLS close_notify|tls handshake eof'
    - 'Premature end of Content-Length|Remote host (?:closed connection during|terminated the) handshake|gnutls_handshake\(\) failed|GnuTLS recv error'
    - 'error getting response: Connection reset'
  unless: 'raise'
  title: The connection broke during a download
  explain: >-
    This is often passing. When it repeats, a proxy, VPN or antivirus is usually cutting the
    transfer.
  fixes:
    - id: other-network
      text: Try without the VPN or proxy, or on another network.
      guess: true
    - id: fewer-downloads
      text: Download less at once with `UV_CONCURRENT_DOWNLOADS=1`.
      when: {tool: uv}
      guess: true
  examples:
    - 'curl: (35) OpenSSL SSL_connect: SSL_ERROR_SYSCALL in connection to mirror.example:443'
    - 'npm ERR! code ECONNRESET'
    - 'Caused by: An existing connection was forcibly closed by the remote host. (os error 10054)'
    - 'Caused by: error decoding response body'
    - '> Remote host terminated the handshake'
    - 'error getting response: Connection reset by peer'
  counter_examples:
    - 'raise IncompleteRead(self._fp_bytes_read, self.length_remaining)'

- id: network.not-found
  kind: network
  match:
    - '404:? +\(?Not Found|returned error: 404|HTTP [Ee]rror 404|[Ss]tatus [Cc]ode:? 404|404 Client Error|HTTP response code: 404|410 Gone'
    - 'HTTP status client error \(404|GET returned 404'
    - 'HTTPS? Error 404'
  unless:
    - 'npm (?:ERR!|error) 404|Upload failed'
    - 'TRACE |DEBUG'
  title: A file that the build downloads isn't at its URL
  explain: >-
    The server answered 404. The file was moved or removed, or was never published for this version
    or platform. Private servers also answer 404 when credentials are missing.
  fixes:
    - id: goprivate
      text: >-
        Go's checksum database knows only public modules. For a private one, name its host or owner
        in `GOPRIVATE`, with `go env -w`.
      when: {tool: go, shows: 'verifying (?:module: )?\S+: reading \S+/lookup/'}
    - id: refresh
      text: If a lock file or a cached index page holds the old URL, run again with `--refresh`.
      when: {tool: uv}
      category: clean
      guess: true
  examples:
    - 'curl: (22) The requested URL returned error: 404 Not Found'
    - 'Caused by: HTTP status client error (404 Not Found) for url (https://pypi.example/files/kit-1.0-py3-none-any.whl)'
    - '2024-03-01 10:11:28 ERROR 404: Not Found.'
    - 'HTTPS Error 404 - Not Found'
  counter_examples:
    - 'npm ERR! 404 Not Found - GET https://npm.example/left-trim'

- id: network.unauthorized
  kind: network
  match:
    - '401:? +\(?Unauthorized|returned error: 401|HTTP [Ee]rror 401|[Ss]tatus [Cc]ode:? 401|401 Client Error|HTTP response code: 401|code E401|ERR_PNPM_FETCH_401'
    - 'HTTP status client error \(401|a lack of valid authentication credentials'
    - 'Unable to authenticate, (?:need:|your authentication token)'
  unless: 'Could not (?:GET|HEAD) .https?://[\w.-]*bintray\.'
  title: The server wants credentials
  explain: It got none, or they are wrong or expired.
  fixes:
    - id: index-login
      text: >-
        Set `UV_INDEX_<NAME>_USERNAME` and `UV_INDEX_<NAME>_PASSWORD`, with the index's name in
        capitals, or put the credentials in `~/.netrc`. uv doesn't read `pip.conf`, and uses a
        keyring only with `--keyring-provider subprocess` and a user name.
      when: {tool: uv}
    - id: npm-login
      text: >-
        Run `npm login` for that registry, or renew or remove the stale `_authToken` in `.npmrc`.
      when: {tool: [npm, yarn, pnpm]}
    - id: maven-server
      text: Add a `<server>` to `~/.m2/settings.xml` whose `<id>` equals the repository's.
      when: {tool: maven}
    - id: token
      text: >-
        Check that the token is valid, may read this package, and is present where the build runs
        (CI jobs and containers don't inherit it).
      guess: true
  examples:
    - 'Caused by: HTTP status client error (401 Unauthorized) for url (https://pypi.example/simple/kit/)'
    - 'npm ERR! code E401'
    - 'npm ERR! Unable to authenticate, need: Basic realm="npm.example"'
  counter_examples:
    - "Could not GET 'https://dl.bintray.example/kit.pom'. Received status code 401 from server: Unauthorized"

- id: network.forbidden
  kind: network
  match:
    - '403:? +\(?Forbidden|returned error: 403|HTTP [Ee]rror 403|[Ss]tatus [Cc]ode:? 403|403 Client Error|HTTP response code: 403|code E403|ERR_PNPM_FETCH_403'
    - 'HTTP status client error \(403|GET returned 403'
  unless:
    - 'Upload failed|<\?xml'
    - 'Could not (?:GET|HEAD) .https?://[\w.-]*bintray\.'
  title: The server refused the download
  explain: >-
    It answered 403. The credentials lack access, a proxy or firewall blocks the URL, or the host no
    longer serves the file.
  examples:
    - "> Could not GET 'https://maven.example/com/acme/kit/2.0/kit-2.0.pom'. Received status code 403 from server: Forbidden"
    - 'Caused by: HTTP status client error (403 Forbidden) for url (https://pypi.example/simple/kit/)'
  counter_examples:
    - 'Caused by: Upload failed with status code 403 Forbidden.'

- id: network.rate-limit
  kind: network
  match: '429:? +\(?Too Many Requests|returned error: 429|HTTP [Ee]rror 429|[Ss]tatus [Cc]ode:? 429|API rate limit exceeded|HTTP Error 403: rate limit exceeded'
  title: The server's rate limit was reached
  fixes:
    - id: token
      text: >-
        Set `GITHUB_TOKEN` to any valid token, which most tools send. Without one, GitHub allows 60
        requests an hour to everyone behind an address.
      when: {shows: 'API rate limit exceeded|403: rate limit exceeded'}
      tried: GITHUB_TOKEN
    - id: wait
      text: >-
        Wait and retry, or cache the download: everyone behind one address shares the limit, as on
        CI runners.
      guess: true
  examples:
    - 'urllib.error.HTTPError: HTTP Error 429: Too Many Requests'

- id: network.server-error
  kind: network
  match:
    - 'HTTP status server error \(5\d\d|returned error: 5\d\d|HTTP [Ee]rror 5\d\d|Received status code 50[0234]|HTTP response code: 5\d\d|too many 5\d\d error responses'
    - '(?:ERROR|GET returned|failed:|ERR!) 50[234]:? (?:Bad Gateway|Service Unavailable|Gateway Time)'
  unless: 'Could not (?:GET|HEAD) .https?://[\w.-]*bintray\.'
  title: The download server failed
  explain: >-
    It answered with a 5xx status, so the fault lies with the server or a proxy in front of it.
  fixes:
    - id: retry
      text: Retry later, or use a mirror.
      guess: true
  examples:
    - 'Caused by: HTTP status server error (503 Service Unavailable) for url (https://pypi.example/simple/kit/)'
    - '2024-03-01 10:11:28 ERROR 503: Service Unavailable.'
  counter_examples:
    - "Could not GET 'https://dl.bintray.example/kit.pom'. Received status code 502 from server: Bad Gateway"

- id: network.upload
  kind: network
  match: 'Upload failed with status code (?P<status>\d{3})'
  subject: status
  title: The index refused the upload
  fixes:
    - id: manylinux
      text: >-
        Public indexes refuse plain `linux` wheels. Build a `manylinux` one, in a manylinux image or
        with `auditwheel repair` (cibuildwheel does both).
      when: {shows: 'unsupported platform tag'}
      step: []
    - id: publish-url
      text: >-
        Check the publish URL, which differs from the index URL, and that the token may write to
        this project. Some registries answer 404 when it may not.
      when: {name: {status: '40[1345]'}}
    - id: new-version
      text: 'An index takes each file name only once: raise the version, and build again.'
      when: {name: {status: '40[09]'}, shows: '(?i)already exists|Conflict|been used'}
  examples:
    - 'Caused by: Upload failed with status code 403 Forbidden. Server says: invalid token'

- id: network.http-status
  role: generic
  kind: network
  match: 'HTTP status client error \(4\d\d|The requested URL returned error|Received status code \d+ from server|curl: \(\d+\)'
  unless: 'curl: \(23\)'
  examples:
    - 'Caused by: HTTP status client error (400 Bad Request) for url (https://pypi.example/simple/kit/)'
  counter_examples:
    - 'curl: (23) Failure writing output to destination'

- id: network.checksum
  kind: network
  match:
    - 'Checksum was \S+ but wanted|(?i:(?:sha-?(?:1|256|512)|md5|checksum)(?: hash| sum|sum)? mismatch)|computed checksums? did NOT match'
    - 'does not match expected (?:hash|value)|Checksum validation failed|failed to verify the checksum|checksum for .\S+ \S+ changed between lock files'
  title: A download doesn't have the expected checksum
  explain: >-
    Either it was damaged or replaced by an error page on the way, or the file on the server changed
    after its checksum was pinned.
  fixes:
    - id: brew-update
      text: "Run `brew update` first: the formula's checksum may have been corrected."
      when: {tool: brew, shows: 'Error: SHA-?256 mismatch'}
      category: version
    - id: boost-moved
      text: >-
        Boost's old download host now serves a web page in place of the archive. Change the URL to
        the one on Boost's download page; the checksum stays the same.
      when: {shows: '(?i)jfrog\S*boost|bintray\S*boost'}
      category: patch
    - id: download-again
      text: Delete the cached file and download it again, without a proxy if you can.
      category: clean
      guess: true
  examples:
    - 'sha256sum: WARNING: 1 computed checksum did NOT match'
    - 'Error: SHA256 mismatch'
    - 'error: failed to verify the checksum of `kit v1.2.0`'

- id: network.broken-archive
  kind: network
  match:
    - 'gzip: (?:stdin: )?(?:not in gzip format|invalid magic|unexpected end of file)|tar: (?:invalid magic|This does not look like a tar archive|Unexpected EOF in archive)'
    - 'End-of-central-directory signature not found|BadZip[fF]ile: |xz: \(stdin\): File format not recognized|deflate decompression error|(?:Caused by:|cause:|▶) unexpected end of file|zlib: unexpected end of file'
    - 'Invalid gzip header|unable to locate the end of central directory record|unexpected BufError'
    - 'Wheel .\S+ located at .* is invalid'
  title: A downloaded archive is damaged or isn't an archive
  explain: The download was cut short, or an error or redirect page was saved in its place.
  fixes:
    - id: follow-redirects
      text: >-
        Download with `curl -fL`: without `-L`, curl saves the redirect page in place of the file.
      when: {shows: '\bcurl (?:-[sSoO#]+ )+\S*(?: )?https?:'}
    - id: uv-cache
      text: Run `uv cache clean`, and try again.
      when: {tool: uv}
      category: clean
    - id: download-again
      text: Delete the file, or clear the tool's cache, and download it again.
      category: clean
      guess: true
  examples:
    - 'gzip: stdin: not in gzip format'
    - 'zipfile.BadZipFile: File is not a zip file'
    - 'Caused by: Invalid gzip header'
    - "ERROR: Wheel 'kit' located at /tmp/kit-1.0-py3-none-any.whl is invalid."

- id: network.keyserver
  kind: network
  match: 'gpg: keyserver receive failed|gpg: no valid OpenPGP data found|gpg: Can.t check signature: (?:No public key|public key not found)'
  title: gpg didn't get a signing key
  fixes:
    - id: other-server
      text: "The SKS pool closed in 2021: give `--keyserver` one that still runs, such as Ubuntu's."
      when: {shows: sks-keyservers}
      step: []
    - id: key-url
      text: Fetch the key over HTTPS, from where its owner's current instructions give it.
      guess: true
  examples:
    - 'gpg: keyserver receive failed: No data'

- id: network.retry
  role: decoy
  match: '(?i:warn\w*)\]?:? +(?:Retrying \(Retry\(|spurious network error)|There appears to be trouble with your network connection\. Retrying|Will retry in \d+|Transient request failure'
  unless: 'Retry\(total=0'
  examples:
    - 'warning: spurious network error (2 tries remaining): [28] Timeout was reached'
    - 'info There appears to be trouble with your network connection. Retrying...'
  counter_examples:
    - 'WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken'

- id: network.fetch-failed
  role: generic
  kind: network
  match:
    - 'Request failed after \d+ retries|error sending request for url|client error \((?:Connect|SendRequest)\)|(?:error:|Caused by:|cause:|▶|×) Failed to fetch:'
    - 'Could not (?:GET|HEAD|get resource) .?https?:|Max retries exceeded with url|Could not fetch URL|[Ff]ailed to download (?:from )?.?https?:'
    - 'Could not download \S+\.(?:jar|aar|pom)|Could not install Gradle distribution from'
  examples:
    - 'error: Request failed after 3 retries'
    - "> Could not get resource 'https://maven.example/com/acme/kit/1.0/kit-1.0.jar'."
    - '> Could not download kit-1.0.jar (com.acme:kit:1.0)'
