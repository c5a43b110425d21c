"""What a finished round is worth, and when the game is over."""

from games.rules.cards import ALL_POINTS, DECK, JACK_OF_DIAMONDS, SEATS
from games.rules.house import LAST_ROUND, Rules
from games.rules.round import Round

#: A number for each seat.
Scores = tuple[int, ...]


def score(round_: Round, totals: Scores) -> Scores:
    """The scores of a finished round. `totals`, from before it, matter only to a safe moon."""
    rules, shooter = round_.rules, round_.shooter
    jack = tuple(rules.jack_of_diamonds * (JACK_OF_DIAMONDS in pile) for pile in round_.taken)
    if shooter is None:
        no_tricks = tuple(0 if pile else rules.no_tricks_bonus for pile in round_.taken)
        return _sum(round_.points, jack, no_tricks)

    took_everything = len(round_.taken[shooter]) == len(DECK)
    worth = rules.sun if rules.sun and took_everything else ALL_POINTS
    added = _sum(jack, tuple(worth * (seat != shooter) for seat in range(SEATS)))
    subtracted = _sum(jack, tuple(-worth * (seat == shooter) for seat in range(SEATS)))
    if rules.moon == "safe":
        after = _sum(totals, added)
        would_lose = _target_reached(rules, after) and leaders(after) != (shooter,)
        return subtracted if would_lose else added
    return subtracted if rules.moon == "subtract" else added


def add_up(rules: Rules, totals: Scores, scores: Scores) -> Scores:
    """The totals after a round, with the drop for landing exactly on the target."""
    return tuple(
        {"lose": total, "halve": total // 2, "zero": 0}[rules.exact_target]
        if total == rules.target_score
        else total
        for total in _sum(totals, scores)
    )


def leaders(totals: Scores) -> tuple[int, ...]:
    """The seats with the lowest total."""
    return tuple(seat for seat, total in enumerate(totals) if total == min(totals))


def rounds_to_deal(rules: Rules, totals: Scores, played: int) -> int:
    """The size of the next batch after `played` rounds: 0 when the game is over."""
    rounds_left = (rules.max_rounds or LAST_ROUND) - played
    if rounds_left > 0 and not _target_reached(rules, totals):
        return min(rules.boards, rounds_left)
    play_on = rules.ties == "play_on" and len(leaders(totals)) > 1 and played < LAST_ROUND
    return 1 if play_on else 0


def _target_reached(rules: Rules, totals: Scores) -> bool:
    return rules.target_score is not None and max(totals) >= rules.target_score


def _sum(*rows: Scores) -> Scores:
    return tuple(sum(column) for column in zip(*rows, strict=True))
