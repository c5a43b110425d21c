"""PyTorch's Muon for the hidden layers' matrices, and its Adam for the biases and the outputs."""

from typing import Any

import numpy as np

from games.bots.network import Arrays
from games.rules.cards import SEATS

MOMENTUM = 0.9
SLOW_MOMENTUM = 0.99
DECAY = 0.08

#: What each optimiser remembers: by its name in a checkpoint, its name in PyTorch.
_MUON = {"mean": "momentum_buffer"}
_ADAM = {"mean": "exp_avg", "square": "exp_avg_sq", "steps": "step"}


def ascend(
    parameters: Arrays, gradients: Arrays, moments: Arrays, rate: float, device: str = "cpu"
) -> None:
    """Move the parameters one step up the gradients. `moments` is the optimiser's memory."""
    import torch

    for name, gradient in gradients.items():
        weights = torch.tensor(parameters[name], device=device)
        weights.grad = torch.tensor(-gradient, dtype=weights.dtype, device=device)
        optimizer: Any
        if weights.ndim == 2 and weights.shape[1] > SEATS:
            # Scaled so that an entry moves about as far as it would under Adam.
            memory, optimizer = (
                _MUON,
                torch.optim.Muon([weights], rate, DECAY, MOMENTUM, adjust_lr_fn="match_rms_adamw"),
            )
        else:
            memory, optimizer = _ADAM, torch.optim.Adam([weights], rate, (MOMENTUM, SLOW_MOMENTUM))
        state = optimizer.state[weights]
        if all(f"{ours}:{name}" in moments for ours in memory):
            for ours, theirs in memory.items():
                place = "cpu" if theirs == "step" else device
                state[theirs] = torch.tensor(moments[f"{ours}:{name}"], device=place)
        optimizer.step()
        np.copyto(parameters[name], weights.cpu().numpy())
        moments |= {
            f"{ours}:{name}": state[theirs].cpu().numpy() for ours, theirs in memory.items()
        }
