import random
import string

import pytest

from classifiers.reading.redaction import redact

TOKEN = "ghp_" + "a1B2" * 9


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"fatal: bad credentials {TOKEN} here", "fatal: bad credentials [redacted] here"),
        ("ghs_123_" + "abc.DEF-1" * 30, "[redacted]"),
        ("https://bob:s3c@ret@index.example/simple", "https://[redacted]@index.example/simple"),
        ("DB_PASSWORD=hunter2 make", "DB_PASSWORD=[redacted] make"),
        ('export API_KEY="two words"', "export API_KEY=[redacted]"),
        ("//npm.example/:_authToken=abcd-1234", "//npm.example/:_authToken=[redacted]"),
        ("upload --password hunter2 dist", "upload --password [redacted] dist"),
        ("password: hunter", "password: [redacted]"),
        ('{"client_secret": "plain"}', '{"client_secret": [redacted]}'),
        ("Authorization: Bearer abc.def.ghi", "Authorization: Bearer [redacted]"),
        ("curl -u bob:hunter2 host.example", "curl -u bob:[redacted] host.example"),
        ("GET /x?sig=abc%2F&v=1", "GET /x?sig=[redacted]&v=1"),
        ('DB_PASSWORD="Xk9$mQ2vLp" make', "DB_PASSWORD=[redacted] make"),
        (f"\x1b[32m{TOKEN} %3A{TOKEN}", "\x1b[32m[redacted] %3A[redacted]"),
        ("https://bob:aB3/xY9zQ@host.example/a", "https://[redacted]@host.example/a"),
        ("SIGNING_KEY=a SECRET_KEY_BASE=b", "SIGNING_KEY=[redacted] SECRET_KEY_BASE=[redacted]"),
        ("<password>hunter2</password>", "<password>[redacted]</password>"),
        ("cmake -S/home/jo/p -isystem/home/jo", "cmake -S/home/user/p -isystem/home/user"),
        ("\x1b[K/home/jo/a /data/home/jo/b", "\x1b[K/home/user/a /data/home/user/b"),
        ("/home/jo.doe/src/a.c:1: error", "/home/user/src/a.c:1: error"),
        ("-I/Users/José/include", "-I/Users/user/include"),
        ("in '/home/jo'", "in '/home/user'"),
        (r"C:\Users\Jo Doe\AppData\x.h", r"C:\Users\user\AppData\x.h"),
        (r"'C:\\Users\\jo\\x'", r"'C:\\Users\\user\\x'"),
        ("/mnt/c/Users/jo/x", "/mnt/c/Users/user/x"),
        ("/var/tmp/_bazel_jo/1f/external", "/var/tmp/_bazel_user/1f/external"),
    ],
)
def test_secrets_and_names_go(text, expected):
    assert redact(text) == expected
    assert redact(expected) == expected


@pytest.mark.parametrize(
    "text",
    [
        "SyntaxError: Unexpected token: punc (.)",
        "error: expected ';' before '}' token",
        "if (token == NULL)",
        "GITHUB_TOKEN=$TOKEN make",
        "git clone ssh://git@host.example/a.git",
        "http://host.example:8080/a@1.2",
        "- tiktoken=0.5.2",
        'jsonwebtoken = "9.3"',
        "cmake -DUSE_LIBSECRET=ON",
        "./configure --enable-token && make",
        "sh: passwd: command not found",
        "/home/linuxbrew/.linuxbrew/bin/gcc",
        "high_resolution_clock_with_a_long_name",
        "src/pages/home/index.js",
        "error: expected ';' in using secret_key = tools::scrubbed<ec_scalar>;",
        "    token = self.next_token()",
        "password = getpass()",
        "def login(password: str, token=None):",
        "token: ${{ secrets.DEPLOY }}",
        "id-token: write",
        "gpasswd: group 'builders' does not exist",
        "Could not resolve io.jsonwebtoken:jjwt-api:0.11.5, a.b:widget-auth:2.1.0.RELEASE",
        "Created wheel for widget-token: filename=widget_token-0.4-py3-none-any.whl",
        "release.sh: line 3: NPM_TOKEN: unbound variable",
        "    password: Option<String>,",
        "cc -L/usr/lib/mysql -pthread a.o",
        "PWD=/src/widget SSH_KEY=/run/keys/deploy CACHE_KEY=linux-gcc",
        "echo 'builder ALL=(ALL) NOPASSWD:ALL'",
        "mkdir -p build && docker run -u root -p 8080:80 widget",
        "apt install mysql-server -y && cp -p a b",
        "docker login --password-stdin reg.example",
        "mailto:ada@corp.example",
        "pip install git+ssh://git@host.example/a.git@v1",
        "KeyError: 'build_type'",
        "error: unexpected token: identifier",
        "fatal: password authentication failed",
        "Could not find com.example:widget:1.0@aar",
        "v2.3.0-rc1-12-g0db597d0d75 x86_64-unknown-linux-gnu-gcc-12",
        "undefined reference to `_ZN6widget4Pool7acquireERKSt6vectorIiSaIiEE'",
        "unresolved external symbol ?acquire@Pool@@QEAAXPEBDHPEAUHWND__@@Z",
        "vkGetPhysicalDeviceSurfaceCapabilities2KHR PFNGLGETQUERYOBJECTUI64VEXTPROC",
        "Could not read Password for 'https://host.example'",
    ],
)
def test_ordinary_errors_stay(text):
    assert redact(text) == text


@pytest.mark.parametrize("prefix", ["", "> ", "#8 0.31 "])
def test_a_private_key_goes_and_line_numbers_stay(prefix):
    key = "\n".join(prefix + line for line in ["QUJD" * 16] * 3 + ["QUJD=="])
    text = f"a\n-----BEGIN RSA PRIVATE KEY-----\n{key}\n-----END RSA PRIVATE KEY-----\nerror: b"
    assert "QUJD" not in redact(text)
    assert redact(text).split("\n").index("error: b") == text.split("\n").index("error: b")


def drawn(length, alphabet=string.ascii_letters + string.digits, seed=0):
    return "".join(random.Random(seed).choices(alphabet, k=length))


FORMS = """
docker login -u ada -p § reg.example
helm registry login reg.example -p '§'
echo § | docker login --password-stdin
mysql -uroot -p§
sshpass -p § ssh host
twine upload -p § dist/a.whl
redis-cli -h cache -a §
sqlcmd -S db -U sa -P §
dotnet nuget push a.nupkg -k §
nuget setApiKey §
cargo login §
curl -su ada:§ host.example
curl -b 'sid=§' host.example
skopeo copy --dest-creds ada:§ a b
keytool -list -storepass §
apksigner sign --ks-pass pass:§
openssl pkcs12 -passin pass:§
signtool sign /f a.pfx /p §
npm config set //reg.example/:_authToken §
poetry config http-basic.corp ada §
poetry config pypi-token.corp §
bundle config gems.example ada:§
aws configure set aws_secret_access_key §
mvn -Dsonar.password=§
cmake -DAPI_TOKEN:STRING=§
ENV DB_PASS §
MYSQL_PWD=§
MAPS_KEY=§
REPO_CREDENTIALS=ada:§
PASSWORD    = §
PASSWORD=-§
PASSWORD=ab&§
PASSWORD="§
TOKEN := §
$env:API_TOKEN = "§"
os.environ["API_TOKEN"] = '§'
define('DB_PASSWORD', '§');
get(url, auth=("ada", "§"))
password:\t§
**Password**: §
npmAuthToken: §
"auth": "§=="
{\\"password\\":\\"§\\"}
:password => "§"
- name: DB_PASSWORD\\n  value: §
machine git.example login ada password §
  password §
db.example:5432:app:ada:§
storePassword "§"
credentials { password '§' }
<gpg.passphrase>§</gpg.passphrase>
<add key="ClearTextPassword" value="§" />
BUNDLE_GEMS__EXAMPLE: "ada:§"
AccountName=a;AccountKey=§==;
Server=db;Uid=sa;Pwd=§;
jdbc:oracle:thin:ada/§@db
ada:§@tcp(db:3306)/app
redis://:§@cache:6379
https://ada@corp.example:§@index.example/x
export http_proxy=ada:§@proxy:8080
https://files.example/a?X-Goog-Signature=§&b=1
https://git.example/a?private_token=§
Authorization: ApiKey §
PRIVATE-TOKEN: §
X-Api-Key: §
Cookie: theme=dark; session=§
::add-mask::§
htpasswd -b users ada §
ConvertTo-SecureString "§" -AsPlainText
CREATE USER ada IDENTIFIED BY '§';
{"accessToken": "§"}
""".strip("\n").split("\n")


@pytest.mark.parametrize("form", FORMS)
def test_a_secret_goes_by_where_it_stands_however_it_looks(form):
    for secret in ("marmalade", "Tr0ub4dor", drawn(12), drawn(40, "0123456789abcdef")):
        text = redact(form.replace("§", secret).replace("\\n", "\n"))
        assert "[redacted]" in text and secret[-6:] not in text
        assert redact(text) == text


@pytest.mark.parametrize("prefix", ["sk_live_", "glrt-", "xapp-", "whsec_", "hvs.", "rubygems_"])
def test_a_token_goes_by_its_shape(prefix):
    assert redact(f"refused {prefix}{'a' * 24}!") == "refused [redacted]!"


@pytest.mark.parametrize("form", ["refused §.", "UPLOAD=§", "GET https://repo.example/§/simple"])
@pytest.mark.parametrize(
    "alphabet",
    [
        string.ascii_letters,
        string.ascii_letters + string.digits,
        string.ascii_letters + string.digits + "+/",
        string.ascii_letters + string.digits + "-_",
        string.ascii_lowercase + string.digits,
        string.ascii_uppercase + string.digits,
    ],
)
def test_a_long_random_value_goes_with_no_name_beside_it(form, alphabet):
    secrets = [drawn(40, alphabet, seed) for seed in range(300)]
    texts = {secret: redact(form.replace("§", secret)) for secret in secrets}
    shown = [s for s, text in texts.items() if any(s[n : n + 20] in text for n in range(21))]
    assert len(shown) <= 3  # now and then, chance spells something like a name or a path


def test_a_hash_stays():
    sha, base32 = drawn(40, "0123456789abcdef"), drawn(32, string.ascii_lowercase + "234567")
    for text in (
        f"HEAD is now at {sha}",
        f"GIT_COMMIT={sha}",
        f"https://git.example/a/b/commit/{sha}",
        f"widget@sha256:{sha}{sha[:24]}",
        f"wanted sha512-{drawn(86)}== but got sha512-{drawn(86, seed=1)}==",
        f"downloaded: h1:{drawn(43)}=",
        f'checksum = "{drawn(43)}"',
        f"/nix/store/{base32}-zlib-1.3/lib",
        f"/opt/spack/linux/zlib-1.3-{base32}/lib",
        f"/var/folders/ab/{drawn(30)}/T/a.o",
        f"/tmp/{drawn(24)}/a.o",
    ):
        assert redact(text) == text
