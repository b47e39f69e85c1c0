"""`GET /livez`, `GET /healthz` and `GET /metrics`."""

import hmac
from ipaddress import ip_address

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, disable_created_metrics, generate_latest

# Words in the names of the headers that proxies and tunnels add.
_FORWARDING = {"forwarded", "via", "ip", "cf", "envoy"}

router = APIRouter()
disable_created_metrics()  # type: ignore[no-untyped-call]


@router.get("/livez")
@router.head("/livez")
async def liveness() -> dict[str, str]:
    """For a host that restarts what fails its check. No restart mends what `/healthz` reports."""
    return {"status": "alive"}


@router.get("/healthz")
@router.head("/healthz")
async def health(request: Request) -> JSONResponse:
    """Green while it waits, for set-up or for its turn: a host puts no red service to work."""
    jobs = request.app.state.jobs
    if jobs.is_standby:
        return JSONResponse({"status": "standby"})
    if problems := jobs.health.problems():
        return JSONResponse({"status": "failing", "problems": problems}, 503)
    is_waiting = request.app.state.runtime.settings.missing_credentials()
    return JSONResponse({"status": "waiting for set-up" if is_waiting else "ok"})


@router.get("/metrics")
def metrics(request: Request) -> Response:
    if token := request.app.state.runtime.settings.metrics_token:
        given = request.headers.get("authorization", "").encode()
        if not hmac.compare_digest(given, f"Bearer {token.get_secret_value()}".encode()):
            raise HTTPException(401, "send BUILDMEDIC_METRICS_TOKEN as a bearer token")
    elif not _is_from_this_machine(request):
        raise HTTPException(403, "set BUILDMEDIC_METRICS_TOKEN to read this from elsewhere")
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


def _is_from_this_machine(request: Request) -> bool:
    """A tunnel connects from loopback too. It adds a header, or passes its public name on.

    A bare nginx does neither, but speaks HTTP/1.0, which no collector of metrics does.
    """
    if request.scope["http_version"] == "1.0":
        return False
    is_forwarded = any(_FORWARDING.intersection(name.split("-")) for name in request.headers)
    hosts = (request.client and request.client.host, request.url.hostname)
    return not is_forwarded and all(_is_loopback(host or "") for host in hosts)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host == "localhost"
