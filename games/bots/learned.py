"""The levels that use the network: alone (`hard`), and with search (`expert`)."""

from random import Random

import numpy as np

from games.bots import search
from games.bots.engine import bits
from games.bots.engine.bits import Floats
from games.bots.engine.tables import Tables, table_at
from games.bots.inputs import observe
from games.bots.network import load, log_chances
from games.bots.position import Position
from games.bots.worlds import worlds
from games.rules.cards import Cards
from games.rules.round import PASS_SIZE

#: The expert tries at most this many cards, and none whose log-chance is this far below the best.
CANDIDATES, DOUBT = 4, 9.0
#: The ending has at most 90 worlds, so there it tries them all.
WORLDS = 96
#: How many moves it plays on before it asks the critic.
HORIZON = 8
#: The network reads the others' play and the worlds do not, so its preference still counts:
#: in points for being its favourite, and in points a nat.
FAVOURITE, TRUST = 0.45, 0.1


def hard(position: Position, random: Random) -> Cards:
    if len(position.options) == 1:
        return position.options
    table = table_at(position)
    pick = [_preferences(table)[0][0]]
    while position.is_pass and len(pick) < PASS_SIZE:
        table.move(np.array([bits.INDEX[pick[-1]]]))
        pick.append(_preferences(table)[0][0])
    return tuple(pick)


def expert(position: Position, random: Random) -> Cards:
    if position.is_pass or len(position.options) == 1:
        return hard(position, random)
    table = table_at(position)
    cards, logs = _preferences(table)
    ending = table.step >= search.ENDING
    if not ending:
        cards = cards[: min(CANDIDATES, int((logs > logs[0] - DOUBT).sum()))]
    if len(cards) == 1:
        return cards
    tables = search.branch(worlds(position, WORLDS, random), [(card,) for card in cards])
    if ending:
        merits = search.solve(load(), tables, position.seat).reshape(len(cards), -1).mean(axis=1)
    else:
        values = search.look_ahead(load(), tables, position.seat, HORIZON)
        merits = values.reshape(len(cards), -1).mean(axis=1) + TRUST * logs[: len(cards)]
        merits[0] += FAVOURITE
    return (cards[int(merits.argmax())],)


def _preferences(table: Tables) -> tuple[Cards, Floats]:
    """The cards worth telling apart, the network's favourite first, and their log-chances."""
    offered = table.choices()
    if bits.count(offered)[0] == 1:
        return (bits.CARD_AT[int(bits.lowest(offered)[0])],), np.zeros(1, np.float32)
    inputs = observe(table, offered)
    logs = log_chances(load().think(inputs).logits, inputs.table)
    order = np.argsort(-logs, kind="stable")
    return tuple(bits.CARD_AT[index] for index in inputs.card[order].tolist()), logs[order]
