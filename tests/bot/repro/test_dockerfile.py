from pathlib import Path

import pytest

from bot.cli.config_files import read_config
from bot.errors import Obstacle
from bot.repro.images.dockerfile import Dockerfile, words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a  'b $X' \"c $X\"", ["a", "b $X", "c 1"]),
        (r'\$X "\"\d" a\ b', ["$X", r'"\d', "a b"]),
        ("${X}x ${NO:-${X}} ${EMPTY:-d} ${EMPTY-d}.", ["1x", "1", "d", "."]),
        ("${X:+on} ${NO:+on}$", ["on", "$"]),
        (r"'a\' b", ["a\\", "b"]),
    ],
)
def test_words_are_read_as_a_shell_would(text, expected):
    assert words(text, {"X": "1", "EMPTY": ""}) == expected


def test_every_image_that_it_uses_is_known_before_anything_runs():
    text = """ARG V=2
        from --platform=linux/amd64 a:$V as Kit\r
        FROM kit
        COPY --link --from=0 x y
        COPY --from=KIT x y
        COPY --from=b x y"""
    assert Dockerfile.parse(text).images == ["a:2", "b"]


def test_a_step_runs_without_its_cache_mounts():
    text = "FROM a\nRUN --mount=type=cache,target=/a \\\n --mount=target=/b,type=cache make --mount"
    assert list(map(str, Dockerfile.parse(text).stages[0].instructions)) == ["RUN make --mount"]


def test_the_docs_recipes_load_and_their_dockerfile_is_read(tmp_path):
    page = (Path(__file__).parents[3] / "docs/recipes.md").read_text()
    blocks = [block.partition("\n")[::2] for block in page.split("```")[1::2]]
    recipes = {}
    for text in (text for language, text in blocks if language == "yaml"):
        (tmp_path / "config.yml").write_text(text)
        recipes |= read_config(tmp_path / "config.yml").repro.recipes
    assert "android.toolchain.cmake" in recipes["android"].command
    (text,) = (text for language, text in blocks if language == "dockerfile")
    assert Dockerfile.parse(text).images == ["debian:bookworm-slim"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "RUN true",
        "FROM a\nRUN --network=host true",
        "FROM a\nRUN --mount=type=secret,id=x true",
        "FROM a\nRUN --mount=type=cache,target=/c --mount=type=bind,target=/type=cache true",
        "FROM a\nRUN <<END\ntrue\nEND",
        "FROM a AS me\nCOPY --from=me x y",
        "FROM a\nENV",
        "FROM ${A%b}",
        "ARG A=xx\n" + "ARG A=$A$A\n" * 60 + "FROM a",
        "ARG A=" + "${A:-${B}" * 5000 + "}\nFROM a",
    ],
    ids=lambda text: text[:30],
)
def test_what_it_cannot_carry_out_is_refused(text):
    with pytest.raises(Obstacle, match="Dockerfile"):
        Dockerfile.parse(text)
