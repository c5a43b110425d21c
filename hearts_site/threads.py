"""Django on a few threads, behind a short queue. What they cannot serve soon is refused."""

import asyncio
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import build_environ

from hearts_site import traffic
from hearts_site.problems import respond
from players.rest.problems import Problem, Unavailable

THREADS = 8
MOST_WAITING = 128
#: How long a request may wait for a thread, and then for its answer to begin.
QUEUE_SECONDS, ANSWER_SECONDS = 2, 15
#: Each has a thread of its own, so that a busy process is not taken for a dead one.
PROBES = ("/livez", "/metrics")
#: A smaller answer leaves its thread in one piece, since every handover costs a switch.
PIECE_BYTES = 64 * 1024

Message = dict[str, Any]
Headers = Iterable[tuple[str, str]]


class Threads:
    """An ASGI application that serves a WSGI one. It takes bodies whole, from `WholeBodies`."""

    def __init__(self, wsgi: Any) -> None:
        self._lane = Lane(wsgi, THREADS)
        self._probes = {path: Lane(wsgi, 1) for path in PROBES}

    async def __call__(self, scope: Message, receive: Any, send: Any) -> None:
        if scope["type"] == "http":
            await self._probes.get(scope["path"], self._lane).serve(scope, receive, send)
        elif scope["type"] == "lifespan":
            for _ in ("startup", "shutdown"):
                await send({"type": f"{(await receive())['type']}.complete"})


class Lane:
    """Some threads and their queue. Used only on the event loop's thread."""

    def __init__(self, wsgi: Any, threads: int) -> None:
        self._wsgi, self._threads = wsgi, ThreadPoolExecutor(threads, "requests")
        self._free, self._waiting = asyncio.Semaphore(threads), 0

    async def serve(self, scope: Any, receive: Any, send: Any) -> None:
        body: Any = BytesIO((await receive())["body"])
        if not await self._wait_for_a_thread():
            await _shed(send)
            return
        loop, environ = asyncio.get_running_loop(), build_environ(scope, body)
        answer = Answer(loop, send)
        work = loop.run_in_executor(self._threads, answer.make, self._wsgi, environ)
        work.add_done_callback(lambda _: self._free.release())
        await asyncio.wait([work], timeout=ANSWER_SECONDS)
        if work.done() or answer.begun:
            await answer.send(await work, more=False)
        else:
            # A thread cannot be stopped. It may be waiting for a database that has frozen.
            answer.wanted = False
            await _shed(send)

    async def _wait_for_a_thread(self) -> bool:
        if self._waiting >= MOST_WAITING:
            return False
        self._waiting += 1
        try:
            async with asyncio.timeout(QUEUE_SECONDS):
                return await self._free.acquire()
        except TimeoutError:
            return False
        finally:
            self._waiting -= 1


class Answer:
    """Made on a thread, and sent from the event loop."""

    def __init__(self, loop: asyncio.AbstractEventLoop, send: Any) -> None:
        self._loop, self._send = loop, send
        self.begun, self.wanted = False, True

    def make(self, wsgi: Any, environ: Any) -> bytes:
        """Send all but the last piece, and return that."""
        piece = bytearray()
        with closing(wsgi(environ, self._start_response)) as chunks:
            for chunk in chunks:
                piece += chunk
                if len(piece) >= PIECE_BYTES:
                    sending = self.send(bytes(piece), more=True)
                    asyncio.run_coroutine_threadsafe(sending, self._loop).result()
                    piece.clear()
        return bytes(piece)

    async def send(self, piece: bytes, *, more: bool) -> None:
        if not self.wanted:
            return
        if not self.begun:
            self.begun = True
            await self._send(self._head)
        await self._send({"type": "http.response.body", "body": piece, "more_body": more})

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
