PIP = """
```
$ pip install heron
Collecting {name}=={version} (from heron)
  Downloading {name}-{version}.tar.gz (10.9 MB)
  Building wheel for {name} (pyproject.toml) ... error
      creating build/temp.linux-x86_64-cpython-312/src
      src/core.c:40:3: error: no member named 'ob_digit'
ERROR: Failed building wheel for {name}
```
"""


def test_the_package_is_named_and_a_wheel_is_a_guess(advised):
    diagnosis = advised(PIP.format(name="numpy", version="1.21.6"), line="ob_digit")
    cause = diagnosis.cause
    assert (
        cause.explanation == "pip was building `numpy` 1.21.6, which `heron` pulls in, from source."
    )
    [fix] = cause.fixes
    assert "wheel for Python 3.12" in fix.text
    assert (fix.category, fix.is_guess) == ("prebuilt", True)
    assert (diagnosis.owner, diagnosis.dependency) == ("dependency", "numpy")


def test_a_package_that_never_has_wheels_is_not_told_to_find_one(advised):
    cause = advised(PIP.format(name="pycairo", version="1.25.0"), line="ob_digit").cause
    assert "`pycairo` 1.25.0" in cause.explanation
    assert cause.fixes == ()


def test_uv_names_what_pulled_the_package_in(advised):
    body = """
    ```
    $ uv sync
      × Failed to build `beak==0.3.1`
      ├─▶ The build backend returned an error

          beak.c:7:1: error: unknown type name 'quill_t'

      help: `beak` (v0.3.1) was included because `nest` (v0.1.0) depends on `tern` (v2.0) which
            depends on `beak`
    ```"""
    explanation = advised(body, line="quill_t").cause.explanation
    assert explanation == "uv was building `beak` 0.3.1, which `tern` pulls in, from source."


def test_npm_names_the_addon_and_the_node_release(advised):
    body = """
    ```
    npm ERR! path /app/node_modules/tern/node_modules/fast-beak
    npm ERR! gyp info using node@22.3.0 | linux | x64
    npm ERR! ../src/beak.cc:7:1: error: no matching function
    ```"""
    cause = advised(body, line="no matching").cause
    assert cause.explanation == "npm was building `fast-beak`, which `tern` pulls in, from source."
    assert "Node.js 22" in cause.fixes[0].text


def test_the_reporters_own_checkout_is_no_dependency(advised):
    body = """
    ```
    $ pip install -e .
    Obtaining file:///src/heron
      Building editable for heron (pyproject.toml) ... error
      heron/fast.c:7:1: error: unknown type name 'quill_t'
    ```"""
    diagnosis = advised(body, line="quill_t")
    assert (diagnosis.dependency, diagnosis.cause.fixes) == (None, ())
