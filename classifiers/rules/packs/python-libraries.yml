# Well-known Python libraries that are out of step with each other.

- id: python.torch-companion
  kind: load-error
  match: 'operator torchvision::nms does not exist|Couldn.t load custom C\+\+ ops|Detected that PyTorch and \w+ were compiled with different CUDA'
  title: A PyTorch add-on doesn't match the installed `torch`
  fixes:
    - id: reinstall-together
      text: >-
        Run `pip uninstall torch torchvision torchaudio`, and install them again in one command from
        one index, so that their versions and their CUDA or CPU builds agree.
      category: version
      step: []
  examples:
    - 'RuntimeError: operator torchvision::nms does not exist'

- id: python.torch-without-cuda
  kind: load-error
  match: 'Torch not compiled with CUDA enabled'
  unless: 'raise |Warning'
  title: The installed PyTorch is a build without CUDA
  fixes:
    - id: device
      text: >-
        Macs have no CUDA. Change the device from `cuda` to `mps` or `cpu`, and `.cuda()` to
        `.to(device)`.
      when: {os: macos}
      category: patch
    - id: cuda-build
      text: >-
        For an NVIDIA GPU, uninstall `torch`, `torchvision` and `torchaudio`, and install them from
        PyTorch's CUDA index, with the command that its site gives. On Windows, the default wheels
        are for the CPU only.
      category: version
      step: []
      tried: '(?i)\bno (?:\w+ )?gpu|cpu.only'
    - id: cpu
      text: Without an NVIDIA GPU, select the device `cpu`.
      when: {os: [linux, windows]}
      guess: true
  examples:
    - 'AssertionError: Torch not compiled with CUDA enabled'
  counter_examples:
    - 'raise AssertionError("Torch not compiled with CUDA enabled")'

- id: python.numpy-abi
  kind: load-error
  match: 'numpy\.(?:dtype|ndarray|ufunc) size changed, may indicate binary incompatibility|A module that was compiled using NumPy 1\.x cannot be run in|_ARRAY_API not found|numpy\.core\.(?:multiarray|umath|_multiarray_umath) failed to import|module compiled against (?:API|ABI) version'
  unless: 'RuntimeWarning'
  title: A compiled package was built for another NumPy
  explain: >-
    Extensions that were built for NumPy 1 don't load with NumPy 2, and none loads with an older
    NumPy than it was built for.
  fixes:
    - id: numpy-1
      text: Go back to NumPy 1 with `pip install "numpy<2"`, which has wheels up to Python 3.12.
      when:
        shows: 'Expected 96 from C header, got 88|compiled using NumPy 1\.x|_ARRAY_API not found|version of numpy is 0x2000000'
      category: version
      step: 'numpy<2'
      action: quoted
    - id: newer-numpy
      text: >-
        The package was built for a newer NumPy than is installed: run `pip install --upgrade
        numpy`.
      when:
        shows: 'compiled against API version|Expected 88 from C header, got 80|ndarray size changed'
      category: version
      action: quoted
    - id: upgrade-package
      text: >-
        Upgrade the compiled package that the traceback ends in, to a release for the installed
        NumPy.
      category: version
  examples:
    - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
  counter_examples:
    - 'RuntimeWarning: numpy.dtype size changed, may indicate binary incompatibility. Expected 96, got 88'

- id: python.numpy-removed
  kind: version-mismatch
  match:
    - 'module .numpy. has no attribute \W?(?P<symbol>float|int|bool|object|str|complex|bool8|typeDict)[''’]'
    - '.np\.(?P<symbol>\w+)\W? was removed in the NumPy 2\.0 release'
  subject: symbol
  title: The code uses a name that NumPy has removed
  fixes:
    - id: builtin
      text: >-
        In the file that the traceback ends in, change `np.{symbol}` to plain `{symbol}`, which is
        what it meant.
      when: {name: {symbol: 'float|int|bool|object|str|complex'}}
      category: patch
    - id: older-numpy
      text: Run `pip install "numpy<1.24"`, which has wheels up to Python 3.11.
      when: {name: {symbol: 'float|int|bool|object|str|complex|typeDict'}}
      category: version
      action: quoted
    - id: numpy-1
      text: Run `pip install "numpy<2"`, which has wheels up to Python 3.12.
      when: {shows: 'removed in the NumPy 2\.0|no attribute .bool8'}
      category: version
      action: quoted
  examples:
    - 'AttributeError: `np.float_` was removed in the NumPy 2.0 release. Use `np.float64` instead.'
    - "AttributeError: module 'numpy' has no attribute 'float'."

- id: python.protobuf
  kind: version-mismatch
  match: 'Descriptors can ?not be created directly|cannot import name .(?:builder|runtime_version). from .google\.protobuf|Detected (?:incompatible|mismatched) Protobuf Gencode/Runtime'
  title: Generated protobuf code doesn't match the installed `protobuf`
  fixes:
    - id: older-protobuf
      text: 'The generated code predates protobuf 4: run `pip install "protobuf==3.20.3"`.'
      when: {shows: 'Descriptors can ?not be created'}
      category: version
      action: quoted
    - id: newer-protobuf
      text: >-
        Run `pip install --upgrade protobuf`: it must be at least as new as the `protoc` that
        generated the code.
      when: {shows: 'cannot import name .(?:builder|runtime_version)|Protobuf Gencode/Runtime'}
      category: version
      action: quoted
  examples:
    - 'TypeError: Descriptors cannot be created directly.'

- id: python.httpx-proxies
  kind: version-mismatch
  match: 'Client\.__init__\(\) got an unexpected keyword argument .proxies'
  title: A package passes an argument that httpx 0.28 removed
  fixes:
    - id: older-httpx
      text: Run `pip install "httpx<0.28"`.
      category: version
      action: quoted
    - id: newer-openai
      text: Upgrade `openai` to 1.55.3 or later, which no longer passes it.
      when: {shows: openai}
      category: version
      action: {pins: 'openai>=1.55.3'}
  examples:
    - "TypeError: Client.__init__() got an unexpected keyword argument 'proxies'"

- id: python.pydantic
  kind: version-mismatch
  match: 'BaseSettings. has been moved to the .pydantic-settings|ForwardRef\._evaluate\(\) missing 1 required keyword-only argument'
  title: The installed pydantic doesn't fit the code or this Python
  fixes:
    - id: pydantic-1
      text: 'The code was written for pydantic 1: run `pip install "pydantic<2"`.'
      when: {shows: 'BaseSettings. has been moved'}
      category: version
      action: quoted
    - id: newer-pydantic
      text: Python 3.12.4 changed that call. Upgrade pydantic, to at least 1.10.17 or 2.7.4.
      when: {shows: 'ForwardRef\._evaluate'}
      category: version
  examples:
    - "TypeError: ForwardRef._evaluate() missing 1 required keyword-only argument: 'recursive_guard'"

- id: python.keras-3
  kind: version-mismatch
  match: 'version of Keras is Keras 3, but this is not yet supported'
  title: Transformers needs Keras 2
  fixes:
    - id: tf-keras
      text: Run `pip install tf-keras`.
      category: install
      action: quoted
    - id: no-tensorflow
      text: With only PyTorch in use, turn TensorFlow off with {'USE_TF=0'|env}.
      action: quoted
  examples:
    - 'ValueError: Your currently installed version of Keras is Keras 3, but this is not yet supported in Transformers.'

- id: python.lxml-clean
  kind: missing-dependency
  match: 'lxml\.html\.clean module is now a separate project'
  title: lxml 5.2 moved `lxml.html.clean` to a package of its own
  fixes:
    - id: install
      text: Run `pip install lxml_html_clean`.
      category: install
      action: quoted
  examples:
    - 'ImportError: lxml.html.clean module is now a separate project lxml_html_clean.'

- id: python.system-library
  kind: load-error
  match: '(?:failed to find|cannot load library|no library called|Unable to find) .?(?P<name>libmagic|(?:lib)?gobject-2\.0|cairo|zbar)|OSError: (?P<name>PortAudio|sndfile) library not found'
  unless: 'raise '
  near: '(?:Import|OS)Error'
  subject: name
  title: A package needs a system library that pip doesn't install
  fixes:
    - id: install
      text: Run `pip install python-magic-bin`, which brings the DLL.
      when: {os: windows, name: {name: libmagic}}
      category: prebuilt
    - id: install
      text: 'Install it: {name|install}.'
      when: {name: {name: 'libmagic|cairo|zbar|PortAudio|sndfile'}, os: [linux, macos]}
      action: quoted
    - id: install
      text: "Install Pango, which brings it: {'pango'|install}."
      when: {name: {name: '(?:lib)?gobject-2\.0'}, os: [linux, macos]}
      category: install
      action: quoted
    - id: install
      text: >-
        Install MSYS2, run `pacman -S mingw-w64-x86_64-pango` there, and put `C:\msys64\mingw64\bin`
        on the `PATH`.
      when: {os: windows, name: {name: 'cairo|(?:lib)?gobject-2\.0'}}
      category: install
    - id: homebrew-path
      text: >-
        On Apple silicon, show Python where Homebrew's libraries are: `export
        DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib`.
      when: {os: macos}
    - id: install
      text: Install `{name}` with the system's package manager or conda.
      category: install
  examples:
    - 'ImportError: failed to find libmagic.  Check your installation'
  counter_examples:
    - "raise ImportError('failed to find libmagic.  Check your installation')"

- id: python.old-openssl
  kind: version-mismatch
  owner: environment
  match: 'urllib3 v2(?:\.0)? only supports OpenSSL 1\.1\.1\+|module .lib. has no attribute .(?:X509_V_FLAG|OpenSSL_add_all)'
  unless: 'Warning'
  title: A package doesn't fit the OpenSSL or bindings beside it
  fixes:
    - id: urllib3-1
      text: Run `pip install "urllib3<2"`.
      when: {shows: 'urllib3 v2'}
      category: version
      action: quoted
    - id: newer-pyopenssl
      text: >-
        Run `pip install --upgrade pyOpenSSL cryptography`. If pip itself fails with this error,
        create a virtual environment, and install there.
      when: {shows: 'module .lib. has no attribute'}
      category: version
      step: []
      action: quoted
  examples:
    - "ImportError: urllib3 v2.0 only supports OpenSSL 1.1.1+, currently the 'ssl' module is compiled with 'OpenSSL 1.0.2k-fips'"
  counter_examples:
    - "NotOpenSSLWarning: urllib3 v2 only supports OpenSSL 1.1.1+, currently the 'ssl' module is compiled with 'LibreSSL 2.8.3'"

- id: python.old-sqlite
  kind: version-mismatch
  owner: environment
  match: 'Your system has an unsupported version of sqlite3|SQLite [\d.]+ or later is required \(found'
  title: This Python's SQLite is too old for a package
  fixes:
    - id: prebuilt-python
      text: >-
        Create the environment with a Python that brings its own SQLite, from `uv python install` or
        conda.
      category: prebuilt
    - id: newer-image
      text: Use a base image of Debian 12 or later, such as `python:3.12-bookworm`.
      when: {tool: docker}
      category: version
  examples:
    - 'django.core.exceptions.ImproperlyConfigured: SQLite 3.9.0 or later is required (found 3.7.17).'

- id: python.torch-without-numpy
  kind: load-error
  match: 'RuntimeError: Numpy is not available'
  title: PyTorch can't use the installed NumPy
  explain: PyTorch before 2.3, which includes every release for Intel Macs, was built for NumPy 1.
  fixes:
    - id: numpy-1
      text: Run `pip install "numpy<2"`, and restart Python.
      category: version
      action: quoted
  examples:
    - 'RuntimeError: Numpy is not available'
