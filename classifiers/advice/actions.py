"""Fills in the action of a rule's fix: as it is written out, or from the code in the fix's text."""

from collections.abc import Iterator
from dataclasses import replace

from classifiers.diagnosis import Action, Platform
from classifiers.rules.commands import action_of, marked, together
from classifiers.rules.placeholders import PLACEHOLDER, Values
from classifiers.rules.schema import ActionTemplate, FixTemplate

_SANDBOX = Platform("linux", "debian")
# For any other tool, a fresh build takes its flags from the environment.
_WITH_OWN_SPELLING = {"bazel", "go", "uv"}
# These answer with their own words, whatever the log says.
_OWN_WORDS = ("|install", "|runtime", "|pypi", "_debian")


def action_for(fix: FixTemplate, values: Values) -> Action | None:
    """None when any part has no value: half an action would prove nothing."""
    if fix.action == "quoted":
        return quoted(fix.text, values)
    return _written_out(fix.action, values) if fix.action else None


def quoted(template: str, values: Values) -> Action | None:
    """What the template's code asks for, spelled for the sandbox. Other code only names things."""
    values = Values(values.names, _SANDBOX, _WITH_OWN_SPELLING.intersection(values.tools))
    parts = []
    for piece in _code_in(template):
        if (code := values.fill(piece)) is None:
            return None
        is_ours = all(p[0][:-1].endswith(_OWN_WORDS) for p in PLACEHOLDER.finditer(piece))
        for part in filter(None, map(action_of, code.split("`")[1::2])):
            if (part.packages or part.setup) and not is_ours:
                return None  # a log would choose what is installed or run
            parts.append(part)
    return together(parts)


def _code_in(template: str) -> Iterator[str]:
    """Its code spans, and the placeholders outside them, which may bring their own."""
    for number, piece in enumerate(template.split("`")):
        if not number % 2:
            yield from (found[0] for found in PLACEHOLDER.finditer(piece) if found["tables"])
        elif not PLACEHOLDER.match(piece):  # a name from the log, even if it looks like an option
            yield f"`{piece}`"


def _written_out(template: ActionTemplate, values: Values) -> Action | None:
    filled = {text: value for text in template.texts if (value := values.fill(text)) is not None}
    if len(filled) < len(set(template.texts)):
        return None
    action = Action(
        packages=tuple(name for text in template.packages for name in filled[text].split()),
        tools={tool: filled[text] for tool, text in template.tools.items()},
        env={name: filled[text] for name, text in template.env.items()},
        flags=tuple(filled[text] for text in template.flags),
        submodules=template.submodules,
        drop=tuple(filled[text] for text in template.drop),
        setup=template.setup,
        pins=tuple(filled[text] for text in template.pins),
        include=filled[template.include],
    )
    if template.workaround is None:
        return marked(action)
    return replace(action, is_workaround=template.workaround)
