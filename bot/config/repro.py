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
        None, pattern=IMAGE, description="The image to build in. It needs sh, head and tar"
    )
    dockerfile: str | None = Field(
        None,
        pattern=r"^[A-Za-z0-9_.][A-Za-z0-9_./-]{0,199}$",
        description="In place of `image`: a Dockerfile on the default branch. Its folder is "
        "the context",
    )
    command: str | None = Field(
        None,
        min_length=1,
        description="The build, as a shell command. Without it, the reporter's command is proposed",
    )
    setup: OneOrMore = Field(
        (), description="Shell commands that run first. If one fails, the run is inconclusive"
    )
    packages: tuple[Annotated[str, Field(pattern=PACKAGE)], ...] = Field(
        (), description="Debian packages to add to the image"
    )
    versions: dict[Name, Version] = Field(
        {},
        description="A tool -> its default version. `{tool}` in the other fields stands for the "
        "reported version, or else this one",
    )
    env: dict[Annotated[str, Field(pattern=VARIABLE)], str] = Field(
        {}, description="Environment variables. They are public: put no secret here"
    )
    submodules: bool = Field(False, description="Fetch the submodules")
    source: bool = Field(
        True, description="False builds in an empty folder, to install a released package"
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
        False, description="Reproduce new build issues unasked, with this file's recipes only"
    )
    daily_budget: int = Field(5, ge=0, le=1000, description="Automatic runs in any 24 hours")
    minutes: float | None = Field(
        None, gt=0, description="A time limit for one build, below the operator's"
    )
    network: bool | None = Field(
        None,
        description="Let builds download through the operator's proxy. By default, only in a "
        "public repository",
    )
    log_url: bool | None = Field(
        None,
        description="Link to the whole log at an unguessable URL. By default, only in a public "
        "repository. Going private revokes earlier URLs in any case",
    )
    recipes: dict[Name, RecipeConfig] = Field(
        {},
        description="By name. One named after the report's target (android) or one of its tools "
        "(cuda, bazel) is chosen first, then `default`",
    )
