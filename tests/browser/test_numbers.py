"""Every figure on the table, the sheet and the replay adds up, and says why when it is unusual."""

import sqlite3
from contextlib import closing

from tests.browser.driving import (
    BOTS,
    ONE_ROUND,
    button,
    call,
    expect,
    finish,
    guest,
    note_moments,
    play,
    sit,
)
from tests.support.positions import A_SUIT_EACH

#: Seat 0 holds every club, and so takes every trick. Nothing is finished early.
SWEEP = {"bots": BOTS, "deals": [A_SUIT_EACH] * 2}
RULES = ONE_ROUND | {"finish_early": False, "max_rounds": 2}


def tally(page, side="south"):
    return page.locator(f".seat.{side} .tally > span")


def test_the_tally_holds_the_jack(visitor, site):
    page, friends = guest(visitor()), [site.person(name) for name in ("West", "North", "East")]
    table = sit(page, friends, rules=RULES | {"jack_of_diamonds": -10}, deals=[A_SUIT_EACH])

    play(page, "2C")
    for friend, card in zip(friends, ["JD", "2H", "2S"], strict=True):
        friend.move(table, friend.view(table)["turns"][0], [card])

    expect(tally(page)).to_have_text(["0", "−9"])


def test_a_scored_round_is_counted_once(visitor):
    page = guest(visitor())
    table = sit(page, rules=RULES | {"moon": "off", "jack_of_diamonds": -10}, **SWEEP)

    page.locator("#hand .legal").wait_for()

    finish(page, table, rounds=1)

    expect(page.locator("#interval .mine")).to_contain_text("Jack −10")
    expect(page.locator("#interval .mine .gained")).to_have_text("+16")
    expect(tally(page)).to_have_text(["16"])


def test_a_moon_is_named_wherever_its_score_is_shown(visitor):
    page = guest(visitor())
    table = sit(page, rules=RULES, **SWEEP)
    page.locator("#hand .legal").wait_for()

    finish(page, table, rounds=1)

    expect(page.locator("#interval .moon")).to_have_text("You shot the moon!")
    expect(tally(page)).to_have_text(["0", "Moon"])
    page.click("#interval button")
    page.click("#scores")
    expect(page.locator("dialog tbody td")).to_have_text(["0Moon", "26", "26", "26"])
    page.goto(f"/tables/{table}/replay?round=1&trick=13")
    expect(page.locator(".replay-caption")).to_have_text("You shot the moon!")


def test_moons_on_two_boards_are_shown_one_after_the_other(visitor):
    page = guest(visitor())
    table = sit(page, rules=RULES | {"boards": 2, "max_rounds": 4}, turn_seconds=600, **SWEEP)
    button(page, "Continue").click()

    note_moments(page)
    finish(page, table, rounds=2)

    page.wait_for_function("() => moments.length === 2")
    assert sorted(page.evaluate("moments")) == [f"Board {n}: You shot the moon!" for n in (1, 2)]


def test_a_halved_total_is_marked_and_the_last_rounds_points_are_shown(visitor):
    page = guest(visitor())
    table = sit(page, rules=ONE_ROUND | {"target_score": 26, "exact_target": "halve"}, **SWEEP)

    finish(page, table)

    expect(page.locator(".result .gained")).to_have_text(["+0", "+26", "+26", "+26"])
    expect(page.locator(".result .total")).to_have_text(["0", "13", "13", "13"])
    expect(page.locator(".result li").last).to_contain_text("Exactly 26: halved")
    page.click("#scores")
    expect(page.locator("dialog tbody td").last).to_contain_text("Exactly 26: halved")


def test_the_replay_counts_the_points_as_they_are_taken(visitor):
    page = guest(visitor())
    table = sit(page, rules=ONE_ROUND | {"moon": "off"}, **SWEEP)
    finish(page, table)
    tricks = call(page, "GET", f"/tables/{table}/record")["rounds"][0]["tricks"]
    so_far = 2 + 13 * ("QS" in tricks[0]["cards"] + tricks[1]["cards"])

    page.goto(f"/tables/{table}/replay?round=1&trick=2")
    expect(page.locator(".replay-points").first).to_have_text(f"Points so far: {so_far}")
    page.goto(f"/tables/{table}/replay?round=1&trick=13")
    expect(page.locator(".replay-points").first).to_have_text("Scored: 26")


def test_a_rated_result_shows_the_change_in_rating(visitor, site):
    page, friends = guest(visitor()), [site.person(name) for name in ("West", "North", "East")]
    table = sit(page, friends, rules=ONE_ROUND, hints=False)
    # A table that qualifies needs four confirmed accounts and a whole game to 100.
    with closing(sqlite3.connect(site.folder / "data/hearts.sqlite3")) as database, database:
        database.execute("UPDATE games_table SET rated = 1 WHERE id = ?", [table.replace("-", "")])

    finish(page, table, friends=friends)

    [change] = call(page, "GET", f"/players/{call(page, 'GET', '/me')['id']}/ratings")["results"]
    expect(page.locator(".result .rating")).to_contain_text(f"1000 → {change['after']}")
