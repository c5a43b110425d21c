"""What playing costs in the web game."""

from tests.browser.driving import BOTS, DEAL, ONE_ROUND, call, expect, guest, play, sit


def test_a_card_is_one_request_with_no_view_back_and_the_clock_still_shows(visitor):
    page = guest(visitor())
    table = sit(page, bots=BOTS, rules=ONE_ROUND, deals=[DEAL], turn_seconds=120)
    # The stream is open once a bot's card has come by it.
    play(page)
    play(page)
    page.locator("#hand .legal").first.wait_for()
    answers = []
    page.on("response", lambda answer: "/api/" in answer.url and answers.append(answer))

    for _ in range(4):
        play(page)
    page.locator("#hand .legal").first.wait_for()

    assert [(each.url.rpartition("/")[2], each.status) for each in answers] == [("moves", 204)] * 4
    [turn] = call(page, "GET", f"/tables/{table}")["turns"]
    expect(page.locator("time.countdown").first).to_have_attribute("datetime", turn["deadline"])


def test_a_move_shows_although_the_stream_has_fallen_silent(visitor):
    page = guest(visitor())
    page.add_init_script(
        """
        const real = fetch;
        window.fetch = (path, ...rest) =>
          path.includes("/stream") ? new Response(new ReadableStream()) : real(path, ...rest);
        """
    )
    table = sit(page, bots=BOTS, rules=ONE_ROUND, deals=[DEAL])

    card = play(page)

    assert call(page, "GET", f"/tables/{table}")["rounds"][0]["tricks"][0]["cards"][0] == card


def test_the_next_card_can_be_played_before_the_last_one_has_been_answered(visitor):
    page = guest(visitor())
    page.add_init_script(
        """
        const real = fetch;
        window.fetch = (path, ...rest) =>
          real(path, ...rest).then((got) => (got.status === 204 ? new Promise(() => {}) : got));
        """
    )
    table = sit(page, bots=BOTS, rules=ONE_ROUND, deals=[DEAL])

    played = {play(page) for _ in range(4)}

    assert played.isdisjoint(call(page, "GET", f"/tables/{table}")["rounds"][0]["hand"])
