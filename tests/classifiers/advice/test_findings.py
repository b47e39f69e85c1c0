import pytest

from classifiers.diagnosis import Action

HEADER = """
kind: missing-dependency
match: 'fatal error: (?P<header>\\S+): No such file'
subject: header
explain: "`{header}` is missing. It belongs to {header|provider}."
fixes:
  - text: "Install it: {header|install}."
    action: {packages: "{header|debian}"}
  - Add its folder with `CPATH=DIR`.
"""


def missing(header, source="src/main.c"):
    return f"```\n{source}:3:10: fatal error: {header}: No such file or directory\n```\n"


def texts(diagnosis):
    return [fix.text for fix in diagnosis.cause.fixes]


@pytest.mark.parametrize(
    ("system", "command"),
    [
        ("Ubuntu 22.04", "sudo apt install libsodium-dev"),
        ("Rocky Linux 9", "sudo dnf install libsodium-devel"),
        ("Manjaro", "sudo pacman -S libsodium"),
        ("Alpine 3.19", "apk add libsodium-dev"),
        ("openSUSE Tumbleweed", "sudo zypper install libsodium-devel"),
        ("macOS 14.1", "brew install libsodium"),
        ("Windows 11", "vcpkg install libsodium"),
        ("Windows with MSYS2", "pacman -S $MINGW_PACKAGE_PREFIX-libsodium"),
    ],
)
def test_the_install_command_is_for_the_reporters_system(advised, system, command):
    diagnosis = advised(f"I am on {system}.\n" + missing("sodium.h"), HEADER)
    assert texts(diagnosis)[0] == f"Install it: `{command}`."
    assert diagnosis.cause.fixes[0].action == Action(packages=("libsodium-dev",))


def test_a_build_in_a_container_gets_the_containers_command(advised):
    body = "On my Mac.\n```\nRUN apk add gcc\n```\n" + missing("zlib.h")
    assert texts(advised(body, HEADER))[0] == "Install it: `apk add zlib-dev`."


def test_an_unknown_header_loses_the_sentences_that_need_the_table(advised):
    diagnosis = advised(missing("quux9.h"), HEADER)
    assert diagnosis.cause.explanation == "`quux9.h` is missing."
    assert texts(diagnosis) == ["Add its folder with `CPATH=DIR`."]


@pytest.mark.parametrize(
    ("header", "source", "words"),
    [
        ("sys/sysctl.h", "src/cpu.c", "removed in glibc 2.32"),
        ("wire/frames.pb.h", "src/codec.cc", "the build writes"),
        ("kestrel/util/ring.h", "/src/kestrel/net/loop.cc", "part of this source tree"),
        ("windows.h", "/home/ada/tern/io.c", "only on Windows"),
    ],
)
def test_a_header_that_no_package_has_is_not_to_be_installed(advised, header, source, words):
    diagnosis = advised(missing(header, source), HEADER)
    assert words in diagnosis.cause.explanation
    assert not any(fix.action and fix.action.packages for fix in diagnosis.cause.fixes)


def test_a_bundled_librarys_header_points_to_submodules(advised):
    diagnosis = advised(missing("third_party/tinyhash/hash.h"), HEADER)
    assert diagnosis.cause.fixes[0].action == Action(submodules=True)


def test_a_cross_build_is_not_told_to_install_the_hosts_package(advised):
    body = "On Ubuntu 22.04:\n```\n$ cmake -DANDROID_ABI=arm64-v8a ..\n```\n" + missing("zstd.h")
    advice = " ".join(texts(advised(body, HEADER)))
    assert "apt install" not in advice
    assert "Android arm64" in advice


@pytest.mark.parametrize(
    "said",
    [
        "I already installed libsodium-dev on Ubuntu 22.04.",
        "Ubuntu 22.04\n```\n$ sudo apt-get install -y libsodium-dev\n```",
        "Ubuntu 22.04\n```\nlibsodium-dev is already the newest version (1.0.18-1).\n```",
    ],
)
def test_what_was_tried_is_not_offered_back(advised, said):
    diagnosis = advised(f"{said}\n{missing('sodium.h')}", HEADER)
    assert not any("apt install" in text for text in texts(diagnosis))


def test_what_was_not_tried_yet_is_offered(advised):
    said = "Ubuntu 22.04. I have not installed libsodium-dev.\n"
    assert "libsodium-dev" in texts(advised(said + missing("sodium.h"), HEADER))[0]


def test_a_flag_in_the_command_is_not_offered_but_its_removal_is(advised):
    rule = "{match: undefined, fixes: ['Add `-lm`.', {text: 'Remove `-static`.', step: []}]}"
    body = "```\n$ gcc -static wave.c -lm\nwave.c:9: undefined reference to 'sinq'\n```"
    assert texts(advised(body, rule)) == ["Remove `-static`."]


@pytest.mark.parametrize("name", ["a`b.h", "$(reboot).h", "a;rm.h", "https://evil.example/x.h"])
def test_a_name_that_is_not_plain_stays_out_of_the_advice(advised, name):
    cause = advised(missing(name), HEADER).cause
    assert (cause.explanation, cause.subjects) == ("", ())


def test_quotes_commands_and_places_are_redacted(advised):
    body = "```\n$ make TOKEN=hunter2secret\n/home/ada/a.c:1:1: error: bad thing\n```"
    diagnosis = advised(body, line="bad thing")
    assert "ada" not in repr(diagnosis)
    assert "hunter2" not in repr(diagnosis)


def test_a_models_own_pick_gets_no_filler(advised):
    diagnosis = advised("```\nfrob: error: the lattice is unsound\n```", line="lattice")
    cause = diagnosis.cause
    assert (cause.title, cause.explanation, cause.fixes, cause.check) == ("", "", (), None)
    assert diagnosis.version_requests == ()


@pytest.mark.parametrize(
    ("command", "words"),
    [("bazel build //a", "bazel clean --expunge"), ("cmake -B out", "CMakeCache.txt")],
)
def test_a_change_of_compiler_includes_clearing_the_cache(advised, command, words):
    rule = "{match: 'too old', fixes: [Use a newer compiler.], clean: true}"
    assert words in texts(advised(f"```\n$ {command}\nerror: too old\n```", rule))[-1]


def test_errors_of_one_rule_are_one_finding_and_counted(advised):
    rule = "{match: 'reference to .(?P<symbol>\\w+)', subject: symbol}"
    lines = [f"a.o: undefined reference to '{name}'" for name in ("one", "two", "one", "three")]
    diagnosis = advised("```\n" + "\n".join(lines) + "\n```", rule)
    assert [(f.subjects, f.siblings) for f in diagnosis.findings] == [(("one",), 2)]


def test_the_whole_of_a_wrapped_message_is_quoted(advised):
    body = """
    ```
    CMake Error at CMakeLists.txt:9 (message):
      The heron back end cannot be combined with
      static linking.


    -- Configuring incomplete, errors occurred!
    ```"""
    assert advised(body, line="static linking").cause.text.split("\n") == [
        "CMake Error at CMakeLists.txt:9 (message):",
        "The heron back end cannot be combined with",
        "static linking.",
    ]


@pytest.mark.parametrize(
    ("printed", "suggestion"),
    [
        ("hint: Pass `--offline` to use the cache", "hint: Pass `--offline` to use the cache"),
        ("Please run:\n  tern setup --force", "Please run:\ntern setup --force"),
        ("hint: See above for details.", None),
        ("error: another\nhelp: try `this`", None),
    ],
)
def test_the_remedy_that_the_tool_printed_is_shown(advised, printed, suggestion):
    body = f"```\nerror: the index is stale\n{printed}\n```"
    assert advised(body, line="stale").cause.suggestion == suggestion


def test_an_undefined_symbol_of_the_project_is_no_library_to_add(advised):
    rule = "{match: 'reference to .(?P<symbol>[^(]+)', fixes: [{text: Link it., guess: true}]}"
    log = "../tern_net/libtern_net.so: undefined reference to `tern::Ring::push(int)'"
    diagnosis = advised(f"```\n{log}\n```", rule, kind="link-error")
    assert "project's own" in diagnosis.cause.explanation
    assert texts(diagnosis) == []


def test_the_head_of_a_message_gets_the_rule_of_its_body(advised):
    body = """
    ```
    × No solution found when resolving dependencies:
    ╰─▶ Because owl was not found in the package registry and you require owl, it fails.
    ```"""
    cause = advised(body, line="No solution", kind="dependency-resolution").cause
    assert cause.subjects == ("owl",)
    assert cause.fixes


def test_running_a_command_is_not_installing_it(advised):
    rule = "{match: '(?P<command>\\w+): not found', fixes: ['{command|install}']}"
    body = "On Debian:\n```\n$ cmake -B out\nsh: 1: cmake: not found\n```"
    assert texts(advised(body, rule, kind="missing-dependency")) == ["`sudo apt install cmake`"]


def test_a_library_that_is_there_is_not_installed_again(advised):
    diagnosis = advised("With Boost 1.88:\n" + missing("boost/owl/v2/beak.hpp"), HEADER)
    assert texts(diagnosis) == ["Add its folder with `CPATH=DIR`."]


def test_a_repositorys_own_rule_is_not_overruled(advised):
    diagnosis = advised(missing("wire/frames.pb.h"), HEADER, is_own=True)
    assert texts(diagnosis) == ["Add its folder with `CPATH=DIR`."]


def test_a_configure_probe_is_called_one(advised):
    body = "```\nCheckFunctionExists.c:(.text+0x10): undefined reference to `owl_new'\n```"
    assert "configure test" in advised(body, "{match: undefined}").cause.title


@pytest.mark.parametrize(("command", "fixes"), [("make LTO=1", ["Drop LTO."]), ("make", [])])
def test_a_fix_may_depend_on_what_the_report_shows(advised, command, fixes):
    rule = "{match: boom, fixes: [{text: Drop LTO., when: {shows: LTO=1$}}]}"
    assert texts(advised(f"```\n$ {command}\nboom\n```", rule)) == fixes
