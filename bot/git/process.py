"""Runs the host's git, with no hooks and without the config of the user or the system."""

import os
import signal
import subprocess
import tempfile
from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from bot.deadline import Deadline
from bot.errors import NoEngine, Obstacle, quoted

MAX_OUTPUT = 256 * 2**20
# How this machine reaches the network. Nothing else of the environment gets through.
_INHERITED = {"path", "http_proxy", "https_proxy", "no_proxy", "git_ssl_cainfo", "ssl_cert_file"}
_CONFIG = {
    "core.hooksPath": os.devnull,
    "core.logAllRefUpdates": "false",
    "fetch.recurseSubmodules": "false",
    "gc.auto": "0",
    "init.defaultRefFormat": "files",  # an image's old git reads no other
    "maintenance.auto": "false",
    "safe.bareRepository": "all",
    "user.name": "buildmedic",
    "user.email": "buildmedic@localhost",
}


class GitError(Obstacle):
    pass


@dataclass(frozen=True)
class Git:
    folder: Path
    deadline: Deadline
    config: Mapping[str, str] = field(default_factory=dict, repr=False)  # may hold a token
    environment: Mapping[str, str] = field(default_factory=dict)

    def __call__(self, *arguments: str, ok: tuple[int, ...] = (0,), stdin: bytes = b"") -> str:
        output = self.first_bytes(MAX_OUTPUT, *arguments, ok=ok, stdin=stdin)
        if len(output) == MAX_OUTPUT:
            raise Obstacle("The repository lists too many files to build.")
        return os.fsdecode(output).strip()

    def first_bytes(
        self, limit: int, *arguments: str, ok: tuple[int, ...] = (0,), stdin: bytes = b""
    ) -> bytes:
        """What git prints. It is stopped once that is `limit` bytes."""
        with (
            _input(stdin) as given,
            tempfile.TemporaryFile() as errors,
            self._start(arguments, given, errors.fileno()) as process,
        ):
            assert process.stdout
            try:
                with self.deadline.interrupting(lambda: _kill(process)):
                    output = process.stdout.read(limit)
                    if len(output) == limit:
                        return output
                    process.wait()
            finally:
                _kill(process)
            if process.returncode not in ok:
                errors.seek(0)
                raise GitError(f"git failed: {quoted(_complaint(errors.read(10_000)))}")
        return output

    def _start(
        self, arguments: tuple[str, ...], stdin: int, stderr: int
    ) -> "subprocess.Popen[bytes]":
        # Config goes by the environment: arguments show in `ps`, and a file would stay behind.
        config = _CONFIG | dict(self.config)
        env = {name: value for name, value in os.environ.items() if name.lower() in _INHERITED}
        env |= {
            "GIT_CONFIG_NOSYSTEM": "1",
            "GIT_DEFAULT_HASH": "sha1",  # GitHub's, whatever git's own default becomes
            "GIT_TERMINAL_PROMPT": "0",
            "GIT_ALLOW_PROTOCOL": "file:http:https",
            "GIT_CONFIG_COUNT": str(len(config)),
            **self.environment,
        }
        for index, (key, value) in enumerate(config.items()):
            env |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": value}
        try:
            return subprocess.Popen(
                ["git", *arguments],
                cwd=self.folder,
                env=env,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=stderr,
                start_new_session=True,
            )
        except OSError as error:
            if error.filename != "git":
                raise GitError(f"git can't run in {self.folder}: {error.strerror}.") from error
            raise NoEngine("The operator must install git 2.31 or later.") from error


def authorization(url: str, token: str) -> dict[str, str]:
    """The config that sends a token of GitHub's to this address, and to no other."""
    login = b64encode(f"x-access-token:{token}".encode()).decode()
    return {f"http.{url}.extraHeader": f"Authorization: Basic {login}"}


@contextmanager
def _input(data: bytes) -> Iterator[int]:
    """A file, since a pipe would need feeding while the output is read."""
    if not data:
        yield subprocess.DEVNULL
        return
    with tempfile.TemporaryFile() as file:
        file.write(data)
        file.seek(0)
        yield file.fileno()


def _kill(process: "subprocess.Popen[bytes]") -> None:
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def _complaint(stderr: bytes) -> str:
    lines = stderr.decode(errors="replace").splitlines() or ["no message"]
    return next((line for line in lines if line.startswith(("fatal:", "error:"))), lines[-1])
