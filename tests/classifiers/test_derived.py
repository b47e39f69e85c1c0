import pytest

from classifiers import derived as module
from classifiers.derived import derived
from classifiers.model.weights import SHIPPED, load_model, shipped_model


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "FOLDER", tmp_path / "derived")
    (tmp_path / "source").write_text("one")
    return tmp_path / "source"


def test_a_result_is_made_once(source):
    assert derived("x", [source], source.read_text) == "one"
    assert derived("x", [source], pytest.fail) == "one"


def test_a_changed_added_or_removed_source_shows_at_once(source):
    derived("x", [source], source.read_text)
    source.write_text("two")
    assert derived("x", [source], source.read_text) == "two"
    assert derived("x", [source, source], lambda: "added") == "added"
    assert derived("x", [], lambda: "removed") == "removed"
    assert [path.name for path in module.FOLDER.iterdir()] == ["x"]


@pytest.mark.parametrize("length", [0, 3, -1])
def test_a_file_that_was_cut_short_is_made_anew(source, length):
    derived("x", [source], source.read_text)
    path = module.FOLDER / "x"
    path.write_bytes(path.read_bytes()[:length])
    assert derived("x", [source], lambda: "anew") == "anew"


def test_a_folder_that_cant_be_written_costs_only_time(source):
    module.FOLDER.touch()  # stops root too, as permissions wouldn't
    assert derived("x", [source], source.read_text) == "one"


def test_the_mapped_weights_are_the_shipped_ones():
    def contents(model):
        return {name: (a.dtype, a.shape, a.tobytes()) for name, a in model.arrays().items()}

    assert contents(shipped_model()) == contents(load_model(SHIPPED))
