"""Takes secrets and people's names out of a text before it is quoted or stored."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain
from typing import Any

import re2

from classifiers.reading.randomness import looks_random, random_spans

_HIDDEN = b"[redacted]"

_TOKENS = (
    rb"gh[pousr]_[A-Za-z0-9]{30}[\w.-]*|ghs_\d+_[\w.-]{16,}|github_pat_\w{20,}"
    rb"|gl(?:pat|dt|rt|ptt|cbt)-[\w.-]{16,}|npm_[A-Za-z0-9]{30,}|pypi-Ag[\w-]{20,}"
    rb"|hf_[A-Za-z0-9]{30,}|(?:xox[abeprs]|xapp)-[\w-]{10,}|A[KS]IA[0-9A-Z]{16}|AIza[\w-]{30,}"
    rb"|ya29\.[\w.-]{20,}|dckr_pat_[\w-]{16,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}"
    rb"|\b(?:gh[pousr]_[A-Za-z0-9]{16,}|sk-[\w-]{20,}|[sr]k_(?:live|test)_[\w-]{8,}"
    rb"|(?:whsec|rubygems|do[opr]_v1|shp(?:at|ca|ss)|sq[apu]|pul|bkua|sbp)[_-][[:alnum:]]{24,}"
    rb"|SG\.[\w-]{16,}\.[\w-]{16,}|hv[sb]\.[\w-]{20,}|(?:SK|dapi|key-)[0-9a-f]{32}\b"
    rb"|[0-9a-f]{32}-us\d+|(?:GOCSPX|PMAK|AGE-SECRET-KEY)-[\w-]{20,}|AKCp\w{20,})"
)

# Names, from those that always stand for a secret to those that only may.
_PASSWORD = rb"(?:pass(?:w(?:or)?d|_?phrase|code)|[_.-](?:pass|pwd?)|(?:store|key|ssh|db)pass)"
_SECRET = (
    rb"(?:secret|token|_auth|[_.-](?:credentials?|creds)|(?:api|access|account|app|auth|client"
    rb"|secret|private|signing|encryption|license|master|deploy|subscription)[_-]?key(?:_base)?)"
)
_EITHER = rb"(?:" + _PASSWORD + rb"|" + _SECRET + rb")"
_PERHAPS = (
    rb"(?:" + _EITHER + rb"s?(?:[_.-]\w+)?|key|key-data|\b(?:auth|pass|pw|pwd|sid|credentials?)"
    rb"|[_.-](?:pat|salt|auth)|\.login|sess(?:ion)?(?:[_-]?id)?|cookie)"
)

_CLOSE = rb"""[\\"'\]*`]*"""  # of a name
_EQUALS = _CLOSE + rb"(?::STRING)?[ \t]*(?:=>|[:?]?=)[ \t]*"
_COLON = _CLOSE + rb"[ \t]*:(?:\*\*)?[ \t]*"
_QUOTED = rb"""\\"[^"\n]+"|"(?:[^"\\\n]|\\.)+"|'[^'\n]+'|`[^`\s]+`"""
# It may have lost its closing quote. What starts with `=` or `:` belongs to `==` or `::`.
_VALUE = rb"(" + _QUOTED + rb"""|["']?[^\s"'`=:](?:[^\s"'`]|["']\w)*)"""
_ARGUMENT = rb"(" + _QUOTED + rb"""|[^\s"'`=:-][^\s"'`]*)"""
_PLAIN_VALUE = rb"""(["']?[\w./+~-][\w./+=~!@#%^*-]{7,}["']?)"""
_AFTER_USER = rb"""["']?[^\s:%]+[:%]([^\s"'`/][^\s"'`]*)"""
_COOKIES = rb"""["']?[\w.-]+=([^\s"'`;]+(?:; ?[\w.-]+=[^\s"'`;]*)*)"""

_COMMAND = rb"(?:^|[^\w/]|(?:bin|x64|x86|\.)/)"  # not a folder, as in `-L/lib/mysql -pthread`
# Tools, and the option by which each takes a secret. To other tools it means something else.
_OPTIONS = {
    rb"login|twine|conan user|mongo(?:sh|dump|restore)?|sshpass|\w+-keychain": rb"-p[ =]?"
    + _ARGUMENT,
    rb"mysql(?:dump|admin)?|mariadb|7za?|unrar": rb"-p" + _ARGUMENT,
    rb"(?i:signtool)": rb"[/-]p " + _ARGUMENT,
    rb"sqlcmd|zip|unzip|security import": rb"-P " + _ARGUMENT,
    rb"redis-cli": rb"-a " + _ARGUMENT,
    rb"ldap[a-z]+": rb"-w " + _ARGUMENT,
    rb"nuget|openssl": rb"-k " + _ARGUMENT,
    rb"ssh-keygen": rb"-N " + _ARGUMENT,
    rb"htpasswd": rb"-\w*b\w* \S+ \S+ " + _ARGUMENT,
    rb"net use": rb"/user:\S+ " + _ARGUMENT,
    rb"gpg2?": rb"<<< ?" + _ARGUMENT,
    rb"codecov|anaconda": rb"-t " + _ARGUMENT,
    rb"curl": rb"(?:-b|--cookie) " + _COOKIES,
    rb"curl|https?|smbclient": rb"(?:-[a-zA-Z]*u|-[Ua]|--(?:proxy-)?user|--auth)[ =]?"
    + _AFTER_USER,
}

_REFERENCE = (
    rb"\$(?:(?-i:[A-Z_][A-Z0-9_]*)|[A-Za-z_:]+|\d)(?:[/.&]\S*)?"
    rb"|\$\{[\w.]+\}\S*|\$?\{\{.*|\$\(.*|%\w+%|%s"
    rb"|#?\{[a-z_.]*\}?|<[A-Za-z _-]*>?|\[[a-z_-]+\].*|\*\*none\*\*"
)
_CODE = (
    rb"[&*!(]*(?:[a-z_][a-z_0-9]*(?:::|->)[a-z_~].*|[a-z_.]+[(\[<][a-z_.,:&()\[\]<>]*"
    rb"|(?:self|this|os|process|env|secrets|config|settings|args|project|System)\.[a-z_].*)"
)
# What follows a telling name in an ordinary log: a version, a switch, a type, or more words.
_HARMLESS = (
    rb"""(?i)[\\"'`]*(?:[<>=~^]*v?\d{1,4}(?:\.[\d*]{1,4})+|\d{1,2}|\d{2,5}:\d{2,5}|on|off|yes|no"""
    rb"|true|false|none|null|nil|undefined|command|not|is|was|the|new|await|required|string|str"
    rb"|unbound|parameter|error|failed|cannot|could|unable|missing|invalid|expected|unknown|must"
    rb"|[=~^]*v?\d+\.\d+\.\d+[.+=-][\w.+-]*|filename=.*"
    rb"""|read|write|password|token|[^\w\x80-\xff]+|%b|%b)[\\"'`]*[,;.:)]*""" % (_REFERENCE, _CODE)
)
_PLACE = rb"""["']?(?:[~.]*/[a-z_.-]+/|\.+/|\w:[\\/]|https?://)\S*|\S+\.(?:pem|key|json|gpg|asc)"""

# Names that only look telling.
_INNOCENT = (
    rb"(?i)(?:(?:pub|public|cache|pgp|gpg)[_-]?key(?:token)?|NOPASSWD|mailto|/passwd|webtoken"
    rb"|sha\d*|md5|hash|digest|commit|revision|version|checksum|[\d_](?:sum|rev|ref|tag)"
    rb"|(?:build|run|image|container)_id)[\"' :=]+\z"
)


def _is_given(value: bytes) -> bool:
    return not _compiled(_HARMLESS).fullmatch(value)


def _is_no_place(value: bytes) -> bool:
    """A key is often named by the file that holds it."""
    return _is_given(value) and not _compiled(_PLACE).fullmatch(value)


def _is_no_word(value: bytes) -> bool:
    value = value.strip(b"\"'.")
    has_digit = any(digit in value for digit in b"0123456789") and not value.isdigit()
    is_mixed = value.isalnum() or not (value.islower() or value.isupper())
    is_random = looks_random(value) and (len(value) >= 16 or not value.islower())
    return _is_no_place(value) and ((has_digit and is_mixed) or is_random)


# Each pattern's group is a value. It is a secret if it passes the test, or if there is none.
_SECRETS: dict[bytes, Callable[[bytes], bool] | None] = {
    rb"(" + _TOKENS + rb")": None,
    # Addresses. A password may hold a slash, unless it then reads as a port and a path.
    rb"://([^\s/:\[]*:[^\s/]+|[^\s/:@\[]*:\d*[^\s/\d][^\s@]*|[\w.~%-]{16,})@": None,
    rb"https?://([\w.~%-]{8,})@": _is_no_word,
    rb"(?i:proxy|url|uri|dsn|-x)[\"']?[ =:]+[\"']?[\w.\\%@-]+:([^\s/\"']+)@\w": _is_given,
    rb"(?:^|[\s=\"'(])[\w.-]+:([^\s/:@\"']{4,})@(?:(?:[a-z][\w-]*\.)+[a-z]{2,}\b|tcp\("
    rb"|\d+\.\d+\.\d+\.\d+|[a-z-]+:\d+\b|localhost)": _is_given,
    rb"(?:jdbc:oracle:\w+:|sqlplus )\w+/([^\s@]+)@": _is_given,
    rb"(?i)(?:[?&]|&amp;)(?:[\w-]*(?:signature|credential|" + _EITHER + rb")|sig|jwt|key|auth|pwd"
    rb"|pass|code|hmac|ticket)=([^\s&\"'`)]+)": _is_given,
    rb"(?:hooks\.[\w.]+/services|/api/webhooks|/webhookb2)/([\w/@-]{16,})": None,
    rb"(?:/t/|/bot)([a-z]{2}-[\w-]{30,}|\d+:[\w-]{16,})": None,
    # Headers.
    rb"(?i)authorization" + _CLOSE + rb" ?(?:=>|[:=]|,\B)[ \t]*[\\\"']*(?:[a-z]{3,9} +)?"
    rb"([\w.+/=~:-]{8,})": _is_given,
    rb"\bBearer ([\w.+/=~-]{16,})": None,
    rb"(?i)cookie" + _COLON + _COOKIES: _is_given,
    # Variables and settings.
    rb"(?i)(?:" + _PASSWORD + rb"\d*|; ?pwd|\b(?-i:PASS|pwd))" + _EQUALS + _VALUE: _is_given,
    rb"(?i)" + _SECRET + _EQUALS + _VALUE: _is_no_place,
    rb"(?:[A-Z0-9]_(?:KEY|PAT)|\bCREDENTIALS)" + _EQUALS + _VALUE: _is_no_place,
    rb"\b[A-Z][A-Z0-9_]+=[\"']?([0-9a-f]{32,})\b": _is_given,
    rb"(?i)(?:password|passphrase|(?:\b|_)passwd)" + _COLON + _VALUE: _is_given,
    rb"(?i)(?:\w[_.-](?:secret|token|pwd|(?-i:PASS))|(?:api|access|secret)[_-]?key|x-auth|-art-api"
    rb"|(?:auth|access|refresh|api|client)(?:Token|Secret|Ident)"
    rb"|[\"'](?:auth|secret|pass|(?:identity)?token)[\\\"']+)" + _COLON + _VALUE: _is_no_place,
    rb"BUNDLE_\w+__\w+(?:=|: )[\"']?([^\s\"':]+:[^\s\"'/][^\s\"']*)": _is_given,
    rb"(?i)<[\w.-]*" + _EITHER + rb">([^<\n]+)</": _is_no_place,
    rb"(?i)\b(?:name|key)[\"']?(?:=|: ?)[\"']?[\w.-]*" + _EITHER + rb"[\"',]*\s+"
    rb"[\"']?value[\"']?(?:=|: ?)" + _VALUE: _is_given,
    rb"(?i)(?:(?:store|key|with |^[ \t]*|[{;] *)password[ (]+|identified by "
    rb"|\(['\"][\w.]+" + _EITHER + rb"['\"], *"
    rb"|\bset\(\w*" + _EITHER + rb" +)(" + _QUOTED + rb")": _is_given,
    rb"(?i)(?:\bauth ?= ?|(?:BasicAuth|Credentials?))\((?:[\"'][^\"'\n]*[\"'], *)+("
    + _QUOTED
    + rb")\)": _is_given,
    rb"(?:\b(?:machine|login)[ \t]+\S+\s+password[ \t]+)(\S+)": _is_given,  # .netrc
    rb"^[ \t]*password[ \t]+(\S+)[ \t\r]*$": _is_given,
    rb"(?:^|\s)[\w.*-]+:5432:[\w*-]+:[\w-]+:(\S+)": _is_given,  # .pgpass
    # Commands.
    rb"(?i)(?:(?:^|\s)--?[\w.-]*"
    + _EITHER
    + rb"|--pass|--otp|\s-pw)[ \t]+"
    + _ARGUMENT: _is_no_place,
    rb"(?i)\b(?:(?-i:ENV)|setx|setenv|set(?: -\w+)?|config(?: --?\w+)*) \S*"
    rb"(?:%b|_key|(?:-token|-oauth|bearer)\.\S+)[\"']?[ \t]+" % _EITHER + _ARGUMENT: _is_no_place,
    rb"\bhttp-basic\.\S+ \S+ " + _ARGUMENT: _is_given,
    rb"(?:\bbundle config (?:set )?(?:--\w+ )?\S+ |--(?:\w+-)?creds[ =])" + _AFTER_USER: _is_given,
    rb"\s-\S*pass(?:in|out|word)?[ =]pass:" + _VALUE: _is_given,
    rb"\s(?:-u|--user(?:name)?)[ =]\S+ -p " + _ARGUMENT: _is_given,
    **{
        _COMMAND + rb"(?:" + tools + rb")(?:\.exe\"?)?(?: [^\n|;&]*?)? " + option: _is_given
        for tools, option in _OPTIONS.items()
    },
    rb"\becho (?:-n )?%b *\|[^\n|]*(?:--password-stdin|--with-token|sudo -S|chpasswd)"
    % _ARGUMENT: _is_given,
    rb"(?:::add-mask::|\b(?:cargo|vault) login |(?i:setApiKey|ConvertTo-SecureString) )"
    + _ARGUMENT: _is_given,
    # Parsers say "unexpected token: foo", so after these only what is no word is a secret.
    rb"(?i)" + _PERHAPS + rb"(?:" + _EQUALS + rb"|" + _COLON + rb")" + _PLAIN_VALUE: _is_no_word,
    rb"(?i)(?:\b(?:password|token|secret|api.key|bearer)(?: is| was| for \S+:)?|--key|--auth) "
    + _PLAIN_VALUE: _is_no_word,
}
_PRIVATE_KEY = re2.compile(
    rb"(-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----)"
    # Its lines may carry a prefix, such as a quote mark, and its end may be cut off.
    rb"((?s:.{0,40}?[\w+/=]{40,})+(?s:.{0,120}?-----END [A-Z ]*PRIVATE KEY(?: BLOCK)?-----)?)"
)
_HOME_FOLDERS = [
    # Windows' names may hold spaces, so there the name runs to the next separator.
    re2.compile(rb"(?i)(\b[a-z]:?[\\/]+Users[\\/]+)([^\\/\n\"'<>|:*?]{1,40})([\\/])"),
    re2.compile(
        rb"(?m)((?:^|[^\w.]|[\s\"'=,]-[A-Za-z]+|^-[A-Za-z]+|\x1b\[[\d;]*[A-Za-z]"
        rb"|/(?:var|usr|mnt|data|export|nfs|net|gpfs|Data)\d*)/(?:home|Users)/"
        rb"|(?i:\b[a-z]:\\+Users\\+)|/_bazel_)([^\s\\/\"'`:;,()<>\[\]\x1b]+)()"
    ),
]


def redact(text: str) -> str:
    """The text without tokens, passwords and home folders' names. Line numbers don't change."""
    data = _PRIVATE_KEY.sub(_without_key, text.encode("utf-8", "replace"))
    patterns = list(_SECRETS)
    for index in sorted(_all_patterns().Match(data) or ()):
        data = _without(data, _secret_spans(data, patterns[index]))
    data = _without(data, random_spans(data))
    for folder in _HOME_FOLDERS:
        data = folder.sub(_without_name, data)
    return str(data.decode("utf-8", "replace"))


def _secret_spans(data: bytes, pattern: bytes) -> Iterator[tuple[int, int]]:
    is_secret = _SECRETS[pattern]
    for match in _compiled(pattern).finditer(data):
        start, end = match.span(1)
        is_innocent = _compiled(_INNOCENT).search(data[max(start - 24, 0) : start])
        if not is_secret or (not is_innocent and is_secret(data[start:end])):
            yield start, end


@cache
def _all_patterns() -> Any:
    """Most texts match none, which one pass shows."""
    patterns = re2.Set.SearchSet(_options())
    for pattern in _SECRETS:
        patterns.Add(b"(?m)" + pattern)
    patterns.Compile()
    return patterns


@cache
def _compiled(pattern: bytes) -> Any:
    return re2.compile(b"(?m)" + pattern, _options())


def _options() -> Any:
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1  # by bytes, which compiles to far less
    options.max_mem = 32 << 20
    return options


def _without(data: bytes, spans: Iterable[tuple[int, int]]) -> bytes:
    edges = [0, *chain.from_iterable(spans), len(data)]
    return _HIDDEN.join(data[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


def _without_key(match: Any) -> bytes:
    header, key = match.groups()
    return bytes(header + _HIDDEN + b"\n" * key.count(b"\n"))


def _without_name(match: Any) -> bytes:
    return bytes(match[0] if match[2] == b"linuxbrew" else match[1] + b"user" + match[3])
