import pytest

WORKED = "It worked in 2.3.0.\n"


def failure(path):
    return f"```\n{path}:4:2: error: no way\n```"


@pytest.mark.parametrize(
    ("said", "path", "owner"),
    [
        ("", "src/wing.cc", "unknown"),
        ("This is a regression.\n", "src/wing.cc", "unknown"),
        (WORKED, "src/wing.cc", "project"),
        ("I bisected it to 9f3c2ab.\n", "src/wing.cc", "project"),
        (WORKED, "external/com_heron/wing.cc", "unknown"),
        (WORKED, "/usr/include/stdio.h", "unknown"),
        (WORKED + "In my app:\n", "src/wing.cc", "unknown"),
    ],
)
def test_the_project_is_blamed_for_its_own_code_that_used_to_work(advised, said, path, owner):
    assert advised(said + failure(path), line="no way").owner == owner


def test_a_regression_leaves_the_machines_faults_and_their_fixes_alone(advised):
    rule = "{match: denied, owner: environment, fixes: [Use a virtual environment.]}"
    body = f"Regression. {WORKED}```\nOSError: Permission denied: '/usr/lib/owl'\n```"
    diagnosis = advised(body, rule, kind="filesystem")
    assert diagnosis.owner == "environment"
    assert [fix.text for fix in diagnosis.cause.fixes] == ["Use a virtual environment."]


def test_what_a_package_lacks_while_it_builds_is_not_put_down_to_the_machine(advised):
    rule = "{match: no way, owner: environment}"
    log = "```\n$ uv sync\n{}error: no way\n```"
    assert advised(log.format(""), rule).owner == "environment"
    assert advised(log.format("Failed to build `owl==1.2`\n"), rule).owner == "unknown"


@pytest.mark.parametrize(
    "log",
    [
        'src/wing.h:4:2: error: #error "Owls only"',
        'src/wing.h:4:2: error: "Owls only"\n    4 | #error "Owls only"',
        'wing.h(4): fatal error C1189: #error:  "Owls only"',
    ],
)
def test_an_error_directive_is_nobodys_bug(advised, log):
    diagnosis = advised(f"{WORKED}```\n{log}\n```", line="Owls")
    assert ("on purpose" in diagnosis.cause.title, diagnosis.owner) == (True, "unknown")


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("external/com_heron/wing.cc", "com_heron"),
        ("/root/.cargo/registry/src/index-1/beak-sys-0.4.1/src/lib.rs", "beak-sys"),
        ("/usr/include/boost/asio/io.hpp", "boost"),
        ("node_modules/@tern/core/index.ts", "@tern/core"),
        ("src/gtest/test_wallet.cpp", None),
        ("/Library/SDKs/MacOSX.sdk/usr/include/netinet/ip.h", None),
    ],
)
def test_the_path_names_the_dependency(advised, path, name):
    diagnosis = advised(failure(path), "{match: no way, owner: dependency}")
    assert diagnosis.dependency == name
