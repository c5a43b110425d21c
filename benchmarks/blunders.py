"""How often does a bot blunder, in positions that its own play would never bring about?

Careless and plain players (`random`, `easy` and `medium`) play rounds, half of them near the end of
a game and a third with the jack. From those come as many choices of each of the KINDS. At each,
every card is played out by the network in the same possible deals. A blunder is a card that then
does at least five points worse than another, and three standard errors, in fresh deals. Near the
end of a game, points are mostly the chance of winning it, at 60 for the game.

    python -m benchmarks.blunders medium hard expert --positions 500
"""

import json
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

import numpy as np

from games.bots import search
from games.bots.arena.players import player_named
from games.bots.arguments import at_least
from games.bots.engine.bits import Floats
from games.bots.network import load
from games.bots.position import Position
from games.bots.worlds import worlds
from games.rules.cards import JACK_OF_DIAMONDS, Card, Cards
from games.rules.deals import Deals
from games.rules.game import Game
from games.rules.house import Rules
from games.rules.round import Trick
from games.rules.sight import Json, sight

LEAST_LOSS, LEAST_ERRORS = 5, 3
#: A first look in a few worlds finds the rival, and a second in many more measures it.
FEW_WORLDS, MANY_WORLDS = 16, 200


def can_end_the_game(position: Position) -> bool:
    """Whether some of the cards on offer, but not all, leave this trick putting somebody out."""
    form, (leader, cards, _) = position.rules.form, position.tricks[-1]
    totals = np.add(position.totals, form.pooled(position.points))
    room = (position.rules.target_score or np.inf) - totals
    tricks = (Trick(leader, (*cards, card), None) for card in position.options)
    ends = {form.points(each.cards) >= room[each.winning_seat(form.players)] for each in tricks}
    return len(ends) > 1 and bool(room.min() > 0)


def faces_a_moon(position: Position) -> bool:
    """Whether another side has all the points so far, and over half of those in the round."""
    form = position.rules.form
    takers = form.sides_with(position.points)
    alone = len(takers) == 1 and position.seat not in takers[0]
    return alone and form.all_points / 2 < sum(position.points) < form.all_points


def has_the_jack_in_reach(position: Position) -> bool:
    in_reach = JACK_OF_DIAMONDS in (*position.trick, *position.options)
    return in_reach and position.rules.jack_of_diamonds < 0


KINDS: dict[str, Callable[[Position], bool]] = {
    "The game's end": can_end_the_game,
    "Another's moon": faces_a_moon,
    "The jack": has_the_jack_in_reach,
    "Any late choice": lambda position: 2 * len(position.hand) <= position.rules.form.hand_size + 1,
}


def views(rules: Rules, seed: int) -> Iterator[Json]:
    """The choices of one round after another."""
    styles = [player_named(name, 0) for name in ("random", "easy", "medium", "medium")]
    for number in count():
        random = Random(f"{seed}:{number}")
        game = _start(rules, number, random)
        players = random.choices(styles, k=rules.players)
        while not game.rounds_scored:
            turn = game.turns()[0]
            view = sight(game, turn.seat)
            if turn.action == "play" and len(view["turns"][0]["options"]) > 1:
                yield view
            game, _ = game.move(turn, players[turn.seat].pick(view, str(random.random())))


def _start(rules: Rules, number: int, random: Random) -> Game:
    jack = -10 if number % 3 == 0 and JACK_OF_DIAMONDS not in rules.card_points else 0
    passing = (random.choice(rules.passing),)
    rules = replace(rules, seating="join", boards=1, jack_of_diamonds=jack, passing=passing)
    game, _ = Game.start(rules, Deals(random.randbytes(8)))
    if number % 2 and rules.target_score:
        shares = [random.uniform(0.8, 1), *(random.uniform(0.5, 0.8) for _ in rules.form.sides[1:])]
        totals = [int(rules.target_score * share) for share in random.sample(shares, len(shares))]
        game = replace(game, totals=tuple(totals * len(rules.form.sides[0])))
    return game


def play_outs(position: Position, cards: Cards, most: int) -> Floats:
    """By card and world, what the round is then worth. No holder is likelier than another."""
    tables, _ = worlds(position, most, Random(most))
    tables = search.branch(tables, [(card,) for card in cards])
    return search.evaluate(load(), tables, position.seat).reshape(len(cards), -1)


def blunders(position: Position, picks: set[Card]) -> dict[Card, tuple[Card, float]]:
    """Those of the picks that are blunders, each with a better card and the loss."""
    means = play_outs(position, position.options, FEW_WORLDS).mean(axis=1)
    rival, found = position.options[means.argmax()], {}
    for pick in picks:
        if means.max() - means[position.options.index(pick)] > LEAST_LOSS / 2:
            losses = np.subtract(*play_outs(position, (rival, pick), MANY_WORLDS))
            if losses.mean() >= max(LEAST_LOSS, LEAST_ERRORS * losses.std() / len(losses) ** 0.5):
                found[pick] = rival, float(losses.mean())
    return found


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("players", nargs="+", help="levels or commands, as in the arena")
    parser.add_argument("--positions", type=at_least(1), default=500, help="of each kind")
    parser.add_argument("--rules", type=json.loads, default={}, help="JSON, with a target score")
    parser.add_argument("--seed", type=at_least(0), default=0)
    parser.add_argument("--show", action="store_true", help="print each blunder with its view")
    options = parser.parse_args()
    players = [player_named(name, 60) for name in options.players]
    rules, size = Rules.from_json(options.rules), options.positions
    for kind, fits in KINDS.items():
        some = (view for view in views(rules, options.seed) if fits(Position.from_view(view)))
        found = np.zeros(len(players))
        for view in islice(some, size):
            picks = [player.pick(view, "0")[0] for player in players]
            bad = blunders(Position.from_view(view), set(picks))
            found += [pick in bad for pick in picks]
            if bad and options.show:
                print(picks, bad, json.dumps(view))
        for player, rate in zip(players, found / size, strict=True):
            error = (rate * (1 - rate) / size) ** 0.5
            print(f"{kind}: {player.name} blunders in {rate:.1%} ± {error:.1%}", flush=True)
    for player in players:
        player.close()


if __name__ == "__main__":
    main()
