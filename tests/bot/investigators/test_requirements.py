import pytest

from tests.engine import needs_git
from tests.trees import answer_to, repository, said

pytestmark = needs_git
FILES = {
    "requirements.txt": "gear-box==1.4  # pinned\nbelts>=2\nchains; os_name == 'nt'\n",
    "pyproject.toml": """\
[project]
name = "widget"
[project.optional-dependencies]
all = ["cogs>=1", "pulleys"]
fast = ["cogs>=1"]
dev = ["levers"]
""",
}
MISSING = "ModuleNotFoundError: No module named '{}'"
NO_NAME = "ImportError: cannot import name 'Shaft' from '{0}' (/v/site-packages/{0}/__init__.py)"
TRACEBACK = 'Traceback (most recent call last):\n  File "run.py", line 1, in <module>\n'


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (MISSING.format("gear_box"), "pip install -r requirements.txt"),
        (MISSING.format("cogs"), 'pip install "widget[fast]"'),
        (NO_NAME.format("gear_box"), "needs `gear_box==1.4`"),
    ],
)
def test_a_listed_module_is_installed_the_projects_way(tmp_path, error, words):
    assert words in said(answer_to(repository(tmp_path, FILES), TRACEBACK + error), "requirements")


def test_not_when_that_may_not_help(tmp_path):
    project = repository(tmp_path, FILES)
    for log in (
        TRACEBACK + MISSING.format("chains"),
        TRACEBACK + MISSING.format("levers"),
        TRACEBACK + NO_NAME.format("belts"),
        f"$ pip install -r requirements.txt\n{TRACEBACK}{MISSING.format('gear_box')}",
    ):
        assert not said(answer_to(project, log), "requirements")
