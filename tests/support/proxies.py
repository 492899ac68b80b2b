"""Proxies and a TLS front on loopback. They connect only to the ports that a test allows."""

import base64
import select
import socket
import ssl
import subprocess
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit


class Authority:
    """A self-signed certificate for 127.0.0.1, as a file and as a hashed folder."""

    def __init__(self, folder):
        self.folder, self.file, key = folder, folder / "ca.pem", folder / "key"
        command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
        names = "-subj /CN=company -addext subjectAltName=IP:127.0.0.1"
        files = ["-keyout", key, "-out", self.file]
        subprocess.run([*command.split(), *names.split(), *files], check=True, capture_output=True)
        subprocess.run(["openssl", "rehash", folder], check=True, capture_output=True)
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.context.load_cert_chain(self.file, key)


class _Relay:
    def __init__(self, context=None):
        relay = self

        class Handler(BaseRequestHandler):
            def handle(self):
                with suppress(OSError, IndexError, ValueError):
                    near = self.request
                    near.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    near = context.wrap_socket(near, server_side=True) if context else near
                    with near:
                        port, first = relay.greet(near)
                        with socket.create_connection(("127.0.0.1", port)) as far:
                            far.sendall(first)
                            _pipe(near, far)

        self._server = ThreadingTCPServer(("127.0.0.1", 0), Handler)
        self._server.daemon_threads = True
        self.address = f"127.0.0.1:{self._server.server_address[1]}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._server.shutdown()
        self._server.server_close()


def _pipe(near, far):
    while True:
        for source in select.select([near, far], [], [])[0]:
            if not (data := source.recv(65536)):
                return
            (far if source is near else near).sendall(data)


class Front(_Relay):
    """HTTPS in front of a plain server."""

    def __init__(self, url, authority):
        super().__init__(authority.context)
        self._port, self.url = urlsplit(url).port, f"https://{self.address}{urlsplit(url).path}"

    def greet(self, near):
        return self._port, b""


class Proxy(_Relay):
    """Speaks SOCKS5 and HTTP, and wants the login `me` and `p@ss`. `ports` are those reached."""

    def __init__(self, *allowed, authority=None):
        super().__init__(authority and authority.context)
        self._allowed, self.ports = {urlsplit(url).port for url in allowed}, []

    def url(self, scheme):
        return f"{scheme}://me:p%40ss@{self.address}"

    def greet(self, near):
        first = near.recv(65536)
        port, rest = self._socks(near) if first[0] == 5 else self._http(near, first)
        if port not in self._allowed:
            raise ValueError(port)
        self.ports.append(port)
        return port, rest

    def _socks(self, near):
        near.sendall(b"\5\2")
        if near.recv(512) != b"\1\2me\4p@ss":
            near.sendall(b"\1\1")
            raise ValueError("login")
        near.sendall(b"\1\0")
        port = int.from_bytes(near.recv(512)[-2:])
        near.sendall(b"\5\0\0\1" + bytes(6))
        return port, b""

    def _http(self, near, head):
        while b"\r\n\r\n" not in head and (more := near.recv(65536)):
            head += more
        if base64.b64encode(b"me:p@ss") not in head:
            near.sendall(b"HTTP/1.1 407 Log in\r\ncontent-length: 0\r\n\r\n")
            raise ValueError("login")
        method, target, _ = head.split(b" ", 2)
        if method == b"CONNECT":
            near.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            return int(target.rpartition(b":")[2]), b""
        parts = urlsplit(target)
        # One request for each connection, so that every target is rewritten.
        head = head.replace(b"http://" + parts.netloc, b"", 1)
        return parts.port, head.replace(b"keep-alive", b"close", 1)
