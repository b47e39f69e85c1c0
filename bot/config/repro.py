"""The `repro` section of a repository's configuration. See docs/reproduction.md."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from classifiers.rules.schema import OneOrMore, Strict

# These are matched by pydantic's own engine, which takes linear time.
NAME = r"^[a-z0-9][a-z0-9_-]{0,39}$"
VERSION = r"^[0-9]{1,8}(\.[0-9]{1,8}){0,3}$"
PACKAGE = r"^[a-z0-9][a-z0-9+.-]{1,99}$"
VARIABLE = r"^[A-Za-z_][A-Za-z0-9_]{0,99}$"
IMAGE = r"^[a-z0-9][A-Za-z0-9_.:/@{}-]{0,254}$"


Name = Annotated[str, Field(pattern=NAME)]
Version = Annotated[str, Field(pattern=VERSION)]


class RecipeConfig(Strict):
    image: str | None = Field(
        None, pattern=IMAGE, description="The image to build in. It needs `sh`, `head` and `tar`."
    )
    dockerfile: str | None = Field(
        None,
        pattern=r"^[A-Za-z0-9_.][A-Za-z0-9_./-]{0,199}$",
        description="A Dockerfile on the default branch, in place of `image`. Its folder is the "
        "build's context.",
    )
    command: str | None = Field(
        None,
        min_length=1,
        description="The shell command that builds. Without it, the reporter's command is "
        "proposed for your approval.",
    )
    setup: OneOrMore = Field(
        (),
        description="Shell commands that run before the build. If one fails, the run is "
        "inconclusive.",
    )
    packages: tuple[Annotated[str, Field(pattern=PACKAGE)], ...] = Field(
        (), description="Debian packages to add to the image."
    )
    versions: dict[Name, Version] = Field(
        {},
        description="Each tool's default version. In the other keys, `{TOOL}` stands for the "
        "version that the report gives, or else for this one.",
    )
    env: dict[Annotated[str, Field(pattern=VARIABLE)], str] = Field(
        {},
        description="Environment variables for the build. They are public, so put no secret here.",
    )
    submodules: bool = Field(False, description="With `true`, the submodules are fetched.")
    source: bool = Field(
        True,
        description="With `false`, the command runs in an empty folder, which suits installing a "
        "released package.",
    )

    @model_validator(mode="after")
    def _has_one_image(self) -> Self:
        if self.image and self.dockerfile:
            raise ValueError("give `image` or `dockerfile`, not both")
        if self.dockerfile and ".." in self.dockerfile.split("/"):
            raise ValueError("`dockerfile` must lie inside the repository")
        return self


class ReproConfig(Strict):
    auto: bool = Field(
        False,
        description="With `true`, new build issues are reproduced unasked, though only with this "
        "file's recipes.",
    )
    daily_budget: int = Field(
        5, ge=0, le=1000, description="The most runs that start unasked in any 24 hours."
    )
    minutes: float | None = Field(
        None, gt=0, description="A time limit for one build. It can only lower the service's limit."
    )
    network: bool | None = Field(
        None,
        description="Whether builds may download through the service's proxy. By default they may "
        "only in a public repository.",
    )
    log_url: bool | None = Field(
        None,
        description="Whether the result links to the whole log, at an address that can't be "
        "guessed. By default it does only in a public repository.",
    )
    recipes: dict[Name, RecipeConfig] = Field(
        {},
        description="Your own [recipes](recipes.md), each under a name. One that is named after "
        "the report's target (`android`) or one of its tools (`cuda`) is chosen first, and then "
        "`default`.",
    )
