"""What happens around every endpoint: faults, credentials, budgets, renames, ETags and checks."""

import hashlib
import json
import re
import traceback
from urllib.parse import urlencode

from tests.standin import endpoints  # noqa: F401 (importing them registers them)
from tests.standin.basics import Refusal, found, not_found
from tests.standin.routing import REPO, Reply, find_route

API_VERSIONS = ("2022-11-28", "2026-03-10")
BY_ID = re.compile(r"/repositories/(\d+)")


def answer(request):
    github = request.github
    asked = request.path
    request.path = _by_name(github, asked)
    github.requests.append(request)
    fault = github.faults.draw(request)
    try:
        if fault and not fault.after:
            fault.strike()
        with github.lock:
            request.path = _by_name(github, asked)  # it may have been renamed meanwhile
            reply = _serve(request)
        if fault and fault.after:
            fault.strike()
    except Refusal as refusal:
        reply = _refuse(refusal)
    if request.is_api and request.caller:
        reply.headers = github.budget(request.caller).headers() | reply.headers
    request.status = reply.status
    return reply


def _by_name(github, path):
    if (by_id := BY_ID.match(path)) and (repo := github.repos.get(int(by_id[1]))):
        return f"/repos/{repo.full_name}{path[by_id.end() :]}"
    return path


def _refuse(refusal):
    return Reply(refusal.body, refusal.status, dict(refusal.headers))


def _serve(request):
    github = request.github
    route, parameters = find_route(request)
    try:
        if route is None:
            if request.is_api and not BY_ID.match(request.path):
                github.violations.append(f"{request.method} {request.path}: no such route")
            raise not_found()
        if request.is_api:
            return _serve_api(request, route, parameters)
        return route.handler(request, **parameters)
    except Refusal as refusal:
        return _refuse(refusal)
    except Exception:
        # A caller would take a bare 500 for an injected fault, and hide the bug by retrying.
        github.violations.append(f"{request.method} {request.path}: {traceback.format_exc()}")
        return _refuse(Refusal(500, "The stand-in failed"))


def _serve_api(request, route, parameters):
    github = request.github
    request.caller = github.identify(request.headers.get("authorization"))
    if request.headers.get("x-github-api-version", API_VERSIONS[0]) not in API_VERSIONS:
        raise Refusal(410, "This API version is not supported")
    try:
        request.body = json.loads(request.body) if request.body else {}
    except ValueError:
        raise Refusal(400, "Problems parsing JSON") from None
    if problems := github.checker.request(route, request):
        raise Refusal(422, f"Invalid request. {problems[0]}")

    budget = github.budget(request.caller)
    if route.template != "/rate_limit":
        budget.spend()
    _admit(request, route, parameters)
    reply = route.handler(request, **parameters)
    reply = reply if isinstance(reply, Reply) else Reply(reply)
    github.checker.reply(route, reply)

    if request.method == "GET" and reply.status == 200:
        content = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        etag = reply.headers.setdefault("ETag", f'W/"{hashlib.sha1(content).hexdigest()}"')
        if request.headers.get("if-none-match") == etag:
            budget.used -= 1
            return Reply(None, 304, {"ETag": etag})
    return reply


def _admit(request, route, parameters):
    """Check the caller's rights, and turn the owner and name in the path into `request.repo`."""
    caller = request.caller
    if route.needs == "app" and caller.kind != "app":
        raise Refusal(401, "A JSON web token could not be decoded")
    if route.needs != "app" and caller.kind == "app":
        raise Refusal(401, "Bad credentials")
    if not route.template.startswith(REPO):
        return
    name = f"{parameters.pop('owner')}/{parameters.pop('repo')}".lower()
    repo = request.repo = found(request.github.repo_names.get(name))
    request.is_public = not repo.private
    if route.needs != "app":
        if not caller.sees(repo):
            raise not_found()
        caller.require(repo, route.needs)
    if name != repo.full_name.lower():
        rest = request.path[len(f"/repos/{name}") :]
        query = f"?{urlencode(request.query)}" if request.query else ""
        location = f"{request.github.api_url}/repositories/{repo.id}{rest}{query}"
        status = 301 if request.method == "GET" else 307
        raise Refusal(status, "Moved Permanently", headers={"Location": location}, url=location)
