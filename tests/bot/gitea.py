"""A real Gitea on loopback that contacts nothing else. Run as a program, it serves until Ctrl-C."""

import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from harness import TOOLS, require_tool, wait_until

NOBODY = 65534
SCOPES = {"ann": "all", "bob": "all", "triage": "write:issue,read:user"}
SETTINGS = """\
RUN_MODE = prod
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
[service]
DISABLE_REGISTRATION = true
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[indexer]
ISSUE_INDEXER_TYPE = db
[webhook]
ALLOWED_HOST_LIST = loopback
[log]
LEVEL = Error
"""


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Gitea:
    def __init__(self, url: str, password: str, tokens: dict[str, str]) -> None:
        self.url = url
        self.password = password
        self.tokens = tokens
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def send(self, user: str, method: str, path: str, data: bytes | None, kind: str) -> Any:
        headers = {"Authorization": f"token {self.tokens[user]}", "Content-Type": kind}
        request = urllib.request.Request(f"{self.url}/api/v1{path}", data, headers, method=method)
        with self.opener.open(request, timeout=60) as response:
            return json.loads(response.read() or "null")

    def call(self, user: str, method: str, path: str, **fields: Any) -> Any:
        data = json.dumps(fields).encode() if fields else None
        return self.send(user, method, path, data, "application/json")

    def attach(self, user: str, post: str, name: str, content: bytes) -> Any:
        header = f'Content-Disposition: form-data; name="attachment"; filename="{name}"'
        form = b"\r\n".join([b"--cut", header.encode(), b"", content, b"--cut--", b""])
        return self.send(user, "POST", post + "/assets", form, "multipart/form-data; boundary=cut")

    def is_up(self) -> bool:
        try:
            return bool(self.call("ann", "GET", "/version"))
        except OSError:
            return False


@contextmanager
def running_gitea() -> Iterator[Gitea]:
    """It has the users ann, bob and triage; the last one's token has only a bot's scopes."""
    installed = require_tool(TOOLS / "conda/bin/gitea")
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        port = free_port()
        (home / "custom/conf").mkdir(parents=True)
        (home / "custom/conf/app.ini").write_text(SETTINGS.format(port=port))
        environment = {"GITEA_WORK_DIR": name, "HOME": name, "USER": "gitea", "PATH": os.defpath}
        account: dict[str, Any] = {"cwd": home, "env": environment}
        program = str(installed)
        if os.geteuid() == 0:
            # Gitea refuses to run as root, and another user may be unable to reach the checkout.
            program = shutil.copy(installed, name)
            account |= {"user": NOBODY, "group": NOBODY, "extra_groups": []}
            for path in [home, *home.rglob("*")]:
                os.chown(path, NOBODY, NOBODY)

        def administer(*words: str) -> str:
            return str(subprocess.check_output([program, *words], text=True, **account))

        administer("migrate")
        password = secrets.token_hex(8)
        tokens = {user: administer(
            "admin", "user", "create", "--username", user, "--password", password, "--email",
            f"{user}@example.invalid", "--must-change-password=false", "--access-token",
            "--access-token-scopes", scopes).split("successfully created... ")[1].split()[0]
            for user, scopes in SCOPES.items()}
        with subprocess.Popen([program, "web"], stdout=subprocess.DEVNULL, **account) as process:
            try:
                gitea = Gitea(f"http://127.0.0.1:{port}", password, tokens)
                wait_until(lambda: process.poll() is not None or gitea.is_up(), "Gitea", 0.1)
                assert process.poll() is None, "Gitea did not start"
                yield gitea
            finally:
                process.kill()


if __name__ == "__main__":
    with running_gitea() as server:
        print(f"{server.url}: sign in as ann or bob with the password {server.password}\n"
              f"The bot's account is triage: GPUTRIAGE_TOKEN={server.tokens['triage']}", flush=True)
        try:
            signal.pause()
        except KeyboardInterrupt:
            pass
