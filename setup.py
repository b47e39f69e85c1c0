"""Makes the build prepare the rules, tables, weights and templates for a quick first run."""

import subprocess
import sys

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildAndDerive(build_py):
    def run(self) -> None:
        super().run()
        folder = "." if self.editable_mode else self.build_lib
        subprocess.run([sys.executable, "-B", "-m", "bot.derive"], cwd=folder, check=True)


setup(cmdclass={"build_py": BuildAndDerive})
