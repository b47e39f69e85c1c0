import pytest

from classifiers.paths import is_foreign, is_vendored, path_in_repository

PATHS = ["BUILD", "CMakeLists.txt", "src/CMakeLists.txt", "src/net/tls.c", "a/util.h", "b/util.h"]


@pytest.mark.parametrize(
    ("logged", "expected"),
    [
        ("/home/user/checkout/src/net/tls.c", "src/net/tls.c"),
        ("C:\\dev\\x\\src\\net\\tls.c", "src/net/tls.c"),
        ("../src/net/tls.c", "src/net/tls.c"),
        ("net/tls.c", "src/net/tls.c"),
        ("CMakeLists.txt", "CMakeLists.txt"),
        ("/build/widget-1.2/BUILD", "BUILD"),
        ("/build/widget/other/BUILD", None),
        ("/cache/external/curl/src/net/tls.c", None),
        ("/usr/include/a/util.h", None),
        ("/src/app/third_party/curl/src/net/tls.c", None),
        ("util.h", None),
        ("..", None),
    ],
)
def test_path_in_repository(logged, expected):
    assert path_in_repository(logged, PATHS, "acme/widget") == expected


@pytest.mark.parametrize(
    ("path", "vendored", "foreign"),
    [
        ("src/vendors.c", False, False),
        ("ThirdParty\\zlib\\inflate.c", True, True),
        ("/opt/homebrew/include/zlib.h", False, True),
    ],
)
def test_whose_code(path, vendored, foreign):
    assert (is_vendored(path), is_foreign(path)) == (vendored, foreign)
