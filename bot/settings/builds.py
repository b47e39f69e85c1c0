"""The operator's settings for container builds: all that a builder needs, and no credentials."""

from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, Field, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.settings import PREFIX, SettingsError


def _split(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


Host = Annotated[str, Field(pattern=r"^[A-Za-z0-9.][A-Za-z0-9.-]*$")]
Words = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split)]
Hosts = Annotated[tuple[Host, ...], NoDecode, BeforeValidator(_split)]
Mirror = Annotated[str, Field(pattern=r"^[a-z]+(:[a-z0-9.]+)?=https?://[A-Za-z0-9_.:/~-]+$")]
Mirrors = Annotated[tuple[Mirror, ...], NoDecode, BeforeValidator(_split)]


class BuildSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)
    is_local: ClassVar[bool] = False

    build_workers: int = Field(1, ge=0, description="Runs at once in this process; 0 takes none")
    build_minutes: float = Field(60, gt=0, description="Time for one build")
    run_minutes: float = Field(120, gt=0, description="Time for all the builds of one run")
    build_memory_mb: int = Field(8192, ge=16, description="Memory, files in the build included")
    build_cpus: float = Field(2, ge=0.01, description="Processor cores")
    build_processes: int = Field(2048, ge=16, description="Processes and threads")
    build_disk_mb: int = Field(4096, ge=1, description="The source and all that a build writes")
    build_log_mb: float = Field(16, gt=0, description="Output, after which a build is stopped")
    build_cache_mb: int = Field(1024, ge=0, description="A run's compiler cache; 0 keeps none")
    build_runtime: str | None = Field(None, description="A container runtime, such as runsc")

    allowed_images: Words = Field(
        (), description="Patterns for the only images to use. Without any, all public ones"
    )
    images_mb: int = Field(
        40_000, ge=0, description="Disk for the images that buildmedic has built or pulled"
    )
    image_prefix: str = Field("", description="Put before the built-in images' names: a mirror")
    dockerfiles: bool = Field(True, description="Build the Dockerfiles that repositories name")
    image_network: str | None = Field(
        None, description="The engine's network for installing packages and building Dockerfiles"
    )
    submodule_hosts: Hosts = Field(
        ("github.com", "gitlab.com"),
        description="Where submodules may come from, besides the repository's own host",
    )

    proxy_image: str | None = Field(
        None, description="The image made from deploy/proxy. Without it builds have no network"
    )
    proxy_hosts: Hosts = Field(
        (), description="Narrows the proxy to these names; a leading dot takes in subdomains"
    )
    proxy_network: str | None = Field(None, description="The engine's network for the proxy")

    log_days: int = Field(14, ge=0, description="How long a run's log is served; 0 serves none")

    package_mirrors: Mirrors = Field(
        (), description="Where distributions' packages are, as in ubuntu:18.10=http://old.example"
    )

    @classmethod
    def load(cls) -> Self:
        try:
            return cls()
        except ValidationError as error:
            first = error.errors()[0]
            raise SettingsError(
                f"{PREFIX}{first['loc'][0]}".upper() + f": {first['msg']}"
            ) from None


class LocalBuildSettings(BuildSettings):
    """For the command line, where the engine's owner chooses the source and approves the plan.

    They may use their own images, and install packages without the proxy.
    """

    is_local: ClassVar[bool] = True
    allowed_images: Words = ("*",)
