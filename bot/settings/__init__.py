"""The operator's settings, from `BUILDMEDIC_*` variables. See docs/operations.md."""

import os
import re
import textwrap
from pathlib import Path
from typing import Literal, Self
from urllib.parse import quote, unquote, urlencode, urlsplit

from pydantic import AliasChoices, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import BuildmedicError
from bot.records.tracker import Mode

PREFIX = "BUILDMEDIC_"
CREDENTIALS_FILE = "credentials.env"  # in the data folder; the set-up page writes it
HOSTS_DATABASE = "DATABASE_URL"
SQLITE = "sqlite"  # as the place of the jobs
_POSTGRES = ("postgresql://", "postgres://", "postgresql+psycopg://")
# Without these, a database that has fallen silent holds a request for many minutes.
_POSTGRES_TIMEOUTS = {"connect_timeout": "5", "tcp_user_timeout": "20000"}
_SHORTEST_SECRET = 8  # hiding a shorter one would hide ordinary words, and so give it away
_PEM = re.compile(r"(-----BEGIN [A-Z ]+-----)(.*?)(-----END [A-Z ]+-----)", re.S)
_PEM_BREAKS = re.compile(r"\s|\\+[rn]")


class SettingsError(BuildmedicError):
    pass


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, extra="ignore", validate_by_name=True
    )

    app_id: int | None = None
    private_key: SecretStr | None = None
    webhook_secret: SecretStr | None = None
    github_token: SecretStr | None = Field(
        None, validation_alias=AliasChoices("BUILDMEDIC_GITHUB_TOKEN", "GITHUB_TOKEN")
    )
    github_api_url: str = Field("https://api.github.com", pattern=r"^https?://\S+$")
    github_web_url: str | None = Field(None, pattern=r"^https?://\S+$")
    github_api_version: str = "2022-11-28"
    public_url: str | None = Field(None, pattern=r"^https?://\S+$")
    home: Path = Field(default_factory=lambda: Path.home() / ".local/share/buildmedic")
    jobs_url: SecretStr | None = None
    old_jobs_url: SecretStr | None = None  # where waiting jobs are to be moved from
    model: Path | None = None
    default_mode: Mode = "comment"  # where no config names one
    # Below GitHub's 80 and 500, which are ceilings. It asks for a second between writes in bulk.
    writes_per_minute: int = Field(60, ge=10)
    writes_per_hour: int = Field(400, ge=10)
    retry_seconds: float = Field(1.0, gt=0)
    timer_seconds: float = Field(300, ge=0.1)
    stall_seconds: float = Field(600, ge=1)
    builder_timeout_seconds: float = Field(120, ge=1)
    activity_days: int = Field(90, ge=1, le=36500)
    grace_days: int = Field(7, ge=0, le=365)
    clone_mb: float = Field(10_000, ge=0)
    clones_total_mb: float = Field(50_000, ge=0)
    clone_minutes: float = Field(30, gt=0)
    look_up_packages: bool | None = None  # None: only for a public repository
    look_up_seconds: float = Field(5, gt=0)
    pypi_url: str | None = Field(None, pattern=r"^https?://\S+$")
    npm_url: str | None = Field(None, pattern=r"^https?://\S+$")
    llm_url: str | None = Field(None, pattern=r"^https?://\S+$")
    llm_model: str | None = None
    llm_key: SecretStr | None = None
    llm_tokens: int = Field(20_000, ge=4000)
    llm_seconds: float = Field(120, gt=0)
    llm_wait_seconds: float = Field(90, ge=0, le=3600)
    # For a day.
    llm_service_tokens: int = Field(2_000_000, ge=0)
    llm_repository_tokens: int = Field(500_000, ge=0)
    llm_reporter_tokens: int = Field(100_000, ge=0)
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    metrics_token: SecretStr | None = None

    @classmethod
    def load(cls, stored_credentials: bool = True, is_hosted: bool = False) -> Self:
        """The environment wins over the credentials that the set-up page stored."""
        try:
            settings = cls(_env_file=cls().home / CREDENTIALS_FILE if stored_credentials else None)
        except ValidationError as error:
            problem = error.errors()[0]
            name = str(problem["loc"][0]).upper()
            raise SettingsError(f"{PREFIX}{name}: {problem['msg']}") from None
        url = os.environ.get(HOSTS_DATABASE, "")
        if url.startswith(_POSTGRES) and settings._wants_the_hosts_database(is_hosted):
            try:
                settings.jobs_url = cls._of_postgres(SecretStr(url))
            except ValueError as error:
                raise SettingsError(f"{HOSTS_DATABASE}: {error}") from None
        return settings

    def _wants_the_hosts_database(self, is_hosted: bool) -> bool:
        """In a developer's shell, or beside a queue on SQLite, it is another program's."""
        if self.jobs_url:
            return False
        if place := self.last_jobs_database():
            return place != SQLITE
        return bool(is_hosted or self.app_id) and not os.access(self.jobs_path, os.F_OK)

    @field_validator("github_api_url", "github_web_url", "public_url")
    @classmethod
    def _without_last_slash(cls, url: str | None) -> str | None:
        return url and url.rstrip("/")

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().absolute()

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_lower_case(cls, level: str) -> str:
        return level.lower()

    @field_validator("jobs_url", "old_jobs_url")
    @classmethod
    def _of_postgres(cls, url: SecretStr | None) -> SecretStr | None:
        if url is None:
            return None
        if not url.get_secret_value().startswith(_POSTGRES):
            raise ValueError("it must start with postgresql:// or postgres://; unset, it is SQLite")
        try:
            _ = urlsplit(url.get_secret_value()).port
        except ValueError:  # its own message would quote a part of the password
            raise ValueError("it is no URL: are the password's signs percent-encoded?") from None
        return url

    @property
    def inbox_path(self) -> Path:
        return self.home / "inbox.db"

    @property
    def jobs_path(self) -> Path:
        """The queue, unless `jobs_url` is set."""
        return self.home / "jobs.db"

    @property
    def jobs_note_path(self) -> Path:
        return self.home / "jobs.place"

    def last_jobs_database(self) -> str | None:
        """Where the service had its jobs at its last start: `SQLITE`, or a database's own name."""
        try:
            return self.jobs_note_path.read_text() or None
        except OSError:
            return None

    @property
    def jobs_place(self) -> str:
        """For messages: the queue's file, or the variable that names its database."""
        if not self.jobs_url:
            return str(self.jobs_path)
        is_the_hosts = self.jobs_url == SecretStr(os.environ.get(HOSTS_DATABASE, ""))
        return HOSTS_DATABASE if is_the_hosts else f"{PREFIX}JOBS_URL"

    @property
    def ledger_path(self) -> Path:
        """The budgets, unless `jobs_url` is set. No backup holds them, or turns them back."""
        return self.home / "budgets.db"

    @property
    def jobs_address(self) -> str | None:
        """`jobs_url`, as a driver takes it."""
        if not self.jobs_url:
            return None
        from sqlalchemy import make_url  # slow to import, and most commands have no use for it

        url = make_url(self.jobs_url.get_secret_value())
        place = url.set(drivername="postgresql", query={}).render_as_string(hide_password=False)
        # SQLAlchemy would write a space as a plus, which libpq reads as a plus.
        query = urlencode({**_POSTGRES_TIMEOUTS, **url.query}, doseq=True, quote_via=quote)
        return f"{place}?{query}"

    @property
    def clones_path(self) -> Path:
        return self.home / "clones"

    @property
    def replies_path(self) -> Path:
        """What the adviser told `triage` and `replay`."""
        return self.home / "replies.db"

    @property
    def has_adviser(self) -> bool:
        return bool(self.llm_url and self.llm_model)

    @property
    def store_path(self) -> Path:
        return self.home / "buildmedic.db"

    @property
    def web_url(self) -> str:
        """GitHub's pages. Unless set, it follows from the API's address."""
        derived = self.github_api_url.removesuffix("/api/v3").replace("://api.", "://", 1)
        return self.github_web_url or derived

    def missing_credentials(self) -> list[str]:
        """The variables that must still be set before webhooks can be accepted."""
        names = ("app_id", "private_key", "webhook_secret")
        return [PREFIX + name.upper() for name in names if not getattr(self, name)]

    def secrets(self) -> list[str]:
        """What no log may show."""
        values = [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]
        for url in filter(None, (self.jobs_url, self.old_jobs_url)):
            if password := urlsplit(url.get_secret_value()).password:
                values += [password, unquote(password)]
        return [value for value in values if len(value) >= _SHORTEST_SECRET]

    def private_key_pem(self) -> str:
        """Hosts' dashboards keep its quotes, and turn its line breaks into spaces or escapes."""
        value = self.private_key.get_secret_value().strip() if self.private_key else ""
        if found := _PEM.search(value):
            begin, body, end = found.groups()
            return "\n".join([begin, *textwrap.wrap(_PEM_BREAKS.sub("", body), 64), end])
        if "-----BEGIN" in value:
            return value  # it is cut short, which its reader will say
        try:
            return Path(value.strip("\"'")).expanduser().read_text(encoding="utf-8-sig")
        except (OSError, ValueError):
            # The value isn't shown: it may be a mangled key.
            raise SettingsError(
                f"{PREFIX}PRIVATE_KEY is neither PEM text nor a file that can be read"
            ) from None
