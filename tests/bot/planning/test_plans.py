import pytest

from bot.planning import Request
from bot.repro.build_systems import build_systems
from bot.repro.errors import BadRequest, Unsupported
from bot.repro.machines import compiler_of, filled
from tests.planning import logged, plan_of

OWN = {"default": {"image": "kit:{gcc}", "command": "make ${TARGET}", "versions": {"gcc": "12"}}}


@pytest.mark.parametrize(
    ("files", "command"),
    [
        (["MODULE.bazel"], "bazel build //..."),
        (["CMakeLists.txt"], "cmake -S . -B build && cmake --build build"),
        (["meson.build"], "meson setup build && meson compile -C build"),
        (["configure.ac"], "autoreconf --install && ./configure && make"),
        (["configure.ac", "configure"], "./configure && make"),
        (["Makefile"], "make"),
        (["pyproject.toml"], "python3 -m pip install ."),
        (["package.json", "yarn.lock"], "yarn install && npm run build --if-present"),
        (["Cargo.toml"], "cargo build"),
        (["pom.xml"], "mvn --batch-mode package"),
        (["build.gradle", "gradlew"], "./gradlew assemble"),
    ],
)
def test_with_no_config_and_no_command_the_files_decide(project, files, command):
    plan = plan_of(logged(), project(*files))
    assert (plan.recipe.command, plan.by_reporter) == (command, False)


@pytest.mark.parametrize("name", build_systems())
def test_every_built_in_recipe_can_be_asked_for(name):
    recipe = filled(plan_of(logged(), request=Request(recipe=name)).recipe)
    assert recipe.name == name and recipe.image.startswith("debian:")
    assert recipe.packages or recipe.install


def test_the_reporters_command_changes_the_digest():
    plans = [plan_of(logged(f"$ cmake .. -DGUI={value}")) for value in ("ON", "ON", "OFF")]
    assert plans[0].digest == plans[1].digest != plans[2].digest


def test_a_variable_that_the_report_leaves_unset_is_listed():
    plan = plan_of(logged("$ cmake -DROOT=$SDK -DH=$HOME ."))
    assert "The report gives no value for `$SDK`." in plan.differences


def test_a_released_package_is_installed_without_the_source():
    body = logged("$ pip3 install widget==2.1")
    plan = plan_of(body)
    assert (plan.recipe.source, plan.source_recipe.command) == (False, "python3 -m pip install .")
    at_a_ref = plan_of(body, request=Request(ref="#7"))
    assert (at_a_ref.recipe, at_a_ref.by_reporter) == (plan.source_recipe, False)


def test_an_old_report_gets_the_releases_of_its_day():
    assert (
        plan_of(logged("$ pip install widget"), on="2023-07-20").recipe.as_of[:10] == "2023-07-20"
    )
    assert plan_of(logged("$ pip install widget")).recipe.as_of is None
    assert plan_of(logged("$ cmake ."), on="2023-07-20").recipe.as_of is None


def test_an_own_recipe_takes_versions_but_not_the_command_from_the_report():
    body = f"gcc 13.2.1 and cmake 3.28\n{logged('$ make EVIL=1', '$ apt install evil')}"
    plan = plan_of(body, repro={"recipes": OWN})
    recipe = filled(plan.recipe)
    assert (recipe.image, recipe.command, plan.by_reporter) == ("kit:13.2", "make ${TARGET}", False)
    assert (recipe.packages, recipe.extras) == ((), ())
    assert plan.differences[-3:] == (
        "It uses `gcc 13.2`, and the reporter has `13.2.1`.",
        "The reporter has `cmake 3.28`; the image's own versions are used.",
        "The reporter ran `make EVIL=1`.",
    )


def test_an_own_image_without_a_command_proposes_the_reporters():
    repro = {"recipes": {"android": {"image": "ndk"}, "default": OWN["default"]}}
    body = logged("$ bazel build --config=android_arm64 //a")
    plan = plan_of(body, repro=repro)
    assert (plan.recipe.image, plan.by_reporter) == ("ndk", True)
    assert plan.recipe.command == "bazel build --config=android_arm64 //a"
    assert not (filled(plan.recipe).packages or filled(plan.recipe).install)
    with pytest.raises(Unsupported):
        plan_of(body, repro=repro, request=Request(own_only=True))


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        (Request(recipe="ant"), "no recipe `ant`. There are `default`, `bazel`"),
        (Request(versions={"cobol": "17"}), "can't choose a version of `cobol`"),
        (Request(versions={"gcc": "3; reboot"}), "not a version"),
        (Request(versions={"gcc": "../3"}), "not a version"),
        (Request(ref="--upload-pack=x"), "is not a branch"),
        (Request(ref="a..b"), "is not a branch"),
        (Request(bisect=True), "names no version that worked"),
    ],
)
def test_a_bad_request_names_its_cause(request_, message):
    with pytest.raises(BadRequest, match=message):
        plan_of(logged(), repro={"recipes": OWN}, request=request_)


@pytest.mark.parametrize(
    ("words", "error", "reason"),
    [
        ("OS: macOS 14.2", "ld: framework not found Cocoa", "macOS host"),
        ("OS: Windows 11", "a.obj : error LNK2019: unresolved external symbol f", "Windows host"),
        ("", "ImportError: libcuda.so.1: cannot open shared object file", "GPU"),
        ("$ ndk-build APP_ABI=arm64-v8a", "aarch64-linux-android-ld: cannot find -lz", "NDK"),
    ],
)
def test_what_a_container_lacks_is_unsupported_unless_forced(project, words, error, reason):
    body, widget = f"{words}\n{logged(error=error)}", project("Makefile")
    with pytest.raises(Unsupported, match=f"{reason}.*`force`"):
        plan_of(body, widget)
    assert plan_of(body, widget, Request(force=True)).recipe.name == "make"


def test_an_error_that_does_not_depend_on_the_host_gets_a_try_on_linux(project):
    error = "src/a.cpp:5:8: error: no member named 'set' in namespace 'std'"
    assert plan_of(f"OS: macOS 14.2\n{logged(error=error)}", project("Makefile")).host == "macOS"


@pytest.mark.parametrize("folder", ["/home/me/cuda/nvidia-smi", "/opt/rocm/src", "/src/amdgpu"])
def test_a_word_in_a_path_makes_no_gpu_issue(project, folder):
    error = f"{folder}/main.c:1:10: fatal error: zlib.h: No such file or directory"
    assert "cuda" not in plan_of(logged(error=error), project("Makefile")).recipe.tools


def test_an_unknown_build_system_is_unsupported(project):
    with pytest.raises(Unsupported, match=r"repro\.recipes"):
        plan_of(logged(), project("build.xml"))


def test_a_bisect_takes_its_ends_from_the_report():
    options = {"repro": {"recipes": OWN}, "request": Request(bisect=True)}
    plan = plan_of(f"Version: 2.1\n\nIt worked in 2.0.\n{logged()}", **options)
    assert (plan.good.label, plan.ref, plan.reported.label) == ("2.0", None, "2.1")
    plan = plan_of(f"This regression was introduced by commit abc1234.\n{logged()}", **options)
    assert (plan.good.label, plan.ref.label) == ("abc1234^", "abc1234")


def test_submodules_are_fetched_unless_their_absence_is_the_suspect(project):
    widget = project("CMakeLists.txt")
    error = """CMake Error at CMakeLists.txt:5 (add_subdirectory):
  The source directory

    /src/widget/third_party/zip

  does not contain a CMakeLists.txt file."""
    assert plan_of(logged(), widget).recipe.submodules
    cloned = plan_of(logged(error=error), widget).recipe
    assert (cloned.submodules, cloned.is_archive) == (False, False)
    assert plan_of(f"From the release tarball:\n{logged(error=error)}", widget).recipe.is_archive


def test_a_private_repository_has_no_network_by_default():
    assert plan_of(logged("$ cmake .")).network
    assert not plan_of(logged("$ cmake ."), private=True).network


@pytest.mark.parametrize(
    ("error", "on", "compiler"),
    [
        ("a.cc:1:2: error: clearing an object [-Werror=class-memaccess]", "2018-06-17", "gcc 8"),
        ("a.c:1:2: error: implicit ‘f’ [-Wimplicit-function-declaration]", "2024-12-22", "gcc 14"),
        ("In file included from a.c:3:0:\na.h:1:2: error: ‘f’ undeclared", "2024-12-22", "gcc 7"),
        ("a.c:1:2: error: ‘f’ undeclared", "2024-12-22", "gcc 12"),
        ("a.cc:1:2: error: no member named 'f' in 'a'", "2024-12-22", "clang 14"),
        ("a.c:1:2: error: no prototype [-Werror,-Wvla-cxx-extension]", "2024-12-22", "clang 18"),
    ],
)
def test_the_logs_manner_tells_a_compiler_that_the_report_does_not_name(error, on, compiler):
    assert compiler_of(plan_of(logged("$ cmake .", error=error), on=on).recipe) == compiler


@pytest.mark.parametrize(
    ("file", "option"),
    [("configure.ac", "./configure --host=i686-w64-mingw32"), ("CMakeLists.txt", "NAME=Windows")],
)
def test_a_cross_build_that_only_the_log_shows_is_aimed(project, file, option):
    error = "/usr/lib/gcc/i686-w64-mingw32/10/libx.a(a.o): undefined reference to `inflate'"
    plan = plan_of(f"On Debian 11:\n{logged(error=error)}", project(file))
    assert option in plan.recipe.command and not plan.by_reporter


def test_a_plain_clone_has_no_submodules(project):
    widget, clone = project("Makefile"), "$ git clone https://git.example/acme/widget"
    assert not plan_of(logged(clone, "$ make"), widget).recipe.submodules
    assert plan_of(logged(clone, "$ git submodule update --init"), widget).recipe.submodules


def test_a_compile_error_on_android_gets_a_try_unless_it_is_about_what_android_lacks(project):
    widget, said = project("Makefile"), "I build it with the Android NDK.\n"
    plan = plan_of(said + logged(error="a.cc:1:2: error: expected ';' after class"), widget)
    assert compiler_of(plan.recipe).startswith("clang")
    assert "The reporter builds for Android, and this is a try for Linux." in plan.differences
    with pytest.raises(Unsupported, match="NDK"):
        plan_of(said + logged(error="a.c:1:10: fatal error: pty.h: No such file"), widget)


def test_the_build_is_watched_only_past_a_configure_step_that_failed():
    error = "configure: error: no working bignum implementation found"
    assert plan_of(logged("$ ./configure", error=error)).recipe.first == "configure"
    assert not plan_of(logged("$ cmake .", "[ 10%] Configuring gmp", error=error)).recipe.first
