"""Requests to a running bot."""

import hmac
import http.client
import json

from harness import SECRET, Json, Server


def ask(server: Server, path: str, body: bytes | None = None,
        headers: dict[str, str] | None = None) -> tuple[int, Json]:
    connection = http.client.HTTPConnection(server.url.removeprefix("http://"), timeout=60)
    try:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        return response.status, json.load(response)
    finally:
        connection.close()


def deliver(server: Server, event: str, payload: Json | bytes,
            secret: str = SECRET) -> tuple[int, Json]:
    body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
    signature = "sha256=" + hmac.new(secret.encode(), body, "sha256").hexdigest()
    headers = {"X-GitHub-Event": event, "X-Hub-Signature-256": signature}
    return ask(server, "/webhook", body, headers)


def is_idle(server: Server) -> bool:
    health = ask(server, "/healthz")[1]
    return bool(health["sweeps"] > 0 and health["queued"] == 0)
