import shutil

import pytest

from tests.repository import DatedRepository


@pytest.fixture
def project(tmp_path):
    """Makes a repository whose first commit, of 2025-01-01, has these files."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")

    def make(*empty_files, **texts):
        repository = DatedRepository(tmp_path / f"widget{len(list(tmp_path.iterdir()))}")
        repository.first = repository.commit(dict.fromkeys(empty_files, "") | texts)
        return repository

    return make
