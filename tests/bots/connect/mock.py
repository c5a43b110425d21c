"""A small server with the real rules, whose answers a test can spoil, and programs to connect."""

import asyncio
import json
import shlex
import sys
from collections import defaultdict

from aiohttp import web
from aiohttp.test_utils import TestServer

from games.bots.connect.programs import Programs
from games.bots.connect.run import Run
from games.rules.deals import Deals
from games.rules.errors import OutOfTurn
from games.rules.game import Game
from games.rules.house import Rules
from games.rules.sight import sight
from games.rules.turns import Turn

TOKEN = "the-secret_token"
STANDING = {"place": None, "margin": -2.5, "error": 0.75, "deals": 8, "forfeits": 0}


def program(before_answering="pass"):
    """A command that picks the first options. The code may look at `view` and `turn`."""
    code = (
        "import json, os, sys, time\n"
        "for line in sys.stdin:\n"
        "    view = json.loads(line); turn = view['turns'][0]\n"
        f"    {before_answering}\n"
        "    pick = turn['options'][: turn['count']]\n"
        "    print(json.dumps({'turn': turn['id'], 'pick': pick}), flush=True)"
    )
    return shlex.join([sys.executable, "-S", "-c", code])


def problem(status, code, **headers):
    body = {"code": code, "detail": f"Because of {code}."}
    return web.json_response(body, status=status, headers=headers)


class Table:
    """One round, with the bot in seat 0. The others move at once."""

    def __init__(self, name, turn_seconds=None, **rules):
        self.name, self.turn_seconds, self.seq, self.away = name, turn_seconds, 0, False
        rules = Rules(**{"seating": "join", "max_rounds": 1, "ties": "share"} | rules)
        self.game, _ = Game.start(rules, Deals(name.encode()))
        #: The bot's moves that were taken, as they were sent.
        self.moves = {}
        self._let_others_move()

    def move(self, turn, pick):
        self.game, _ = self.game.move(turn, pick)
        self.seq += 1
        self._let_others_move()

    def _let_others_move(self):
        if turn := next((turn for turn in self.game.turns() if turn.seat), None):
            count, options = self.game.choices(turn)
            self.move(turn, options[:count])

    def view(self):
        seen = sight(self.game, 0)
        return seen | {
            "id": self.name,
            "seq": self.seq,
            "status": self.game.status,
            "seats": [seat | {"away": self.away} for seat in seen["seats"]],
            "belongs_to": {"kind": "ladder"} if self.name.startswith("ladder") else None,
            "turn_seconds": self.turn_seconds,
            "missed_turn": False,
            "rounds_scored": self.game.rounds_scored,
            "winners": self.game.winners,
        }


class Mock:
    def __init__(self, *tables):
        self.tables = {table.name: table for table in tables}
        #: By the last word of a route: what answers its next requests, given the real handler.
        self.faults = defaultdict(list)
        #: The last word of each request's route, with its time and its `Authorization`.
        self.requests = []
        self.me = {"id": "1", "name": "Robo", "bot_account": True}
        self.invitations, self.rematches = [], []

    def connect(self, command=None, until=None, time_limit=60, join=None, ladder_games=0):
        """Play until a condition holds, by default that every game is over, or the run ends."""
        until = until or (lambda: not ladder_games and self.all_over())
        programs = Programs(command or program(), time_limit, 2, TOKEN)
        asyncio.run(self._connect(programs, until, join, ladder_games))

    def all_over(self):
        return self.tables and all(table.game.winners for table in self.tables.values())

    def times_of(self, word):
        return [at for route, at, _ in self.requests if route == word]

    async def _connect(self, programs, until, join, ladder_games):
        app = web.Application()
        app.router.add_route("*", "/api/v1/{path:.*}", self._handle)
        async with TestServer(app, host="127.0.0.1") as server, asyncio.timeout(60):
            run = Run(server.make_url("/").origin(), TOKEN, programs, join, ladder_games)
            running = asyncio.create_task(run.until_stopped())
            while not (running.done() or until()):
                await asyncio.sleep(0.005)
            running.cancel()
            await running

    async def _handle(self, request):
        word, now = request.path.rpartition("/")[2], asyncio.get_running_loop().time()
        self.requests.append((word, now, request.headers.get("Authorization")))
        if self.faults[word]:
            return await self.faults[word].pop(0)(request, self._answer)
        return await self._answer(request)

    async def _answer(self, request):
        match request.method, *request.match_info["path"].split("/"):
            case "GET", "stream":
                return await self._stream(request)
            case "POST", "tables", name, "moves":
                return self._move(self.tables[name], await request.json())
            case "GET", "about":
                answer = {"capabilities": []}
            case "GET", "me":
                answer = self.me
            case "GET", "me", "inbox":
                waiting = [name for name, table in self.tables.items() if table.view()["turns"]]
                answer = {"invitations": self.invitations, "rematches": self.rematches}
                answer["turns"] = [{"table": name} for name in waiting]
            case "GET", "tables", name:
                answer = self.tables[name].view()
            case "POST", "tables", name, "back":
                self.tables[name].away = False
                answer = self.tables[name].view()
            case "POST", "me", "invitations", "full", "accept":
                return problem(409, "table_full")
            case "POST", "me", "invitations", key, "accept":
                self.invitations = [each for each in self.invitations if each["id"] != key]
                answer = self._open(f"invited-{key}")
            case "POST", "tables", _, "rematch":
                answer = self._open(f"rematch-{self.rematches.pop()['table']}")
            case "POST", "ladder", "games":
                live = [table.view() for table in self.tables.values() if not table.game.winners]
                answer = live[0] if live else self._open(f"ladder-{len(self.tables)}")
            case "GET", "ladder", "games":
                answer = {"results": [{"table": name, "reference": [0]} for name in self.tables]}
            case "GET", "ladder", "bots", _:
                answer = STANDING
            case _:
                return problem(404, "not_found")
        return web.json_response(answer)

    def _open(self, name):
        self.tables[name] = Table(name)
        return self.tables[name].view()

    def _move(self, table, move):
        if table.moves.get(move["turn"]) != move["pick"]:
            try:
                table.move(Turn.parse(0, move["turn"]), move["pick"])
            except OutOfTurn:
                return problem(409, "turn_over")
            table.moves[move["turn"]] = move["pick"]
        return web.json_response(table.view())

    async def _stream(self, request):
        reply = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await reply.prepare(request)
        await reply.write(b": heartbeat\n\nevent: ready\nid: 1\ndata: {}\n\n")
        for name, table in self.tables.items():
            data = json.dumps({"table": name, "seq": table.seq, "turns": table.view()["turns"]})
            await reply.write(f"event: turns\ndata: {data}\n\n".encode())
        await asyncio.Event().wait()


def answering(reply):
    async def fault(request, handler):
        return reply

    return fault


async def dropped(request, handler):
    request.transport.abort()
    return web.Response()


async def answer_lost(request, handler):
    await handler(request)
    return await dropped(request, handler)


async def silent(request, handler):
    await asyncio.Event().wait()
