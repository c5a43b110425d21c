"""A training run: its schedule, and the checkpoint that lets it stop and go on."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self
from zipfile import BadZipFile

import numpy as np

from games.bots.network import Arrays, Network, use_one_thread
from games.bots.training import optimizer, reader, selfplay
from games.bots.training.settings import random_tables
from games.rules.errors import Malformed

#: Rounds played for each step of the optimiser.
BATCH = 256
#: The learning rate at the start. It falls in a straight line to nothing.
RATE = 4e-3
#: The reward for entropy at the start and at the end, in points a nat.
CURIOSITY = (0.4, 0.05)
#: The reader learns in this last share of the run, when the play that it reads has settled.
READING, READING_RATE = 0.04, 1.5e-2
WARM_UP_BATCHES = 10
BATCHES_BETWEEN_SAVES = 100


@dataclass
class Run:
    seed: int
    network: Network
    rounds: int = 0
    moments: Arrays = field(default_factory=dict)

    @classmethod
    def open(cls, checkpoint: Path, seed: int) -> Self:
        """The run in a checkpoint, or a new one if there is no such file."""
        use_one_thread()
        if not checkpoint.exists():
            return cls(seed, selfplay.new_network(np.random.default_rng(seed)))
        try:
            with np.load(checkpoint, allow_pickle=False) as file:
                arrays = dict(file)
            moments = {key: arrays.pop(key) for key in list(arrays) if ":" in key}
            run = cls(
                int(arrays["seed"]), Network.from_arrays(arrays), int(arrays["rounds"]), moments
            )
        except (BadZipFile, EOFError, KeyError, TypeError, ValueError) as error:
            raise Malformed(f"{checkpoint} is not a checkpoint of this command.") from error
        if run.seed != seed:
            raise Malformed(f"{checkpoint} was started with seed {run.seed}, not {seed}.")
        return run

    def train(self, total: int, checkpoint: Path) -> Iterator[int]:
        """Learn until `total` rounds have been played, giving the size of each batch when done."""
        while self.rounds < total:
            size = min(BATCH, total - self.rounds)
            self._learn(size, total)
            if self.rounds == total or self.rounds // BATCH % BATCHES_BETWEEN_SAVES == 1:
                self._write(checkpoint, self.moments)
            yield size

    def _learn(self, size: int, total: int) -> None:
        progress = self.rounds / total
        # Seeded by the batch, so that a run that is resumed goes on just as it would have.
        random = np.random.default_rng([self.seed, self.rounds])
        tables = random_tables(size, random)
        steps = selfplay.play(self.network, tables, random)
        curiosity = float(np.interp(progress, (0, 1), CURIOSITY))
        gradients = selfplay.gradients(self.network, tables, steps, curiosity)
        self.rounds += size
        rate = RATE * min(self.rounds / BATCH / WARM_UP_BATCHES, 1 - progress)
        optimizer.ascend(self.network.parameters(), gradients, self.moments, rate)
        if self.rounds > (1 - READING) * total:
            if "reader" not in self.network.stacks:
                self.network.stacks["reader"] = reader.new_reader(random)
            gradients = reader.gradients(self.network, (step.tables for step in steps))
            rate = READING_RATE * min((1 - progress) / READING, 1)
            optimizer.ascend(self.network.parameters(), gradients, self.moments, rate)

    def write_weights(self, path: Path) -> None:
        if "reader" not in self.network.stacks:
            raise Malformed(f"The reader is trained last: ask for over {self.rounds:,} rounds.")
        self._write(path, {})

    def _write(self, path: Path, extra: Arrays) -> None:
        """Replace the file in one step, so that a crash cannot leave half of it."""
        arrays: dict[str, Any] = {"seed": self.seed, "rounds": self.rounds}
        arrays |= self.network.arrays() | extra
        partial = path.with_name(f"{path.name}.partial")
        with partial.open("wb") as file:
            np.savez(file, **arrays)
        partial.replace(path)
