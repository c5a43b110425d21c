"""The threads and their queue, in front of a WSGI application that a test can hold up."""

import asyncio
from threading import Event

import httpx
import pytest

from games.stream.credentials import Credential
from games.stream.handover import Handover, _open
from games.stream.listeners import PlayerListener
from hearts_site import threads
from hearts_site.bodies import WholeBodies
from tests.support.people import code


class Site:
    def __init__(self):
        self.entered, self.go = [], Event()

    def __call__(self, environ, start_response):
        self.entered.append(path := environ["PATH_INFO"])
        start_response("200 OK", [])
        if path == "/large":
            yield bytes(threads.PIECE_BYTES)
        if path != "/livez":
            assert self.go.wait(30)
        yield path.encode()

    def client(self):
        transport = httpx.ASGITransport(WholeBodies(threads.Threads(self)))
        return httpx.AsyncClient(transport=transport, base_url="http://testserver")


@pytest.fixture
def site(monkeypatch):
    limits = {"THREADS": 1, "MOST_WAITING": 2, "QUEUE_SECONDS": 30, "ANSWER_SECONDS": 30}
    for name, value in limits.items():
        monkeypatch.setattr(threads, name, value)
    yield (site := Site())
    site.go.set()


def is_shed(response):
    return code(response) == (503, "unavailable") and response.headers["Retry-After"] == "1"


def test_a_full_queue_refuses_at_once_lets_probes_by_and_recovers(site):
    async def crowd(http):
        asked = [asyncio.create_task(http.get(f"/{number}")) for number in range(5)]
        assert all(map(is_shed, await asyncio.gather(*asked[3:])))
        assert (await http.get("/livez")).status_code == 200

        site.go.set()
        assert [answer.text for answer in await asyncio.gather(*asked[:3])] == ["/0", "/1", "/2"]
        assert (await http.get("/later")).text == "/later"

    asyncio.run(crowd(site.client()))
    assert sorted(site.entered) == ["/0", "/1", "/2", "/later", "/livez"]


def test_a_stuck_thread_keeps_nobody_waiting_and_is_given_no_more_work(site, monkeypatch):
    async def ask(http):
        with monkeypatch.context() as impatient:
            impatient.setattr(threads, "QUEUE_SECONDS", 0.01)
            impatient.setattr(threads, "ANSWER_SECONDS", 0.01)
            for path in ("/stuck", "/queued", "/queued", "/queued"):
                assert is_shed(await http.get(path))

        site.go.set()
        assert (await http.get("/later")).text == "/later"

    asyncio.run(ask(site.client()))
    assert site.entered == ["/stuck", "/later"]


def test_a_long_answer_that_has_begun_is_sent_to_its_end(site, monkeypatch):
    monkeypatch.setattr(threads, "ANSWER_SECONDS", 0.01)
    wait = asyncio.wait

    async def run_out_after_the_first_piece(work, timeout):
        while not sent:
            await wait(work, timeout=timeout)
        asyncio.get_running_loop().call_soon(site.go.set)

    async def receive():
        return {"body": b""}

    async def send(message):
        sent.append(message)

    monkeypatch.setattr(asyncio, "wait", run_out_after_the_first_piece)
    scope = {"type": "http", "method": "GET", "path": "/large", "query_string": b""}
    sent = []
    asyncio.run(threads.Threads(site)(scope | {"http_version": "1.1"}, receive, send))

    head, *pieces = sent
    assert head["status"] == 200
    assert [(len(each["body"]), each["more_body"]) for each in pieces] == [
        (threads.PIECE_BYTES, True),
        (len("/large"), False),
    ]


def test_a_stream_that_is_admitted_after_its_refusal_is_not_counted():
    handover = Handover()
    handover.release()

    handover.accept(PlayerListener(Credential("somebody"), None))

    assert "somebody" not in _open
