"""ASGI middleware that keeps streams open, so that none holds a thread or a database connection."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from django.db import DatabaseError, InterfaceError

from games.stream import sources
from games.stream.handover import SCOPE_KEY, Handover
from games.stream.hub import Hub
from games.stream.listeners import Listener
from games.stream.messages import Framing, as_events

logger = logging.getLogger(__name__)


class Streams:
    def __init__(self, app: Any) -> None:
        self.app = app
        self.hub = Hub()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["type"] == "lifespan":
            await self._live(scope, receive, send)
            return
        handover = scope[SCOPE_KEY] = Handover()
        try:
            if listener := await self._ask_django(handover, scope, receive, send):
                await self._stream(listener, receive, send)
        finally:
            handover.release()

    def close(self) -> None:
        """End every stream, since a server waits for its open answers before it stops."""
        for listener in self.hub.everybody():
            listener.close()

    async def _live(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        tasks = [asyncio.create_task(job(self.hub)) for job in (sources.listen, sources.patrol)]
        try:
            await self.app(scope, receive, send)
        finally:
            for task in tasks:
                task.cancel()

    async def _ask_django(
        self, handover: Handover, scope: dict[str, Any], receive: Any, send: Any
    ) -> Listener | None:
        """Pass Django's answer on, but leave it unfinished if it is the beginning of a stream."""
        listener = None

        async def forward(message: dict[str, Any]) -> None:
            nonlocal listener
            if message.get("status") == 200 and (listener := handover.listener):
                headers = [pair for pair in message["headers"] if pair[0] != b"content-length"]
                message["headers"] = headers
            elif listener:
                message["more_body"] = True
            await send(message)

        await self.app(scope, receive, forward)
        return listener

    async def _stream(self, listener: Listener, receive: Any, send: Any) -> None:
        async def write(text: bytes) -> None:
            await send({"type": "http.response.body", "body": text, "more_body": True})

        # The request has been read, so the only message still to come is the disconnection.
        hung_up = asyncio.create_task(receive())
        hung_up.add_done_callback(lambda task: listener.close())
        try:
            await self.follow(listener, write, as_events)
        finally:
            hung_up.cancel()
        await send({"type": "http.response.body"})

    async def follow(
        self, listener: Listener, write: Callable[[bytes], Awaitable[None]], framing: Framing
    ) -> None:
        """Send a listener's messages until it is closed."""
        self.hub.add(listener)
        try:
            await listener.follow(self.hub, write, framing)
        except (DatabaseError, InterfaceError) as error:
            # The client connects again, from its last id.
            logger.warning("A stream was ended, since the database is unavailable: %s", error)
        finally:
            self.hub.remove(listener)
