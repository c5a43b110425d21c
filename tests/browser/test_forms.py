"""Three to six players, partners and other card values, at the table and afterwards."""

import json
import re

import pytest

from games.rules.house import Rules
from games.state.presets import PRESETS
from tests.browser.driving import (
    ONE_ROUND,
    button,
    call,
    deal_for,
    expect,
    finish,
    guest,
    hand,
    note_moments,
    on_the_table,
    play,
    play_to_the_end,
    sit,
    wait_for_moment,
)


def check_the_record(page, site, table):
    record = call(page, "GET", f"/tables/{table}/record")
    (site.folder / f"{table}.json").write_text(json.dumps(record))
    verdict = site.run(f"hearts verify {table}.json")
    assert verdict.returncode == 0, verdict.stderr

    page.get_by_role("link", name="Replay and review").click()
    expect(page.locator(".replay-hands")).to_be_visible()
    button(page, "Check these deals").click()
    expect(page.locator("#verdict")).to_contain_text("1 deal checked.")
    return record


@pytest.mark.parametrize("preset", ["three", "five", "six", "black_maria", "spot"])
def test_a_person_and_bots_finish_a_game_whose_record_verifies(visitor, site, preset):
    page, form = guest(visitor()), PRESETS[preset].rules.form
    bots = ["medium"] * (form.players - 1)
    table = sit(page, preset=preset, bots=bots, rules={"max_rounds": 1})

    play_to_the_end(page)

    shown = page.locator(".standings .total").all_inner_texts()
    record = check_the_record(page, site, table)
    assert list(map(int, shown)) == sorted(seat["total"] for seat in record["seats"])
    expect(page.locator(".replay-hands div.minis .card")).to_have_count(len(form.deck))
    expect(button(page, "Review this deal")).to_be_visible()


def test_two_people_finish_a_game_as_partners(visitor, site):
    anna, ben = guest(visitor(), "Anna"), guest(visitor(), "Ben")
    table = sit(anna, preset="partners", rules={"max_rounds": 1})
    invite = call(anna, "GET", f"/tables/{table}")["invite"]
    call(ben, "POST", f"/tables/{table}/join", {"invite": invite, "seat": 2})
    for seat in (1, 3):
        call(anna, "PUT", f"/tables/{table}/seats/{seat}", {"bot": "medium"})
    ben.goto(f"/tables/{table}")
    for page, partner in ((anna, "Ben"), (ben, "Anna")):
        expect(page.locator(".seat.north .name")).to_have_text(partner)
        expect(page.locator(".seat.north .partner")).to_have_text("Partner")

    play_to_the_end(anna, ben)

    winners = call(anna, "GET", f"/tables/{table}")["winners"]
    verdicts = {(0, 2): "You and Ben win!", (1, 3): "Bolt and Dot win"}
    expect(anna.locator(".result h2")).to_contain_text(verdicts.get(tuple(winners), "share"))
    expect(ben.locator(".standings li")).to_have_count(2)
    expect(ben.locator(".standings .mine bdi")).to_have_text(["Anna", "You"])
    record = check_the_record(anna, site, table)
    totals = [str(seat["total"]) for seat in record["seats"][:2]]
    expect(anna.locator("#sheet tfoot td")).to_have_text(totals)


def test_a_side_shoots_the_moon_wins_and_tries_again_together(visitor):
    # Seat 0 has every club and leads, so its side takes every trick.
    deal = [[rank + suit for rank in "23456789TJQKA"] for suit in "CDHS"]
    page = guest(visitor())
    table = sit(page, bots=["easy"] * 3, rules=ONE_ROUND | {"teams": True}, deals=[deal])

    finish(page, table)

    expect(page.locator(".result h2")).to_have_text("You and Chip win!")
    expect(page.locator(".result .moon")).to_have_text("You and Chip shot the moon!")
    expect(page.locator(".standings .total")).to_have_text(["0", "26"])

    page.get_by_role("link", name="Replay and review").click()
    expect(page.locator(".replay-hands")).to_be_visible()
    button(page, "Play this deal again").click()
    page.locator("#hand .legal").wait_for()
    finish(page, re.search("/tables/([^/?]+)", page.url)[1])

    expect(page.locator(".tries")).to_contain_text("against hard bots")
    expect(page.locator(".tries tr", has_text="The others").locator("td")).to_have_text(["26"] * 2)
    expect(page.locator(".tries tr", has_text="Moon").locator("td")).to_have_text(["Your pair"] * 2)


def test_the_review_of_the_shooters_partner_speaks_of_the_pair(visitor, site):
    deal = [[rank + suit for rank in "23456789TJQKA"] for suit in "CDHS"]
    page, shooter = guest(visitor()), site.person("Anna")
    rules = ONE_ROUND | {"teams": True, "card_points": {"KS": 10}}
    view = shooter.create(rules=rules, deals=[deal])
    path = f"/tables/{view['id']}"
    call(page, "POST", f"{path}/join", {"invite": view["invite"], "seat": 2})
    for seat in (1, 3):
        shooter.call("PUT", f"{path}/seats/{seat}", {"bot": "easy"})
    finish(page, view["id"], friends=[shooter])
    moon = {"outcome": "your_moon", "with_expert": 0.2, "with_other": 0.6, "favours": "other"}
    decision = {"action": "play", "trick": 2, "pick": ["3H"], "expert": ["AH"], "mistake": False}
    decision |= {"cost": 0.0, "standard_error": 0.5}
    decision["why"] = {"instead_of": ["3H"], "better": False, "differences": [moon]}
    page.route("**/review", lambda r: r.fulfill(json={"status": "ready", "decisions": [decision]}))

    page.goto(f"{path}/replay")

    status = page.locator("#review [role=status]")
    expect(status).to_contain_text("You and Anna shot the moon! Where you did more for it")
    expect(status).to_contain_text("your pair shoots the moon 2 times in 10")
    so_far = re.compile(r"^Points so far: You and Anna \d+$")
    expect(page.locator(".position > p").last).to_have_text(so_far)


def test_a_card_shows_an_unusual_worth_wherever_it_is_drawn(visitor, site):
    page, friends = guest(visitor()), [site.person("West"), site.person("East")]
    rules = {"players": 3, "card_points": {"2C": 4, "QS": 0}}
    table = sit(page, friends, rules=ONE_ROUND | rules, deals=[deal_for(3)])

    expect(page.locator("#hand .worth")).to_have_text(["4", "0"])
    queen = page.locator("#hand [data-card=QS]")
    expect(queen).to_have_accessible_name("Queen of spades, 0 points")

    button(page, "Card values").click()
    expect(page.locator("dialog")).to_contain_text("A deal holds 17 points")
    for label, name in (("Worth nothing", "Queen of spades"), ("Left out", "Two of diamonds")):
        expect(page.locator("dialog p", has_text=label).get_by_role("img")).to_have_accessible_name(
            name
        )
    page.keyboard.press("Escape")

    play(page, "2C")
    expect(on_the_table(page, "2C").locator(".worth")).to_have_text("4")

    finish(page, table, friends=friends)
    page.goto(call(page, "PUT", f"/tables/{table}/rounds/1/share")["url"])
    expect(page.locator(".replay-hands .worth")).to_have_text(["4", "0"])


def test_the_check_of_the_deals_notices_a_changed_hand_among_five(visitor):
    page = guest(visitor())
    table = sit(page, preset="five", bots=["easy"] * 4, rules={"max_rounds": 1})
    finish(page, table)
    record = call(page, "GET", f"/tables/{table}/record")
    hands = record["rounds"][0]["hands"]
    hands[3][0], hands[4][0] = hands[4][0], hands[3][0]
    page.goto(f"/tables/{table}/replay")
    url = page.locator("[src$='record/main.js']").get_attribute("src").replace("main", "fairness")

    verdict = page.evaluate(f"async (r) => (await import('{url}')).checkDeals(r)", record)

    assert verdict == {"fair": False, "text": "Round 1 was not dealt as the secret says."}


@pytest.mark.parametrize(("before", "after"), [(4, 6), (6, 3)])
def test_an_open_page_follows_a_change_in_the_number_of_players(visitor, before, after):
    page = guest(visitor())
    table = sit(page, bots=["easy"] * 2, rules={"players": before, "seating": "join"})
    page.locator("#panel .seats").wait_for()

    view = call(page, "PATCH", f"/tables/{table}", {"rules": {"players": after}})
    for seat in [each["seat"] for each in view["seats"] if not (each["player"] or each["bot"])]:
        call(page, "PUT", f"/tables/{table}/seats/{seat}", {"bot": "easy"})

    expect(page.locator(".felt .seat")).to_have_count(after)
    expect(page.locator("#hand .legal")).to_have_count(Rules(players=after).form.hand_size)
    assert hand(page) == call(page, "GET", f"/tables/{table}")["rounds"][0]["hand"]


def test_among_six_a_costly_king_is_swept_to_its_taker_and_has_its_moment(visitor, site):
    page = guest(visitor(pace="normal", reduced_motion="no-preference"))
    friends = [site.person(f"Friend {seat}") for seat in range(1, 6)]
    rules = {"players": 6, "card_points": {"KC": 10}, "points_on_first_trick": True}
    table = sit(page, friends, rules=ONE_ROUND | rules, deals=[deal_for(6)])
    note_moments(page)

    play(page, "4C")
    for friend, card in zip(friends, ["5C", "6C", "KC", "8C", "9C"], strict=True):
        friend.move(table, friend.view(table)["turns"][0], [card])
        if card == "KC":
            king = page.locator(".trick .north")
            expect(king).to_have_accessible_name("King of clubs, 10 points")

    wait_for_moment(page, "Friend 3 takes K♣")
    expect(page.locator(".seat.north .taken")).to_have_text("+10")
