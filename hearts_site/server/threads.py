"""Django on a few threads, behind a short queue. What they cannot serve soon is refused."""

import asyncio
import re
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from io import BytesIO
from typing import Any, TypeVar

from a2wsgi.wsgi import build_environ
from django.conf import settings

from common.rest.problems import Problem, Unavailable
from hearts_site.monitoring import traffic
from hearts_site.problems import respond

THREADS = 8
#: Static files have threads of their own, since a slow download of a large one holds a thread.
STATIC_THREADS = 4
#: So have hints, since the expert thinks for up to half a second. More than one thread would think
#: no faster, and would take more of the interpreter's time from the other requests.
HINT_THREADS, HINT_PATH = 1, re.compile(r"/api/v1/tables/[^/]+/hint")
MOST_WAITING = 128
#: How long a request may wait for a thread, and then for its answer to begin.
QUEUE_SECONDS, ANSWER_SECONDS = 2, 15
#: Hints take their turns on that one thread, so each may wait for longer.
HINT_QUEUE_SECONDS = 10
#: How long a reader may take over one piece of a long answer.
READER_SECONDS = 15
#: Each of these paths has a thread of its own, so that a busy process is not taken for a dead one.
PROBES = ("/livez", "/metrics")
#: An answer goes to the event loop in pieces of about this size, and a smaller one goes whole,
#: since each piece costs a switch between threads.
PIECE_BYTES = 64 * 1024

Result = TypeVar("Result")
Message = dict[str, Any]
Headers = Iterable[tuple[str, str]]


class Threads:
    """An ASGI application that serves a WSGI one. It takes bodies whole, from `WholeBodies`."""

    def __init__(self, wsgi: Any) -> None:
        self._lane, self._static = Lane(wsgi, THREADS), Lane(wsgi, STATIC_THREADS)
        self._hints = Lane(wsgi, HINT_THREADS, HINT_QUEUE_SECONDS)
        self._probes = {path: Lane(wsgi, 1) for path in PROBES}

    async def __call__(self, scope: Message, receive: Any, send: Any) -> None:
        if scope["type"] == "http":
            await self._lane_for(scope["path"]).serve(scope, receive, send)
        elif scope["type"] == "lifespan":
            for _ in ("startup", "shutdown"):
                await send({"type": f"{(await receive())['type']}.complete"})

    async def run(self, job: Callable[[], Result]) -> Result:
        """Do work that came by no request, in the requests' queue. Raises Unavailable."""
        return await self._lane.run(job)

    def _lane_for(self, path: str) -> "Lane":
        if path.startswith(settings.STATIC_URL):
            return self._static
        if HINT_PATH.fullmatch(path):
            return self._hints
        return self._probes.get(path, self._lane)


class Lane:
    """Some threads and their queue. Used only on the event loop's thread."""

    def __init__(self, wsgi: Any, threads: int, queue_seconds: float | None = None) -> None:
        self._wsgi, self._threads = wsgi, ThreadPoolExecutor(threads, "requests")
        self._free, self._waiting = asyncio.Semaphore(threads), 0
        self._queue_seconds = queue_seconds

    async def serve(self, scope: Any, receive: Any, send: Any) -> None:
        body: Any = BytesIO((await receive())["body"])
        if not await self._wait_for_a_thread():
            await _shed(send)
            return
        answer = Answer(asyncio.get_running_loop(), receive, send)
        work = self._start(partial(answer.make, self._wsgi, build_environ(scope, body)))
        try:
            await asyncio.wait([work], timeout=ANSWER_SECONDS)
            if work.done() or answer.begun:
                await answer.send(await asyncio.shield(work), more=False)
        except asyncio.CancelledError:
            pass  # The server is stopping, and would log this as a crash.
        finally:
            answer.give_up()
        if not answer.begun:
            # A thread cannot be stopped. It may be waiting for a database that has frozen.
            await _shed(send)

    async def run(self, job: Callable[[], Result]) -> Result:
        if await self._wait_for_a_thread():
            with suppress(TimeoutError):
                async with asyncio.timeout(ANSWER_SECONDS):
                    return await asyncio.shield(self._start(job))
        traffic.count("", "other", Unavailable.status, 0.0)
        raise Unavailable

    def _start(self, job: Callable[[], Result]) -> asyncio.Future[Result]:
        work = asyncio.get_running_loop().run_in_executor(self._threads, job)
        work.add_done_callback(lambda _: self._free.release())
        return work

    async def _wait_for_a_thread(self) -> bool:
        if not self._free.locked():
            return await self._free.acquire()
        if self._waiting >= MOST_WAITING:
            return False
        self._waiting += 1
        try:
            async with asyncio.timeout(self._queue_seconds or QUEUE_SECONDS):
                return await self._free.acquire()
        except TimeoutError:
            return False
        finally:
            self._waiting -= 1


class Answer:
    """A response that is made on a thread and sent from the event loop.

    If it is left unfinished, the ASGI server closes the connection.
    """

    def __init__(self, loop: asyncio.AbstractEventLoop, receive: Any, send: Any) -> None:
        self._loop, self._receive, self._send = loop, receive, send
        self.begun, self._wanted = False, True
        self._hung_up: asyncio.Task[Message] | None = None

    def make(self, wsgi: Any, environ: Any) -> bytes:
        """Send all but the last piece, and return that."""
        piece = bytearray()
        with closing(wsgi(environ, self._start_response)) as chunks:
            for chunk in () if environ["REQUEST_METHOD"] == "HEAD" else chunks:
                if len(piece) >= PIECE_BYTES:
                    self._hand_over(bytes(piece))
                    piece.clear()
                if not self._wanted:
                    break
                piece += chunk
        return bytes(piece)

    def _hand_over(self, piece: bytes) -> None:
        sending = asyncio.run_coroutine_threadsafe(self.send(piece, more=True), self._loop)
        try:
            sending.result(READER_SECONDS)
        except TimeoutError:
            self._wanted = False
            sending.cancel()

    async def send(self, piece: bytes, *, more: bool) -> None:
        if not self._wanted:
            return
        if not self.begun:
            self.begun = True
            await self._send(self._head)
        if more and not self._hung_up:
            # The request has been read, so the only message still to come is the disconnection.
            self._hung_up = asyncio.create_task(self._receive())
            self._hung_up.add_done_callback(lambda _: self.give_up())
        await self._send({"type": "http.response.body", "body": piece, "more_body": more})

    def give_up(self) -> None:
        self._wanted = False
        if self._hung_up:
            self._hung_up.cancel()

    def _start_response(self, status: str, headers: Headers, exc_info: object = None) -> None:
        self._head = _head(int(status[:3]), headers)


def _head(status: int, headers: Headers) -> Message:
    encoded = [(name.lower().encode(), value.strip().encode("latin1")) for name, value in headers]
    return {"type": "http.response.start", "status": status, "headers": encoded}


async def _shed(send: Any) -> None:
    traffic.count("", "other", Unavailable.status, 0.0)
    await refuse(Unavailable(), send)


async def refuse(problem: Problem, send: Any) -> None:
    """Answer without Django."""
    response = respond(problem)
    response["Content-Length"] = len(response.content)
    await send(_head(response.status_code, response.items()))
    await send({"type": "http.response.body", "body": response.content})
