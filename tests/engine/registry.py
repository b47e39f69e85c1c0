"""Made-up releases, served as PyPI and npm serve theirs. It runs inside a build's container.

Its argument is a JSON list of [name, version, date, dependencies, files], and it prints nothing.
"""

import io
import json
import os
import sys
import tarfile
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

PORT = 8099


def tar(files, folder):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"{folder}/{name}")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return packed.getvalue()


def wheel(name, version, dependencies, files):
    about = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    about += "".join(f"Requires-Dist: {other}\n" for other in dependencies)
    form = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    info = {"METADATA": about, "WHEEL": form, "RECORD": ""}
    files = files | {f"{name}-{version}.dist-info/{key}": text for key, text in info.items()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return packed.getvalue()


def pages(releases):
    served = {}
    for name, version, date, dependencies, files in releases:
        if isinstance(dependencies, dict):
            path = f"/{name}/-/{name.rpartition('/')[2]}-{version}.tgz"
            manifest = {"name": name, "version": version, "dependencies": dependencies}
            served[path] = tar(files | {"package.json": json.dumps(manifest)}, "package")
            page = served.setdefault(f"/{name}", {"name": name, "versions": {}, "time": {}})
            dist = {"tarball": f"http://127.0.0.1:{PORT}{path}"}
            page["versions"][version], page["time"][version] = manifest | {"dist": dist}, date
            page["dist-tags"] = {"latest": version}
        else:
            file = f"{name}-{version}-py3-none-any.whl"
            served[f"/{file}"] = wheel(name, version, dependencies, files)
            empty = {"meta": {"api-version": "1.1"}, "name": name, "files": []}
            entry = {"filename": file, "url": f"/{file}", "hashes": {}, "upload-time": date}
            served.setdefault(f"/simple/{name}/", empty)["files"].append(entry)
    return served


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        page = self.server.pages.get(unquote(self.path), b"")
        body = page if isinstance(page, bytes) else json.dumps(page).encode()
        kind = "vnd.pypi.simple.v1+json" if self.path.startswith("/simple/") else "json"
        self.send_response(200 if page else 404)
        self.send_header("Content-Type", f"application/{kind}")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", PORT), Handler)
    server.pages = pages(json.loads(sys.argv[1]))
    if not os.fork():
        server.serve_forever()
