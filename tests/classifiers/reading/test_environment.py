import pytest

from classifiers.diagnosis import Location, Platform, Version
from classifiers.reading import read
from classifiers.reading.commands import commands_run, distinct
from classifiers.reading.environment import versions
from classifiers.reading.locations import locations_at
from classifiers.reading.platforms import platforms
from classifiers.reading.project import project_version

BLOCKS = {
    "collect_env": (
        """PyTorch version: 2.3.0+cu121
CUDA used to build PyTorch: 12.1
ROCM used to build PyTorch: N/A
OS: Ubuntu 22.04.3 LTS (x86_64)
GCC version: (Ubuntu 11.4.0-1ubuntu1~22.04) 11.4.0
Clang version: 14.0.0-1ubuntu1.1
CMake version: version 3.26.4
Python version: 3.10.12 (main, Jun 11 2023, 05:26:28) [GCC 9.3.0] (64-bit runtime)
CUDA runtime version: 12.1.105
Nvidia driver version: 535.104.05
cuDNN version: Probably one of the following:
/usr/lib/x86_64-linux-gnu/libcudnn.so.8.9.4""",
        "ubuntu=22.04.3 gcc=11.4.0 clang=14.0.0 cmake=3.26.4 python=3.10.12 cuda=12.1.105 "
        "cudnn=8.9.4",
    ),
    "envinfo": (
        """System:
    OS: Linux 5.15 Debian GNU/Linux 11 (bullseye) 11 (bullseye)
    Shell: 5.1.4 - /bin/bash
  Binaries:
    Node: 18.17.0 - /usr/local/bin/node
    Yarn: 1.22.19 - /usr/bin/yarn
    npm: 9.6.7 - /usr/local/bin/npm
  IDEs:
    Xcode: 15.0/15A240d - /usr/bin/xcodebuild
  Languages:
    Java:
      version: 17.0.8""",
        "debian=11 node=18.17.0 yarn=1.22.19 npm=9.6.7 xcode=15.0 java=17.0.8",
    ),
    "flutter doctor": (
        """[✓] Flutter (Channel stable, 3.16.5, on macOS 14.2 23C64 darwin-arm64, locale en-GB)
    • Java version OpenJDK Runtime Environment (build 17.0.7+0-17.0.7b1000.6-10550314)
[✓] Xcode - develop for iOS and macOS (Xcode 15.1)
    • CocoaPods version 1.14.3
[✓] Linux toolchain - develop for Linux desktop
    • Ubuntu clang version 14.0.0-1ubuntu1.1
    • cmake version 3.22.1""",
        "flutter=3.16.5 macos=14.2 java=17.0.7 xcode=15.1 cocoapods=1.14.3 clang=14.0.0 "
        "cmake=3.22.1",
    ),
    "rustc": (
        "rustc 1.78.0 (9b00956e5 2024-04-29)\nrelease: 1.78.0\nLLVM version: 18.1.2",
        "rust=1.78.0",
    ),
    "go": ("$ go version\ngo version go1.22.1 linux/amd64\nGOVERSION='go1.22.1'", "go=1.22.1"),
    "maven": (
        """Apache Maven 3.9.6 (bc0240f3c744dd6b6ec2920b3cd08dcc295161ae)
Java version: 21.0.2, vendor: Eclipse Adoptium
OS name: "windows 11", version: "10.0", arch: "amd64", family: "windows\"""",
        "maven=3.9.6 java=21.0.2 windows=11",
    ),
    "gradle": (
        "Gradle 8.5\nKotlin: 1.9.20\nJVM: 17.0.9 (Azul 17.0.9+8)\nOS: Mac OS X 13.6 aarch64",
        "gradle=8.5 kotlin=1.9.20 java=17.0.9 macos=13.6",
    ),
    "answers": ("$ node -v\nv20.11.0\n$ npm -v\n10.2.4", "node=20.11.0 npm=10.2.4"),
    "conda": (
        "conda version : 24.1.2\npython version : 3.11.7.final.0",
        "conda=24.1.2 python=3.11.7",
    ),
    "brew": ("Clang: 15.0.0 build 1500\nmacOS: 14.4-arm64", "clang=15.0.0 macos=14.4"),
}


def found(body):
    return {f"{v.name}={v.version}" for v in versions(read("", body))}


@pytest.mark.parametrize("fence", ["```", ""])
@pytest.mark.parametrize("name", BLOCKS)
def test_the_blocks_that_tools_print(name, fence):
    block, expected = BLOCKS[name]
    assert found(f"{fence}\n{block}\n{fence}") == set(expected.split())


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            "- OS Platform and Distribution (e.g., Linux Ubuntu 16.04): Windows 10\n"
            "- Python version: 3.7\n- Bazel version (if compiling from source): 0.26.1\n"
            "- GCC/Compiler version (if compiling from source): 7.5\n- CUDA/cuDNN version: "
            "10.1/7.6",
            "windows=10 python=3.7 bazel=0.26.1 gcc=7.5 cuda=10.1 cudnn=7.6",
        ),
        (
            "### GCC/compiler version\n\nclang 17\n\n### CUDA/cuDNN version\n\n12.3",
            "clang=17 cuda=12.3",
        ),
        ("### CUDA/cuDNN version\n\n11.8 / 8", "cuda=11.8 cudnn=8"),
        (
            "### Node.js version\n\nv18.2.0\n\n### Python\n\n3.9, 3.10",
            "node=18.2.0 python=3.9 python=3.10",
        ),
        ("I build with gcc-13 and NDK r25c on Debian bookworm.", "gcc=13 ndk=25 debian=12"),
        ("It works with Python 3.11, but fails with Python 3.12.", "python=3.12"),
        ("The README requires CMake 3.20 and says Node 18+ is fine.", ""),
        ("```\nerror: this needs Python 3.12\nRequires-Python >=3.9\n```", ""),
        ("I had to go 2 steps back on win32 with python 64-bit.", ""),
    ],
)
def test_forms_and_sentences(body, expected):
    assert found(body) == set(expected.split())


def test_each_version_says_where_it_was_seen():
    body = "### Bazel version\n\n7.1\n\n### Story\n\nI use gcc 12.\n```\ncmake version 3.28.1\n```"
    assert versions(read("", body)) == (
        Version("bazel", "7.1", "form"),
        Version("gcc", "12", "prose"),
        Version("cmake", "3.28.1", "log"),
    )


@pytest.mark.parametrize(
    ("body", "version"),
    [
        ("### Python version\n\n3.9\n\n### Heron version\n\nheron 2.4.1", "2.4.1"),
        ("On v0.7.2, I cannot build it.", "0.7.2"),
        ("```\n$ git checkout 3fa9c1d\n```", "3fa9c1d"),
        ("I use node with version 18.2.0.", None),
        ("### OS version\n\n14.2", None),
    ],
)
def test_the_projects_version(body, version):
    stated = project_version(read("", body))
    assert (stated and stated.version) == version


@pytest.mark.parametrize(
    ("body", "host", "target"),
    [
        ("Fails on my M2 MacBook.", Platform("macos", None, "arm64"), None),
        ("It works on Linux, but fails on Windows.", Platform("windows"), None),
        ("Windows 11, in WSL2 with Ubuntu.", Platform("linux", "ubuntu"), None),
        ("On OpenBSD:\n```\n/home/a/b.c:1:1: error: no\n```", Platform("openbsd"), None),
        (
            "On Fedora:\n```\n$ cargo build --target x86_64-pc-windows-gnu\n```",
            Platform("linux", "fedora"),
            Platform("windows", None, "x86_64"),
        ),
        (
            "```\n$ bazel build --config=ios_arm64 //a\nERROR: /Users/a/BUILD:1:1: no\n```",
            Platform("macos"),
            Platform("ios", None, "arm64"),
        ),
        (
            "On Debian:\n```\n$ cargo build --target x86_64-unknown-linux-gnu\n```",
            Platform("linux", "debian"),
            None,
        ),
    ],
)
def test_host_and_target(body, host, target):
    assert platforms(read("", body)) == (host, target)


@pytest.mark.parametrize(
    ("body", "commands"),
    [
        ("```\n(env) ada@box:~/owl$ CC=clang make -j8 all\n```", ["CC=clang make -j8 all"]),
        ("```\nPS C:\\owl> npm install\n```", ["npm install"]),
        ("```\ncmake -S . \\\n  -B out\n```", ["cmake -S . -B out"]),
        (
            "I ran `pip install owl`, and then ran cargo build and it broke.",
            ["pip install owl", "cargo build"],
        ),
        ("make sure that you read this", []),
        ("```\nerror: stale. Try running:\n  npm install\nmake: *** [all] Error 2\n```", []),
    ],
)
def test_commands(body, commands):
    assert distinct(commands_run(read("", body))) == commands


@pytest.mark.parametrize(
    ("log", "places"),
    [
        ("In file included from a.cc:2:\nb.h:7:1: error: boom", [("b.h", 7), ("a.cc", 2)]),
        ("C:\\owl\\a.cpp(12,3): error C2065: boom", [("C:\\owl\\a.cpp", 12)]),
        ("error[E0425]: boom\n --> src/lib.rs:4:9", [("src/lib.rs", 4)]),
        ("[ERROR] /o/A.java:[31,8] boom", [("/o/A.java", 31)]),
        (
            'File "/o/BUILD", line 3, in <toplevel>\nFile "/o/d.bzl", line 9, in m\nError: boom',
            [("/o/d.bzl", 9), ("/o/BUILD", 3)],
        ),
        (
            "CMake Error at a.cmake:5 (message):\n boom\nCall Stack (most recent call first):\n"
            " CMakeLists.txt:8 (include)",
            [("a.cmake", 5), ("CMakeLists.txt", 8)],
        ),
        ("ERROR: /o/BUILD:31:10: Linking failed\nld: error: boom", [("/o/BUILD", 31)]),
        ("a.c:1:1: error: other\nld: boom", []),
    ],
)
def test_locations(log, places):
    lines = read("", f"```\n{log}\n```").lines
    index = next(n for n, line in enumerate(lines) if "boom" in line.text)
    assert locations_at(lines, index) == [Location(*place) for place in places]


@pytest.mark.parametrize(
    ("log", "name", "version"),
    [
        ("/opt/boost_1_58_0/boost/any.hpp:3:1: error: no", "boost", "1.58.0"),
        ("-- Found Boost Version: 106501", "boost", "1.65.1"),
        ("-- Boost version: 1.62.0", "boost", "1.62.0"),
        ("c++ a.o /usr/lib/libboost_system.so.1.74.0", "boost", "1.74.0"),
        ("error while loading shared libraries: libboost_system.so.1.74.0", "boost", None),
        ("c++ -I/home/ann/Qt/5.15.2/gcc_64/include a.cc", "qt", "5.15.2"),
        ("Using Qt version 5.5.1 in /usr/lib", "qt", "5.5.1"),
        ("cc -I/usr/local/Cellar/openssl@1.1/1.1.1k/include a.c", "openssl", "1.1.1"),
        (r"C:\msys64\mingw64\include\c++\13.2.0\vector:1:1: error: no", "gcc", "13.2.0"),
        ("/usr/include/x86_64-linux-gnu/c++/9/bits/os.h:1:1: error: no", "gcc", "9"),
    ],
)
def test_a_version_that_only_a_path_or_a_found_line_shows(log, name, version):
    found = {v.name: v.version for v in versions(read("", f"```\n{log}\n```"))}
    assert found.get(name) == version


@pytest.mark.parametrize(
    ("body", "system"),
    [
        ("I use the UCRT64 shell.", "msys2"),
        ("```\nann@box CLANG64 ~/kiln\n$ make\n```", "msys2"),
        ("```\n$ pacman -S mingw-w64-x86_64-cmake\n```", "msys2"),
        ("```\n$ sudo pacman -S --needed cmake\n```", "arch"),
        ("```\n/home/ann/.cache/yay/kiln/a.c:1:1: error: no\n```", "arch"),
        ("```\ncc -I/usr/local/opt/glaze/include a.c\n```", "macos"),
        ("```\npi@raspberrypi:~ $ make\n```", "debian"),
        ("```\n$ sudo apt install cmake\n```", "debian"),
        ("I am on Fedora.\n```\nerror: try apt install glaze\n```", "fedora"),
        ("I run Zorin 17.", "ubuntu"),
        ("I run Artix.", "arch"),
    ],
)
def test_a_system_that_only_a_derivative_or_a_trace_names(body, system):
    host, _ = platforms(read("", body))
    assert (host.distro or host.os) == system
