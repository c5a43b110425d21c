"""Muon for the hidden layers' matrices, and Adam for the biases and the outputs."""

import numpy as np

from games.bots.engine.bits import Floats
from games.bots.network import Arrays
from games.rules.cards import SEATS

MOMENTUM = 0.9
SLOW_MOMENTUM = 0.99
DECAY = 0.08


def ascend(parameters: Arrays, gradients: Arrays, moments: Arrays, rate: float) -> None:
    """Move the parameters one step up the gradients. `moments` is the optimiser's memory."""
    for name, gradient in gradients.items():
        parameter = parameters[name]
        mean = moments.setdefault(f"mean:{name}", np.zeros_like(gradient))
        mean += (1 - MOMENTUM) * (gradient - mean)
        if parameter.ndim == 2 and parameter.shape[1] > SEATS:
            # Scaled so that an entry moves about as far as it would under Adam.
            step = 0.2 * max(parameter.shape) ** 0.5 * _orthogonal(mean)
            parameter += rate * (step - DECAY * parameter)
        else:
            square = moments.setdefault(f"square:{name}", gradient**2)
            square += (1 - SLOW_MOMENTUM) * (gradient**2 - square)
            parameter += rate * mean / (np.sqrt(square) + 1e-6)


def _orthogonal(matrix: Floats) -> Floats:
    """The matrix with every singular value brought near 1, by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    result: Floats = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        gram = result @ result.T
        result = 3.4445 * result + (2.0315 * gram @ gram - 4.775 * gram) @ result
    return result
