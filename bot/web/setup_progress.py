"""What set-up must remember across tabs and restarts."""

import hmac
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import Counter
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Self

from pydantic import BaseModel, Field

from bot.github.registration import App
from bot.settings import Settings
from bot.settings.credentials import write_privately

PROGRESS_FILE = "setup.json"


def fingerprint(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()[:32]


class Attempt(BaseModel, frozen=True):
    """One way to GitHub and back. It travels in `state`, so no restart can lose it."""

    name: str = Field(pattern=r"^[A-Za-z0-9-]{1,34}$")  # GitHub's page lets it be changed
    organization: str = Field(pattern=r"^[A-Za-z0-9-]{0,39}$")
    public_url: str
    browser: str  # the fingerprint of the cookie of the browser that began it

    def state(self, key: str) -> str:
        text = urlsafe_b64encode(self.model_dump_json().encode()).decode().rstrip("=")
        return f"{text}.{hmac.new(key.encode(), text.encode(), sha256).hexdigest()[:32]}"

    @classmethod
    def claimed_by(cls, state: str) -> Self | None:
        """Anyone can make such a claim. `Progress.gave_out` tells whether it is true."""
        with suppress(ValueError):
            return cls.model_validate_json(urlsafe_b64decode(state.partition(".")[0] + "=="))
        return None


class Outcome(BaseModel):
    app: App
    code: str  # its fingerprint
    at: float
    owes_secret: bool  # GitHub left the webhook's secret to us, and hasn't been told it yet


class Spare(BaseModel):
    attempt: Attempt
    is_certain: bool


class Progress(BaseModel):
    key: str = Field(default_factory=lambda: secrets.token_urlsafe(24))
    left: list[Attempt] = []  # one for each time that a browser left for GitHub
    returned: dict[str, Attempt] = {}  # by the fingerprint of the code that it brought
    outcome: Outcome | None = None

    @classmethod
    def load(cls, settings: Settings) -> Self:
        try:
            stored = cls.model_validate_json((settings.home / PROGRESS_FILE).read_bytes())
        except (OSError, ValueError):
            return cls()
        if stored.outcome and stored.outcome.app.id != settings.app_id:
            # Its keys were removed. A link that has ended must not come back to life.
            return cls(left=stored.left, returned=stored.returned)
        return stored

    def save(self, home: Path) -> None:
        write_privately(home / PROGRESS_FILE, self.model_dump_json())

    def has_key(self, key: str) -> bool:
        return hmac.compare_digest(key.encode(), self.key.encode())

    def gave_out(self, attempt: Attempt, state: str) -> bool:
        return hmac.compare_digest(state.encode(), attempt.state(self.key).encode())

    def spares(self, remembered: Attempt | None = None) -> list[Spare]:
        """List the Apps without keys here. `remembered` is the one that a browser last left for."""
        returned = dict(self.returned)  # another tab may be coming back
        unheard_of = Counter(self.left) | Counter(filter(None, [remembered]))
        unheard_of -= Counter(returned.values())
        used = self.outcome and self.outcome.code
        made = [attempt for code, attempt in returned.items() if code != used]
        return [
            Spare(attempt=attempt, is_certain=attempt in made)
            for attempt in dict.fromkeys([*made, *unheard_of])
        ]
