import pytest

from bot.config.repro import ReproConfig
from bot.repro.errors import BadRequest, Unsupported
from bot.repro.planning import Request, make_plan
from bot.repro.toolchains import filled, table, usable_version
from classifiers.diagnosis import Action, Diagnosis, Finding, Fix, Platform, Regression, Version

CAUSE = Finding(1, "fatal error: zlib.h: No such file", "missing-dependency", "header zlib.h")
OWN = {"default": {"image": "kit:{gcc}", "command": "make ${TARGET}", "versions": {"gcc": "12"}}}


def plan(files=(), request=None, recipes=None, versions=None, private=False, **fields):
    environment = tuple(Version(*item, "prose") for item in (versions or {}).items())
    diagnosis = Diagnosis(True, environment=environment, **{"findings": (CAUSE,)} | fields)
    config = ReproConfig(recipes=recipes or {})
    return make_plan(diagnosis, config, request or Request(), lambda: files, private=private)


@pytest.mark.parametrize(
    ("file", "versions", "image", "mark"),
    [
        ("MODULE.bazel", {"bazel": "6.5"}, "node:22", '"USE_BAZEL_VERSION":"6.5.0"'),
        ("CMakeLists.txt", {"gcc": "11.4.0", "cmake": "3.22.1"}, "gcc:11.4", "cmake==3.22.*"),
        ("CMakeLists.txt", {}, "gcc:13", '"packages":["cmake"]'),
        ("configure.ac", {"gcc": "9"}, "gcc:9", "./configure && make"),
        ("Makefile", {}, "gcc:13", '"command":"make"'),
        ("pyproject.toml", {"python": "3.10.12", "pip": "23.1"}, "python:3.10.12", "pip==23.1"),
        ("package.json", {"node": "v18.19.0"}, "node:18.19.0", "npm install"),
        ("Cargo.toml", {"rust": "1.75.0"}, "rust:1.75.0", "cargo build"),
    ],
)
def test_with_no_config_the_files_and_reported_versions_decide(file, versions, image, mark):
    made = plan([file, "README.md"], versions=versions)
    assert filled(made.recipe).image == image
    assert mark in filled(made.recipe).model_dump_json()
    assert not made.by_reporter


def test_every_built_in_recipe_has_all_its_versions():
    for name in table().systems:
        recipe = filled(plan(request=Request(recipe=name)).recipe)
        assert "{" not in "".join([recipe.image, *recipe.root_steps, *recipe.env.values()])


def test_the_tool_in_the_report_chooses_among_the_projects_systems():
    files = ["pyproject.toml", "CMakeLists.txt", "Makefile"]
    assert plan(files, tools=frozenset({"cmake", "make"})).recipe.name == "cmake"
    assert plan(files, tools=frozenset({"uv"})).recipe.name == "uv"
    assert plan(files).recipe.name == "pip"


def test_the_reporters_command_needs_approval_and_changes_the_digest():
    commands = ("git clone somewhere", "cmake .. -DGUI=ON", "sudo make install")
    made = plan(commands=commands)
    assert made.by_reporter
    assert made.recipe.command.startswith("cmake .. -DGUI=ON && cmake --build ")
    assert made.recipe.setup == ("mkdir -p build && cd build",)
    assert made.digest == plan(commands=commands).digest != plan(commands=("cmake ..",)).digest


def test_a_bare_make_in_a_cmake_project_gets_its_configure_step():
    made = plan(["CMakeLists.txt"], commands=("make -j8",))
    assert made.recipe.command.startswith("cmake -S . -B build")
    assert "The reporter ran `make -j8`." in made.differences


def test_a_released_package_is_installed_without_the_source():
    made = plan(commands=("pip3 install widget==2.1",))
    assert (made.recipe.source, made.source_recipe.command) == (False, "python3 -m pip install .")
    at_a_ref = plan(commands=("pip3 install widget==2.1",), request=Request(ref="#7"))
    assert at_a_ref.recipe == made.source_recipe
    assert not at_a_ref.by_reporter


def test_an_own_recipe_takes_versions_but_not_the_command_from_the_report():
    made = plan(recipes=OWN, versions={"gcc": "13.2.1", "cmake": "3.28"}, commands=("make evil",))
    recipe = filled(made.recipe)
    assert (recipe.image, recipe.command, made.by_reporter) == ("kit:13.2", "make ${TARGET}", False)
    assert made.differences == (
        "It uses `gcc 13.2`, and the reporter has `13.2.1`.",
        "The reporter has `cmake 3.28`; the image's own versions are used.",
        "The reporter ran `make evil`.",
    )


def test_an_own_image_without_a_command_proposes_the_reporters():
    recipes = {"android": {"image": "ndk"}, "default": OWN["default"]}
    fields = {"recipes": recipes, "commands": ("bazel build //a",), "target": Platform("android")}
    made = plan(**fields)
    assert (made.recipe.image, made.recipe.command) == ("ndk", "bazel build //a")
    assert made.by_reporter
    assert made.recipe.root_steps == ()
    with pytest.raises(Unsupported):
        plan(**fields, request=Request(own_only=True))


@pytest.mark.parametrize("text", ["", "latest", "3; reboot", "3\nRUN x", "../3", "3@sha256:0", "٣"])
def test_only_digits_and_dots_of_a_version_are_used(text):
    assert usable_version("gcc", text) is None
    assert filled(plan(recipes=OWN, versions={"gcc": text}).recipe).image == "kit:12"
    with pytest.raises(BadRequest, match="not a version"):
        plan(recipes=OWN, request=Request(versions={"gcc": text}))


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        (Request(recipe="ant"), "no recipe `ant`. There are `default`, `bazel`"),
        (Request(versions={"java": "17"}), "can't choose a version of `java`"),
        (Request(ref="--upload-pack=x"), "is not a branch"),
        (Request(ref="a..b"), "is not a branch"),
        (Request(bisect=True), "names no version that worked"),
    ],
)
def test_a_bad_request_names_its_cause(request_, message):
    with pytest.raises(BadRequest, match=message):
        plan(recipes=OWN, request=request_)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"host": Platform("macos")}, "macOS host"),
        ({"host": Platform("windows")}, "Windows host"),
        ({"tools": frozenset({"cuda"})}, "CUDA toolkit"),
        ({"target": Platform("android")}, "Android NDK"),
        ({"findings": (Finding(1, "libcuda.so.1: cannot open", "load-error", "x"),)}, "GPU"),
    ],
)
def test_what_a_container_lacks_is_unsupported_unless_forced(fields, reason):
    with pytest.raises(Unsupported, match=f"{reason}.*`force`"):
        plan(["Makefile"], **fields)
    assert plan(["Makefile"], Request(force=True), **fields).recipe.name == "make"


def test_an_unknown_build_system_is_unsupported():
    with pytest.raises(Unsupported, match=r"repro\.recipes"):
        plan(["build.xml"])


def test_a_bisect_takes_its_ends_from_the_report():
    fields = {"recipes": OWN, "request": Request(bisect=True), "versions": {"project": "2.1"}}
    made = plan(**fields, regression=Regression(last_good="2.0"))
    assert (made.good.label, made.ref, made.reported.label) == ("2.0", None, "2.1")
    made = plan(**fields, regression=Regression(blamed_commit="abc1234"))
    assert (made.good.label, made.ref.label) == ("abc1234^", "abc1234")


def test_submodules_are_fetched_unless_their_absence_is_the_suspect():
    fix = Fix("Fetch them.", Action(submodules=True))
    suspect = Finding(1, "no CMakeLists.txt", "build-config", "x", fixes=(fix, Fix("Or not.")))
    made = plan(["Makefile"], findings=(suspect,))
    assert (made.recipe.submodules, [each.text for each in made.fixes]) == (False, [fix.text])
    assert plan(["Makefile"]).recipe.submodules


def test_a_private_repository_has_no_network_by_default():
    assert plan(["Makefile"]).network
    assert not plan(["Makefile"], private=True).network


@pytest.mark.parametrize(
    ("written", "run"),
    [
        ("make -j1 > build.log 2>&1", "make -j1"),
        ("make all 2>&1 | tee log | tail -5", "make all"),
        ("make all  # it's this one", "make all"),
        ("make all &&", "make all"),
        ("make 'A=x # y > z'", "make 'A=x # y > z'"),
        ("echo 1 > VERSION && make all", "echo 1 > VERSION && make all"),
    ],
)
def test_nothing_after_the_reporters_command_hides_its_failure(written, run):
    assert plan(["Makefile"], commands=(written,)).recipe.command == run
