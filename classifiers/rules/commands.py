"""Reads the commands and options that a fix quotes as an action, and tells a workaround."""

import shlex
from collections.abc import Iterable
from dataclasses import replace

from classifiers.diagnosis import Action
from classifiers.rules.matcher import compiled

_APT = r"(?:sudo )?apt(?:-get)?(?: -\S+)* install (.+)"
_PACKAGE = r"[a-z0-9][a-z0-9+.-]{1,99}"
_APT_OPTIONS = ("-y", "--yes", "-q", "-qq", "--no-install-recommends")
_SUBMODULES = r"git submodule update(?: --(?:init|recursive|force))+"
_BUILDS_AGAIN = (
    r"(?:make|ninja|cmake --build \S+|(?:sudo )?apt(?:-get)? update)(?: -j\d*)?|cargo install"
)
_CONFIGURES = r"cmake|\./configure|meson|setup|\.\.?|-[BS]|build|export"
_PREPARES = (
    r"(?:(?:python3? -m |uv )?pip|npm) install .+|python -m ensurepip.*|autoreconf -fi|"
    r"go (?:mod|get) .+|cargo (?:add .+|update.*|vendor)|npm update .+|bundle update .+|"
    r"conan profile detect.*"
)
_PIP = r"(?:python3? -m |uv )?pip install (.+)"
_BOUNDED = r"[\w.-]+(?:<|==|>=)[\w.]+"
_INCLUDE = r"#include (<[\w./]+>)"
_VARIABLE = r"([A-Z][A-Z\d_]*)=(.*)"

# What a project can be built without. To turn anything else on or off is no less a workaround,
# unless it only chooses how to link or where to look.
_ONLY_A_CHOICE = (
    r"(?i)shared|static|system|bundled|vendored|external|rpath|scan_for_modules|"
    r"dependency-tracking|^--no(?:enable_bzlmod|incompatible_)|isolation|^--incompatible_|"
    r"(?:^-D|_)(?:no|disable|skip|without)_\w+=(?:off|false|no|0)$"
)
_TAKES_AWAY = (
    r"(?i)^-D[\w.:-]+=(?:off|false|no|0|disabled)$|^-D(?:\w+_)?(?:no|disable|skip|without)_\w+=|"
    r"^--(?:disable|without)-|^--(?:enable|with)-\S+=no$|^-D\S*skip|^-Ddoclint=none|"
    r"^--no-(?:default-features|root|install-project|strict-peer|deps)|^--ignore-|"
    r"^--(?:legacy-peer-deps|force|frozen|allow_yanked\S+)$|^-x$|features=-|"
    r"(?:^|=)(?:-Wno-|-w$|-fpermissive|-fno-stack-protector|-allow-unsupported|-checklinkname=0)|"
    r"allow-shlib-undefined|undefined-version|allow-multiple-definition|"
    r"^(?:CGO_ENABLED|USE_\w+|\w+_INSTALL_BINARY)=0$|^\w*SKIP\w*="
)


def action_of(command: str) -> Action | None:
    """For one command, or a run of options and variables. None for any other code."""
    command = " ".join(command.split())
    if install := compiled(_APT).fullmatch(command):
        names = tuple(word for word in install[1].split() if word not in _APT_OPTIONS)
        is_valid = names and all(map(compiled(_PACKAGE).fullmatch, names))
        return Action(packages=names) if is_valid else None
    if compiled(_SUBMODULES).fullmatch(command):
        return Action(submodules=True)
    if compiled(_BUILDS_AGAIN).fullmatch(command):
        return Action()
    if include := compiled(_INCLUDE).fullmatch(command):
        return Action(include=include[1])
    if command.startswith("unset "):
        return Action(drop=tuple(command.split()[1:]))
    if compiled(_PREPARES).fullmatch(command):
        return Action(setup=(command,))
    return _of_settings(command)


def together(actions: Iterable[Action]) -> Action | None:
    """None if they ask for nothing."""
    whole = Action()
    for part in actions:
        whole = Action(
            packages=tuple(dict.fromkeys(whole.packages + part.packages)),
            env={**whole.env, **part.env},
            flags=whole.flags + part.flags,
            submodules=whole.submodules or part.submodules,
            drop=whole.drop + part.drop,
            setup=whole.setup + part.setup,
            include=whole.include or part.include,
        )
    return None if whole == Action() else marked(_with_pins(whole))


def marked(action: Action) -> Action:
    """As a workaround, if it does without a target, a test, a check or a feature."""
    settings = [*action.flags]
    for name, value in action.env.items():
        # A macro such as `-DX=0` is no option of the build.
        options = [word for word in value.split() if not word.startswith("-D")]
        settings += options if name.endswith("FLAGS") else [f"{name}={value}"]
    takes_away = any(
        compiled(_TAKES_AWAY).search(each)
        and ("-W" in each or not compiled(_ONLY_A_CHOICE).search(each))
        for each in settings
    )
    return replace(action, is_workaround=True) if takes_away else action


def _of_settings(command: str) -> Action | None:
    try:
        words = [w for w in shlex.split(command) if not compiled(_CONFIGURES).fullmatch(w)]
    except ValueError:
        return None
    env: dict[str, str] = {}
    flags: list[str] = []
    for word in words:
        if "$" in word:  # only a shell knows its value
            return None
        if variable := compiled(_VARIABLE).fullmatch(word):
            env[variable[1]] = variable[2]
        elif word.startswith("-") or (flags and flags[-1] in ("--extra", "--group")):
            flags.append(word)
        else:
            return None
    return Action(env=env, flags=tuple(flags))


def _with_pins(action: Action) -> Action:
    """To install one bounded release is to pin it, which the build's own install then respects."""
    install = compiled(_PIP).fullmatch(action.setup[0]) if len(action.setup) == 1 else None
    wanted = install[1].strip('"') if install and not action.flags else ""
    is_a_pin = compiled(_BOUNDED).fullmatch(wanted) and not wanted.startswith("pip<")
    return replace(action, setup=(), pins=(wanted,)) if is_a_pin else action
