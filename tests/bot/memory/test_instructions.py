import pytest

from bot.memory import project
from bot.memory.instructions import fitting_section, install_command
from bot.memory.sections import split
from bot.records.history import DocLink
from classifiers.diagnosis import Action, Diagnosis, Finding, Fix, Platform

README = """\
# Widget
Signs things with sodium.

## Building from `source`
```sh
# Debian and Ubuntu
$ sudo apt-get update && sudo apt-get install -y cmake \\
    libsodium-dev libboost-all-dev  # and a compiler
```
On Fedora run `sudo dnf install cmake libsodium-devel`, and on a Mac `brew install libsodium`.

## Troubleshooting
### Old linkers
If you see "relocation truncated to fit against symbol", switch to lld.
"""
SECTIONS = split("README.md", README)
BUILDING = DocLink("README.md", "Building from source", "building-from-source")
APT = "sudo apt-get update && sudo apt-get install -y cmake libsodium-dev libboost-all-dev"


def lacking(header, package=None, **facts):
    fixes = (Fix("Install it", Action(packages=(package,))),) if package else ()
    text = f"a.c:1:2: fatal error: {header}: No such file or directory"
    cause = Finding(1, text, "missing-dependency", "s", fixes=fixes, subjects=(header,))
    return Diagnosis(True, findings=(cause,), **facts)


@pytest.mark.parametrize(
    ("host", "command"),
    [
        (Platform("linux", "ubuntu"), APT),
        (Platform("linux", "fedora"), "sudo dnf install cmake libsodium-devel"),
        (Platform("macos"), "brew install libsodium"),
        (Platform("linux", "alpine"), None),
        (Platform("linux", "gentoo"), None),
        (Platform(), APT),
    ],
)
def test_the_install_command_is_the_one_for_the_reporters_system(host, command):
    found = install_command(SECTIONS, lacking("sodium.h", "libsodium-dev", host=host))
    assert (found and (found.command, found.source)) == (command and (command, BUILDING))


def test_a_header_that_no_table_knows_is_matched_by_its_name():
    assert install_command(SECTIONS, lacking("boost/asio.hpp")).command == APT


@pytest.mark.parametrize(
    "diagnosis",
    [lacking("pcap.h", "libpcap-dev"), lacking("install.h"), lacking("sodium.h", owner="project")],
)
def test_no_command_is_offered_that_would_not_help(diagnosis):
    assert install_command(SECTIONS, diagnosis) is None


def test_the_section_that_quotes_the_error_is_linked():
    text = "main.o:(.text+0x1): error: relocation truncated to fit against symbol"
    diagnosis = Diagnosis(True, findings=(Finding(1, text, "link-error", "s"),))
    assert fitting_section(SECTIONS, diagnosis).anchor == "old-linkers"


def test_the_section_on_building_is_linked_only_when_it_names_what_is_missing():
    assert fitting_section(SECTIONS, lacking("sodium.h", "libsodium-dev")) == BUILDING
    assert fitting_section(SECTIONS, lacking("pcap.h", "libpcap-dev")) is None
    assert fitting_section(SECTIONS, lacking("pcap.h", asks_for_environment=True)) == BUILDING


def test_a_runtime_package_is_not_offered_for_a_missing_header():
    sections = split("README.md", "# Build\n`sudo apt install openssl`, or `brew install openssl`")
    diagnosis = lacking("openssl/ssl.h", "libssl-dev")
    assert install_command(sections, diagnosis).command == "brew install openssl"


@pytest.mark.parametrize(
    ("host", "path"),
    [(Platform("linux"), "doc/build-unix.md"), (Platform("macos"), "doc/build.md")],
)
def test_another_systems_guide_is_not_linked(host, path):
    paths = ("doc/build-freebsd.md", "doc/build.md", "doc/build-unix.md")
    sections = [section for path in paths for section in split(path, "You need libsodium.")]
    assert fitting_section(sections, lacking("sodium.h", host=host)).path == path


def test_anchors_are_githubs():
    text = "Intro\n\n# C++ & [CMake](x.md)\na\n\nSet-up\n---\nb\n## Set-up\nc"
    anchors = [section.link.anchor for section in split("a.md", text)]
    assert anchors == ["", "c--cmake", "set-up", "set-up-1"]
    rst = "=====\nTitle\n=====\n\nOn Linux\n--------\ntext"
    assert [section.link.anchor for section in split("a.rst", rst)][-2:] == ["title", "on-linux"]


def test_which_files_are_read():
    wanted = [".bazelversion", "INSTALL", "README.md", "doc/build-unix.md", "docs/install/mac.rst"]
    others = ["docs/api.md", "docs/build-requirements.txt", "vendor/x/README.md", "a/package.json"]
    assert project.to_read(others + wanted) == wanted


def test_dockerfiles_come_before_ci_recipes():
    wanted = ["Dockerfile", "docker/Dockerfile.gpu", ".github/workflows/ci.yml"]
    others = [".github/workflows/stale.yml", "examples/web/Dockerfile"]
    assert project.recipes(others + wanted[::-1]) == wanted
