import subprocess

import pytest
from pydantic import ValidationError

from bot.records.package_managers import APT
from bot.records.repro import Recipe
from bot.repro.machines import (
    can_pin,
    compiler_of,
    filled,
    is_built_in_image,
    machine_for,
    sources,
    usable_version,
)
from bot.repro.machines.choosing import stand_ins
from bot.repro.machines.file_index import ranked
from bot.repro.machines.releases import releases
from bot.repro.machines.tools import choices, tools
from bot.settings.builds import BuildSettings
from classifiers import analyse

ERROR = "src/a.c:3:10: fatal error: zlib.h: No such file or directory"


def machine(prose, log="", needed=("gcc",), date="2022-09-01T10:00:00Z"):
    body = f"{prose}\n\n```\n{log}\n{ERROR}\n```"
    return machine_for(analyse("The build fails", body), needed, date)


def recipe_on(system, **fields):
    return Recipe(name="x", command="make", system=system, image=releases()[system].image, **fields)


def recipe_for(*report, **options):
    chosen = machine(*report, **options)
    return recipe_on(chosen.system, versions=chosen.versions, tools=chosen.tools)


@pytest.mark.parametrize(
    ("prose", "log", "system", "compiler"),
    [
        ("On Ubuntu 18.04.", "", "ubuntu 18.04", "gcc 7"),
        ("On Ubuntu 16 with gcc 4.8.5.", "", "ubuntu 16.04", "gcc 4.8"),
        ("On Ubuntu.", "", "ubuntu 22.04", "gcc 11"),
        ("On Ubuntu eoan.", "", "ubuntu 19.10", "gcc 9"),
        ("On Ubuntu.", "See /usr/share/cmake-3.10/Modules/FindZLIB.cmake", "ubuntu 18.04", "gcc 7"),
        ("On Linux Mint 20.3.", "", "ubuntu 20.04", "gcc 9"),
        ("", "gcc (Ubuntu 9.4.0-1ubuntu1~20.04) 9.4.0", "ubuntu 20.04", "gcc 9"),
        ("", "In /usr/lib/gcc/x86_64-linux-gnu/5/include/stddef.h", "ubuntu 16.04", "gcc 5"),
        ("On Raspbian buster.", "", "debian 10", "gcc 8"),
        ("On Debian 11 with gcc 13.2.", "", "debian 11", "gcc 13"),
        ("On Pop!_OS 21.04.", "", "ubuntu 21.04", "gcc 10"),
        ("", "Red Hat Enterprise Linux Workstation release 7.7 (Maipo)", "rhel 7", "gcc 4.8"),
        ("", "-- The C compiler identification is GNU 4.8.2", "debian 8", "gcc 4.8"),
        ("On CentOS.", "/opt/rh/devtoolset-8/root/usr/bin/ld: oops", "rhel 7", "gcc 8"),
        ("On Fedora 35.", "", "fedora 35", "gcc 11"),
        ("On CentOS 7.9.", "", "rhel 7", "gcc 4.8"),
        ("On Alpine 3.16.2 with gcc 9.", "", "alpine 3.16", "gcc 11"),
        ("On Manjaro.", "", "arch rolling", "gcc 12"),
        ("On openSUSE Leap 15.4.", "", "opensuse 15.4", "gcc 7"),
        ("", "", "debian 11", "gcc 10"),
        ("With gcc 14.1.", "", "debian 13", "gcc 14"),
        ("On macOS 12.", "Apple clang version 13.1.6", "debian 11", "clang 12"),
        ("On Debian 12.", "$ CC=clang make\n1 error generated.", "debian 12", "clang 14"),
        ("On Debian 12. I ran clang-format first.", "", "debian 12", "gcc 12"),
        (
            "On Debian 12.",
            "./configure --host=aarch64-linux-gnu",
            "debian 12",
            "aarch64-linux-gnu-gcc 12",
        ),
        ("On Debian 12.", "/usr/lib/aarch64-linux-gnu/libm.so", "debian 12", "gcc 12"),
        (
            "On Fedora 38.",
            "make CC=x86_64-w64-mingw32-gcc",
            "debian 12",
            "x86_64-w64-mingw32-gcc 12",
        ),
    ],
)
def test_the_system_and_compiler_are_the_reporters(prose, log, system, compiler):
    recipe = recipe_for(prose, log)
    assert (recipe.system, compiler_of(recipe)) == (system, compiler)


@pytest.mark.parametrize(
    ("prose", "difference"),
    [
        ("On Ubuntu 20.04 with gcc 9.4.0 and cmake 3.16.3.", None),
        ("On Ubuntu 10.04.", "runs `ubuntu 10.04`, and it uses `ubuntu 12.04`"),
        ("On Debian 12 with gcc 5.4.", "`gcc 7`, the nearest there is to `5`"),
        ("On Alpine 3.18 with Boost 1.82 and OpenSSL 3.1.", None),
        ("On Windows 10.", "host is Windows"),
    ],
)
def test_only_what_differs_is_listed(prose, difference):
    differences = machine(prose, needed=("gcc", "cmake")).differences
    assert [difference in sentence for sentence in differences] == [True] * bool(difference)


def test_cuda_takes_a_compile_and_not_a_word_in_a_path():
    assert "cuda" in machine("", "nvcc -c kernel.cu").tools
    assert "cuda" not in machine("", "-I/usr/local/cuda/include").tools


def test_tools_that_people_install_themselves_are_of_the_reports_time():
    versions = machine("With node 14.17.0.", needed=("npm", "rust", "go", "maven")).versions
    wanted = {"node": "14.17.0", "rust": "1.63", "go": "1.19", "java": "17"}
    assert wanted.items() <= versions.items()


def test_a_version_comes_from_the_release_when_it_can():
    own, further, forged = (
        filled(recipe_on("debian 11", versions={"gcc": version})) for version in ("10.2", "9", "13")
    )
    assert own.install == ()
    assert "g++-9" in further.packages
    assert "conda-forge" in forged.install[0]
    assert not any("pkg" in package for package in own.packages)


def test_a_fix_may_change_the_compiler():
    by_clang = recipe_on("debian 12", tools=("gcc",), versions={"gcc": "12", "clang": "15"})
    by_gcc = recipe_on("debian 12", tools=("clang",), versions={"clang": "14", "gcc": "11"})
    assert (compiler_of(by_clang), filled(by_clang).env["CC"]) == ("clang 15", "clang")
    assert (compiler_of(by_gcc), filled(by_gcc).env) == ("gcc 11", {})


def test_a_library_at_another_version_replaces_the_releases():
    recipe = recipe_on("debian 12", versions={"boost": "1.85"}, extras=("libboost-regex-dev",))
    assert filled(recipe).extras == ()
    lacking = filled(recipe.model_copy(update={"without": ("libboost-locale-dev",)}))
    assert (lacking.extras, lacking.install) == (("libboost-regex-dev",), ())


def test_packages_are_translated_both_ways():
    recipe = recipe_on("fedora 38", packages=("zlib1g-dev", "openssl-devel", "widget-devel"))
    assert filled(recipe).root_steps[0].endswith(" zlib-devel openssl-devel widget-devel")
    on_debian = filled(stand_ins(recipe, "")[0])
    assert (on_debian.packages[-2:], on_debian.extras) == (
        ("zlib1g-dev", "libssl-dev"),
        ("widget-devel",),
    )


def test_a_stand_in_has_the_versions_of_the_reporters_release():
    recipe = recipe_on("ubuntu 20.04", tools=("gcc", "cmake"), extras=("libboost-all-dev",))
    nearest = stand_ins(recipe, "mirror.example/")[0]
    assert nearest.image == "mirror.example/debian:11-slim"
    assert nearest.versions == {"gcc": "9", "cmake": "3.16", "boost": "1.71"}


def test_the_last_release_of_a_major_version_stands_for_the_next_one():
    assert choices("gcc", "5", releases()["ubuntu 14.04"])[:3] == ["4.8", "4.7", "4.6"]


def test_a_stand_in_for_a_rolling_release_has_the_libraries_of_its_compilers_day():
    fields = {"tools": ("gcc",), "versions": {"gcc": "8"}, "extras": ("libboost-all-dev",)}
    nearest = stand_ins(recipe_on("arch rolling", **fields), "")[0]
    assert nearest.versions == {"gcc": "8", "boost": "1.66"}


def test_every_tool_gives_valid_shell_at_its_oldest_version_in_every_family():
    oldest = {name: tool.conda.versions[0] for name, tool in tools().items() if tool.conda}
    newest = {release.distribution: release for release in releases().values()}
    for release in newest.values():
        for versions in ({}, oldest):
            fields = {"tools": tuple(tools()), "extras": ("a",), "without": ("a.h", "b")}
            recipe = filled(recipe_on(release.system, versions=versions, **fields))
            script = "\n".join(recipe.root_steps + recipe.setup)
            assert "{version}" not in script and "{name}" not in script
            subprocess.run(["sh", "-n"], input=script.encode(), check=True)
            assert is_built_in_image(f"m/{recipe.image}", "m/")


@pytest.mark.parametrize("name", ["a b", "$(id)", "a'b.h", "-oAPT::x", "../etc/x.h", "*"])
def test_what_is_no_name_reaches_no_command(name):
    plain, odd = (filled(recipe_on("debian 12", extras=n, without=n)) for n in ((), (name,)))
    assert odd.root_steps == plain.root_steps


def test_an_optional_package_cannot_ask_apt_to_remove_one():
    assert filled(recipe_on("debian 12", extras=("git-", "g++"))).extras == ("g++",)


def test_a_recipe_with_its_own_image_is_filled_as_before():
    stored = Recipe(
        name="x", image="gcc:{gcc}", versions={"gcc": "13.2", "cmake": "3.20"}, command="make"
    )
    recipe = filled(stored.model_copy(update={"patch": "+{gcc}"}))
    assert (recipe.image, recipe.packages, recipe.patch) == ("gcc:13.2", ("python3-pip",), "+{gcc}")
    assert recipe.install[0].endswith('"cmake==3.20.*"')
    assert can_pin(stored, "gcc") and not can_pin(stored, "node")
    assert is_built_in_image("gcc:13.2", "") and not is_built_in_image("debian:mine", "")
    assert [usable_version("bazel", text) for text in ("7", "7; id")] == ["7.0.0", None]


def test_the_package_with_the_file_in_the_usual_place_comes_first():
    answer = """a-doc /usr/share/doc/a/widget.h
libwidget-mingw-dev /usr/x86_64-w64-mingw32/include/widget.h
libz-dev /usr/include/z/widget.h
libother-dev /usr/include/widget.hpp
libwidget-dev /usr/include/x86_64-linux-gnu/widget.h
$(id) /usr/include/widget.h"""
    assert ranked("widget.h", answer, APT) == ("libwidget-dev", "libz-dev", "libwidget-mingw-dev")


def test_a_file_in_a_folder_of_its_own_needs_a_telling_name():
    many = "\n".join(f"app{n} /usr/include/app{n}/config.h" for n in range(20))
    assert ranked("config.h", many, APT) == ()
    answer = "libpython2.7-dev /usr/include/python2.7/Python.h"
    assert ranked("Python.h", answer, APT)[0] == "python3-dev"


@pytest.mark.parametrize(
    ("system", "path", "before", "after"),
    [
        (
            "ubuntu 18.10",
            "apt/sources.list",
            "deb http://a.example/u c\n",
            "deb http://old.example/u c\n",
        ),
        (
            "ubuntu 20.04",
            "apt/sources.list",
            "deb http://a.example/u f\n",
            "deb https://m.example/x/u f\n",
        ),
        (
            "rhel 7",
            "yum.repos.d/a.repo",
            "mirrorlist=http://a.example\n#baseurl=http://b.example/c\n",
            "baseurl=http://v.example/c\n",
        ),
    ],
)
def test_a_mirror_replaces_the_images_servers(tmp_path, system, path, before, after):
    mirrors = "ubuntu=https://m.example/x/ ubuntu:18.10=http://old.example rhel=http://v.example"
    step = sources.from_mirror(
        releases()[system], BuildSettings(package_mirrors=mirrors).package_mirrors
    )
    (file := tmp_path / path).parent.mkdir()
    file.write_text(before)
    subprocess.run(["sh", "-c", step.replace("/etc/", f"{tmp_path}/")], check=True)
    assert file.read_text() == after


def test_a_mirror_must_be_a_plain_address():
    with pytest.raises(ValidationError):
        BuildSettings(package_mirrors="ubuntu=http://a.example/'|x")


@pytest.mark.parametrize(
    ("listed", "name", "version"),
    [
        ("ii  libboost1.67-dev:amd64   1.67.0-13   amd64   Boost", "boost", "1.67"),
        ("boost-devel-1.69.0-2.el7.x86_64", "boost", "1.69"),
        ("libssl-dev is already the newest version (1.1.1f-1).", "openssl", "1.1"),
    ],
)
def test_a_package_managers_listing_gives_a_librarys_version(listed, name, version):
    assert machine("On Debian 12.", listed).versions[name] == version


@pytest.mark.parametrize(("system", "is_removed"), [("ubuntu 16.04", True), ("debian 10", False)])
def test_a_stand_in_has_no_built_googletest_where_the_release_had_none(system, is_removed):
    nearest = stand_ins(recipe_on(system, extras=("libgtest-dev",)), "")[0]
    assert any("libgtest*.a" in step for step in nearest.install) == is_removed
