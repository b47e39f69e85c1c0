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

    tool: Names = Field(
        (),
        description="One of these tools is in use: `bazel`, `cmake`, `make`, `ninja`, `meson`, "
        "`autotools`, `msbuild`, `xcode`, `cocoapods`, `swift`, `gradle`, `maven`, `ndk`, "
        "`flutter`, `pip`, `uv`, `poetry`, `conda`, `setuptools`, `npm`, `pnpm`, `yarn`, "
        "`node-gyp`, `cargo`, `go`, `vcpkg`, `conan`, `apt`, `dnf`, `brew`, `docker`, `nix`, "
        "`gem`, `gcc`, `clang`, `msvc`, `mingw`, `cuda` or `rocm`.",
    )
    not_tool: Names = Field((), description="None of these tools is in use.")
    os: Names = Field(
        (),
        description="The build ran on one of these systems: `linux`, `macos`, `windows`, "
        "`freebsd`, `openbsd`, `netbsd`, `solaris`, `android`, `wsl`, `msys2`, `ubuntu`, "
        "`debian`, `fedora`, `rhel`, `arch`, `alpine`, `opensuse`, `gentoo` or `nixos`. `debian` "
        "holds on Ubuntu too, and `fedora` on RHEL and its rebuilds.",
    )
    owner: Names = Field(
        (),
        description="The fault is probably this party's, which may be `unknown`. Without "
        "evidence, a missing package counts as the `environment`'s fault, and anything else as "
        "the fault of whoever's code failed.",
    )
    shows: OneOrMore = Field(
        (), description="Some line of the report matches this pattern, such as `--extra-index-url`."
    )
    name: dict[str, str] = Field(
        {},
        description="The whole value of a named group matches a pattern, as in `{header: "
        "'openssl/.*'}`.",
    )


class ActionTemplate(Strict):
    """How a sandbox applies the fix. Values may hold placeholders."""

    packages: OneOrMore = Field(
        (), description="Debian packages to install. A placeholder here must end in `|debian`."
    )
    tools: dict[str, str] = Field(
        {},
        description="The version to build with, of `gcc`, `clang`, `cmake`, `meson`, `ninja`, "
        "`bazel`, `python`, `pip`, `uv`, `node`, `npm`, `rust`, `go`, `java`, `maven`, `gradle`, "
        "`cuda`, `boost` or `openssl`. An empty text means any version.",
    )
    env: dict[str, str] = Field({}, description="Environment variables to set.")
    flags: OneOrMore = Field((), description="Options to add to the build command.")
    submodules: bool = Field(False, description="With `true`, the submodules are fetched.")
    drop: OneOrMore = Field(
        (), description="Options and variables to take out of the build command."
    )
    setup: OneOrMore = Field(
        (), description="Shell commands that run first. They can't hold placeholders."
    )
    pins: OneOrMore = Field(
        (),
        description="Releases to hold pip, uv or npm to, such as `cython<3` or `left-pad@1.2.0`. "
        "A placeholder here must be a version, or end in `|pypi`.",
    )
    include: str = Field(
        "",
        description="A header to add to the file that has the error, such as `<cstdint>`. A C "
        "file gets `<stdint.h>` for it.",
    )
    workaround: bool | None = Field(
        None,
        description="Whether the fix does without a target, a test, a check or a feature. By "
        "default it does if it turns an option off or relaxes a check, as `-DBUILD_TESTS=OFF` and "
        "`-Wno-error` do. Choosing between static and shared, or system and bundled, doesn't "
        "count.",
    )

    @property
    def texts(self) -> tuple[str, ...]:
        """Those that may hold placeholders."""
        values = (*self.tools.values(), *self.env.values())
        return (*self.packages, *values, *self.flags, *self.drop, *self.pins, self.include)


class FixTemplate(Strict):
    text: str = Field(
        description="What to try, in Markdown. It must make sense alone, since its neighbours may "
        "be left out."
    )
    id: str | None = Field(
        None,
        pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$",
        description="A short name, by which the bot remembers that the fix was verified even if "
        "you reword it. Variants for different tools or systems may share one, and the first that "
        "applies is used.",
    )
    category: Category | None = Field(
        None,
        description="What sort of step it is. By default that follows from its action and its "
        "placeholders.",
    )
    guess: bool = Field(
        False,
        description="With `true`, the step comes after the others, and is never a reason to "
        "comment. That suits a step that is seldom the answer.",
    )
    step: OneOrMore | None = Field(
        None,
        description="A command or flag that, if the report shows it, means that the fix was tried, "
        "so that it is left out. By default it is the text's first flag, assignment or command in "
        "backticks, and its install commands. Write `[]` where those are things to remove.",
    )
    when: When = Field(
        When(), description="The fix is left out unless all the conditions below hold."
    )
    action: ActionTemplate | Literal["quoted"] | None = Field(
        None,
        description="How a container run tries the fix: `quoted`, or a map of [an action's "
        "keys](#actions).",
    )
    tried: str | None = Field(
        None, description="A pattern. The fix is left out when the reporter's own words match it."
    )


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

    tool: str = Field(description="The tool's name, in lower case.")
    at_least: str = Field(description="The tool's first version that doesn't have this error.")


class Rule(Strict):
    id: str = Field(
        pattern=r"^[a-z0-9]+([.-][a-z0-9]+)*$",
        max_length=80,
        description="The rule's name, in lower case with dots and hyphens. Don't change it later, "
        "since the bot remembers errors by it.",
    )
    match: OneOrMore = Field(
        description="Patterns that are searched for in each line of a report. It is enough that "
        "one matches."
    )
    unless: OneOrMore = Field((), description="The same line must match none of these patterns.")
    near: OneOrMore = Field(
        (),
        description="One of these patterns must match within 12 lines. Its named groups can be "
        "used too.",
    )
    role: Literal["cause", "generic", "wrapper", "decoy"] = Field(
        "cause",
        description="What the message is. A `cause` is an error that the rule explains, and a "
        "`generic` one is an error that it can't explain. A `wrapper` only says that something "
        "else failed, and a `decoy` looks like an error but stops nothing.",
    )
    kind: Kind | None = Field(
        None,
        description="The kind of failure, which gives the label. A rule for a cause must have it.",
    )
    owner: Owner = Field(
        "unknown",
        description="Whose fault the error is. Give it only where the error by itself shows that.",
    )
    subject: OneOrMore = Field(
        (),
        description="The named groups that tell one such error from another, such as the missing "
        "header. Reports with the same subject count as the same failure.",
    )
    title: str = Field(
        "",
        description="The comment's first line, without placeholders. A rule for a cause must have "
        "it.",
    )
    explain: str = Field("", description="A sentence or two on what the error means.")
    fixes: Fixes = Field(
        (),
        description="What to try, the likeliest first. Each is a text, or a map of [a fix's "
        "keys](#a-fixs-keys). Three are shown.",
    )
    check: str | None = Field(
        None, description="A sentence with one command that tells two causes apart."
    )
    clean: bool = Field(
        False,
        description="With `true`, the comment also suggests clearing the build tool's cache. That "
        "suits a fix which changes compilers or libraries.",
    )
    versions: OneOrMore = Field(
        (),
        description="The tools on whose version the advice depends. The comment asks for those "
        "that are in use, if the report lacks them.",
    )
    needs: Needs | None = Field(
        None,
        description="The version that the error shows to be lacking. If the report names a newer "
        "one, the comment points that out.",
    )
    examples: OneOrMore = Field(
        (), description="Logs that the rule must match. `buildmedic rules test` checks them."
    )
    counter_examples: OneOrMore = Field((), description="Logs that the rule must not match.")


class Rewording(Strict):
    """A repository's changes to a built-in rule's advice. What the rule recognises stays."""

    enabled: bool = Field(
        True,
        description="With `false`, the rule gives no advice and blames nobody. The issue still "
        "gets its label.",
    )
    title: str | None = Field(
        None, min_length=1, description="Your words for the comment's first line."
    )
    explain: str | None = Field(None, description="Your words for what the error means.")
    fixes: Fixes | None = Field(
        None,
        description="Your steps, in place of all the rule's, in the [format of "
        "rules](rules.md#a-fixs-keys).",
    )

    def applied_to(self, rule: Rule) -> Rule:
        changes = {key: value for key, value in self if key != "enabled" and value is not None}
        return rule.model_copy(update=changes)
