"""Whole games in every form, under random house rules."""

from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.cards import rank
from games.rules.form import BLACK_MARIA, Form
from games.rules.scoring import score
from games.rules.sight import sight
from tests.support.positions import cards_in, house_rules, random_moves, start


@st.composite
def any_form(draw):
    rules = draw(house_rules)
    players, teams = draw(
        st.sampled_from([(4, False), (3, False), (5, False), (6, False), (4, True), (6, True)])
    )
    values = draw(st.sampled_from([{}, BLACK_MARIA, {"QS": 0, "AC": 5}]))
    passing = [way for way in rules["passing"] if way in Form(players).pass_steps] or ["hold"]
    return rules | {"players": players, "teams": teams, "card_points": values, "passing": passing}


games = given(any_form(), st.integers(0, 2**32))
quick = settings(max_examples=30, derandomize=True, deadline=None, database=None)


@quick
@games
def test_cards_are_conserved_and_somebody_can_always_move(rules, seed):
    for game, _ in random_moves(start(seed=seed, **rules), seed):
        assert bool(game.turns()) != bool(game.winners)
        for turn in game.turns():
            count, options = game.choices(turn)
            assert len(options) >= count
        for round_ in game.rounds:
            held = [card for seat in game.rules.form.seats for card in round_.hand(seat)]
            passed = [c for cards in round_.passes for c in cards if round_.phase == "passing"]
            assert sorted([*held, *passed, *round_.plays]) == sorted(game.rules.form.deck)


@quick
@games
def test_scores_add_up(rules, seed):
    moves = list(random_moves(start(seed=seed, **rules), seed))
    events = [event for _, happened in moves for event in happened]
    endings = {event.round: event.data for event in events if event.type == "round_ended"}
    form = moves[0][0].rules.form
    totals, others = [0] * form.players, len(form.sides) - 1
    for event in (event for event in events if event.type == "scored"):
        scores, ending = event.data["scores"], endings[event.round]
        takers = {
            form.side_of[e.data["winner"]]
            for e in events
            if (e.type, e.round) == ("trick_taken", event.round)
        }
        moved = sum(scores[side[0]] for side in form.sides) - rules["jack_of_diamonds"]
        assert sum(ending["points"]) == form.all_points
        if ending["shooter"] is None:
            assert moved == form.all_points + rules["no_tricks_bonus"] * (
                len(form.sides) - len(takers)
            )
        else:
            worth = rules["sun"] if rules["sun"] and len(takers) == 1 else form.all_points
            assert moved in (others * worth, -worth)
        for before, gained, after in zip(totals, scores, event.data["totals"], strict=True):
            assert after == before + gained or before + gained == rules["target_score"]
        totals = event.data["totals"]

    last, _ = moves[-1]
    assert (list(last.totals), last.rounds_scored) == (totals, len(endings))
    assert {totals[seat] for seat in last.winners} == {min(totals)}


@quick
@games
def test_no_view_or_event_holds_a_card_that_its_viewer_has_not_held_or_seen_played(rules, seed):
    rng, known = Random(seed), {}
    for game, happened in random_moves(start(seed=seed, **rules), seed):
        viewer = rng.choice([None, *game.rules.form.seats])
        for round_ in game.rounds:
            mine = [] if viewer is None else [*round_.dealt[viewer], *round_.hand(viewer)]
            known[round_.number] = {*mine, *round_.plays}
        view = sight(game, viewer)
        parts = [(shown["number"], shown) for shown in view.pop("rounds")]
        parts += [(turn["round"], turn) for turn in view.pop("turns")]
        parts += [(e.round, [e.data, e.private.get(viewer)]) for e in happened]

        assert cards_in(view) == set(game.rules.card_points)
        for number, part in parts:
            if game.round(number):
                assert cards_in(part) <= known[number]


@quick
@games
def test_finishing_early_changes_no_score(rules, seed):
    rng = Random(seed)
    game = start(seed=seed, **rules | {"finish_early": False})
    settled = {}
    for step, _ in random_moves(game, seed):
        for round_ in step.rounds:
            if replace(round_, rules=replace(round_.rules, finish_early=True)).finishing:
                settled.setdefault(round_.number, (round_, step.totals))

    assert len(settled) == step.rounds_scored
    for round_, totals in settled.values():
        endings = [at_random(round_, rng) for _ in range(8)]
        endings += [pushed(round_, seat, way) for seat in game.rules.form.seats for way in (1, -1)]
        assert len({score(ending, totals) for ending in endings}) == 1


def pushed(round_, seat, way):
    """One seat takes all the tricks that it can, or as few, and the others help it."""
    while round_.phase != "over":
        sign = way if round_.to_play == seat else -way
        round_ = round_.play(max(round_.legal_cards(), key=lambda card: sign * rank(card)))
    return round_


def at_random(round_, rng):
    while round_.phase != "over":
        round_ = round_.play(rng.choice(round_.legal_cards()))
    return round_
