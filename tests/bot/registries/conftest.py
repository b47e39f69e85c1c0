import pytest

from tests.registry import Index


@pytest.fixture
def index():
    with Index() as index:
        yield index
