"""Handling the cards, and what the table shows, says and teaches."""

import re

import pytest

from tests.browser.driving import (
    BOTS,
    DEAL,
    INDEX,
    ONE_ROUND,
    button,
    call,
    expect,
    finish,
    finished_game,
    guest,
    hand,
    hold,
    note_moments,
    on_the_table,
    play,
    sit,
    tap,
    wait_for_moment,
)
from tests.support.positions import A_SUIT_EACH

#: Counts the notes that are played and the vibrations that are asked for.
LISTEN = """() => {
  window.felt = { notes: 0, buzzes: 0 };
  OscillatorNode.prototype.start = () => felt.notes++;
  OscillatorNode.prototype.stop = () => {};
  navigator.vibrate = () => felt.buzzes++;
}"""


@pytest.fixture
def friends(site):
    return [site.person(name) for name in ("West", "North", "East")]


def overlap(a, b):
    return all(
        a[start] < b[start] + b[size] and b[start] < a[start] + a[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def drag(page, card, height):
    box = page.locator(f"#hand [data-card='{card}']").bounding_box()
    x, y = box["x"] + INDEX["x"], box["y"] + INDEX["y"]
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 20, y - height, steps=4)
    page.mouse.up()


def test_a_card_is_played_by_dragging_it_far_enough(visitor, friends):
    page = guest(visitor())
    sit(page, friends, rules=ONE_ROUND, deals=[DEAL])
    two = page.locator("#hand .legal")
    place = two.bounding_box()

    drag(page, "2C", 15)
    expect(two).to_have_attribute("aria-pressed", "false")
    page.mouse.move(0, 0)
    assert two.bounding_box() == place
    drag(page, "2C", 200)

    expect(on_the_table(page, "2C")).to_be_visible()


def test_a_brisk_double_tap_plays_the_card(visitor, friends):
    page = guest(visitor())
    sit(page, friends, rules=ONE_ROUND, deals=[DEAL])

    page.locator("#hand .legal").evaluate("""card => {
      card.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch", bubbles: true }));
      for (const timeStamp of [5000, 5090]) {
        const tap = new MouseEvent("click", { bubbles: true });
        card.dispatchEvent(Object.defineProperty(tap, "timeStamp", { value: timeStamp }));
      }
    }""")

    expect(on_the_table(page, "2C")).to_be_visible()


def test_a_fourth_card_in_a_pass_is_refused_with_the_reason(visitor):
    page = guest(visitor())
    sit(page, bots=BOTS, rules={"seating": "join"})
    page.locator("#hand .legal").nth(12).wait_for()

    for card in (cards := hand(page)[-4:]):
        tap(page, card)

    expect(page.locator("#prompt")).to_contain_text("You have three.")
    chosen = page.locator("#hand [aria-pressed=true]")
    assert chosen.evaluate_all("cards => cards.map(card => card.dataset.card)") == cards[:3]


def test_a_move_on_a_slow_line_says_so(visitor, friends):
    page = guest(visitor())
    sit(page, friends, rules=ONE_ROUND, deals=[DEAL])
    held = hold(page, "**/moves")

    tap(page, "2C")
    tap(page, "2C")

    expect(page.locator("#prompt")).to_contain_text("Sending…")
    expect(page.locator("#prompt")).to_contain_text("The connection is slow.")
    held().continue_()
    expect(page.locator("#prompt")).to_contain_text("Waiting for West")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (375, 553), (390, 844), (740, 360)])
def test_nothing_covers_another_players_seat(visitor, friends, width, height):
    page = guest(visitor(viewport={"width": width, "height": height}))
    table = sit(page, friends, rules=ONE_ROUND | {"boards": 2, "max_rounds": 2}, turn_seconds=600)
    button(page, "Continue").click()

    friends[0].call("POST", f"/tables/{table}/away")

    # A toast soon goes, so it is measured only once.
    toast = page.locator("#toast .toast", has_text="A stand-in now plays").bounding_box()
    tabs, tools = (page.locator(part).bounding_box() for part in ("#tabs", "#tools"))
    seats = [page.locator(f".seat.{side}").bounding_box() for side in ("north", "west", "east")]
    assert not overlap(toast, tabs)
    assert not overlap(toast, seats[0])
    assert not any(overlap(tools, seat) for seat in seats)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (375, 553), (740, 360)])
def test_on_a_short_screen_a_card_lies_before_its_player(visitor, friends, width, height):
    page = guest(visitor(viewport={"width": width, "height": height}))
    rules = ONE_ROUND | {"boards": 2, "max_rounds": 2}
    table = sit(page, friends, rules=rules, deals=[DEAL] * 2, turn_seconds=600)
    button(page, "Continue").click()
    call(page, "POST", f"/tables/{table}/moves", {"turn": "1.1.0", "pick": ["2C"]})
    for friend in friends[:2]:
        friend.move(table, friend.view(table)["turns"][0])

    north, south = (page.locator(f".trick .{side}").bounding_box() for side in ("north", "south"))

    assert north["y"] + 0.9 * north["height"] < south["y"]


def test_latvian_words_stay_within_their_controls_on_a_narrow_phone(visitor):
    page = guest(visitor(viewport={"width": 320, "height": 568}, locale="lv"))
    sit(page, bots=BOTS, rules={"seating": "join"}, turn_seconds=600)
    expect(page.locator("#hand .legal")).to_have_count(13)

    spilling = page.locator("#tools button, #prompt, #prompt button").evaluate_all(
        """boxes => boxes
            .filter(box => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
            .map(box => box.textContent)"""
    )

    expect(page.locator("#hint")).to_have_text("Padoms")
    assert spilling == []


def test_a_spectator_is_told_that_they_are_watching(visitor, site):
    view = site.person().create(bots=BOTS, visibility="public", rules=ONE_ROUND)
    page = guest(visitor())

    page.goto(f"/tables/{view['id']}?watch")

    expect(page.locator("#prompt")).to_contain_text("You are watching")


@pytest.mark.parametrize(("width", "rows"), [(320, 2), (390, 1), (1280, 1)])
def test_the_hand_lies_in_one_row_where_it_fits(visitor, width, rows):
    page = guest(visitor(viewport={"width": width, "height": 800}))
    sit(page, bots=BOTS, rules={"seating": "join"})
    expect(page.locator("#hand .card")).to_have_count(13)

    lefts = page.locator("#hand .card").evaluate_all(
        "cards => cards.map(card => card.getBoundingClientRect().left)"
    )

    assert 1 + sum(map(lambda left, next_: next_ < left, lefts, lefts[1:])) == rows


def test_breaking_hearts_and_the_queen_each_get_a_moment(visitor, friends):
    page = guest(visitor(pace="quick"))
    rules = ONE_ROUND | {"points_on_first_trick": True}
    table = sit(page, friends, rules=rules, deals=[A_SUIT_EACH])
    note_moments(page)

    play(page, "2C")
    for friend, card in zip(friends, ["2D", "2H", "QS"], strict=True):
        friend.move(table, friend.view(table)["turns"][0], [card])

    expect(page.locator("#announcements")).to_contain_text("Hearts broken")
    wait_for_moment(page, "You take the queen")
    assert page.evaluate("document.getAnimations().length") == 0, "motion is reduced here"


@pytest.mark.parametrize(("moon", "verdict", "scraps"), [("add", "You win!", 24), ("off", "", 0)])
def test_only_a_win_gets_confetti(visitor, moon, verdict, scraps):
    page = guest(visitor())
    table = sit(page, bots=BOTS, rules=ONE_ROUND | {"moon": moon}, deals=[A_SUIT_EACH])
    page.locator("#hand .legal").wait_for()

    finish(page, table)

    expect(page.locator(".result")).to_contain_text(verdict or "You came fourth.")
    expect(page.locator("#subtitle")).to_have_text("Game over")
    expect(page.locator(".confetti i")).to_have_count(scraps)


@pytest.mark.parametrize("turned_off", [False, True])
def test_sounds_and_vibration_can_be_turned_off(visitor, friends, turned_off):
    page = guest(visitor())
    sit(page, friends, rules=ONE_ROUND, deals=[DEAL])
    if turned_off:
        button(page, "Menu").click()
        page.get_by_label("Sounds").uncheck()
        page.get_by_label("Vibration").uncheck()
        page.reload()
    page.locator("#hand .legal").wait_for()
    page.evaluate(LISTEN)

    tap(page, "4H")

    expect(page.locator("#prompt")).to_contain_text("You must lead")
    assert [count == 0 for count in page.evaluate("felt").values()] == [turned_off] * 2


def test_play_now_remembers_its_level_and_length(visitor):
    page = visitor()
    page.goto("/")
    page.select_option("#play-level", "hard")
    page.select_option("#play-length", "short")
    page.reload()

    button(page, "Play now").click()

    expect(page.locator(".seat.north")).to_contain_text("Hard bot")
    expect(page.locator(".seat.south .name")).to_have_text("You")
    assert call(page, "GET", re.search("/tables/.*", page.url)[0])["rules"]["target_score"] == 50


def test_only_a_first_game_teaches(visitor):
    page = guest(visitor())
    sit(page, bots=BOTS, rules=ONE_ROUND, deals=[DEAL])
    expect(page.locator("#tip")).to_contain_text("The two of clubs always leads first.")

    finished_game(page)
    page.reload()

    page.locator("#hand .legal").wait_for()
    expect(page.locator("#tip")).to_be_hidden()


def test_how_to_play_leads_back_to_the_game(visitor):
    page = guest(visitor())
    table = sit(page, bots=BOTS, rules=ONE_ROUND, deals=[DEAL])

    button(page, "Menu").click()
    page.get_by_role("link", name="How to play").click()
    page.get_by_role("link", name="Back to your game").last.click()

    expect(page.locator("#hand .card")).to_have_count(13)
    assert table in page.url
