"""What a game's page shows.

A round is *open* once it is scored or its table has ended. Everything about any other round comes
through `games.perspective`, as it does for a spectator.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

from django.utils import timezone

from games import perspective
from games.admin import words
from games.models import By, Event, Round, Seat, Table
from games.record import record
from games.rules.cards import QUEEN_OF_SPADES, SEATS
from games.rules.house import Rules
from games.rules.sight import Json

MAKERS: dict[str, str] = {
    By.PLAYER: "the player",
    By.ORDERS: "their orders",
    By.BOT: "a bot",
    By.STAND_IN: "a stand-in",
    By.EARLY_FINISH: "the early finish",
}
HAPPENINGS = {
    "joined": "{who} sat down in seat {seat}",
    "left": "{who} gave up seat {seat}",
    "away": "{who} went away",
    "back": "{who} came back",
    "host_changed": "{who} became the host",
    "clocks_moved": "The clocks were moved",
    "drew": "The cards were drawn",
    "seated": "{who} chose seat {to}, by {by}",
    "game_ended": "The game ended",
    "abandoned": "The table was abandoned",
    "rematch_offered": "{who} offered a rematch",
}


@dataclass
class Move:
    #: Empty for a pass that is still hidden.
    cards: str
    by: str
    note: str
    at: str
    wins: bool = False


@dataclass
class Line:
    """The pass, or a trick."""

    label: str
    by_seat: list[Move | None] = field(default_factory=lambda: [None] * SEATS)
    points: int = 0


@dataclass
class Chapter:
    """One round."""

    number: int
    dealer: str
    passing: str
    hands: list[list[str]] | None
    lines: list[Line]
    shooter: str | None = None
    scores: list[int] | None = None


class Story:
    """A table's events, sorted into rounds and other happenings. Two queries, however long."""

    def __init__(self, table: Table, seats: list[Seat]) -> None:
        self.names = words.names(seats)
        self.rounds: dict[int, Chapter] = {}
        self.happenings: list[tuple[datetime, str]] = []
        self._zone = timezone.get_current_timezone()
        rounds = Round.objects.filter(table=table)
        if table.is_live:
            rounds = rounds.filter(number__lte=table.rounds_scored)
        self._open = {row.number: row for row in rounds}
        self._bots: dict[int, str] = defaultdict(str)
        events = table.events.filter(seq__lte=table.seq).select_related("player")
        for row in events.order_by("seq"):
            event = perspective.event(row, None)
            if row.round is None:
                self._happen(event)
            else:
                self._note(row, event)

    def _who(self, event: Json) -> str:
        seat, player = event["seat"], event["player"]
        return str(player["name"]) if player else words.bot_name(self._bots[seat], seat)

    def _happen(self, event: Json) -> None:
        if event["type"] in ("joined", "left") and event["bot"]:
            self._bots[event["seat"]] = event["bot"]
        who = self._who(event) if "seat" in event else ""
        if event["type"] == "seated":
            one, other = event["seat"], event["to"]
            self._bots[one], self._bots[other] = self._bots[other], self._bots[one]
        values = event | {"who": who, "by": MAKERS.get(event.get("by", ""))}
        said = HAPPENINGS.get(event["type"], "{type}").format_map(values)
        if reason := event.get("reason"):
            said += f" ({reason.replace('_', ' ')})"
        self.happenings.append((event["at"], said))

    def _note(self, row: Event, event: Json) -> None:
        number = event["round"]
        opened = self._open.get(number)
        if row.type == "dealt":
            dealer, hands = self.names[event["dealer"]], opened.hands if opened else None
            lines = [] if event["passing"] == "hold" else [Line("Pass")]
            self.rounds[number] = Chapter(number, dealer, event["passing"], hands, lines)
        chapter = self.rounds[number]
        match row.type:
            case "passed":
                cards = opened.passes[event["seat"]] if opened else []
                chapter.lines[0].by_seat[event["seat"]] = self._move(row, event, cards, "Passed")
            case "played":
                leads = not chapter.lines or all(chapter.lines[-1].by_seat)
                if leads:
                    chapter.lines.append(
                        Line(str(len(chapter.lines) + (chapter.passing == "hold")))
                    )
                move = self._move(row, event, [event["card"]], "Led" if leads else "Played")
                chapter.lines[-1].by_seat[event["seat"]] = move
            case "trick_taken":
                chapter.lines[-1].points = event["points"]
                if winner := chapter.lines[-1].by_seat[event["winner"]]:
                    winner.wins = True
            case "round_ended" if event["shooter"] is not None:
                chapter.shooter = self.names[event["shooter"]]
            case "scored":
                chapter.scores = event["scores"]

    def _move(self, row: Event, event: Json, cards: list[str], verb: str) -> Move:
        by, who = row.by if row.round in self._open else event["by"], self._who(event)
        # A column is headed by whoever sits there now.
        earlier = "" if who == self.names[event["seat"]] else f" ({who})"
        at = f"{row.at.astimezone(self._zone):%d %b %H:%M:%S}"
        return Move(" ".join(cards), by, f"{verb} by {MAKERS[by]}{earlier}", at)


def tell(table: Table, seats: list[Seat]) -> Json:
    game, story = record(table, seats), Story(table, seats)
    standard = Rules().to_json()
    return {
        "record": game,
        "story": story,
        "house": {
            key.replace("_", " "): value
            for key, value in game["rules"].items()
            if value != standard[key]
        },
        "luck": list(_luck(game["rounds"])),
    }


def _luck(rounds: list[Json]) -> Iterator[tuple[str, list[int], float]]:
    """How often each seat was dealt the cards that people complain of, and chance's average."""
    kinds = {
        "Queens of spades": {QUEEN_OF_SPADES},
        "Aces and kings of spades": {"AS", "KS"},
        "Hearts above the ten": {"JH", "QH", "KH", "AH"},
    }
    for label, cards in kinds.items():
        dealt = [
            sum(len(cards.intersection(round_["hands"][seat])) for round_ in rounds)
            for seat in range(SEATS)
        ]
        yield label, dealt, len(cards) * len(rounds) / SEATS
