"""Makes the build prepare the rules, tables and weights, so that even the first run is quick."""

import subprocess
import sys

from setuptools import setup
from setuptools.command.build_py import build_py

DERIVE = """
from classifiers.model.weights import shipped_model
from classifiers.rules.loading import builtin_rule_set
from classifiers.rules.tables.files import TABLES, table

shipped_model()
builtin_rule_set()
for path in TABLES.glob("*.yml"):
    table(path.stem)
"""


class BuildAndDerive(build_py):
    def run(self) -> None:
        super().run()
        folder = "." if self.editable_mode else self.build_lib
        subprocess.run([sys.executable, "-B", "-c", DERIVE], cwd=folder, check=True)


setup(cmdclass={"build_py": BuildAndDerive})
