"""A duplicate match: each deal is played twice, with the contestants' seats swapped.

They take alternate seats, and partners stay together. Where that gives one of them more seats, the
other has as many in the second play. So each plays every hand of every deal once.
"""

import json
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from games.bots.arena.players import BLINDFOLDS, Fault, Player
from games.bots.levels import require_level
from games.rules.deals import Deals
from games.rules.game import Game
from games.rules.house import Rules
from games.rules.sight import Json, sight


class Result(NamedTuple):
    """One deal, for the first side, as the mean of its two plays."""

    deal: int
    #: The points a seat a round by which it did better.
    margin: float = 0
    #: Its share of the wins. It means something only for whole games.
    wins: float = 0
    #: Why the deal was dropped, if it was.
    fault: str = ""


@dataclass(frozen=True)
class Match:
    sides: tuple[Player, Player]
    rules: Rules
    seed: int = 0
    #: A "deal" is then the cards of a whole game, rather than those of its first round.
    whole_games: bool = False
    #: What the second side is not told.
    blind: str | None = None

    def __post_init__(self) -> None:
        for side in self.sides:
            require_level(side.name, self.rules)

    def describe(self) -> Json:
        """All that must be the same for results to belong to one match."""
        names = [side.name for side in self.sides]
        return vars(self) | {"sides": names, "rules": self.rules.to_json()}

    def play(self, deal: int) -> Result:
        margin = wins = 0.0
        sides = self.rules.form.sides
        alternate = [{seat for side in sides[first::2] for seat in side} for first in (0, 1)]
        for ours, theirs in (alternate, alternate[::-1]):
            try:
                game = self._play_once(deal, ours)
            except Fault as fault:
                return Result(deal, fault=str(fault))
            lead = fmean(game.totals[s] for s in theirs) - fmean(game.totals[s] for s in ours)
            margin += lead / game.rounds_scored
            wins += sum(1 / len(game.winners) for seat in game.winners if seat in ours)
        return Result(deal, margin / 2, wins / 2)

    def _play_once(self, deal: int, ours: set[int]) -> Game:
        rules = replace(self.rules, seating="join")
        if not self.whole_games:
            rules = replace(rules, passing=(rules.direction(deal + 1),), boards=1)
        game, _ = Game.start(rules, Deals(f"{self.seed}:{deal}".encode()))
        while not game.winners and (self.whole_games or not game.rounds_scored):
            turn = game.turns()[0]
            side, view = int(turn.seat not in ours), sight(game, turn.seat)
            if side and self.blind:
                view = BLINDFOLDS[self.blind](view)
            # The match's seed makes the deals, so a player's seed comes from its own view instead.
            pick = self.sides[side].pick(view, json.dumps(view["turns"][0]))
            game, _ = game.move(turn, pick)
        return game
