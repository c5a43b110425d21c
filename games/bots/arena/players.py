"""The contestants: one of our levels, chance, or a program that speaks `hearts bot`'s lines."""

import json
import os
import shlex
import shutil
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from random import Random
from threading import Thread
from typing import IO, Protocol

from games.bots.levels import LEVELS, check_answer, choose, prepare
from games.bots.position import rules_in
from games.rules.errors import Malformed
from games.rules.house import FORM_KEYS
from games.rules.sight import Json
from games.rules.turns import Turn

#: Ways to keep something from a player, to measure what knowing it is worth.
BLINDFOLDS: dict[str, Callable[[Json], Json]] = {
    "totals": lambda view: view | {"seats": [seat | {"total": 0} for seat in view["seats"]]},
    "jack": lambda view: view | {"rules": view["rules"] | {"jack_of_diamonds": 0}},
}

LONGEST_ANSWER_SHOWN = 1000


class Fault(Exception):
    """An outside program stopped, stalled or gave no legal answer."""


class Player(Protocol):
    name: str
    moves: int
    #: Complete only after `close`.
    cpu_seconds: float

    def pick(self, view: Json, seed: str) -> list[str]: ...

    def close(self) -> None: ...


def player_named(name: str, time_limit: float) -> Player:
    if name.strip().lower() in LEVELS:
        return Level(name.strip().lower())
    if name.strip().lower() == Chance.name:
        return Chance()
    return Program(name, time_limit)


class Level:
    def __init__(self, name: str) -> None:
        self.name, self.moves, self.cpu_seconds = name, 0, 0.0
        prepare()

    def pick(self, view: Json, seed: str) -> list[str]:
        started = time.process_time()
        pick: list[str] = choose(self.name, view, seed)["pick"]
        self.cpu_seconds += time.process_time() - started
        self.moves += 1
        return pick

    def close(self) -> None:
        """A level holds nothing open."""


class Chance:
    """Picks any legal cards: the least that a level must beat."""

    name, moves, cpu_seconds = "random", 0, 0.0

    def pick(self, view: Json, seed: str) -> list[str]:
        turn = view["turns"][0]
        return Random(seed).sample(turn["options"], turn["count"])

    def close(self) -> None:
        """Chance holds nothing open."""


class Program:
    """Started at its first move, and again after a fault."""

    def __init__(self, command: str, time_limit: float) -> None:
        self.name, self.moves, self.cpu_seconds = command, 0, 0.0
        try:
            self._words = shlex.split(command)
        except ValueError as error:
            raise Malformed(f"Cannot read the command {command!r}: {error}.") from error
        if not self._words or not shutil.which(self._words[0]):
            raise Malformed(f"{command!r} is neither a level ({', '.join(LEVELS)}) nor a program.")
        #: Whether it has ever given a legal answer.
        self.has_moved = False
        self._time_limit = time_limit
        self._before_this_run = 0, 0.0
        self._process: subprocess.Popen[bytes] | None = None
        self._lines: SimpleQueue[bytes] = SimpleQueue()

    def pick(self, view: Json, seed: str) -> list[str]:
        turn, question, line = view["turns"][0], json.dumps(_as_released(view)), b""
        try:
            line = self._ask(question)
            answer = json.loads(line)
            if answer["turn"] != turn["id"]:
                raise ValueError("It names another turn.")
            pick = list(Turn(view["you"], turn["round"]).parse_pick(answer["pick"]))
            check_answer(turn, {"pick": pick})
        except Empty:
            raise self._fault(f"gave no answer in {self._time_limit:g} s", question) from None
        except (EOFError, OSError) as error:
            raise self._fault("stopped", question) from error
        except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
            why = f"It lacks {error}." if isinstance(error, KeyError) else error
            raise self._fault(f"gave a bad answer ({why})", question, line) from error
        self.has_moved = True
        self.moves += 1
        return pick

    def _ask(self, line: str) -> bytes:
        if self._process is None:
            pipe, self._before_this_run = subprocess.PIPE, (self.moves, self.cpu_seconds)
            self._process = subprocess.Popen(self._words, stdin=pipe, stdout=pipe)
            self._lines = SimpleQueue()
            Thread(target=_relay, args=(self._process.stdout, self._lines), daemon=True).start()
        assert self._process.stdin is not None
        self._process.stdin.write(f"{line}\n".encode())
        self._process.stdin.flush()
        if answer := self._lines.get(timeout=self._time_limit):
            return answer
        raise EOFError

    def _fault(self, what: str, question: str, answer: bytes = b"") -> Fault:
        # A program that hangs may spin, so nothing of its run counts towards its CPU a move.
        self.close(patience=0)
        self.moves, self.cpu_seconds = self._before_this_run
        lines = [f"{self.name} {what}.", f"  The view: {question}"]
        if text := answer.decode(errors="replace").strip()[:LONGEST_ANSWER_SHOWN]:
            lines.append(f"  The answer: {text if text.isprintable() else ascii(text)}")
        return Fault("\n".join(lines))

    def close(self, patience: float = 2) -> None:
        """End the program. Only then does the system tell how much CPU it used."""
        process, self._process = self._process, None
        if process is None or process.stdin is None:
            return
        before = _cpu_of_children()
        with suppress(OSError, subprocess.TimeoutExpired):
            process.stdin.close()
            process.wait(patience)
        process.kill()
        process.wait()
        self.cpu_seconds += _cpu_of_children() - before


def _as_released(view: Json) -> Json:
    """In the standard form, leave out the keys of the forms, which release 0.1.0's bots refuse."""
    if not rules_in(view).is_standard_form:
        return view
    return view | {"rules": {k: value for k, value in view["rules"].items() if k not in FORM_KEYS}}


def _relay(output: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    """Copy a program's lines to a queue, and then an empty line to mark the end.

    A queue can be read with a time limit on every system, and a pipe cannot.
    """
    with output:
        for line in output:
            if line.strip():
                lines.put(line)
    lines.put(b"")


def _cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system
