"""The real proxy, in a network namespace that holds nothing but a web server on loopback.

No packet can leave that namespace.
"""

import io

import pytest

from bot.repro.containers.engine import connect
from tests.engine import IMAGE, PROXY_IMAGE, wait_until

TEST_PROXY = f"""FROM {PROXY_IMAGE}
USER 0
RUN cd /etc/squid && sed -i s,127.0.0.0/8,127.0.0.1/32, squid.conf \\
    && echo hosts_file /etc/squid/hosts >>squid.conf \\
    && echo 127.0.0.2 mirror.example other.example >hosts && echo 127.0.0.1 inner.example >>hosts
"""
SERVE = "for port in 80 443 8080; do timeout 600 python3 -m http.server -d /etc $port & done; wait"


@pytest.fixture(scope="module")
def server():
    container = connect().containers.run(
        IMAGE, ["sh", "-c", SERVE], network_mode="none", detach=True
    )
    try:
        ask = ["curl", "-s", "--fail-early", *(f"127.0.0.1:{port}/" for port in (80, 443, 8080))]
        wait_until(lambda: container.exec_run(ask).exit_code == 0)
        yield container
    finally:
        container.remove(force=True)


@pytest.fixture(scope="module")
def proxy(server):
    """Settings for the shipped proxy, with one loopback address playing a public one."""
    name = f"{PROXY_IMAGE}-with-mirror"
    connect().images.build(
        fileobj=io.BytesIO(TEST_PROXY.encode()), tag=name, network_mode="none", rm=True
    )
    return {"proxy_image": name, "proxy_network": f"container:{server.id}"}
