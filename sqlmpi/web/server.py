"""Listening on loopback, and stopping with nothing lost."""

import contextlib
import secrets
import signal
import socket
import sys

from flask import Flask
from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from sqlmpi.errors import Refusal
from sqlmpi.web.app import create_app
from sqlmpi.web.guard import HOST
from sqlmpi.web.jobs import Jobs
from sqlmpi.web.mirror import Mirror

USUAL_PORT = 8750


class _Unlogged(WSGIRequestHandler):
    def log(self, *_: object, **__: object) -> None:
        """An address holds the token."""


def listen(app: Flask, port: int | None) -> BaseWSGIServer:
    for attempt in (USUAL_PORT, 0) if port is None else (port,):
        try:
            bound = socket.create_server((HOST, attempt))
        except OSError:
            continue
        with bound:
            return make_server(HOST, 0, app, True, request_handler=_Unlogged, fd=bound.fileno())
    raise Refusal(f"Port {port} is in use, or not allowed. Choose another --port.")


def serve_until_stopped(mirror: Mirror, jobs: Jobs, reviewer: str, port: int | None) -> None:
    token = secrets.token_urlsafe(24)
    server = listen(create_app(mirror, jobs, token, reviewer), port)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt), mirror, contextlib.closing(jobs):
        print("Open this address, and keep it to yourself. Ctrl+C stops.", file=sys.stderr)
        print(f"http://{HOST}:{server.port}/?token={token}", flush=True)
        server.serve_forever()
