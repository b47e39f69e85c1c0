"""What else can answer at a service's public address, on loopback."""

import http.client
import ssl
import threading
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


@contextmanager
def another_site(status=200, **headers):
    """It gives every request the answer of a healthy service."""
    with _serving(lambda *_: (status, headers.items(), b'{"status": "ok"}')) as port:
        yield f"http://127.0.0.1:{port}"


@contextmanager
def tls_proxy(port, prefix, certificate):
    """It tells the service nothing: neither its own scheme, nor its host, nor the prefix."""

    def forward(request, body):
        if not request.path.startswith(f"{prefix}/"):
            return 404, [], b""
        headers = {name: value for name, value in request.headers.items() if name != "Host"}
        with closing(http.client.HTTPConnection("127.0.0.1", port)) as service:
            service.request(request.command, request.path.removeprefix(prefix), body, headers)
            answer = service.getresponse()
            return answer.status, answer.getheaders(), answer.read()

    _write_certificate(certificate)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate)
    with _serving(forward, tls) as own_port:
        yield f"https://127.0.0.1:{own_port}{prefix}"


@contextmanager
def _serving(answer, tls=None):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, headers, body = answer(self, sent)
            self.send_response_only(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

        do_POST = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, True, do_handshake_on_connect=False)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def _write_certificate(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=proxy"), timedelta(days=1)
    addresses = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    certificate = draft.add_extension(addresses, critical=False).sign(key, hashes.SHA256())
    pem, unlocked = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, unlocked)
    path.write_bytes(private + certificate.public_bytes(pem))
