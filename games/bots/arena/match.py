"""A duplicate match: each deal is played twice, two against two, with the sides' seats swapped."""

import json
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.bots.arena.players import BLINDFOLDS, Fault, Player
from games.rules.cards import SEATS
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

    def describe(self) -> Json:
        """All that must be the same for results to belong to one match."""
        names = [side.name for side in self.sides]
        return vars(self) | {"sides": names, "rules": self.rules.to_json()}

    def play(self, deal: int) -> Result:
        margin = wins = 0.0
        for first_seat in (0, 1):
            try:
                game = self._play_once(deal, first_seat)
            except Fault as fault:
                return Result(deal, fault=str(fault))
            ours = range(first_seat, SEATS, 2)
            lead = sum(game.totals) - 2 * sum(game.totals[seat] for seat in ours)
            margin += lead / len(ours) / game.rounds_scored
            wins += sum(1 / len(game.winners) for seat in game.winners if seat in ours)
        return Result(deal, margin / 2, wins / 2)

    def _play_once(self, deal: int, first_seat: int) -> Game:
        rules = replace(self.rules, seating="join")
        if not self.whole_games:
            rules = replace(rules, passing=(rules.direction(deal + 1),), boards=1)
        game, _ = Game.start(rules, Deals(f"{self.seed}:{deal}".encode()))
        while not game.winners and (self.whole_games or not game.rounds_scored):
            turn = game.turns()[0]
            side, view = (turn.seat + first_seat) % 2, sight(game, turn.seat)
            if side and self.blind:
                view = BLINDFOLDS[self.blind](view)
            # The match's seed makes the deals, so a player's seed comes from its own view instead.
            pick = self.sides[side].pick(view, json.dumps(view["turns"][0]))
            game, _ = game.move(turn, pick)
        return game
