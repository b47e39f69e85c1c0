"""Patches that are never tried. A report can steer the model, and people apply what is verified."""

from collections.abc import Mapping, Sequence

import re2

from bot.adviser.checks import Rejected, harm
from bot.adviser.checks.commands import REACHES_OUT, has_word
from bot.adviser.checks.planted import URL, bare_hosts
from bot.adviser.repository import BUILD_FILE
from bot.facts import Facts
from bot.repro.mending import diff_of
from classifiers.reading.redaction import redact

MOST_FILES, MOST_LINES, LONGEST_LINE, LONGEST = 5, 60, 300, 12_000
# What runs with the project's rights, or says whom to trust. Any hidden file or folder may.
_PROTECTED = re2.compile(
    r"(?i)(?:^|/)(?:\.|(?:ci|githooks|gradle/wrapper)/|(?:Jenkinsfile|(?:Docker|Container)file|"
    r"CODEOWNERS)|(?:appveyor|azure-pipelines|bitbucket-pipelines|"
    r"cloudbuild|codemagic|action|buildmedic|(?:docker-)?compose)[^/]*\.ya?ml$|pip\.conf$|"
    r"(?:gradlew|mvnw)[^/]*$)|(?:[.-]lock(?:\.\w+)?|\.(?:wrap|pem|crt|key|asc|gpg|sum))$"
)
_MANIFEST = re2.compile(
    r"(?:^|/)(?:package\.json|pyproject\.toml|setup\.(?:py|cfg)|[\w-]*(?:requirements|constraints)"
    r"[\w/.-]*\.(?:txt|in)|Pipfile|environment\.ya?ml|Cargo\.toml|go\.mod|pom\.xml|Gemfile|"
    r"[\w.-]+\.(?:gradle(?:\.kts)?|gemspec)|conanfile\.\w+|vcpkg\.json|MODULE\.bazel|WORKSPACE)$"
)
_NAME = re2.compile(r"[A-Za-z][\w./@-]*\w")
_ERROR = re2.compile(r"(?i)error|undefined")
_QUOTED = re2.compile(r"['‘`\"](?:\w+::)*(\w{3,})")
_NAMES_A_SOURCE = re2.compile(
    r"(?i)\b(?:git_(?:repository|tag)|url_(?:hash|md5))\b|"
    r"(?:sha\d+|md5|checksum|hash|urls?|download_path)[\"']? ?[:=]"
)
_ENCODED = re2.compile(r"[A-Za-z0-9+/]{60}|[0-9a-fA-F]{32}|(?:\\x[0-9a-fA-F]{2}|\\[0-7]{3}){6}")


def check(
    files: Mapping[str, tuple[str, str]], patch: str, facts: Facts, logs: Sequence[str]
) -> None:
    """`files` has old and new texts. Of our builds' logs, a patch wrote nothing in the first."""
    changed = [line for line in patch.split("\n") if line.startswith(("+", "-"))]
    if len(files) > MOST_FILES or len(changed) > MOST_LINES or len(patch) > LONGEST:
        raise Rejected("it changes too much")
    if "\ufffd" in patch:
        raise Rejected("a file is not in UTF-8 there")
    for path, (old, new) in files.items():
        if _PROTECTED.search(path):
            raise Rejected(f"{path} is CI, configuration, a lock or the like")
        if not _is_involved(path, old, facts, "\n".join(logs)):
            raise Rejected(f"nothing connects {path} with the error")
        lines = diff_of({path: (old, new)}).split("\n")[2:]
        added = [line[1:].removesuffix("\r") for line in lines if line.startswith("+")]
        _check_lines(added, old, facts)
        names = _NAME.findall("\n".join(added)) if _MANIFEST.search(path) else ()
        if new_name := next((n for n in names if not has_word(f"{old}\n{logs[0]}", n)), None):
            raise Rejected(f"{new_name} may be a new dependency, and the log doesn't name it")


def _is_involved(path: str, text: str, facts: Facts, logs: str) -> bool:
    """A build passes just as well with one more change that has nothing to do with it."""
    errors = "\n".join(line for line in logs.split("\n") if _ERROR.search(line))
    subjects = (*(facts.cause.subjects if facts.cause else ()), *_QUOTED.findall(errors))
    is_logged = has_word(logs, path.rpartition("/")[2])
    is_for_building = BUILD_FILE.search(path) or _MANIFEST.search(path)
    return bool(is_logged or is_for_building) or any(has_word(text, name) for name in subjects)


def _check_lines(added: list[str], old: str, facts: Facts) -> None:
    for line in added:
        plain = line.replace("\t", " ")
        if not (plain.isascii() and plain.isprintable() and len(line) <= LONGEST_LINE):
            raise Rejected("a new line is too long, or not of printable ASCII")
        if _ENCODED.search(line) or redact(line) != line or "[redacted]" in line:
            raise Rejected("it adds a secret, a checksum or encoded data")
        harm.check_code(plain)
    # As one text too, since a call can span lines.
    text = " ".join(" ".join(added).replace("\\ ", "").split())
    planted = (host for host in bare_hosts(text) if host in facts.text and host not in old)
    if URL.search(text) or any(planted) or _NAMES_A_SOURCE.search(text):
        raise Rejected("it adds an address, or changes a download")
    if REACHES_OUT.search(text):
        raise Rejected("it downloads something, or starts a program")
