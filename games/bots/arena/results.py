"""A match's results: kept as they come, and summed up at the end."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, stdev

from games.bots.arena.match import Match, Result
from games.rules.errors import Malformed
from games.rules.house import STANDARD
from games.rules.sight import Json


class Results:
    """With a `log`, a line of JSON is saved for each deal, and a stopped match can go on."""

    def __init__(self, match: Match, log: Path | None = None) -> None:
        self.match, self.log = match, log
        self.by_deal: dict[int, Result] = {}
        if log and log.exists() and log.stat().st_size:
            self._read(log)
        else:
            self._write(match.describe())

    def add(self, result: Result) -> None:
        self.by_deal[result.deal] = result
        self._write(result._asdict())

    @property
    def faults(self) -> int:
        """How many deals had a forfeit."""
        return sum(bool(result.fault) for result in self.by_deal.values())

    def summary(self) -> Iterator[str]:
        match = self.match
        first, second = (side.name for side in match.sides)
        if match.blind:
            second += f" (not told the {match.blind})"
        played = list(self.by_deal.values())
        unit = "game" if match.whole_games else "deal"
        count = f"1 {unit}," if len(played) == 1 else f"{len(played):,} {unit}s, each"
        yield f"{first} v {second}: {count} played twice"
        if played:
            margin = _estimate([result.margin for result in played], "+.2f")
            yield f"Margin for {first}: {margin} points a seat a round"
        if played and match.whole_games:
            yield f"Games won by {first}: {_estimate([result.wins for result in played], '.1%')}"
        if self.faults:
            yield f"In {self.faults:,} of them a play was forfeited, by {match.forfeit} points"
        if self.faults and (rest := [result.margin for result in played if not result.fault]):
            yield f"Margin in the other {len(rest):,} alone: {_estimate(rest, '+.2f')}"
        for side in match.sides:
            if side.moves:
                yield f"CPU a move for {side.name}: {1000 * side.cpu_seconds / side.moves:.2f} ms"

    def _read(self, log: Path) -> None:
        try:
            heading, *rows = map(json.loads, log.read_bytes().splitlines())
            self.by_deal = {row["deal"]: Result(**row) for row in rows}
            # An older log lacks the keys of rules that were added since.
            heading["rules"] = STANDARD.to_json() | heading["rules"]
        except (KeyError, TypeError, ValueError) as error:
            raise Malformed(f"{log} is not a log of this command.") from error
        if heading != self.match.describe():
            raise Malformed(f"{log} is the log of another match. Name a new file.")

    def _write(self, row: Json) -> None:
        if self.log:
            append(self.log, row)


def append(path: Path, row: Json) -> None:
    """Add a line of JSON to a file."""
    with path.open("a", encoding="utf-8") as file:
        file.write(f"{json.dumps(row)}\n")


def _estimate(samples: Sequence[float], form: str) -> str:
    """The mean and its standard error."""
    error = format(stdev(samples) / len(samples) ** 0.5, form.lstrip("+")) if samples[1:] else "?"
    return f"{fmean(samples):{form}} ± {error}"
