import numpy as np
import pytest

from games.bots.engine.tables import END, TAKEN
from games.bots.engine.terms import scores
from games.bots.inputs import observe
from games.bots.network import SHIPPED, Network, best, load
from games.bots.search import favourites
from games.bots.training import run, selfplay
from games.bots.training.run import Run
from games.bots.training.settings import random_tables
from games.rules.errors import Malformed


def test_the_gradient_of_the_policy_agrees_with_finite_differences():
    random = np.random.default_rng(0)
    network = Network.from_arrays({k: a.astype(float) for k, a in load().arrays().items()})
    tables = random_tables(6, random)
    for _ in range(20):
        tables.move(favourites(network, tables))
    inputs = observe(tables, tables.legal())
    pull = random.normal(size=len(inputs.card))
    found = {name: np.zeros_like(array) for name, array in network.parameters().items()}

    selfplay.backward_policy(network, network.think(inputs), inputs.table, pull, found)

    for name, array in network.parameters("context", "card", "head").items():
        before, nudge = pull @ network.think(inputs).logits, random.normal(0, 1e-8, array.shape)
        array += nudge
        change = pull @ network.think(inputs).logits - before
        assert change == pytest.approx((found[name] * nudge).sum(), rel=1e-3), name


def margin(first, second):
    """How much better the first network does at seats 0 and 2 than the second at 1 and 3."""
    tables = random_tables(200, np.random.default_rng(1))
    while tables.step < END:
        inputs = observe(tables, tables.legal() | tables.hand * (tables.legal() == 0))
        ours, theirs = (network.think(inputs).logits for network in (first, second))
        logits = np.where(tables.seat[inputs.table] % 2, theirs, ours)
        tables.move(inputs.card[best(logits, inputs.table)])
    by_seat = scores(tables.terms, tables.piles[TAKEN]).mean(axis=1)
    return by_seat[1::2].mean() - by_seat[::2].mean()


def test_a_little_training_beats_none(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "BATCH", 64)
    untrained, trained = Run.open(tmp_path / "a", seed=0), Run.open(tmp_path / "b", seed=0)

    list(trained.train(16 * 64, tmp_path / "b"))

    assert margin(trained.network, untrained.network) > 2


def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "BATCH", 8)
    unbroken = Run.open(tmp_path / "unbroken", seed=5)
    list(unbroken.train(20, tmp_path / "unbroken"))
    next(Run.open(tmp_path / "broken", seed=5).train(20, tmp_path / "broken"))

    resumed = Run.open(tmp_path / "broken", seed=5)
    assert list(resumed.train(20, tmp_path / "broken")) == [8, 4]
    resumed.write_weights(tmp_path / "weights.npz")

    np.testing.assert_equal(load(tmp_path / "weights.npz").arrays(), unbroken.network.arrays())
    with pytest.raises(Malformed, match="seed 5, not 6"):
        Run.open(tmp_path / "broken", seed=6)


def test_a_run_cut_short_of_its_reader_writes_no_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "BATCH", 8)
    next(Run.open(tmp_path / "checkpoint", seed=0).train(80, tmp_path / "checkpoint"))

    with pytest.raises(Malformed, match="over 8 rounds"):
        Run.open(tmp_path / "checkpoint", seed=0).write_weights(tmp_path / "weights.npz")


@pytest.mark.parametrize("content", [b"", b"notes", b"PK\x03\x04 cut short"])
def test_a_file_that_is_no_checkpoint_is_refused(content, tmp_path):
    (tmp_path / "file").write_bytes(content)

    with pytest.raises(Malformed, match="not a checkpoint"):
        Run.open(tmp_path / "file", seed=1)


def test_the_shipped_weights_are_small_and_have_the_shape_that_training_makes(tmp_path):
    fresh = Run.open(tmp_path / "checkpoint", seed=0)
    list(fresh.train(8, tmp_path / "checkpoint"))

    assert SHIPPED.stat().st_size < 2_000_000
    assert {name: array.shape for name, array in load().arrays().items()} == {
        name: array.shape for name, array in fresh.network.arrays().items()
    }
