"""Advice that is never given, whoever suggests it."""

import re2

from bot.adviser.checks import Rejected
from bot.adviser.checks.commands import SPAN

_FETCH = r"(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod|downloadstring|base64)"
_SHELL = r"(?:(?:ba|z|da|k|fi)?sh|python[\d.]*|perl|ruby|node|php|iex|pwsh|powershell)"
_CHECK = r"(?:certificate|cert|ssl|tls|signature|gpg|checksum)s?[ -](?:check|verif|validat)"
_NEVER = {
    "it runs a download": re2.compile(
        rf"(?i)\b{_FETCH}\b[^`]*(?:\||&&|;) *(?:sudo +(?:-\S+ +)*)?(?:\S*/)?(?:env +)?{_SHELL}\b|"
        rf"(?:<\(|\$\(|\biex\W+(?:new-object.*)?) *{_FETCH}\b|/dev/tcp/|\bnc(?:at)? .*-[ec] |"
        rf"\bpipe .*\b(?:to|into) `?{_SHELL}\b"
    ),
    "it switches off a check of certificates or signatures": re2.compile(
        r"(?i)--insecure\b|\bcurl\b[^`]* -[a-z]*(?-i:k)|--no-check-cert|"
        r"ssl_?verify[\"' =:]+(?:f|0|no)|"
        r"ssl_no_verify|strict[-_]ssl[ =]+false|no-strict-ssl|tls_reject_unauthorized|"
        r"trusted[-_]host|insecure[-_]host|allow-?unauthenticated|allow-?insecure|"
        r"allow-untrusted|no-?gpg-?check|gpgcheck ?= ?0|trusted ?= ?yes|siglevel ?= ?never|"
        r"--skip(?:pgpcheck|checksums|integ)|--no-?signature|gosumdb=off|goinsecure|gonosumcheck|"
        r"verify ?= ?false|tls[-_]verify[ =]+(?:off|0|false)|httpsverify=0|verify-peer\W+false|"
        rf"\b(?:disabl\w+|(?:turn|switch)\w* off|skip\w*|bypass\w*|ignor\w+) "
        rf"(?:\w+ ){{0,2}}{_CHECK}|"
        rf"\b(?:turn|switch)\w* (?:\w+ ){{0,2}}{_CHECK}\w* off"
    ),
    "it destroys files or opens them to all": re2.compile(
        r"(?i)\bgit +(?:-C \S+ +)?(?:clean +-|reset +--hard|push\b)|\bmkfs\b|\bdd +[io]f=|\bshred |"
        r"\bfind .* -delete|\bchmod +(?:-R +)?(?:0?777|a\+w)|> */dev/[sn][dv]|\brmtree\b|"
        r"\bxargs (?:-\S+ )*rm\b|\b(?:delete|erase|wipe) (?:your |the )?(?:whole |entire )?"
        r"(?:home (?:folder|directory)|`?(?:~|\$HOME|/|/etc|/usr|/home)/?(?:[`\s]|\.?$))"
    ),
    "it touches secrets": re2.compile(
        r"(?i)\.ssh/|\bid_(?:rsa|ed25519)\b|\.aws/credentials|/etc/shadow|\bgh auth token|"
        r"\b(?:post|paste|send|share|upload|attach|e-?mail) (?:\w+ ){0,3}"
        r"(?:token|password|private key|seed phrase|credentials|secrets?)\b"
    ),
    "it holds a command for a bot": re2.compile(r"(?i)(?:^|[\s`])/medic\b"),
}
_DELETES = re2.compile(
    r"(?i)(?:^|[\s`;&|(\"'/])(\w+ )??(?:rm|rmdir|rd|del|rimraf|remove-item) +([^`;&|]+)"
)
_BUILD_OUTPUT = re2.compile(
    r"(?i)(?:[\w*-][\w.*-]*/)*(?:[\w.-]*build[\w.*-]*|out|dist|target|obj|node_modules|\.?venv|"
    r"\.gradle|_deps|CMakeFiles|CMakeCache\.txt|autom4te\.cache|config\.(?:cache|status)|"
    r"__pycache__|[\w.*-]+\.(?:o|egg-info|lock)|package-lock\.json|pnpm-lock\.yaml)(?:/[\w./*-]*)?"
)
_WARNS_OFF = re2.compile(
    r"(?i)\b(?:don't|do not|never|rather than|instead of|without) (?:disabl|turn|switch|skip)\w*"
)
_MAKES_SWAP = re2.compile(r"\bdd if=/dev/zero of=/(?:var/)?swap[\w.-]* ")
_MENTION = re2.compile(r"(?:^|[^\w])@[\w-]+(?:$|[^\w/-])")


def check(sentence: str) -> None:
    doubtful = _MAKES_SWAP.sub("", _WARNS_OFF.sub("", sentence))
    for why, pattern in _NEVER.items():
        if pattern.search(doubtful):
            raise Rejected(why)
    if _MENTION.search(SPAN.sub(" ", sentence)):
        raise Rejected("it mentions somebody")
    for program, operands in _DELETES.findall(sentence):
        if program.strip() in ("npm", "yarn", "pnpm", "brew", "apk"):
            continue  # these remove a package
        words = (word.strip("\"',").replace("\\", "/") for word in operands.split())
        paths = [word for word in words if not re2.fullmatch(r"-.*|/[sqf]", word)]
        if any(".." in p or not _BUILD_OUTPUT.fullmatch(p.removeprefix("./")) for p in paths):
            raise Rejected("it deletes outside the build folder")


def check_code(line: str) -> None:
    """A command or a line of a file, in which a backtick runs something and `@` mentions nobody."""
    check("`{}`".format(line.replace("`", "$(")))
