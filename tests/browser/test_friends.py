from tests.browser.driving import (
    DEAL,
    ONE_ROUND,
    button,
    call,
    expect,
    guest,
    hand,
    on_the_table,
    pass_three,
    play,
    sit,
    tap,
)

MARKUP = "<img src=x>&amp; %(name)s"


def test_two_browsers_joined_by_an_invite_see_each_others_cards(visitor):
    host, friend = visitor(), visitor()
    host.goto("/")
    host.get_by_role("link", name="Play with friends").click()
    host.get_by_label("Your name").fill("South")
    host.locator("[name=people][value='2']").check()
    host.get_by_text("House rules").click()
    host.get_by_label("Seating").select_option("join")
    host.get_by_label("Opening lead").select_option("left_of_dealer")
    button(host, "Open the table").click()

    friend.goto(host.get_by_label("Invite link").input_value())
    friend.get_by_label("Your name").fill(MARKUP)
    button(friend, "Take a seat").click()

    expect(host.locator(".seat.west .name")).to_have_text(MARKUP)
    given = pass_three(host)
    pass_three(friend)
    expect(friend.locator("#hand .received")).to_have_count(3)
    assert set(given) <= set(hand(friend))

    table = host.url[host.url.index("/tables") :]
    for _ in range(2):
        while not (turns := [p for p in (host, friend) if call(p, "GET", table)["turns"]]):
            host.wait_for_timeout(20)
        [mover] = turns
        play(mover)
    for page, other in ((host, MARKUP), (friend, "South")):
        expect(page.locator("#announcements")).to_contain_text(f"{other} plays")

    friend.click("#talk")
    friend.get_by_label("Message").fill(MARKUP)
    button(friend, "Send").click()
    expect(host.locator("#unread")).to_have_text("1")
    host.click("#talk")
    expect(host.locator(".message p")).to_have_text(MARKUP)


def test_the_highest_card_of_the_draw_chooses_a_seat(visitor):
    page = guest(visitor())
    # A bot takes its choice at once, so a table that still waits for a seat waits for me.
    while True:
        view = call(page, "POST", "/tables", {"bots": ["easy"] * 3})
        if view["status"] == "seating" and view["turns"]:
            break
    page.goto(f"/tables/{view['id']}")

    expect(button(page, "Sit here")).to_have_count(4)
    for card in view["draw"]["cards"]:
        expect(on_the_table(page, card)).to_be_visible()
    page.locator(".seat.north button").click()

    expect(page.locator("#hand .card")).to_have_count(13)
    assert call(page, "GET", f"/tables/{view['id']}")["you"] == 2


def test_on_return_what_i_missed_is_replayed_and_i_can_go_away(visitor, site):
    page = guest(visitor(pace="quick"))
    friends = [site.person(name) for name in ("West", "North", "East")]
    table = sit(page, friends, rules=ONE_ROUND, deals=[DEAL], name="Friday")
    play(page, "2C")
    page.goto("/")
    for friend in [*friends, friends[0], friends[1], friends[2]]:
        friend.move(table, friend.view(table)["turns"][0])

    expect(page.locator("#mine").get_by_role("link", name="Friday")).to_contain_text("Your turn")
    page.get_by_role("link", name="Play 1 turn").click()

    expect(page.locator("#announcements")).to_contain_text("West takes the trick")
    expect(page.locator("#prompt")).to_contain_text("Your turn")
    expect(page.locator(".trick .card")).to_have_count(3)
    tap(page, "4H")
    expect(page.locator("#prompt")).to_contain_text("You must follow clubs.")

    button(page, "Menu").click()
    button(page, "Let a stand-in play for me").click()
    button(page, "I am back").click()
    expect(button(page, "I am back")).to_have_count(0)
    assert not call(page, "GET", f"/tables/{table}")["seats"][0]["away"]


def test_the_host_runs_the_lobby_and_a_substitute_takes_an_away_seat(visitor, site):
    host, other, west = guest(visitor()), visitor(), site.person("West")
    table = sit(host, [west], rules={"seating": "join"})
    free = host.get_by_label("Add a bot")
    free.first.select_option("hard")
    button(host, "Remove: Hard bot").click()
    for count in (2, 1):
        expect(free).to_have_count(count)
        free.first.select_option("easy")
    expect(host.locator("#hand .card")).to_have_count(13)

    west.call("POST", f"/tables/{table}/away")
    expect(host.locator(".seat.west")).to_contain_text("Away")
    button(host, "Menu").click()
    button(host, "Invite a substitute for West").click()
    other.goto(host.locator("dialog input").input_value())
    other.get_by_label("Your name").fill("Substitute")
    button(other, "Take a seat").click()

    expect(other.locator("#hand .card").first).to_be_visible()
    expect(host.locator(".seat.west .name")).to_have_text("Substitute")
    expect(host.locator(".seat.south")).to_contain_text("Host")
    assert "A substitute took your seat" in west.send("GET", f"/tables/{table}").json()["detail"]
