# ruff: noqa: RUF001
import pytest

from classifiers.reading import read

ERROR = "kiln.c:4:10: fatal error: glaze/mix.h: No such file or directory"


def log_of(body):
    return [line.text for line in read("", body).lines if line.source == "log"]


@pytest.mark.parametrize(
    "body",
    [
        "kiln.c:4:10: fatal error: **glaze/mix.h**: No such file or directory",
        "kiln.c:4:10: fatal error: *glaze/mix.h*: No such file or directory",
        "kiln.c:4:10: **fatal error: glaze/mix.h: No such file or directory**",
        "kiln.c:4:10: fatal error: __glaze/mix.h__: No such file or directory",
        "kiln.c:4:10: fatal error: `glaze/mix.h`: No such file or directory",
        f"```\n**{ERROR}**\n```",
        f'When I run it I get "{ERROR}" and nothing else.',
        f"{ERROR}请问这个怎么解决",
        f"编译的时候报错：{ERROR}，请问怎么办",
        f"ビルドすると{ERROR}と表示されます",
    ],
)
def test_what_the_reporter_added_is_not_part_of_the_error(body):
    assert log_of(body) == [ERROR]


@pytest.mark.parametrize(
    "line",
    [
        "a.c:1:1: error: conflicting types for 'int run(char **argv, char **envp)'",
        "a.c:1:1: error: cannot convert 'char **' to 'const char **'",
        "error: no file matches src/**/lib/**/*.js",
        "error: [drm] *ERROR* no such connector",
        "make: *** [all] Error 1 ***",
        "error: could not open the file /home/张三/项目/kiln.c",
        "error: could not open the file '项目文件' at all",
        "kiln.c(3): error C2065: 未声明的标识符",
    ],
)
def test_a_tools_own_stars_and_words_stay(line):
    assert log_of(line) == [line]


def test_a_further_line_of_a_message_loses_its_emphasis_too():
    body = "CMake Error at a.cmake:3 (message):\n  Could NOT find **Glaze** (missing: GLAZE_DIR)"
    assert log_of(body)[1] == "Could NOT find Glaze (missing: GLAZE_DIR)"
