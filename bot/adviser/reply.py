"""The one form in which the model replies, whether it asks for look-ups or answers."""

from typing import Any, Literal, get_args

from pydantic import BaseModel, Field, ValidationError

from bot.errors import BuildmedicError
from classifiers.diagnosis import Owner

What = Literal["grep", "read", "list", "history", "commit", "refs", "search", "thread", "package"]
Verdict = Literal["look", "answer", "unknown", "not_build"]


class Fault(BuildmedicError):
    """No usable reply came. The message is for the operator."""

    def __init__(self, message: str, tokens: int | None = 0) -> None:
        super().__init__(message)
        self.tokens = tokens  # that it cost all the same; None if there is no telling


# The defaults are for servers that take a schema as a mere hint.


class LookUp(BaseModel, frozen=True):
    what: What
    text: str = ""
    path: str = ""
    line: int = 0
    at: str = ""


class Statement(BaseModel):
    text: str = ""
    rests_on: list[str] = []


class Planned(BaseModel):
    command: str = ""
    variables: list[str] = []
    packages: list[str] = []
    versions: list[str] = []
    ref: str = ""


class Edit(BaseModel):
    path: str
    search: str
    replace: str


class Fixed(BaseModel):
    edits: list[Edit] = []
    settings: list[str] = []


class Reply(BaseModel):
    verdict: Verdict
    look_ups: list[LookUp] = []
    title: str = ""
    cause: Statement = Statement()
    steps: list[Statement] = []
    ask: str = ""
    owner: Owner = "unknown"
    drop: list[str] = []
    foreign: list[str] = []
    # Each of these answers another question than a diagnosis, and then stands alone.
    plan: Planned = Field(Planned(), exclude=True)
    fix: Fixed = Field(Fixed(), exclude=True)


def parse(text: str) -> Reply:
    """Such servers also put a fence or a sentence round the object."""
    try:
        return Reply.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"])) or "the whole"
        raise Fault(f"the reply doesn't fit the schema ({where}: {problem['type']})") from None


def schema(may_look: bool, form: dict[str, Any]) -> dict[str, Any]:
    """Without references, limits or optional keys, which some servers refuse."""
    look_up = _object(
        what=_one_of(get_args(What)), text=_TEXT, path=_TEXT, line={"type": "integer"}, at=_TEXT
    )
    verdicts = get_args(Verdict)[0 if may_look else 1 :]
    return _object(thoughts=_TEXT, verdict=_one_of(verdicts), look_ups=_list(look_up), **form)


def _object(**properties: dict[str, Any]) -> dict[str, Any]:
    closed = {"required": list(properties), "additionalProperties": False}
    return {"type": "object", "properties": properties, **closed}


def _list(items: dict[str, Any]) -> dict[str, Any]:
    return {"type": "array", "items": items}


def _one_of(values: tuple[str, ...]) -> dict[str, Any]:
    return {"type": "string", "enum": list(values)}


_TEXT = {"type": "string"}
_TEXTS = _list(_TEXT)
_STATEMENT = _object(text=_TEXT, rests_on=_TEXTS)
DIAGNOSIS_FORM = {
    "title": _TEXT,
    "cause": _STATEMENT,
    "steps": _list(_STATEMENT),
    "ask": _TEXT,
    "owner": _one_of(get_args(Owner)),
    "drop": _TEXTS,
    "foreign": _TEXTS,
}
PLAN_FORM = {
    "plan": _object(command=_TEXT, variables=_TEXTS, packages=_TEXTS, versions=_TEXTS, ref=_TEXT)
}
FIX_FORM = {
    "fix": _object(edits=_list(_object(path=_TEXT, search=_TEXT, replace=_TEXT)), settings=_TEXTS)
}
