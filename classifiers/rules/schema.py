"""The format of a rule, for the built-in packs and a repository's own. See docs/rules.md."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from classifiers.diagnosis import Category, Kind, Owner

OneOrMore = Annotated[
    tuple[str, ...],
    BeforeValidator(
        lambda value: [value] if isinstance(value, str) else value,
        json_schema_input_type=str | tuple[str, ...],
    ),
]
Names = Annotated[OneOrMore, AfterValidator(lambda names: tuple(map(str.lower, names)))]


ROLES = ("cause", "generic", "wrapper", "decoy")  # trained weights depend on this order
ACTION_TOOLS = frozenset(
    {"gcc", "clang", "cmake", "meson", "ninja", "bazel", "python", "pip", "uv", "node", "npm"}
    | {"rust", "go", "java", "maven", "gradle", "cuda", "boost", "openssl"}
)
_SWITCHES = ("true", "false", "yes", "no", "on", "off")


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @field_validator("*", mode="wrap")
    @classmethod
    def _as_people_write_it(cls, value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        try:
            return validate(value)
        except ValidationError as error:
            fault = error.errors()[0]
            if (meant := _meant(value, fault["type"], fault["loc"])) is None:
                raise
            return validate(meant)

    @model_validator(mode="before")
    @classmethod
    def _as_a_switch(cls, value: Any) -> Any:
        """`digest: off` is short for `digest: {enabled: off}`."""
        is_switch = isinstance(value, str) and value.lower() in _SWITCHES
        return {"enabled": value} if is_switch and "enabled" in cls.model_fields else value


def _meant(value: Any, fault: str, place: tuple[str | int, ...]) -> Any:
    """What a value stands for, where its mistake has only one meaning."""
    if fault == "tuple_type" and not place:
        return [value]
    if fault == "literal_error" and isinstance(value, str):
        return _as_a_choice(value)
    if fault == "literal_error" and place[1:] == ("[key]",):
        return {_as_a_choice(key): item for key, item in value.items()}
    return None


def _as_a_choice(text: str) -> str:
    return "-".join(text.lower().replace("_", " ").split())


class When(Strict):
    """Every key that is given must hold; of a key's values, any one."""

    tool: Names = Field((), description="A build tool in use: bazel, cmake, pip, uv, npm...")
    not_tool: Names = Field((), description="None of these build tools is in use")
    os: Names = Field((), description="The host's system or distribution: macos, ubuntu...")
    owner: Names = Field((), description="Whose fault it probably is")
    shows: OneOrMore = Field((), description="A pattern that some line of the report matches")
    name: dict[str, str] = Field({}, description="A named group -> a pattern it must match whole")


class ActionTemplate(Strict):
    """How a sandbox applies the fix. Values may hold placeholders."""

    packages: OneOrMore = Field((), description="Debian packages to install")
    tools: dict[str, str] = Field({}, description="A tool -> the version to build with")
    env: dict[str, str] = Field({}, description="Environment variables to set")
    flags: OneOrMore = Field((), description="Added to the build command")
    submodules: bool = Field(False, description="Fetch the submodules")
    drop: OneOrMore = Field((), description="Options and variables to take out of the command")
    setup: OneOrMore = Field((), description="Shell commands that run first; no placeholders")
    pins: OneOrMore = Field((), description="Releases to hold pip, uv or npm to: cython<3")
    include: str = Field("", description="A header for the file that has the error: <cstdint>")
    workaround: bool | None = Field(
        None, description="It does without a target, test, check or feature. Default: by its flags"
    )

    @property
    def texts(self) -> tuple[str, ...]:
        """Those that may hold placeholders."""
        values = (*self.tools.values(), *self.env.values())
        return (*self.packages, *values, *self.flags, *self.drop, *self.pins, self.include)


class FixTemplate(Strict):
    text: str = Field(description="Markdown. Left out when a placeholder has no value")
    id: str | None = Field(
        None, pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", description="A name that outlives its wording"
    )
    category: Category | None = Field(None, description="What it asks for. Default: by its action")
    guess: bool = Field(False, description="Shown beside a likely remedy, and never alone")
    step: OneOrMore | None = Field(
        None, description="What one who has tried it typed. Default: its first backticked step"
    )
    when: When = Field(When(), description="Left out unless this holds")
    action: ActionTemplate | Literal["quoted"] | None = Field(
        None, description="How a build tries it. quoted: by the commands and options in its text"
    )
    tried: str | None = Field(None, description="Left out when the reporter's prose matches this")


Fixes = tuple[
    Annotated[
        FixTemplate,
        BeforeValidator(
            lambda value: {"text": value} if isinstance(value, str) else value,
            json_schema_input_type=str | FixTemplate,
        ),
    ],
    ...,
]


class Needs(Strict):
    """The error proves that the tool which ran was older than this."""

    tool: str = Field(description="The tool's lower-case name")
    at_least: str = Field(description="Its first version without this error")


class Rule(Strict):
    id: str = Field(
        pattern=r"^[a-z0-9]+([.-][a-z0-9]+)*$", max_length=80, description="Its lasting name"
    )
    match: OneOrMore = Field(description="RE2 patterns, searched in one line; any may match")
    unless: OneOrMore = Field((), description="The same line must match none of these")
    near: OneOrMore = Field((), description="One must match within 12 lines; may name groups")
    role: Literal["cause", "generic", "wrapper", "decoy"] = Field(
        "cause",
        description="generic: a real error that the rule can't explain; wrapper: says only that "
        "something else failed; decoy: looks like an error, and stops nothing",
    )
    kind: Kind | None = Field(None, description="Required for a cause")
    owner: Owner = Field("unknown", description="Whose fault the error is")
    subject: OneOrMore = Field((), description="The groups that, with the id, are the signature")
    title: str = Field("", description="One line without placeholders. Required for a cause")
    explain: str = Field("", description="A sentence whose placeholder has no value is left out")
    fixes: Fixes = Field((), description="What to try, the likeliest first")
    check: str | None = Field(None, description="One command that tells two causes apart")
    clean: bool = Field(False, description="The fix changes compilers or libraries: clear caches")
    versions: OneOrMore = Field((), description="Tools whose version to ask for, when not given")
    needs: Needs | None = Field(None, description="The version that the error shows to be lacking")
    examples: OneOrMore = Field((), description="Logs that it must match")
    counter_examples: OneOrMore = Field((), description="Logs that it must not match")


class Rewording(Strict):
    """A repository's changes to a built-in rule's advice. What the rule recognises stays."""

    enabled: bool = Field(True, description="False leaves out all of its advice")
    title: str | None = Field(None, min_length=1, description="In place of its heading")
    explain: str | None = Field(None, description="In place of its explanation")
    fixes: Fixes | None = Field(None, description="In place of all its steps")

    def applied_to(self, rule: Rule) -> Rule:
        changes = {key: value for key, value in self if key != "enabled" and value is not None}
        return rule.model_copy(update=changes)
