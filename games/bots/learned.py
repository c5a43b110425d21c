"""The levels that use the network: alone (`hard`), and with search (`expert`)."""

from random import Random

import numpy as np

from games.bots import search
from games.bots.engine import bits
from games.bots.engine.bits import Floats
from games.bots.engine.tables import FIRST_PLAY, Tables, table_at
from games.bots.inputs import observe
from games.bots.network import load, log_chances
from games.bots.position import Position
from games.bots.reading import read
from games.bots.worlds import Worlds, worlds
from games.rules.cards import SEATS, Cards
from games.rules.round import PASS_SIZE

#: The expert searches from the seventh trick. Before that the network's own choice is as good.
SEARCH_FROM = FIRST_PLAY + 6 * SEATS
#: It tries at most CANDIDATES cards, and none whose log-probability is DOUBT below the best.
CANDIDATES, DOUBT = 4, 12.0
#: How many worlds, or possible deals of the unseen cards, it tries. The last two tricks have at
#: most 90, so there it tries them all.
WORLDS = 200
#: The worlds are only a guess, so another card must beat the network's favourite by a margin. The
#: margin is CAUTION times the standard deviation of its gain over the worlds, plus TRUST points for
#: each unit of log-probability by which the network prefers its favourite.
CAUTION, TRUST = 0.15, 0.04


def hard(position: Position, random: Random) -> Cards:
    if len(position.options) == 1:
        return position.options
    table = table_at(position)
    pick = [preferences(table)[0][0]]
    while position.is_pass and len(pick) < PASS_SIZE:
        table.move(np.array([bits.INDEX[pick[-1]]]))
        pick.append(preferences(table)[0][0])
    return tuple(pick)


def expert(position: Position, random: Random) -> Cards:
    table = table_at(position)
    if table.step < SEARCH_FROM or len(position.options) == 1:
        return hard(position, random)
    cards, logs = preferences(table)
    ending = table.step >= search.ENDING
    if not ending:
        cards = cards[: min(CANDIDATES, int((logs > logs[0] - DOUBT).sum()))]
    if len(cards) == 1:
        return cards
    tables, weights = likely_worlds(position, WORLDS, random)
    tables = search.branch(tables, [(card,) for card in cards])
    values = search.evaluate(load(), tables, position.seat).reshape(len(cards), -1)
    gains = values - values[0]
    if ending:
        # Every world counts for something, however sure the reader is.
        merits = gains @ (weights + search.SLIPS / len(weights))
    else:
        merits = gains @ weights
        spread = np.sqrt((gains - merits[:, None]) ** 2 @ weights)
        merits += TRUST * logs[: len(cards)] - CAUTION * spread
    return (cards[int(merits.argmax())],)


def likely_worlds(position: Position, most: int, random: Random, times: int = 1) -> Worlds:
    """Worlds in which the others hold what their pass and their play suggest."""
    return worlds(position, most, random, read(load(), table_at(position)), times)


def preferences(table: Tables) -> tuple[Cards, Floats]:
    """The cards worth telling apart, the network's favourite first, and their log-chances."""
    offered = table.choices()
    if bits.count(offered)[0] == 1:
        return (bits.CARD_AT[int(bits.lowest(offered)[0])],), np.zeros(1, np.float32)
    inputs = observe(table, offered)
    logs = log_chances(load().think(inputs).logits, inputs.table)
    order = np.argsort(-logs, kind="stable")
    return tuple(bits.CARD_AT[index] for index in inputs.card[order].tolist()), logs[order]
