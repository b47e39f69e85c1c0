"""What pip and uv lack. It runs on the reporter's Python, so 3.6 and its library must do.

serve INDEX DATE     prints the address of an index that hides later files, and stays behind
list INDEX MARK      prints the packages that the build asked for, as listing.py reads them
lock DATE            makes uv.lock agree with the date
constrain PIN...     adds the pins to pyproject.toml
"""

import configparser
import gzip
import html
import json
import os
import re
import ssl
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from socketserver import ThreadingMixIn
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote, unquote, urljoin
from urllib.request import Request, urlopen

NOTES = Path("/tmp/releases")
SECONDS = "%Y-%m-%dT%H:%M:%S"
UNTIL_YANKED = timedelta(days=3)
TRIES = 3
INSTALLED = re.compile(r"(.+?)-(\d[^-]*)(?:-.*)?\.(?:dist-info|egg-info|whl)")


def normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def upstream(default: str) -> str:
    """The index that the installer would have asked."""
    config = configparser.RawConfigParser()
    paths = ("/etc/pip.conf", "~/.pip/pip.conf", "~/.config/pip/pip.conf", "$PIP_CONFIG_FILE")
    config.read(os.path.expandvars(str(Path(path).expanduser())) for path in paths)
    named = map(os.environ.get, ("UV_DEFAULT_INDEX", "UV_INDEX_URL", "PIP_INDEX_URL"))
    return next(filter(None, named), config.get("global", "index-url", fallback=default))


def files_of(index: str, name: str) -> "list[dict[str, Any]] | None":
    """None when the index gives no dates."""
    headers = {"Accept": "application/vnd.pypi.simple.v1+json", "Accept-Encoding": "gzip"}
    request = Request(f"{index.rstrip('/')}/{quote(name)}/", headers=headers)
    context = ssl.create_default_context(cafile=os.environ.get("PIP_CERT"))
    for left in reversed(range(TRIES)):
        try:
            with urlopen(request, timeout=30, context=context) as reply:
                body, address, about = reply.read(), reply.url, reply.headers
            break
        except OSError as error:
            if isinstance(error, HTTPError) and error.code == 404:
                return []
            if not left:
                raise
    if "json" not in about.get_content_type():
        return None
    page = gzip.decompress(body) if about["Content-Encoding"] == "gzip" else body
    files: list[dict[str, Any]] = json.loads(page)["files"]
    for file in files:
        found = re.search(r"-(\d[^-]*?)\.(?:tar\.\w+|tgz|zip)$", file["filename"])
        file["version"] = found.group(1) if found else [*file["filename"].split("-"), ""][1]
        file["time"] = (file.get("upload-time") or "")[:19]
        file["url"] = urljoin(address, file["url"])
    return files if all(file["time"] for file in files) else None


def as_of(files: "list[dict[str, Any]]", date: str) -> "list[dict[str, Any]]":
    """No index says when it yanked a release. One that was new, and the last, is taken to stand."""
    known = sorted((file for file in files if file["time"] <= date), key=lambda file: file["time"])
    recent = (datetime.strptime(date, SECONDS) - UNTIL_YANKED).strftime(SECONDS)
    if known and known[-1]["time"] > recent:
        last = known[-1]["version"]
        return [dict(f, yanked=False) if f["version"] == last else f for f in known]
    return known


def link(name: str, file: "dict[str, Any]") -> str:
    """It leads back here, so that the download is noted."""
    parts = (name, file["version"], file["url"], file["filename"])
    target = "/file/" + "/".join(quote(part, safe="") for part in parts)
    digest = file["hashes"].get("sha256")
    python = html.escape(file.get("requires-python") or "")
    return '<a href="{}"{}{}>{}</a>'.format(
        f"{target}#sha256={digest}" if digest else target,
        f' data-requires-python="{python}"' if python else "",
        ' data-yanked=""' if file.get("yanked") else "",
        html.escape(file["filename"]),
    )


def serve(default: str, date: str) -> None:
    index = upstream(default)
    NOTES.mkdir(exist_ok=True)
    (NOTES / "index").write_text(index)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            kind, name, *rest = map(unquote, self.path.strip("/").split("/"))
            with (NOTES / "asked").open("a") as asked:
                asked.write(f"{name} {rest[0] if rest else ''}\n")
            if kind == "file":
                return self.answer(302, "Location", rest[1])
            try:
                files = files_of(index, name)
            except OSError as error:
                # In the log, where the verdict looks for signs of a missing network.
                print(f"The index was not reached: {error}", file=sys.stderr, flush=True)
                return self.answer(424)
            if files is None:
                return self.answer(302, "Location", f"{index.rstrip('/')}/{name}/")
            links = "\n".join(link(name, file) for file in as_of(files, date[:19]))
            return self.answer(200 if links else 404, page=f"<!DOCTYPE html>\n{links}")

        def answer(
            self,
            status: int,
            header: str = "Content-Type",
            value: str = "text/html",
            page: str = "",
        ) -> None:
            self.send_response(status)
            self.send_header(header, value)
            self.end_headers()
            self.wfile.write(page.encode())

        def log_message(self, *_: Any) -> None:
            pass

    class Server(ThreadingMixIn, HTTPServer):
        pass

    server = Server(("127.0.0.1", 0), Handler)
    print(f"http://127.0.0.1:{server.server_port}/simple", flush=True)
    if not os.fork():
        os.dup2(2, 1)  # or the shell would wait for more
        server.serve_forever()


def packages_at(paths: "Iterable[Path]") -> "set[tuple[str, str]]":
    matches = (INSTALLED.fullmatch(path.name) for path in paths)
    return {(normal(found.group(1)), found.group(2)) for found in matches if found}


def list_packages(default: str, mark: str) -> None:
    asked = NOTES / "asked"
    lines = asked.read_text().splitlines() if asked.exists() else []
    seen = {(normal(line.partition(" ")[0]), line.partition(" ")[2]) for line in lines}
    cache = Path(os.environ.get("UV_CACHE_DIR") or Path.home() / ".cache/uv")
    seen |= packages_at(cache.glob("archive-*/*/*.dist-info"))
    seen |= {(page.stem, "") for page in cache.glob("simple-*/**/*.rkyv")}
    for source in ("pypi", "index/*"):
        seen |= {(p.parent.name, p.name) for p in cache.glob(f"sdists-*/{source}/*/[0-9]*")}
    # A build's own environment is gone by now.
    kept = packages_at(p for p in Path("/tmp").glob("**/*-*") if cache not in p.parents)
    index = (NOTES / "index").read_text() if asked.exists() else upstream(default)

    def entry(name: str) -> "dict[str, Any]":
        files = files_of(index, name) or []
        newest_first = sorted(files, key=lambda file: file["time"], reverse=True)
        used = [version for other, version in seen if other == name and version]
        return {
            "name": name,
            "used": used,
            "published": {file["version"]: file["time"] + "Z" for file in newest_first},
            "for_builds": [version for version in used if (name, version) not in kept],
        }

    with ThreadPoolExecutor(4) as pool:
        print(mark + json.dumps(list(pool.map(entry, {name for name, _ in seen}))))


def project_file(name: str) -> "Path | None":
    folders = (Path.cwd(), *Path.cwd().parents)
    return next((folder / name for folder in folders if (folder / name).is_file()), None)


def in_table(toml: str, table: str, line: str) -> str:
    header = re.search(rf"(?m)^\[{re.escape(table)}\].*$", toml)
    if not header:
        return f"{toml}\n[{table}]\n{line}\n"
    return f"{toml[: header.end()]}\n{line}{toml[header.end() :]}"


def lock(date: str) -> None:
    """uv would drop a lock file that was made with no such date, or refuse it under `--locked`."""
    path = project_file("uv.lock")
    if path:
        text = re.sub(r"(?m)^exclude-newer(-span)? = .*\n", "", path.read_text("utf-8"))
        path.write_text(in_table(text, "options", f'exclude-newer = "{date}"'), "utf-8")


def constrain(*pins: str) -> None:
    locked = project_file("uv.lock")
    path = locked.with_name("pyproject.toml") if locked else project_file("pyproject.toml")
    if not path:
        sys.exit("There is no pyproject.toml to hold the pins.")
    text, items = path.read_text("utf-8"), ", ".join(map(json.dumps, pins))
    for key in ("constraint-dependencies", "build-constraint-dependencies"):
        text, found = re.subn(rf"(?m)^{key}\s*=\s*\[", rf"\g<0>{items}, ", text)
        if not found:
            text = in_table(text, "tool.uv", f"{key} = [{items}]")
    path.write_text(text, "utf-8")


if __name__ == "__main__":
    VERBS: Any = {"serve": serve, "list": list_packages, "lock": lock, "constrain": constrain}
    VERBS[sys.argv[1]](*sys.argv[2:])
