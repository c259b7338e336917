"""The server: signatures, the queue, sweeps, and stopping."""

import json
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

from github import GitHubTest
from harness import SECRET, XID, Json, Server, fenced, wait_until
from stand_in import Reply
from webhooks import ask, deliver, is_idle

LOST = fenced(XID)


def opened(number: int, repository: str = "Lab/Train") -> Json:
    return {"action": "opened", "issue": {"number": number},
            "repository": {"full_name": repository}}


class Serve(GitHubTest):
    def setUp(self) -> None:
        super().setUp()
        del self.config["rules"]

    def idle_server(self) -> Server:
        server = self.serve()
        wait_until(lambda: is_idle(server), "the first sweep")
        return server

    def hold_first_visit(self) -> tuple[threading.Event, threading.Event]:
        """Events that tell that the visit has begun, and let it go on."""
        reached, released = threading.Event(), threading.Event()

        def hold(carry_out: Callable[[], Reply]) -> Reply:
            reached.set()
            released.wait()
            return carry_out()

        self.addCleanup(released.set)
        self.hub.faults = [("GET", "/issues/1", hold)]
        return reached, released

    def test_needs_a_secret_a_token_a_date_and_its_port(self) -> None:
        self.config["listen"] = self.serve().url.removeprefix("http://")
        self.assertIn("cannot listen", self.bot("serve", status=2).stderr)
        del self.config["installed"]
        self.assertIn("installed: 20", self.bot("serve", status=2).stderr)
        for variable in "GPUTRIAGE_TOKEN", "GPUTRIAGE_WEBHOOK_SECRET":
            self.environment[variable] = " "
            self.assertIn(variable, self.bot("serve", status=2).stderr)

    def test_takes_only_signed_deliveries_for_its_repositories(self) -> None:
        server = self.idle_server()
        issue = self.hub.open(LOST)
        self.assertEqual(deliver(server, "issues", opened(1), "guess")[0], 401)
        self.assertEqual(ask(server, "/webhook", json.dumps(opened(1)).encode())[0], 401)
        self.assertEqual(deliver(server, "issues", b"{")[0], 400)
        self.assertEqual(deliver(server, "issues", b" " * (26 << 20))[0], 413)
        self.assertEqual(ask(server, "/other")[0], 404)
        self.assertEqual(deliver(server, "issues", opened(1, "lab/other")),
                         (200, {"result": "not a configured repository"}))
        for payload in [opened(1) | {"sender": {"type": "Bot"}},
                        opened(1) | {"comment": {"body": "<!-- gputriage:1 answer -->"}}]:
            self.assertEqual(deliver(server, "issue_comment", payload)[1], {"result": "ignored"})
        self.assertEqual(server.events("visit"), [])

        deliver(server, "issues", urlencode({"payload": json.dumps(opened(1))}).encode())
        wait_until(lambda: is_idle(server), "the visit")
        self.assertEqual(len(self.hub.answers(issue)), 1)
        self.assertEqual(server.events("visit")[0]["cause"], "gpu.off-bus")
        self.assertNotRegex(server.log.read_text(), f"{SECRET}|{self.token}")

    def test_concurrent_deliveries_give_one_comment_and_one_download(self) -> None:
        server = self.idle_server()
        self.hub.open(self.hub.attach("a.log", Reply(XID.encode())))
        with ThreadPoolExecutor(10) as pool:
            replies = list(pool.map(lambda _: deliver(server, "issues", opened(1)), range(40)))
        self.assertEqual(replies, [(200, {"result": "queued"})] * 40)
        wait_until(lambda: is_idle(server), "the visits")
        self.assertEqual(sum(r.path.endswith("/comments") for r in self.hub.writes()), 1)
        self.assertEqual(sum(r.path.endswith("a.log") for r in self.hub.requests), 1)

    def test_answers_at_once_and_loses_nothing_when_the_queue_is_full(self) -> None:
        self.config |= {"queue_length": 2, "workers": 1}
        server = self.idle_server()
        issues = [self.hub.open(LOST) for _ in range(5)]
        reached, released = self.hold_first_visit()
        deliver(server, "issues", opened(1))
        reached.wait()
        results = [deliver(server, "issues", opened(n))[1]["result"] for n in (2, 3, 4, 5)]
        self.assertEqual(results, ["queued"] * 2 + ["left to the next sweep"] * 2)
        released.set()
        wait_until(lambda: all(self.hub.answers(issue) for issue in issues), "the early sweep")

    def test_sweeps_at_the_start_and_at_intervals_and_reports_a_failed_sweep(self) -> None:
        self.config["sweep_every"] = "200ms"
        before = self.hub.open(LOST)
        server = self.serve()
        wait_until(lambda: self.hub.answers(before), "the first sweep")
        self.hub.faults = [("GET", "/issues", lambda _: Reply(status=401))] * 1000
        wait_until(lambda: ask(server, "/healthz")[0] == 503, "bad health")
        missed = self.hub.open(LOST)
        self.hub.faults = []
        wait_until(lambda: self.hub.answers(missed), "a later sweep")
        self.assertEqual(ask(server, "/healthz")[0], 200)

    def test_stops_cleanly_in_the_middle_of_a_visit(self) -> None:
        self.hub.open(LOST)
        reached, _ = self.hold_first_visit()
        server = self.serve()
        reached.wait()
        self.assertEqual(server.stop(), 0)
        self.assertEqual(len(server.events("stopped")), 1)
