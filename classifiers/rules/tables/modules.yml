# Python import names. Only listed names are ever offered to pip: a name taken from a log could
# belong to anyone on the index.
distributions:
  _cffi_backend: cffi
  absl: absl-py
  accelerate: accelerate
  aiohttp: aiohttp
  attr: attrs
  Bio: biopython
  boto3: boto3
  bs4: beautifulsoup4
  cairo: pycairo
  catkin_pkg: catkin-pkg
  certifi: certifi
  cffi: cffi
  chardet: chardet
  click: click
  cmake: cmake
  colorama: colorama
  CppHeaderParser: CppHeaderParser
  cpuinfo: py-cpuinfo
  Crypto: pycryptodome
  Cryptodome: pycryptodomex
  cryptography: cryptography
  cv2: opencv-python
  Cython: Cython
  dateutil: python-dateutil
  diffusers: diffusers
  distro: distro
  django: django
  dns: dnspython
  docutils: docutils
  docx: python-docx
  dotenv: python-dotenv
  einops: einops
  elftools: pyelftools
  fastapi: fastapi
  filelock: filelock
  fitz: PyMuPDF
  flask: flask
  flatbuffers: flatbuffers
  flit_core: flit-core
  future: future
  gi: PyGObject
  git: GitPython
  google.auth: google-auth
  google.protobuf: protobuf
  gradio: gradio
  grpc: grpcio
  grpc_tools: grpcio-tools
  h5py: h5py
  hatchling: hatchling
  httpx: httpx
  huggingface_hub: huggingface-hub
  imageio: imageio
  importlib_metadata: importlib-metadata
  IPython: ipython
  jax: jax
  jaxlib: jaxlib
  jinja2: Jinja2
  joblib: joblib
  jsonschema: jsonschema
  jwt: PyJWT
  kconfiglib: kconfiglib
  keras: keras
  keras_applications: Keras-Applications
  keras_preprocessing: Keras-Preprocessing
  lark: lark
  ldap: python-ldap
  lxml: lxml
  magic: python-magic
  mako: Mako
  markdown: Markdown
  markupsafe: MarkupSafe
  matplotlib: matplotlib
  maturin: maturin
  mesonbuild: meson
  mesonpy: meson-python
  ml_dtypes: ml-dtypes
  mock: mock
  mpl_toolkits: matplotlib
  msgpack: msgpack
  multipart: python-multipart
  MySQLdb: mysqlclient
  nacl: PyNaCl
  nanobind: nanobind
  networkx: networkx
  ninja: ninja
  numba: numba
  numpy: numpy
  omegaconf: omegaconf
  onnx: onnx
  onnxruntime: onnxruntime
  OpenGL: PyOpenGL
  openpyxl: openpyxl
  OpenSSL: pyOpenSSL
  opt_einsum: opt-einsum
  osgeo: GDAL
  packaging: packaging
  pandas: pandas
  pbr: pbr
  pdm.backend: pdm-backend
  pexpect: pexpect
  PIL: Pillow
  pip: pip
  pkg_resources: setuptools
  pkgconfig: pkgconfig
  pkginfo: pkginfo
  ply: ply
  poetry.core: poetry-core
  pptx: python-pptx
  psutil: psutil
  psycopg2: psycopg2-binary
  pyarrow: pyarrow
  pyaudio: PyAudio
  pybind11: pybind11
  pycparser: pycparser
  pydantic: pydantic
  pygments: pygments
  pyparsing: pyparsing
  PyQt5: PyQt5
  PyQt6: PyQt6
  PySide2: PySide2
  PySide6: PySide6
  pytest: pytest
  pythoncom: pywin32
  pythran: pythran
  pytz: pytz
  pywintypes: pywin32
  regex: regex
  requests: requests
  rich: rich
  ruamel.yaml: ruamel.yaml
  safetensors: safetensors
  scikit_build_core: scikit-build-core
  scipy: scipy
  seaborn: seaborn
  sentencepiece: sentencepiece
  serial: pyserial
  setuptools: setuptools
  setuptools_rust: setuptools-rust
  setuptools_scm: setuptools-scm
  sipbuild: sip
  six: six
  skbuild: scikit-build
  skimage: scikit-image
  sklearn: scikit-learn
  snappy: python-snappy
  soundfile: soundfile
  sphinx: sphinx
  sqlalchemy: sqlalchemy
  sympy: sympy
  tabulate: tabulate
  tensorboard: tensorboard
  tensorflow: tensorflow
  tf_keras: tf-keras
  tiktoken: tiktoken
  timm: timm
  toml: toml
  tomli: tomli
  tomlkit: tomlkit
  torch: torch
  torchaudio: torchaudio
  torchvision: torchvision
  tqdm: tqdm
  transformers: transformers
  triton: triton
  typing_extensions: typing-extensions
  urllib3: urllib3
  usb: pyusb
  uvicorn: uvicorn
  versioneer: versioneer
  virtualenv: virtualenv
  websocket: websocket-client
  wheel: wheel
  win32api: pywin32
  win32com: pywin32
  win32con: pywin32
  win32gui: pywin32
  wrapt: wrapt
  wx: wxPython
  Xlib: python-xlib
  yaml: PyYAML
  zmq: pyzmq
  zstandard: zstandard

# Parts of Python that distributions package separately, or that it lacks when it was compiled
# without a library's headers.
system:
  _bz2: &bz2 {apt: libbz2-dev, dnf: bzip2-devel, apk: bzip2-dev, zypper: libbz2-devel, brew: bzip2}
  _ctypes: &ffi {apt: libffi-dev, dnf: libffi-devel, apk: libffi-dev, zypper: libffi-devel,
    brew: libffi}
  _curses: {apt: libncurses-dev, dnf: ncurses-devel, apk: ncurses-dev, zypper: ncurses-devel}
  _lzma: &xz {apt: liblzma-dev, dnf: xz-devel, apk: xz-dev, zypper: xz-devel, brew: xz}
  _sqlite3: {apt: libsqlite3-dev, dnf: sqlite-devel, apk: sqlite-dev, brew: sqlite}
  _ssl: &ssl {apt: libssl-dev, dnf: openssl-devel, apk: openssl-dev, brew: openssl@3}
  _tkinter: &tk {apt: python3-tk, dnf: python3-tkinter, pacman: tk, apk: python3-tkinter,
    zypper: python3-tk, brew: python-tk}
  apt_pkg: {apt: python3-apt}
  bz2: *bz2
  ctypes: *ffi
  ensurepip: {apt: python3-venv}
  lzma: *xz
  readline: {apt: libreadline-dev, dnf: readline-devel, apk: readline-dev, brew: readline}
  ssl: *ssl
  tkinter: *tk
  venv: {apt: python3-venv}
  zlib: {apt: zlib1g-dev, dnf: zlib-devel, apk: zlib-dev, zypper: zlib-devel, brew: zlib}
