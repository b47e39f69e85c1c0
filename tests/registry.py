"""A package registry on loopback, which answers as PyPI's simple API and as npm do."""

import gzip
import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote
from uuid import uuid4

LONG_AGO = "2020-01-01T00:00:00Z"
LINUX = "manylinux_2_17_x86_64"


class Index:
    """`fault` is a status, `drip-body`, `drip-headers` or `garbage`. `asked` lists the names."""

    def __init__(self):
        self.files, self.documents, self.asked, self.fault = {}, {}, [], None
        self.closed = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.index = self
        # A port may come again, and the product keeps answers by address.
        base = f"http://127.0.0.1:{self._server.server_port}/{uuid4().hex}"
        self.pypi_url, self.npm_url = f"{base}/simple", f"{base}/npm"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()

    def upload(self, name, version, *tags, source=True, at=LONG_AGO, python=None, yanked=False):
        stem = f"{name.replace('-', '_')}-{version}"
        names = [f"{stem}-{tag}.whl" for tag in tags] + [f"{stem}.tar.gz"] * source
        details = {"hashes": {}, "upload-time": at, "requires-python": python, "yanked": yanked}
        self.files.setdefault(name, []).extend({"filename": n, "url": n, **details} for n in names)

    def publish(self, name, version, at=LONG_AGO, removed=False, **manifest):
        document = self.documents.setdefault(name, {"versions": {}, "time": {"created": LONG_AGO}})
        document["time"][version] = at
        if not removed:
            document["versions"][version] = manifest


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        index = self.server.index
        _, _, api, name = self.path.rstrip("/").split("/")
        index.asked.append(name := unquote(name))
        if api == "npm":
            kind, page = "application/json", index.documents.get(name)
        else:
            kind, files = "application/vnd.pypi.simple.v1+json", index.files.get(name)
            page = files and {"meta": {"api-version": "1.1"}, "name": name, "files": files}
        self.send_response(index.fault if isinstance(index.fault, int) else 200 if page else 404)
        self.send_header("Content-Type", kind)
        if index.fault == "drip-headers":
            self.flush_headers()
            return self._drip()
        if index.fault == "drip-body":
            self.end_headers()
            return self._drip()
        self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        body = "<p>" if index.fault == "garbage" else json.dumps(page)
        return self.wfile.write(gzip.compress(body.encode()))

    def _drip(self):
        with suppress(OSError):
            while not self.server.index.closed.wait(0.02):
                self.wfile.write(b"x")

    def log_message(self, *_):
        pass
