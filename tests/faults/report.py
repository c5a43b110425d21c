"""What a run did, and how long its requests waited."""

from collections import Counter
from statistics import median

OUTAGES = ["stop_redis", "freeze_redis", "crash_postgres", "freeze_postgres"]


def lines(run):
    games, ids = run.finished, run.inbox.ids
    yield f"{len(run.storm.done)} faults in {run.seconds:.0f} s: {_counts(run.storm.done)}"
    yield f"Messages queued twice: {run.storm.doubled}"
    rated = sum(game.record["rated"] for game in games)
    yield f"Games finished: {len(games)} of {len(run.crowd.games)}, {rated} rated"
    yield f"Moves answered: {sum(len(game.answered) for game in games)}"
    streamed = sum(len(game.streamed or ()) for game in games)
    yield f"Events: {sum(len(game.events) for game in games)}, {streamed} also streamed"
    yield f"Notices delivered: {len(set(ids))}, and {len(ids) - len(set(ids))} repeats"
    yield f"Requests: {_counts(attempt.outcome for attempt in run.wire.attempts)}"
    if resumed := [max(0, seconds) for seconds in run.resumed.values() if seconds is not None]:
        yield f"From Redis's return to a bot's move: {_spread(resumed)}"
    yield "Answers, apart from those while a web process started:"
    for outage, attempts in _by_outage(run.wire.attempts, run.storm.spells).items():
        if attempts:
            waits = _spread([attempt.ended - attempt.began for attempt in attempts])
            yield f"  {outage}: {waits}; {_counts(attempt.outcome for attempt in attempts)}"


def _by_outage(attempts, spells):
    groups = {outage: [] for outage in ["stores up", *OUTAGES]}
    for attempt in attempts:
        met = {s.kind for s in spells if s.began < attempt.ended and attempt.began < s.ended}
        outages = met.intersection(OUTAGES)
        if "kill_web" not in met and len(outages) <= 1 and isinstance(attempt.outcome, int):
            groups[outages.pop() if outages else "stores up"].append(attempt)
    return groups


def _counts(things):
    return ", ".join(f"{count} × {thing}" for thing, count in Counter(things).most_common())


def _spread(seconds):
    p99 = sorted(seconds)[len(seconds) * 99 // 100]
    return f"median {median(seconds):.2f} s, p99 {p99:.2f} s, longest {max(seconds):.2f} s"
