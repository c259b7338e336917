"""Runs the bot as its users do, with rules of the tests' own."""

import json
import os
import signal
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / ".tools"
BUILD = Path(os.environ.get("GPUTRIAGE_BUILD", ROOT / "build"))
TOKEN = "token-of-the-bot"
SECRET = "secret-of-the-hook"

Json = dict[str, Any]

# The bot's behaviour should not be tested through whatever the bundled rules say today.
CAUSES = {"fan": "evident", "pump": "evident", "warm": "likely", "full": "evident",
          "noise": "lead", "dust": "risk"}
XID = "[ 8211.402117] NVRM: Xid (PCI:0000:3b:00): 79, pid=2214, GPU has fallen off the bus."


def log_of(cause: str, detail: str = "") -> str:
    return f"[  512.000301] rackmon: {cause} alarm raised {detail}".rstrip()


def fenced(text: str) -> str:
    return f"````\n{text}\n````"


def write_rules(folder: Path) -> None:
    folder.mkdir()
    for name, confidence in CAUSES.items():
        rule = {"id": "alarm", "confidence": confidence,
                "says": f"The {name} monitor says {{alarm.detail|nothing more}}",
                "when": [{"fact": f"{name}_alarm", "as": "alarm"}],
                "examples": {"hit": [log_of(name)], "miss": ["rackmon: all is well"]}}
        (folder / f"{name}.yaml").write_text(json.dumps({
            "format": 1, "cause": f"site.{name}", "title": f"Trouble with the {name}",
            "whose": "hardware", "explanation": "The rack monitor raised an alarm.",
            "self_explanatory": name == "full", "rules": [rule],
            "patterns": [{"fact": f"{name}_alarm",
                          "match": f"rackmon: {name} alarm raised(?: (?P<detail>.+))?"}],
            "remedies": [{"action": f"Have the {name} seen to.", "cost": "downtime"}],
            "next": [{"command": f"rackmon --{name}", "why": "the monitor's readings"}],
            "sources": ["these tests"]}))


def require_tool(path: Path) -> Path:
    if path.exists():
        return path
    message = f"{path} is missing: ./dev test installs it"
    if os.environ.get("CI") == "true":
        raise AssertionError(message)
    raise unittest.SkipTest(message)


def wait_until(condition: Callable[[], object], what: str, pause: float = 0.02) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(pause)


class Server:
    """A running `bot serve`."""

    def __init__(self, command: list[str], environment: dict[str, str], log: Path) -> None:
        self.log = log
        with log.open("w") as errors:
            self.process = subprocess.Popen(command, env=environment, stderr=errors)
        wait_until(lambda: self.process.poll() is not None or self.events("listening"), "the start")
        assert self.process.poll() is None, log.read_text()
        self.url = "http://" + self.events("listening")[0]["address"]

    def events(self, name: str) -> list[Json]:
        lines = self.log.read_text().split("\n")[:-1]
        return [event for event in map(json.loads, lines) if event["event"] == name]

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self.process.send_signal(how)
        return self.process.wait(timeout=60)


class BotTest(unittest.TestCase):
    token = TOKEN

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        write_rules(self.folder / "rules")
        self.config: Json = {"format": 1, "rules": "rules", "installed": "2020-01-01",
                             "retry_pause": "10ms", "write_pause": "0s", "listen": "127.0.0.1:0"}
        self.environment = {"GPUTRIAGE_TOKEN": self.token, "GPUTRIAGE_WEBHOOK_SECRET": SECRET,
                            "TMPDIR": str(self.folder)}
        self.program = BUILD / "gputriage-bot"

    def command(self, *words: str) -> list[str]:
        (self.folder / "bot.yaml").write_text(json.dumps(self.config))
        return [str(self.program), *words, "--config", str(self.folder / "bot.yaml")]

    def bot(self, *words: str, status: int = 0) -> "subprocess.CompletedProcess[str]":
        done = subprocess.run(self.command(*words), env=self.environment, text=True,
                              capture_output=True, timeout=120, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertNotIn(self.token, done.stdout + done.stderr)
        return done

    def serve(self) -> Server:
        log = self.folder / f"serve-{time.monotonic_ns()}.log"
        server = Server(self.command("serve"), self.environment, log)
        self.addCleanup(server.stop, signal.SIGKILL)
        return server
