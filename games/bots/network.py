"""The network: a policy that scores each card, a critic of deals, and a reader of hands."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from threadpoolctl import threadpool_limits

from games.bots.engine.bits import Floats, Ints
from games.bots.inputs import Inputs

SHIPPED = Path(__file__).with_name("weights.npz")
#: The critic's outputs are in units of this many points.
VALUE_UNIT = 10

Arrays = dict[str, Floats]


@dataclass
class Stack:
    """Dense layers with a ReLU between each two."""

    weights: list[Floats]
    biases: list[Floats]

    @classmethod
    def random(cls, sizes: list[int], gain: float, random: np.random.Generator) -> Self:
        weights = [random.normal(0, (2 / m) ** 0.5, (m, n)) for m, n in pairwise(sizes)]
        weights[-1] *= gain
        biases = [np.zeros(size, np.float32) for size in sizes[1:]]
        return cls([weight.astype(np.float32) for weight in weights], biases)

    def forward(self, rows: Floats) -> list[Floats]:
        """The input of every layer, and last the output."""
        trace = [rows]
        for weight, bias in zip(self.weights, self.biases, strict=True):
            if len(trace) > 1:
                relu(rows)
            rows = rows @ weight
            rows += bias
            trace.append(rows)
        return trace


def relu(rows: Floats) -> Floats:
    return np.maximum(rows, np.zeros(rows.shape[1], np.float32), out=rows)


class Thought(NamedTuple):
    """The traces of the policy's three stacks. Training runs back through them."""

    context: list[Floats]
    card: list[Floats]
    head: list[Floats]

    @property
    def logits(self) -> Floats:
        return self.head[-1][:, 0]


@dataclass
class Network:
    stacks: dict[str, Stack]
    #: For each kind of input: the mean to take off, and the factor to apply then.
    scales: Arrays

    def think(self, inputs: Inputs) -> Thought:
        context = self.stacks["context"].forward(self._standard("context", inputs.context))
        card = self.stacks["card"].forward(self._standard("card", inputs.cards))
        both = context[-1].take(inputs.table, axis=0)
        both += card.pop()
        return Thought(context, card, self.stacks["head"].forward(relu(both)))

    def judge(self, context: Floats, hidden: Floats) -> list[Floats]:
        """The critic's layers. The last has a value for each seat, from the one to move."""
        everything = np.concatenate([context, hidden])
        return self.stacks["critic"].forward(self._standard("critic", everything))

    def _standard(self, kind: str, columns: Floats) -> Floats:
        mean, factor = self.scales[kind]
        standard: Floats = columns - mean
        standard *= factor
        return standard.T

    def parameters(self, *names: str) -> Arrays:
        """The weights and biases of the named stacks, or of them all."""
        return {
            f"{name}.{kind}.{layer}": array
            for name, stack in self.stacks.items()
            if name in names or not names
            for kind, arrays in (("weight", stack.weights), ("bias", stack.biases))
            for layer, array in enumerate(arrays)
        }

    def arrays(self) -> Arrays:
        return self.parameters() | {f"{kind}.scale": each for kind, each in self.scales.items()}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        def layers(prefix: str) -> list[Floats]:
            return [arrays[key] for key in sorted(arrays) if key.startswith(prefix)]

        names = [key.removesuffix(".weight.0") for key in arrays if key.endswith(".weight.0")]
        stacks = {name: Stack(layers(f"{name}.weight"), layers(f"{name}.bias")) for name in names}
        scales = {name: arrays[f"{name}.scale"] for name in ("context", "card", "critic")}
        return cls(stacks, scales)


def starts(table: Ints) -> Ints:
    """Where each table's cards begin, in a list of cards sorted by table."""
    return table.searchsorted(np.arange(table[-1] + 1))


def log_chances(logits: Floats, table: Ints) -> Floats:
    """The log of a softmax over each table's cards."""
    first = starts(table)
    shifted = logits - np.maximum.reduceat(logits, first)[table]
    logs: Floats = shifted - np.log(np.add.reduceat(np.exp(shifted), first))[table]
    return logs


def best(logits: Floats, table: Ints) -> Ints:
    """For each table, the place in the list of its highest-scoring card."""
    first = starts(table)
    tops = (logits == np.maximum.reduceat(logits, first)[table]).nonzero()[0]
    places: Ints = tops[tops.searchsorted(first)]
    return places


def use_one_thread() -> None:
    """On matrices this small, more threads burn other tables' CPU and gain nothing."""
    threadpool_limits(1, "blas")


@cache
def load(path: Path = SHIPPED) -> Network:
    use_one_thread()
    with np.load(path, allow_pickle=False) as file:
        return Network.from_arrays(dict(file))
