"""One training step: the network plays a batch of rounds against itself, giving gradients.

This is an actor-critic with generalised advantage estimation. Playing a round costs less than
learning from it, so every round is used once, by the very weights that played it.
"""

from typing import NamedTuple

import numpy as np

from games.bots.engine import bits
from games.bots.engine.bits import EACH_SEAT, Floats, Ints
from games.bots.engine.tables import END, TAKEN, Tables
from games.bots.engine.terms import scores, worth
from games.bots.inputs import hidden, observe
from games.bots.network import (
    VALUE_UNIT,
    Arrays,
    Network,
    Stack,
    Thought,
    best,
    log_chances,
    starts,
)
from games.bots.training.settings import random_tables
from games.rules.cards import SEATS

#: The sizes of the hidden layers. The context's last layer is added to the card's.
CONTEXT, JOINT, HEAD, CRITIC = [192], 96, [48], [192, 96]
#: The lambda of advantage estimation. It is applied at each decision, whichever seat makes it.
LAMBDA = 0.9


class Decisions(NamedTuple):
    """One step of a batch, at the tables where there was a choice."""

    rows: Ints
    tables: Tables
    #: The four seats at each table, starting with the one that moved.
    seats: Ints
    #: For each card on offer: its place in `rows`, and the log of its chance.
    table: Ints
    logs: Floats
    picked: Ints
    thought: Thought
    judgement: list[Floats]


def new_network(random: np.random.Generator) -> Network:
    """Random weights, with every input scaled by how it varies in random play."""
    tables = random_tables(256, random)
    seen: dict[str, list[Floats]] = {"context": [], "card": [], "critic": []}
    while tables.step < END:
        offered = tables.legal() | tables.hand * (tables.legal() == 0)
        inputs = observe(tables, offered)
        seen["context"].append(inputs.context)
        seen["card"].append(inputs.cards)
        seen["critic"].append(np.concatenate([inputs.context, hidden(tables)]))
        tables.move(inputs.card[best(random.random(len(inputs.card), np.float32), inputs.table)])
    samples = {kind: np.hstack(columns) for kind, columns in seen.items()}
    # The floor keeps rare inputs from being blown up.
    scales = {
        kind: np.array([sample.mean(axis=1), 1 / np.maximum(sample.std(axis=1), 0.35)])[..., None]
        for kind, sample in samples.items()
    }
    stacks = {
        "context": Stack.random([len(samples["context"]), *CONTEXT, JOINT], 0.5, random),
        "card": Stack.random([len(samples["card"]), JOINT], 0.7, random),
        "head": Stack.random([JOINT, *HEAD, 1], 0.05, random),
        "critic": Stack.random([len(samples["critic"]), *CRITIC, SEATS], 0.1, random),
    }
    return Network(stacks, scales)


def play(network: Network, tables: Tables, random: np.random.Generator) -> list[Decisions]:
    """Play the rounds out, drawing each card by the policy's chances."""
    steps = []
    while tables.step < END:
        offered = tables.choices()
        cards = bits.lowest(offered)
        rows = (bits.count(offered) > 1).nonzero()[0]
        if len(rows):
            some = tables.take(rows)
            inputs = observe(some, offered[rows])
            thought = network.think(inputs)
            logs = log_chances(thought.logits, inputs.table)
            picked = best(logs + random.gumbel(size=len(logs)).astype(np.float32), inputs.table)
            cards[rows] = inputs.card[picked]
            judgement = network.judge(inputs.context, hidden(some))
            seats = (some.seat + EACH_SEAT) % SEATS
            steps.append(
                Decisions(rows, some, seats, inputs.table, logs, picked, thought, judgement)
            )
        tables.move(cards)
    return steps


def gradients(network: Network, tables: Tables, steps: list[Decisions], curiosity: float) -> Arrays:
    """The direction in which to move each parameter, given finished tables and their play.

    `curiosity` is the reward, in points, for a nat of entropy in a decision.
    """
    parameters = network.parameters("context", "card", "head", "critic")
    total = {name: np.zeros_like(array) for name, array in parameters.items()}
    returns = worth(tables.terms, scores(tables.terms, tables.piles[TAKEN])) / VALUE_UNIT
    for step in reversed(steps):
        values = step.judgement[-1].T
        surprise = returns[step.seats, step.rows] - values
        returns[step.seats, step.rows] = values + LAMBDA * surprise
        backward(network, "critic", step.judgement, surprise.T / len(tables), total)
        pull = _pull_on_logits(step, surprise[0], curiosity / VALUE_UNIT) / len(tables)
        backward_policy(network, step.thought, step.table, pull, total)
    return total


def _pull_on_logits(step: Decisions, advantage: Floats, curiosity: float) -> Floats:
    chances = np.exp(step.logs)
    entropy = -np.add.reduceat(chances * step.logs, starts(step.table))
    pull: Floats = -chances * (
        advantage[step.table] + curiosity * (step.logs + entropy[step.table])
    )
    pull[step.picked] += advantage
    return pull


def backward_policy(
    network: Network, thought: Thought, table: Ints, pull: Floats, total: Arrays
) -> None:
    """Add to `total` the gradient of the sum of `pull` times the logits."""
    joint = backward(network, "head", thought.head, pull[:, None], total)
    joint = joint @ network.stacks["head"].weights[0].T
    joint *= thought.head[0] > 0
    backward(network, "card", thought.card, joint, total)
    backward(network, "context", thought.context, np.add.reduceat(joint, starts(table)), total)


def backward(
    network: Network, name: str, trace: list[Floats], pull: Floats, total: Arrays
) -> Floats:
    """Add one stack's gradient to `total`, and give the pull on its first layer's output."""
    ones = np.ones(len(pull), np.float32)
    for layer, weight in reversed(list(enumerate(network.stacks[name].weights))):
        total[f"{name}.weight.{layer}"] += trace[layer].T @ pull
        total[f"{name}.bias.{layer}"] += ones @ pull
        if layer:
            pull = np.dot(pull, weight.T)
            pull *= trace[layer] > 0
    return pull
