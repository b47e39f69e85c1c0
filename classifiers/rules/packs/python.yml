# Python itself: imports that fail, in a build script or right after installing, and interpreters.

- id: python.module-missing
  kind: missing-dependency
  match:
    - '(?:ModuleNotFoundError|ImportError): No module named \W?(?P<module>[A-Za-z]\w*)[''’"]?(?:$|[\s`])'
    - 'python[\d.]*(?:\.exe)?: No module named (?P<module>[A-Za-z]\w*)$'
  unless: 'named .?(?:pip|ensurepip|imp)\b'
  subject: module
  title: Python can't find a module
  explain: "`{module}` isn't installed for the interpreter that ran."
  fixes:
    - id: system-python
      text: >-
        `apt_pkg` exists only for the Python that came with the distribution. Point
        `/usr/bin/python3` back to that one, and keep other versions in virtual environments.
      when: {name: {module: apt_pkg}}
      step: []
    - id: wsl
      text: >-
        `{module}` is part of Python on Unix only, and can't be installed on Windows. Run the
        project under WSL or in a Linux container.
      when: {name: {module: 'fcntl|termios|pwd|grp|resource'}}
      step: []
    - id: pymupdf
      text: >-
        The package called `fitz` is not the one meant: run `pip uninstall fitz`, then `pip install
        --force-reinstall PyMuPDF`.
      when: {name: {module: frontend}, shows: fitz}
      category: install
      step: []
    - id: python-docx
      text: >-
        The package called `docx` is for Python 2: run `pip uninstall docx`, then `pip install
        python-docx`.
      when: {name: {module: exceptions}, shows: docx}
      category: install
      step: []
    - id: install
      text: >-
        Install it for that same interpreter: `python -m pip install {module|pypi}`. A bare `pip`
        may belong to another Python.
      when: {not_tool: uv}
      category: install
      action: quoted
    - id: install
      text: >-
        Add it to the environment with `uv pip install {module|pypi}`, or to a project with `uv add
        {module|pypi}`.
      when: {tool: uv}
      category: install
      action: quoted
    - id: script-folder
      text: >-
        `{module}` is probably a folder of the project. Run the script from the project's top folder
        with {'PYTHONPATH=.'|env}.
      when:
        name: {module: 'src|utils?|models?|lib|configs?|core|common|scripts|tools|tests?|examples|modules|data'}
      guess: true
      action: quoted
    - id: make-installable
      text: >-
        If it is your own package or a local dependency, it has to be installable: give it a
        `[build-system]` (as `uv init --lib` does) or `package = true`, and a folder of its name.
      when:
        tool: uv
        shows: '(?i)\b(?:local|editable|workspace|own|my) |src/|uv init| -e |path ?='
      guess: true
      step: []
    - id: image-environment
      text: >-
        `uv sync` always installs into `.venv`. To fill the image's own Python instead, set
        `UV_PROJECT_ENVIRONMENT=/usr/local`.
      when: {tool: uv, shows: '^(?:RUN|FROM) '}
      guess: true
      step: UV_PROJECT_ENVIRONMENT
    - id: uv-run
      text: >-
        Start the program with `uv run`, so that it runs in the environment that uv installed into.
      when: {tool: uv}
      guess: true
    - id: activate
      text: >-
        Activate the environment that you installed into, and start the program with its `python`.
      when: {not_tool: uv}
      guess: true
  examples:
    - "ModuleNotFoundError: No module named 'yaml'"
    - '/usr/bin/python3: No module named pytest'
  counter_examples:
    - "ModuleNotFoundError: No module named 'pip'"

- id: python.submodule-missing
  kind: load-error
  match: '(?:ModuleNotFoundError|ImportError): No module named \W?(?P<module>\w+\.[\w.]*\w|_\w+)'
  unless: 'named .?(?:distutils|pip)\.|numpy\.distutils|packaging\.licenses|setuptools\.(?:command|extern)\.'
  subject: module
  title: Part of a package can't be imported
  explain: "`{module}` isn't in the copy that Python found."
  fixes:
    - id: torchvision
      text: >-
        torchvision 0.17 removed it: import from `torchvision.transforms.functional` in the file
        that the traceback ends in, or use `torchvision<0.17`.
      when: {name: {module: 'torchvision\.transforms\.functional_(?:tensor|pil)'}}
      category: patch
      action: {pins: 'torchvision<0.17'}
    - id: moviepy
      text: 'MoviePy 2 removed it: import from `moviepy` itself, or run `pip install "moviepy<2"`.'
      when: {name: {module: 'moviepy\.editor'}}
      category: version
      action: quoted
    - id: known-package
      text: >-
        Install it for that same interpreter: `python -m pip install --force-reinstall
        {module|pypi}`.
      when:
        name: {module: 'google\.protobuf|ruamel\.yaml|poetry\.core|pdm\.backend|_cffi_backend'}
      category: install
    - id: tensorflow-contrib
      text: >-
        The code is for TensorFlow 1. Run it with `tensorflow==1.15`, which needs Python 3.7 or
        older.
      when: {name: {module: 'tensorflow\.(?:contrib|examples\.tutorials).*'}}
      category: version
      action: {tools: {python: '3.7'}, pins: tensorflow==1.15}
    - id: torch-six
      text: >-
        PyTorch 2 removed it. Where it is imported, take `inf` from `torch`, and use `str` for
        `string_classes` and `collections.abc` for `container_abcs`.
      when: {name: {module: 'torch\._six'}}
      category: patch
    - id: numpy-pickle
      text: The file was saved with NumPy 2. Load it with that, after `pip install "numpy>=2"`.
      when:
        name: {module: 'numpy\._core(?:\.(?:numeric|multiarray))?'}
        shows: '(?i)pickle|joblib|\.load\('
      category: version
      action: quoted
    - id: urllib3-six
      text: >-
        Its bundled `six` doesn't work on this Python: upgrade the package that `{module}` is part
        of, to at least `urllib3` 1.26.5 or `botocore` 1.29.13.
      when: {name: {module: '(?:urllib3\.packages|botocore\.vendored)\.six.*'}}
      category: version
    - id: langchain-1
      text: 'LangChain 1.0 moved it out of the main package: run `pip install "langchain<1"`.'
      when:
        name: {module: 'langchain\.(?:chains|prompts|schema|text_splitter|memory|docstore|retrievers|callbacks)(?:\..*)?'}
      category: version
      action: quoted
    - id: matching-versions
      text: >-
        Pin the package that `{module}` is part of to a version from the time of the code that
        imports it.
      when: {name: {module: '\w+(?:\.[a-zA-Z]\w*)+'}}
      category: version
      guess: true
    - id: other-folder
      text: >-
        Run from outside the package's source folder, and check that none of your own files has the
        package's name.
      guess: true
  examples:
    - "ModuleNotFoundError: No module named 'fastgrid._core'"
  counter_examples:
    - "ModuleNotFoundError: No module named 'distutils.core'"

- id: python.distutils
  kind: version-mismatch
  match: '(?:ModuleNotFoundError|ImportError): No module named .?distutils\b'
  unless: 'msvc\w*compiler'
  title: '`distutils` is missing'
  explain: Python 3.12 removed it, and Debian and Ubuntu packaged it separately before that.
  fixes:
    - id: debian-package
      text: >-
        Run `sudo apt install python3-distutils`, or for a Python other than the default its own
        package, such as `python3.9-distutils`.
      when:
        os: debian
        shows: '/usr/lib/python3\.(?:[6-9]|1[01])\b|No module named .distutils\.(?:util|cmd|core|sysconfig|spawn)'
      category: install
      action: {packages: python3-distutils}
    - id: older-python
      text: >-
        The release that is being built predates Python 3.12. Install with Python 3.11, or loosen
        its pin; NumPy needs 1.26 or later.
      when: {shows: 'pip-build-env|Getting requirements to build|builds-v\d|build backend returned'}
      category: version
      action: {tools: {python: '3.11'}}
    - id: setuptools
      text: 'Install setuptools, which provides a copy: `python -m pip install setuptools`.'
      category: install
      action: quoted
  examples:
    - "ModuleNotFoundError: No module named 'distutils'"
  counter_examples:
    - "ModuleNotFoundError: No module named 'distutils.msvccompiler'"

- id: python.pkg-resources
  kind: missing-dependency
  match: '(?:ModuleNotFoundError|ImportError): No module named .?pkg_resources'
  title: '`pkg_resources` is missing'
  explain: >-
    It was part of setuptools until version 82, and new virtual environments have no setuptools from
    Python 3.12 on.
  fixes:
    - id: older-setuptools-for-builds
      text: >-
        Set `build-constraint-dependencies = ["setuptools<82"]` under `[tool.uv]` in
        `pyproject.toml`.
      when: {tool: uv, shows: 'Failed to (?:download and )?build'}
      category: version
      step: build-constraint-dependencies
      action: {pins: 'setuptools<82'}
    - id: older-setuptools-for-builds
      text: >-
        The isolated build gets the newest setuptools. Run `pip install "setuptools<82" wheel`, then
        repeat the install with `--no-build-isolation`.
      when: {not_tool: uv, shows: 'pip-build-env|Getting requirements to build'}
      category: version
      step: []
      action: quoted
    - id: older-setuptools
      text: >-
        For an import outside a package's build, install `"setuptools<82"` into the environment that
        runs the code.
      category: version
      step: 'setuptools<82'
      action: {pins: 'setuptools<82'}
  examples:
    - "ModuleNotFoundError: No module named 'pkg_resources'"

- id: python.removed-module
  kind: version-mismatch
  match: 'ModuleNotFoundError: No module named \W?(?P<module>imp|cgi|cgitb|asyncore|asynchat|smtpd|imghdr|sndhdr|audioop|aifc|pipes|telnetlib|crypt|nntplib|lib2to3|chunk|uu|xdrlib)\W*$'
  subject: module
  title: The code imports a module that Python has removed
  explain: '`{module}` left the standard library in Python {module|python_removed}.'
  fixes:
    - id: backport
      text: Put it back with `pip install legacy-cgi`.
      when: {name: {module: 'cgi|cgitb'}}
      category: install
      action: quoted
    - id: backport
      text: Put it back with `pip install audioop-lts`.
      when: {name: {module: audioop}}
      category: install
      action: quoted
    - id: backport
      text: Put it back with `pip install pyasyncore pyasynchat`.
      when: {name: {module: 'asyncore|asynchat'}}
      category: install
      action: quoted
    - id: backport
      text: Put it back with `pip install standard-{module}`.
      when: {name: {module: 'imghdr|sndhdr|aifc|pipes|telnetlib|nntplib|chunk|uu|xdrlib'}}
      category: install
    - id: older-python
      text: Use Python 3.11, the last that has it.
      when: {name: {module: 'imp|asyncore|asynchat|smtpd'}}
      category: version
      action: {tools: {python: '3.11'}}
    - id: older-python
      text: Use Python 3.12, the last that has it.
      when:
        name: {module: 'cgi|cgitb|imghdr|sndhdr|audioop|aifc|pipes|telnetlib|crypt|nntplib|lib2to3|chunk|uu|xdrlib'}
      category: version
      action: {tools: {python: '3.12'}}
    - id: newer-release
      text: Upgrade the package that imports it; the last file in the traceback shows which.
      category: version
      guess: true
  examples:
    - "ModuleNotFoundError: No module named 'imp'"

- id: python.removed-api
  kind: version-mismatch
  match:
    - 'module .(?:pkgutil|configparser|inspect|collections|ast|platform|time|asyncio|importlib\.machinery)\W? has no attribute \W?(?P<symbol>ImpImporter|SafeConfigParser|getargspec|formatargspec|Mutable\w+|Mapping|Callable|Iterable|Sequence|Str|Num|linux_distribution|clock|coroutine|find_loader|get_loader)\b'
    - 'cannot import name \W?(?P<symbol>Mutable\w+|Mapping|Callable|Iterable|Sequence|SafeConfigParser|getargspec)\W? from .(?:collections|configparser|inspect)\b'
    - '.(?:FileFinder|ConfigParser)\W? object has no attribute \W?(?P<symbol>find_module|readfp)'
  subject: symbol
  title: The code uses something that this Python has removed
  explain: '`{symbol}` no longer exists, so a package here is older than this Python.'
  fixes:
    - id: older-python
      text: >-
        Install with Python 3.11, which the pinned releases were made for, or loosen the pin on the
        package that fails. NumPy needs 1.26 or later on Python 3.12.
      when: {name: {symbol: 'ImpImporter|SafeConfigParser|find_module|readfp'}}
      category: version
      action: {tools: {python: '3.11'}}
    - id: older-python
      text: >-
        Use Python 3.10, the last that has it, or upgrade the package that the traceback ends in.
      when: {name: {symbol: 'getargspec|formatargspec|coroutine'}}
      category: version
      action: {tools: {python: '3.10'}}
    - id: older-python
      text: Use Python 3.9, the last that has it, or upgrade the package that the traceback ends in.
      when: {name: {symbol: 'Mutable\w+|Mapping|Callable|Iterable|Sequence'}}
      category: version
      action: {tools: {python: '3.9'}}
    - id: older-python
      text: >-
        Use Python 3.13, the last that has it, or upgrade the package that the traceback ends in.
      when: {name: {symbol: 'Str|Num|find_loader|get_loader'}}
      category: version
      action: {tools: {python: '3.13'}}
    - id: collections-abc
      text: In the file that the traceback ends in, take `{symbol}` from `collections.abc`.
      when: {name: {symbol: 'Mutable\w+|Mapping|Callable|Iterable|Sequence'}}
      category: patch
    - id: perf-counter
      text: In the file that the traceback ends in, change `time.clock` to `time.perf_counter`.
      when: {name: {symbol: clock}}
      category: patch
    - id: distro
      text: >-
        Python 3.8 removed it. Install `distro`, and call `distro.linux_distribution()` in the file
        that the traceback ends in.
      when: {name: {symbol: linux_distribution}}
      category: patch
    - id: upgrade-tools
      text: >-
        If pip or setuptools itself is the old one, run `python -m ensurepip --upgrade`, then
        `python -m pip install --upgrade pip setuptools`.
      when: {name: {symbol: 'ImpImporter|find_module'}}
      category: version
      guess: true
  examples:
    - "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'. Did you mean: 'zipimporter'?"
    - "ImportError: cannot import name 'Mapping' from 'collections' (/usr/lib/python3.10/collections/__init__.py)"
    - "AttributeError: 'FileFinder' object has no attribute 'find_module'"

- id: python.too-old
  kind: version-mismatch
  match:
    - 'TypeError: .(?:type|ABCMeta). object is not subscriptable|unsupported operand type\(s\) for \|: .(?:type|types\.GenericAlias|_GenericAlias). and|future feature annotations is not defined'
    - 'cannot import name .(?:Literal|Protocol|TypedDict|Annotated|TypeAlias|ParamSpec|TypeGuard|Self|override|StrEnum|UTC|cache|cached_property). from .(?:typing|enum|datetime|functools)[''’]|ModuleNotFoundError: No module named .(?:tomllib|zoneinfo|dataclasses|importlib\.metadata)[''’]'
  title: The code needs a newer Python
  fixes:
    - id: newer-python
      text: Create the environment with Python 3.11 or later, which added that name.
      when: {shows: 'No module named .tomllib|cannot import name .(?:Self|StrEnum|UTC)\W'}
      category: version
      action: {tools: {python: '3.11'}}
    - id: newer-python-for-override
      text: Create the environment with Python 3.12 or later, which added `typing.override`.
      when: {shows: 'cannot import name .override\W'}
      category: version
      action: {tools: {python: '3.12'}}
    - id: newer-python-for-typing
      text: Create the environment with Python 3.10 or later, which these type annotations need.
      when:
        shows: ['operand type\(s\) for \||cannot import name .(?:TypeAlias|ParamSpec|TypeGuard)\W']
      category: version
      action: {tools: {python: '3.10'}}
    - id: current-python
      text: Create the environment with Python 3.9 or later, which has what the code uses.
      when:
        shows:
          - 'is not subscriptable|future feature annotations|No module named .(?:zoneinfo|dataclasses|importlib\.metadata)'
          - 'cannot import name .(?:Literal|Protocol|TypedDict|Annotated|cache|cached_property)\W'
      category: version
      action: {tools: {python: '3.9'}}
  examples:
    - "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'"
    - "ModuleNotFoundError: No module named 'tomllib'"

- id: python.old-syntax
  kind: version-mismatch
  match: 'SyntaxError: invalid syntax$'
  near: 'File "\S*[/\\][Pp]ython(?:2\.?[67]|3\.?[45])[/\\]'
  title: An old Python can't parse the code
  explain: >-
    The traceback is from Python 3.5 or older, which current releases of most packages don't
    support.
  fixes:
    - id: newer-python
      text: >-
        Run it with a current Python 3: use `python3` and `python3 -m pip` in place of `python` and
        `pip`.
      category: version
      step: []
    - id: older-release
      text: To stay on this Python, pin the package that fails to its last release for it.
      when: {shows: 'pip-(?:build|install)|easy_install'}
      category: version
  examples:
    - |
      File "/usr/lib/python2.7/site-packages/fastgrid/core.py", line 12
      def fill(self, value: int) -> None:
      SyntaxError: invalid syntax
  counter_examples:
    - |
      File "/usr/lib/python3.12/site-packages/fastgrid/core.py", line 12
      SyntaxError: invalid syntax

- id: python.match-statement
  kind: version-mismatch
  match: 'SyntaxError: invalid syntax$'
  near: '^match [\w.()\[\]"'']+:$'
  title: The code uses `match`, which needs Python 3.10
  fixes:
    - id: newer-python
      text: Create the environment with Python 3.10 or later.
      category: version
      action: {tools: {python: '3.10'}}
  needs: {tool: python, at_least: '3.10'}
  examples:
    - |
      match token.kind:
      ^
      SyntaxError: invalid syntax

- id: python.obsolete-backport
  kind: version-mismatch
  match: 'module .enum. has no attribute .IntFlag|type object .Callable. has no attribute ._abc_registry|module .typing. has no attribute ._ClassVar'
  title: An obsolete backport hides a module of Python's own
  fixes:
    - id: remove-enum34
      text: Run `pip uninstall enum34`, and remove it from the requirements.
      when: {shows: IntFlag}
    - id: remove-typing
      text: Run `pip uninstall typing`, and remove it from the requirements.
      when: {shows: '_abc_registry'}
    - id: remove-dataclasses
      text: Run `pip uninstall dataclasses`, and remove it from the requirements.
      when: {shows: '_ClassVar'}
  examples:
    - "AttributeError: module 'enum' has no attribute 'IntFlag'"

- id: python.python2-code
  kind: version-mismatch
  match:
    - 'Missing parentheses in call to .(?:print|exec)|multiple exception types must be parenthesized|NameError: name .(?:execfile|unicode|basestring|xrange|raw_input). is not defined'
    - "ModuleNotFoundError: No module named .(?:ConfigParser|urllib2|StringIO|cStringIO|__builtin__|urlparse|httplib|commands)['’]"
  title: Python 2 code was run by Python 3
  fixes:
    - id: python-2
      text: >-
        The package's old node-gyp needs Python 2.7: set `npm_config_python` to its path, or upgrade
        the package that brings that node-gyp.
      when: {tool: [node-gyp]}
      category: version
      step: []
    - id: python-3-release
      text: >-
        The package that fails is for Python 2 only. Remove it from the requirements if it is a
        backport, such as `futures`, `functools32` or `wsgiref`; replace `MySQL-python` with
        `mysqlclient`; give any other a lower bound with Python 3 support.
      when: {tool: [pip, uv, poetry], not_tool: node-gyp}
      category: version
    - id: python-2
      text: Run that script with Python 2.7.
      when: {not_tool: [pip, uv, poetry, node-gyp]}
      category: version
      action: {tools: {python: '2.7'}}
  examples:
    - "SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?"
    - "ModuleNotFoundError: No module named 'ConfigParser'"

- id: python.built-without-module
  kind: missing-dependency
  owner: environment
  match:
    - 'ModuleNotFoundError: No module named \W?(?P<module>_ctypes|_ssl|_sqlite3|_bz2|_lzma|_tkinter|tkinter|_curses|zlib|readline)[''’]'
    - 'The Python (?P<module>\w+) extension was not compiled'
    - 'ZipImportError: can.t decompress data; (?P<module>zlib) not available'
  unless: 'WARNING'
  subject: module
  title: This Python lacks one of its standard modules
  explain: >-
    `{module}` is left out when its library is missing while Python is compiled, and some systems
    package it separately.
  fixes:
    - id: windows-curses
      text: 'Python for Windows comes without it: run `pip install windows-curses`.'
      when: {name: {module: '_curses'}, os: windows}
      category: install
    - id: install-tk
      text: "For the system's or Homebrew's Python, install its Tk package: {module|install}."
      when: {name: {module: '_?tkinter'}}
      action: quoted
    - id: rebuild-python
      text: >-
        Install the library's development files: {module|install}. Then compile this Python again,
        with pyenv by adding `--force` to `pyenv install`.
      when:
        name: {module: '_(?:ctypes|ssl|sqlite3|bz2|lzma|curses)|zlib|ctypes|ssl|bz2|lzma|readline'}
      step: []
    - id: prebuilt-python
      text: Use a prebuilt Python, such as one from `uv python install`.
      when: {not_tool: uv}
      category: prebuilt
  examples:
    - "ModuleNotFoundError: No module named '_ctypes'"
    - 'ERROR: The Python ssl extension was not compiled. Missing the OpenSSL lib?'
    - "zipimport.ZipImportError: can't decompress data; zlib not available"
  counter_examples:
    - 'WARNING: The Python bz2 extension was not compiled. Missing the bzip2 lib?'

- id: python.name-missing
  kind: load-error
  match: 'cannot import name \W?(?P<symbol>\w+).(?: from \W?(?P<module>[\w.]+))?'
  unless: 'partially initialized'
  subject: [symbol, module]
  title: A module doesn't have the name that is imported from it
  explain: The installed `{module}` has no `{symbol}`.
  fixes:
    - id: huggingface-hub
      text: >-
        Run `pip install "huggingface_hub<0.26"`, the last with that name, or upgrade the package
        that imports it, often `diffusers`.
      when: {name: {symbol: cached_download}}
      category: version
      action: quoted
    - id: huggingface-hub-1
      text: 'Version 1.0 removed it: run `pip install "huggingface_hub<1"`.'
      when: {name: {symbol: 'HfFolder|Repository|InferenceApi', module: huggingface_hub}}
      category: version
      action: quoted
    - id: werkzeug
      text: Run `pip install "werkzeug<3"`, or upgrade Flask and its extensions.
      when: {name: {module: 'werkzeug\.urls'}}
      category: version
      action: quoted
    - id: markupsafe
      text: Run `pip install "markupsafe<2.1"`, or upgrade Jinja2 to version 3.
      when: {name: {symbol: soft_unicode}}
      category: version
      action: quoted
    - id: jinja2
      text: 'Jinja2 3.1 removed it: run `pip install "jinja2<3.1"`.'
      when:
        name: {module: jinja2, symbol: 'escape|Markup|(?:context|environment|evalcontext)(?:filter|function)'}
      category: version
      action: quoted
    - id: itsdangerous
      text: 'itsdangerous 2.1 removed it: run `pip install "itsdangerous<2.1"`.'
      when: {name: {module: itsdangerous}}
      category: version
      action: quoted
    - id: typing-extensions
      text: Run `pip install --upgrade typing_extensions`, and restart Python.
      when: {name: {module: typing_extensions}}
      category: version
      action: quoted
    - &scipy-triangles
      id: scipy-triangles
      text: 'SciPy 1.13 removed it: run `pip install "scipy<1.13"`.'
      when: {name: {module: 'scipy\.linalg.*', symbol: 'tri[ul]?'}}
      category: version
      action: quoted
    - &scipy-integrate
      id: scipy-integrate
      text: 'SciPy 1.14 removed it: run `pip install "scipy<1.14"`.'
      when: {name: {module: 'scipy\.integrate', symbol: 'simps|trapz|cumtrapz'}}
      category: version
      action: quoted
    - &scipy-images
      id: scipy-images
      text: >-
        SciPy removed its image functions in 1.3. Use `imageio.imread`, `imageio.imwrite` and
        Pillow's `Image.resize` in their place.
      when: {name: {module: 'scipy\.misc', symbol: 'im(?:read|save|resize)|toimage'}}
      category: patch
    - id: numpy-2
      text: 'NumPy 2 removed it: run `pip install "numpy<2"`.'
      when:
        name: {module: 'numpy(?:\.core\.numeric)?', symbol: 'NaN|Inf|infty|float_|ComplexWarning'}
      category: version
      action: quoted
    - id: urllib3-2
      text: 'urllib3 2 removed it: run `pip install "urllib3<2"`.'
      when: {name: {module: 'urllib3.*', symbol: 'DEFAULT_CIPHERS|appengine'}}
      category: version
      action: quoted
    - id: transformers-adamw
      text: 'Transformers has removed its own copy: import `AdamW` from `torch.optim`.'
      when: {name: {module: 'transformers.*', symbol: AdamW}}
      category: patch
    - id: joblib
      text: 'scikit-learn no longer bundles it: install `{symbol}`, and write `import {symbol}`.'
      when: {name: {module: 'sklearn\.externals', symbol: 'joblib|six'}}
      category: patch
    - id: pkg-resources-packaging
      text: >-
        setuptools 70 removed it: run `pip install "setuptools<70"`, and if a package's build fails
        so, install that with `--no-build-isolation`.
      when: {name: {module: pkg_resources, symbol: packaging}}
      category: version
      action: {pins: 'setuptools<70'}
    - id: setuptools-feature
      text: >-
        setuptools 46 removed it. Loosen the pin on the package (MarkupSafe needs 1.1), or run `pip
        install "setuptools<46" wheel` and install with `--no-build-isolation`.
      when: {name: {symbol: Feature}, shows: 'from setuptools import'}
      category: version
      action: quoted
    - id: half-installed
      text: >-
        Python found a folder of that name without the package's code. Run from another folder, and
        reinstall the package in a new virtual environment.
      when: {shows: '\(unknown location\)'}
      category: clean
      guess: true
    - id: matching-versions
      text: >-
        Install the version of the package behind `{module}` that was current when the importing
        code was written. `pip check` lists declared conflicts.
      category: version
      guess: true
  examples:
    - "ImportError: cannot import name 'url_quote' from 'webkit.urls' (/app/.venv/lib/python3.11/site-packages/webkit/urls.py)"
  counter_examples:
    - "ImportError: cannot import name 'core' from partially initialized module 'fastgrid'"

- id: python.attribute-missing
  kind: load-error
  match: 'AttributeError: module .(?P<module>[\w.]+). has no attribute .(?P<symbol>\w+)'
  unless: 'module .(?:numpy|pkgutil|configparser|inspect|collections|ast|platform|time|asyncio|importlib\.machinery|lib|pip|setuptools[\w.]*|distutils[\w.]*). has'
  near:
    - '-packages\S+ line \d+, in <module>'
    - 'module .(?:scipy\.(?:linalg|integrate|misc)|PIL\.Image|torch\.(?:library|compiler|amp|utils\._pytree)). has no'
  subject: [module, symbol]
  title: A module lacks a name that another package uses while it is imported
  fixes:
    - id: tensorflow-1
      text: >-
        The code is for TensorFlow 1. Run it with `tensorflow==1.15`, which needs Python 3.7 or
        older.
      when:
        name: {module: tensorflow, symbol: 'contrib|placeholder|Session|ConfigProto|GraphDef|app|flags|logging|gfile|get_default_graph|set_random_seed|variable_scope'}
      category: version
      action: {tools: {python: '3.7'}, pins: tensorflow==1.15}
    - id: pillow-10
      text: 'Pillow 10 removed it: run `pip install "pillow<10"`.'
      when: {name: {module: 'PIL\.Image', symbol: 'ANTIALIAS|LINEAR|CUBIC'}}
      category: version
      action: quoted
    - *scipy-triangles
    - *scipy-integrate
    - *scipy-images
    - id: newer-torch
      text: >-
        `{symbol}` came in a later PyTorch. Install an older release of the package that uses it, or
        upgrade `torch`.
      when:
        shows: 'module .torch\.(?:library|compiler|amp|utils\._pytree). has no|module .torch. has no attribute .(?:float8_|uint\d\d|xpu|compile|accelerator|get_default_device)'
      category: version
    - id: one-opencv
      text: >-
        Several OpenCV packages overwrite each other's files. Uninstall all that `pip list` shows
        with `opencv` in the name, then install only one.
      when: {name: {module: 'cv2.*'}}
      category: clean
      step: []
    - id: matching-versions
      text: >-
        Install the version of the package behind `{module}` that was current when the code that
        uses `{symbol}` was written.
      category: version
      guess: true
  examples:
    - |
      File "/app/.venv/lib/python3.11/site-packages/plotkit/__init__.py", line 1, in <module>
      AttributeError: module 'fastgrid' has no attribute 'setters'
    - "AttributeError: module 'scipy.integrate' has no attribute 'simps'"
  counter_examples:
    - |
      File "/app/.venv/lib/python3.11/site-packages/plotkit/__init__.py", line 1, in <module>
      AttributeError: module 'numpy' has no attribute 'float'

- id: python.partly-initialized
  kind: load-error
  match: 'partially initialized module \W?(?P<module>[\w.]+)'
  subject: module
  title: A module was imported while it was still loading
  fixes:
    - id: build-extension
      text: >-
        The package's compiled part isn't in the copy that was imported. Start Python outside the
        source folder, or build it in place with `pip install -e .`.
      when: {shows: 'cannot import name .(?:_C|_ext|_\w+). from partially'}
      step: []
    - id: charset-normalizer
      text: >-
        Files of two releases are mixed: run `pip install --force-reinstall charset-normalizer`.
      when: {name: {module: charset_normalizer}}
      category: clean
    - id: rename-file
      text: >-
        Rename any file or folder of yours that is called `{module}`, since it hides the installed
        package.
      guess: true
  examples:
    - "ImportError: cannot import name '_core' from partially initialized module 'fastgrid' (most likely due to a circular import)"

- id: python.source-folder
  kind: load-error
  match: 'you should not try to import \w+ from|Do not import \w+ from its source|You cannot import \w+ while being in'
  title: The package's compiled part couldn't be imported
  fixes:
    - id: other-folder
      text: Start Python from a folder outside the package's source tree.
    - id: reinstall
      text: >-
        Reinstall the package with the Python that runs it. A copy that was installed for another
        version or system gives the same message.
      category: clean
      guess: true
  examples:
    - 'ImportError: Error importing numpy: you should not try to import numpy from'

- id: python.no-standard-library
  kind: load-error
  match: 'ModuleNotFoundError: No module named .encodings|ImportError: No module named .?(?:encodings|site)\b|failed to get the Python codec of the filesystem encoding|Fatal Python error: Failed to import encodings'
  title: Python can't find its standard library
  fixes:
    - id: unset-home
      text: Unset `PYTHONHOME`, which points this Python to another one's library.
      when: {shows: 'PYTHONHOME = [''"]'}
      step: []
      action: {drop: PYTHONHOME}
    - id: real-path
      text: >-
        A Python that uv downloaded can lose its library when it is started through a symbolic link.
        Create environments with `uv venv`, or call it by its real path.
      when: {tool: uv}
      step: []
    - id: unset-variables
      text: Unset `PYTHONHOME` and `PYTHONPATH`.
      tried: '(?i)unset\w* .?PYTHONHOME'
      action: {drop: [PYTHONHOME, PYTHONPATH]}
    - id: reinstall
      text: >-
        If the Python installation was moved, upgraded or reached through a copied link, reinstall
        it and create the virtual environment again.
      category: clean
      guess: true
  examples:
    - "ModuleNotFoundError: No module named 'encodings'"

- id: python.launcher-broken
  kind: load-error
  owner: environment
  match: 'Fatal error in launcher: Unable to create process|No Python at .[A-Z]:|(?i:failed to canonicalize script path)'
  title: A launcher points to a Python that is no longer there
  explain: >-
    Virtual environments and their scripts hold absolute paths, which break when a folder or Python
    is moved.
  fixes:
    - id: recreate-environment
      text: Delete the virtual environment, and create it again.
      category: clean
    - id: run-as-module
      text: Use `python -m pip` in place of `pip`, which needs no launcher.
      when: {shows: 'pip[\d.]*\.exe'}
      step: []
  examples:
    - 'Fatal error in launcher: Unable to create process using ''"C:\old\.venv\Scripts\python.exe"'''

- id: python.store-alias
  kind: missing-dependency
  owner: environment
  match: 'Python was not found; run without arguments to install from the Microsoft Store'
  title: "`python` is only Windows' shortcut to the Store"
  fixes:
    - id: plain-python
      text: >-
        Type `python` or `py` in place of `python3`, which Python's Windows installer doesn't
        provide.
      when: {shows: '\bpython3 '}
      step: []
    - id: install-python
      text: >-
        Install Python with "Add to PATH" ticked, and turn off the `python.exe` and `python3.exe`
        entries under "App execution aliases" in Settings.
      category: install
  examples:
    - 'Python was not found; run without arguments to install from the Microsoft Store, or disable this shortcut from Settings'

- id: python.pyenv-version
  kind: missing-dependency
  owner: environment
  match:
    - 'pyenv: version \W?(?P<command>[\w.-]+)\W? is not installed'
    - 'pyenv: (?P<command>[\w.-]+): command not found'
  subject: command
  title: pyenv's selected Python doesn't provide this
  fixes:
    - id: version-file
      text: >-
        pyenv also reads the `.python-version` that uv wrote. Delete that file, or install that
        version with pyenv too.
      when: {tool: uv}
      guess: true
    - id: install-version
      text: Install it with `pyenv install {command}`.
      when: {name: {command: '\d.*'}}
      category: install
    - id: select-version
      text: >-
        Select one of the versions that pyenv lists below the error, by giving it to `pyenv local`.
      when: {shows: 'command exists in these Python versions'}
      step: []
  examples:
    - "pyenv: version `3.11.4' is not installed (set by /app/.python-version)"
    - 'pyenv: python3.11: command not found'

- id: python.traceback
  role: wrapper
  match: 'Traceback \(most recent call last\)|During handling of the above exception|The above exception was the direct cause|(?:^|ERR! +|error +)File "[^"]+", line \d+|(?:^|ERR! +|error +)raise \w+|BUILD FAILED \(.* using python-build'
  examples:
    - 'Traceback (most recent call last):'
    - 'raise RuntimeError("no compiler")'

- id: python.import-error
  role: generic
  kind: load-error
  match: '\bImportError: \S'
  examples:
    - 'ImportError: dynamic module does not define module export function (PyInit__core)'

- id: python.exception
  role: generic
  match: '\b(?:Attribute|Type|Value|Key|Name|Index|Runtime|OS|IO|FileNotFound|Assertion|Syntax|Indentation|Lookup|NotImplemented|Environment|UnicodeDecode|UnicodeEncode|Recursion)Error: \S|(?:^|ERR! +|error +)Exception: \S'
  examples:
    - "KeyError: 'sources'"
