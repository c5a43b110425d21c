"""Rounds, tricks, scores and seats, kept in step with the events of the rules."""

from collections.abc import Iterator
from datetime import datetime

from games.models import Round, Score, Seat, Trick
from games.rules.cards import SEATS
from games.rules.events import Event
from games.snapshot import Snapshot, restore_round
from players import prepared


class History:
    """The rows that one change touches. The caller holds the table's lock."""

    def __init__(self, snapshot: Snapshot, now: datetime) -> None:
        self.snapshot, self.now = snapshot, now
        self.changed: dict[int, set[str]] = {}
        self.tricks: list[Trick] = []
        self.scores: list[Score] = []

    def note(self, event: Event) -> None:
        table, data = self.snapshot.table, event.data
        match event.type:
            case "drew":
                table.draw = data["cards"]
            case "seated":
                table.draw = data["cards"]
                self._swap(event)
            case "dealt":
                table.batch_start = data["batch"][0]
                self._deal(event)
            case "passed":
                [(seat, seen)] = event.private.items()
                self._round(event, "passes").passes[seat] = seen["cards"]
            case "played":
                self._round(event, "plays").plays.append(data["card"])
            case "trick_taken":
                columns = {key: data[key] for key in ("leader", "cards", "winner", "points")}
                self.tricks.append(Trick(round=self._round(event), number=data["trick"], **columns))
            case "round_ended":
                row = self._round(event, "shooter", "ended_at")
                row.shooter, row.ended_at = data["shooter"], self.now
            case "scored":
                self._score(self._round(event), data["scores"], data["totals"])

    def writes(self) -> Iterator[prepared.Write]:
        for number, columns in self.changed.items():
            yield prepared.update(self.snapshot.rounds[number], columns)
        yield prepared.insertion(self.tricks)
        if self.scores:
            yield prepared.insertion(self.scores)
            yield from (prepared.update(seat, ["total"]) for seat in self.snapshot.seats)

    def _round(self, event: Event, *changing: str) -> Round:
        assert event.round is not None
        self.changed.setdefault(event.round, set()).update(changing)
        return self.snapshot.rounds[event.round]

    def _swap(self, event: Event) -> None:
        assert event.seat is not None
        moves = {event.seat: event.data["to"], event.data["to"]: event.seat}
        # Seat numbers are unique and SQLite cannot defer that, so both get up, then sit down.
        movers = [seat for seat in self.snapshot.seats if seat.number in moves]
        Seat.objects.filter(id__in=[seat.id for seat in movers]).delete()
        for seat in movers:
            seat.number = moves[seat.number]
        Seat.objects.bulk_create(movers)

    def _deal(self, event: Event) -> None:
        assert event.round is not None
        self.snapshot.rounds[event.round] = Round.objects.create(
            table=self.snapshot.table,
            number=event.round,
            dealer=event.data["dealer"],
            passing=event.data["passing"],
            hands=[event.private[seat]["hand"] for seat in range(SEATS)],
            passes=[[] for _ in range(SEATS)],
        )

    def _score(self, row: Round, scores: list[int], totals: list[int]) -> None:
        self.snapshot.table.rounds_scored = row.number
        points = restore_round(self.snapshot.game.rules, row).points
        for seat in self.snapshot.seats:
            at = seat.number
            seat.total = totals[at]
            self.scores.append(
                Score(round=row, seat=at, points=points[at], score=scores[at], total=totals[at])
            )
