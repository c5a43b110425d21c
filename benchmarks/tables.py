"""Tables of four connected players, on this server and on boardgame.io. They take first options."""

import asyncio
import json
import time
from abc import ABC, abstractmethod
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from typing import Any, TypeVar

from aiohttp import (
    ClientResponse,
    ClientSession,
    ClientTimeout,
    ClientWebSocketResponse,
    TCPConnector,
)

SEATS = range(4)
#: Every card is a move, and no game ends before the benchmark does.
RULES = {"seating": "join", "target_score": None, "max_rounds": 48, "finish_early": False}

Json = dict[str, Any]
Kind = TypeVar("Kind", bound="Table")


class Table(ABC):
    def __init__(self, http: ClientSession) -> None:
        self.http, self.plays = http, 0
        #: For each move, the seconds from sending it until all four players have heard of it.
        self.delays: list[float] = []
        #: For each seat, the number of the latest change that it has heard of.
        self._heard = [-1 for _ in SEATS]
        self._news = asyncio.Event()
        self._listeners: list[asyncio.Task[None]] = []

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def move(self) -> None: ...

    async def play_until(self, plays: int) -> None:
        while self.plays < plays:
            await self.move()

    async def call(self, path: str, body: Json | None = None, token: str = "") -> Json:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        method = "GET" if body is None else "POST"
        async with self.http.request(method, path, json=body, headers=headers) as response:
            assert response.ok, await response.text()
            return await response.json()

    def close(self) -> None:
        for listener in self._listeners:
            listener.cancel()

    def _listen(self, listener: Coroutine[None, None, None]) -> None:
        self._listeners.append(asyncio.create_task(listener))

    def _hear(self, seat: int, number: int) -> None:
        self._heard[seat], self._heard_at = number, time.perf_counter()
        self._news.set()

    async def _all_hear(self, number: int) -> float:
        """When the last of the four heard of that change."""
        async with asyncio.timeout(120):
            while min(self._heard) < number:
                self._news.clear()
                await self._news.wait()
        return self._heard_at


class OurTable(Table):
    """As docs/streams.md says: each player has a stream, and fetches the view for their turn."""

    async def open(self) -> None:
        guests = [await self.call("/api/v1/guests", {"name": f"Seat {seat}"}) for seat in SEATS]
        self.tokens = [guest["token"] for guest in guests]
        view = await self.call("/api/v1/tables", {"rules": RULES}, self.tokens[0])
        self.path, invite = f"/api/v1/tables/{view['id']}", {"invite": view["invite"]}
        for token in self.tokens[1:]:
            self.view = await self.call(f"{self.path}/join", invite, token)
        for seat, token in enumerate(self.tokens):
            headers = {"Authorization": f"Bearer {token}"}
            stream = await self.http.get(f"{self.path}/stream", headers=headers)
            self._listen(self._follow(seat, stream))
        await self._all_hear(self.view["seq"])

    async def move(self) -> None:
        if not self.view["turns"]:
            seat = self.view["waiting"][0]["seat"]
            self.view = await self.call(self.path, token=self.tokens[seat])
        turn, sent_at = self.view["turns"][0], time.perf_counter()
        move = {"turn": turn["id"], "pick": turn["options"][: turn["count"]]}
        self.view = await self.call(f"{self.path}/moves", move, self.tokens[self.view["you"]])
        self.delays.append(await self._all_hear(self.view["seq"]) - sent_at)
        self.plays += turn["action"] == "play"

    async def _follow(self, seat: int, stream: ClientResponse) -> None:
        async for line in stream.content:
            if line.startswith(b"id: "):
                self._hear(seat, int(line[4:]))


class PeerTable(Table):
    """Speaks socket.io over a WebSocket, as boardgame.io's client does. Every view is pushed."""

    async def open(self) -> None:
        self.match = (await self.call("/games/hearts/create", {"numPlayers": 4}))["matchID"]
        self.keys, self.sockets, self.states = [], [], {}
        for seat in SEATS:
            player = {"playerID": str(seat), "playerName": f"Seat {seat}"}
            joined = await self.call(f"/games/hearts/{self.match}/join", player)
            self.keys.append(joined["playerCredentials"])
        for seat in SEATS:
            socket = await self.http.ws_connect("/socket.io/?EIO=4&transport=websocket")
            await socket.receive()
            await socket.send_str("40/hearts,")
            await socket.receive()
            self.sockets.append(socket)
            self._listen(self._follow(seat, socket))
            await self._emit(seat, "sync", self.match, str(seat), self.keys[seat], 4)
        await self._all_hear(0)

    async def move(self) -> None:
        seat = self.states[0]["G"]["toMove"]
        view, number = self.states[seat]["G"], self.states[seat]["_stateID"]
        pick, sent_at = view["options"][: 3 if view["passing"] else 1], time.perf_counter()
        move = {"type": "pick", "args": [pick], "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": move | {"credentials": self.keys[seat]}}
        await self._emit(seat, "update", action, number, self.match, str(seat))
        self.delays.append(await self._all_hear(number + 1) - sent_at)
        assert self.states[seat]["G"]["hand"] != view["hand"], "the move was refused"
        self.plays += not view["passing"]

    async def _emit(self, seat: int, *message: object) -> None:
        await self.sockets[seat].send_str(f"42/hearts,{json.dumps(message)}")

    async def _follow(self, seat: int, socket: ClientWebSocketResponse) -> None:
        async for frame in socket:
            if frame.data == "2":  # A ping.
                await socket.send_str("3")
                continue
            name, _, content, *_ = json.loads(frame.data.removeprefix("42/hearts,"))
            if name in ("sync", "update"):
                self.states[seat] = content["state"] if name == "sync" else content
                self._hear(seat, self.states[seat]["_stateID"])


async def opened(kind: type[Kind], url: str, count: int, stack: AsyncExitStack) -> list[Kind]:
    # Connections are given up before a server would close them, so no request meets a closing one.
    connector = TCPConnector(limit=0, keepalive_timeout=2)
    http = ClientSession(url, connector=connector, timeout=ClientTimeout())
    await stack.enter_async_context(http)
    tables = [kind(http) for _ in range(count)]
    for table in tables:
        stack.callback(table.close)
        await table.open()
    return tables
