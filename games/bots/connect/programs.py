"""The author's program, in as many processes as it takes for one slow move to stall no other."""

import asyncio
import logging
import os
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

from games.bots.arena.players import Fault, Program
from games.bots.connect.server import Fatal
from games.rules.deals import Deals
from games.rules.game import Game
from games.rules.house import Rules
from games.rules.sight import Json, sight

logger = logging.getLogger(__name__)

#: A turn waits so many seconds for a process that is busy, before another is started.
LONGEST_QUEUE = 2.0
#: A program that answers none of so many sample views is not going to play.
TRIALS = 3


class Programs:
    def __init__(self, command: str, time_limit: float, most: int, token: str) -> None:
        environment = {name: text for name, text in os.environ.items() if token not in text}
        self._time_limit = time_limit
        self._all = [Program(command, time_limit, environment) for _ in range(most)]
        self._spare = self._all.copy()
        self._idle: asyncio.LifoQueue[Program] = asyncio.LifoQueue()
        self._idle.put_nowait(self._spare.pop())
        self._threads = ThreadPoolExecutor(most)
        #: Held while a turn that keeps failing is tried, so that such turns take only one process.
        self.hard_case = asyncio.Lock()

    async def try_out(self) -> None:
        """Have the program answer a sample view, so that a broken one sits down nowhere."""
        for trial in range(1, TRIALS + 1):
            game, _ = Game.start(Rules(seating="join"), Deals(f"trial {trial}".encode()))
            try:
                await self.pick(sight(game, 0))
            except Fault as fault:
                if trial == TRIALS:
                    message = f"The program answered none of {TRIALS} sample views. {fault}"
                    raise Fatal(message) from fault
                logger.warning("At a sample view, %s", fault.summary)
            else:
                return

    async def pick(self, view: Json, clock: float | None = None) -> list[str]:
        """The program's legal pick for the view's first turn, or a `Fault`.

        Cancelling this ends the process that is thinking.
        """
        program = await self._borrow()
        program.time_limit = min(self._time_limit, clock or self._time_limit)
        thinking = self._threads.submit(program.pick, view, "")
        try:
            return await asyncio.wrap_future(thinking)
        finally:
            # A thread may be just about to start its process, so once may not be enough.
            while not thinking.done():
                program.close(patience=0)
                wait([thinking], timeout=0.1)
            self._idle.put_nowait(program)

    def close(self) -> None:
        for program in self._all:
            program.close()
        self._threads.shutdown()

    async def _borrow(self) -> Program:
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_QUEUE):
                return await self._idle.get()
        return self._spare.pop() if self._spare else await self._idle.get()
