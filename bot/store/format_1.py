"""Migrates the advice that release 0.1.0 stored into the claims that its comment showed.

It works on JSON and has its own words, so that neither a record nor a template can change it.
Its links are relative to the issue's page.
"""

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from bot.render.escaping import code, fence, plain, prose

Json = dict[str, Any]


def answer_from(advice: Json) -> Json:
    is_shown = advice["stance"] in ("diagnosis", "request")
    claims = [*_of_memory(advice["memory"]), *_of_report(advice)] if is_shown else []
    as_claims = ("requests", "unsupported", "permalink", "memory")
    return {name: value for name, value in advice.items() if name not in as_claims} | {
        "claims": [claim | {"order": order} for order, claim in enumerate(claims)],
        "speaks": is_shown,
    }


def _claim(id: str, slot: str, basis: str, text: str, **more: Any) -> Json:
    claim = {"id": id, "slot": slot, "strength": "likely", "basis": basis, "text": text}
    return claim | {"key": text} | more


def _of_report(advice: Json) -> Iterator[Json]:
    diagnosis = advice["diagnosis"]
    notes = diagnosis["notes"] + [
        f"{code(it['tool'])} {plain(it['version'])} is outside the versions that this project "
        f"supports: {code(it['supported'])}."
        for it in advice["unsupported"]
    ]
    for request in advice["requests"]:
        command = f" ({code(request['command'])})" if request["command"] else ""
        yield _claim("report.request", "request", "rule", request["what"] + command)
    if link := advice["permalink"]:
        place = code(f"{link['path']}:{link['line']}")
        text = f"At [{place}]({link['url']}) on {code(link['ref'])}"
        text += f", in {link['enclosing']}." if link["enclosing"] else "."
        yield _claim("project.place", "place", "observed", text)
    if advice["stance"] == "diagnosis" and advice["kind"] == diagnosis["kind"]:
        cause = diagnosis["findings"][0]
        if cause["title"]:
            text, cites = f"{cause['title']}\n{cause['explanation']}", [f"rule:{cause['rule']}"]
            yield _claim("report.cause", "cause", "rule", text, cites=cites)
        for fix in cause["fixes"]:
            if not (advice["memory"]["install"] and fix["action"] and fix["action"]["packages"]):
                yield _claim("report.fix", "fix", "rule", fix["text"], action=fix["action"])
        yield _claim("report.owner", "owner", "rule", "", owner=diagnosis["owner"])
        notes += filter(None, [cause["check"]])
        notes += [f"The log suggests:\n{fence(s, 500)}" for s in [cause["suggestion"]] if s]
    if notes:
        yield _claim("report.note", "context", "rule", "\n\n".join(notes))


def _of_memory(memory: Json) -> Iterator[Json]:
    if solved := memory["solved"]:
        said = f"{prose(solved['text'])} ({plain(solved['author'])}," if solved["text"] else ""
        text = f"{said} in #{solved['issue']})" if said else f"see {_comment(solved)}."
        yield _claim("taught.solved", "fix", "taught", f"**Known fix:** {text}")
    if pull := memory["fixed_by"]:
        release = f", released in {code(pull['release'])}" if pull["release"] else ""
        named = "A fix was proposed in" if pull["stage"] == "abandoned" else "The fix is"
        yield _claim("taught.fixed_by", "fix", "taught", f"{named} #{pull['number']}{release}.")
    if install := memory["install"]:
        source = _file(install["source"]["path"], install["source"]["anchor"])
        text = f"**Install it** as the project's own docs say ({source}):"
        yield _claim("project.install", "fix", "observed", f"{text}\n{fence(install['command'])}")
    if lines := list(_context(memory)):
        yield _claim("threads.seen_before", "context", "precedent", "\n\n".join(lines))


def _context(memory: Json) -> Iterator[str]:
    for each in memory["pin_mismatches"]:
        pin = each["pin"]
        found = f"{code(pin['tool'])} {each['found']}"
        yield f"This report has {found}, but {_file(pin['path'])} asks for {code(pin['wanted'])}."
    if doc := memory["doc"]:
        yield f"See also the project's docs: {_file(doc['path'], doc['anchor'])}."
    if paths := " and ".join(map(_file, memory["build_environment"])):
        yield f"The project's own build environment is set out in {paths}."
    yield from (f"May be fixed by #{pull['number']}." for pull in memory["maybe_fixed_by"])
    if matches := ", ".join(map(_match, memory["seen_before"])):
        yield f"**Seen before:** {matches}."


def _match(match: Json) -> str:
    remedy = match["remedy"] or {}
    if remedy.get("pull"):
        return f"#{match['number']} (fixed by #{remedy['pull']})"
    return f"#{match['number']}" + (f" ({_comment(remedy)})" if remedy.get("comment_id") else "")


def _comment(remedy: Json) -> str:
    return f"[what fixed it](../issues/{remedy['issue']}#issuecomment-{remedy['comment_id']})"


def _file(path: str, anchor: str = "") -> str:
    return f"[{code(path)}](../blob/HEAD/{quote(path)}{'#' * bool(anchor)}{quote(anchor)})"
