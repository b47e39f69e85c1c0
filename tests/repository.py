"""A real git repository whose commits and tags have the dates that a test gives them."""

import os
import subprocess


class DatedRepository:
    def __init__(self, folder):
        self.folder = folder
        self.date = "2025-01-01"
        folder.mkdir(parents=True)
        self.git("init", "--quiet", "--initial-branch=main")

    def git(self, *arguments, on=None):
        self.date = on or self.date
        env = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
        for role in ("AUTHOR", "COMMITTER"):
            env |= {
                f"GIT_{role}_NAME": "Ada",
                f"GIT_{role}_EMAIL": "ada@widget.example",
                f"GIT_{role}_DATE": f"{self.date}T12:00:00Z",
            }
        command = ["git", *arguments]
        return subprocess.check_output(command, cwd=self.folder, env=env, text=True).strip()

    def commit(self, files, message="Change", on=None):
        """`files` gives each path its text, or None to delete it. Returns the commit's id."""
        for name, text in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink() if text is None else path.write_text(text)
            self.git("--literal-pathspecs", "add", "--", name)
        self.git("commit", "--quiet", "--allow-empty", "--message", message, on=on)
        return self.git("rev-parse", "HEAD")
