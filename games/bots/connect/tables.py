"""Finding the tables at which the bot sits or is invited, and playing at all of them at once."""

import asyncio
import logging
import math

from games.bots.connect import pasted
from games.bots.connect.programs import Programs
from games.bots.connect.server import Fatal, Refused, Server
from games.bots.connect.table import Table
from games.rules.sight import Json

logger = logging.getLogger(__name__)

#: The seconds between two looks at the inbox. An invitation makes no message on the stream.
INBOX_GAP = 3.0
#: The events after which a table is looked at, even if the bot has no turn there.
NOTABLE = ("abandoned", "away", "game_ended")


class Tables:
    def __init__(self, server: Server, programs: Programs, tasks: asyncio.TaskGroup) -> None:
        self._server, self._programs, self._tasks = server, programs, tasks
        self._playing: dict[str, tuple[Table, asyncio.Task[Json | None]]] = {}
        #: The routes of the offers that have been seen, and of those among them just accepted.
        self._offers: set[str] = set()
        self._accepted: set[str] = set()

    def wake(self, table_id: str, seq: float = math.inf) -> asyncio.Task[Json | None]:
        """Have a table looked at. The task that plays there gives its last view."""
        if table_id not in self._playing:
            table = Table(table_id, self._server, self._programs)
            self._playing[table_id] = table, self._tasks.create_task(self._play(table_id, table))
        table, task = self._playing[table_id]
        table.wake(seq)
        return task

    async def join(self, link_or_code: str) -> None:
        try:
            view = await self._server.call("POST", *pasted.join_request(link_or_code))
        except Refused as refusal:
            raise Fatal(f"Cannot join that table. {refusal}") from refusal
        self.wake(view["id"], view["seq"])

    async def follow_stream(self) -> None:
        """Each connection names every table of the bot's, so none needs to resume another."""
        async for name, data in self._server.stream():
            if name == "ready":
                for table, _ in self._playing.values():
                    table.wake()
            elif name == "turns" and (data["turns"] or data["table"] not in self._playing):
                self.wake(data["table"], data["seq"])
            elif name == "gone":
                self.wake(data["table"])
            elif not name and data["event"]["type"] in NOTABLE:
                self.wake(data["table"], data["event"]["seq"])

    async def follow_inbox(self) -> None:
        """Accept what is offered. The inbox's turns keep play going while the stream is silent."""
        while True:
            # An offer may be made again. Only an inbox fetched after its acceptance can show that.
            self._offers -= self._accepted
            self._accepted.clear()
            inbox = await self._server.call("GET", "/me/inbox")
            for table_id in {turn["table"] for turn in inbox["turns"]}:
                self.wake(table_id)
            for invitation in inbox["invitations"]:
                offer = f"an invitation from {invitation['sender']['name']}"
                self._consider(offer, f"/me/invitations/{invitation['id']}/accept")
            for rematch in inbox["rematches"]:
                offer = f"a rematch with {rematch['player']['name']}"
                self._consider(offer, f"/tables/{rematch['table']}/rematch")
            await asyncio.sleep(INBOX_GAP)

    def _consider(self, offer: str, path: str) -> None:
        if path not in self._offers:
            self._offers.add(path)
            self._tasks.create_task(self._accept(offer, path))

    async def _accept(self, offer: str, path: str) -> None:
        try:
            view = await self._server.call("POST", path, {})
        except Refused as refusal:
            logger.warning("Could not accept %s. %s", offer, refusal)
        else:
            self._accepted.add(path)
            logger.info("Accepted %s.", offer)
            self.wake(view["id"], view["seq"])

    async def _play(self, table_id: str, table: Table) -> Json | None:
        try:
            return await table.play()
        finally:
            del self._playing[table_id]
