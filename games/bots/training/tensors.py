"""The network in PyTorch. Nothing else imports PyTorch at the top, so playing never needs it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import torch

from games.bots.engine import bits
from games.bots.engine.bits import Ints
from games.bots.inputs import Inputs
from games.bots.network import Arrays, Network, Thought
from games.rules.errors import Malformed

#: What the shared code of `Network` takes for an array is here a tensor.
Tensor = Any


def prepare(device: str) -> None:
    """Use one thread, or raise `Malformed` if the device is not there."""
    torch.set_num_threads(1)
    if device == "cuda" and not torch.cuda.is_available():
        raise Malformed("PyTorch finds no CUDA device here. Leave --device out to use the CPU.")


class Twin:
    """A network's weights as tensors on a device. Only the named stacks learn, or else all."""

    def __init__(self, network: Network, names: Iterable[str] = (), device: str = "cpu") -> None:
        self.device = device
        tensors = {name: self.put(array) for name, array in network.arrays().items()}
        self.learning = {
            name: tensors[name].requires_grad_() for name in network.parameters(*names)
        }
        join: Any = torch.cat
        self.network = replace(Network.from_arrays(tensors), join=join)

    def put(self, array: Any) -> Tensor:
        return torch.as_tensor(array, device=self.device)

    def think(self, inputs: Inputs) -> Thought:
        return self.network.think(Inputs(*map(self.put, inputs)))

    def log_chances(self, logits: Tensor, table: Ints, card: Ints) -> Tensor:
        """The log of a softmax over each table's cards."""
        places = self.put(table), self.put(card)
        grid = logits.new_full((int(table[-1]) + 1, len(bits.SUITS) * bits.LANE), -1e9)
        return grid.index_put(places, logits).log_softmax(dim=1)[places]

    def gradients(self, objective: Tensor) -> Arrays:
        """The direction in which the objective grows, for each parameter that it depends on."""
        found = torch.autograd.grad(objective, list(self.learning.values()), allow_unused=True)
        pairs = zip(self.learning, found, strict=True)
        return {name: array(gradient) for name, gradient in pairs if gradient is not None}


def array(tensor: Tensor) -> Any:
    return tensor.detach().cpu().numpy()
