"""Two people become friends by a link, and one invites the other, all on the pages."""

from tests.browser.driving import button, call, expect, finish, guest, sit


def test_from_a_friend_link_to_a_seat(visitor):
    anna, ben = guest(visitor(), "Anna"), visitor()
    anna.goto("/")
    anna.get_by_role("link", name="Friends", exact=True).click()
    ben.goto(anna.get_by_label("My friend link").input_value())
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Become friends").click()
    expect(ben.locator("#friends")).to_contain_text("Anna")

    anna.reload()
    button(anna, "Invite: Ben").click()
    button(anna, "Open the table").click()
    button(anna, "Invite Ben").click()
    expect(anna.locator("#invitations")).to_contain_text("Invited")
    ben.goto("/")
    button(ben, "Decline: Anna invites you to a game").click()
    expect(ben.locator("#from-people")).to_be_hidden()
    anna.reload()
    expect(anna.locator("#invitations")).to_contain_text("Has declined")

    sit(anna, name="Friday", rules={"teams": True})
    button(anna, "Invite: Ben").click()
    expect(anna.locator("#invitations")).to_contain_text("Invited")
    ben.reload()
    ben.get_by_role("link", name="Choose your partner").click()
    ben.get_by_label("Be the partner of Anna").check()
    button(ben, "Take a seat").click()

    expect(ben.locator(".seats .mine")).to_have_attribute("data-seat", "2")
    expect(anna.locator("#invitations")).to_be_hidden()


def test_after_a_game_the_same_people_are_a_tap_away(site, visitor):
    anna, others = guest(visitor(), "Anna"), [site.person(name) for name in ("Ben", "Cleo")]
    table = sit(anna, others, bots=["easy"], rules={"max_rounds": 1, "seating": "join"})
    finish(anna, table, friends=others)

    button(anna, "The people of this game").click()
    button(anna, "Add friend: Ben").click()
    expect(anna.locator("dialog")).to_contain_text("You have asked to be friends.")
    others[0].call("POST", f"/me/friend-requests/{call(anna, 'GET', '/me')['id']}/accept")
    anna.goto(f"/players/{others[0].id}")
    expect(anna.locator("#with-me")).to_contain_text("You are friends.")
    expect(anna.locator("#with-me")).to_contain_text("You finished ahead")

    sit(anna)
    anna.get_by_role("button", name="Invite the same people again").click()
    expect(anna.locator("#invitations li", has_text="Invited")).to_have_count(2)
    assert [len(each.call("GET", "/me/inbox")["invitations"]) for each in others] == [1, 1]


def test_saved_rules_fill_in_the_form(visitor):
    page = guest(visitor())
    page.goto("/tables/new")
    page.locator("[name=people][value='6']").check()
    page.locator("[name=variation][value=partners]").check()
    page.locator("[name=variation][value=omnibus]").check()
    button(page, "Save these rules").click()
    page.get_by_label("A name for these rules").fill("Sundays")
    button(page, "Save").click()
    expect(page.locator("#saved-rules")).to_contain_text("Sundays")

    page.reload()
    page.locator("[name=people][value='5']").check()
    button(page, "Use: Sundays").click()
    button(page, "Open the table").click()
    page.locator(".seats").first.wait_for()

    [table] = call(page, "GET", "/tables?mine=true")["results"]
    [saved] = call(page, "GET", "/me/saved-rules")["results"]
    assert table["rules"] == saved["terms"]["rules"]
    assert [table["rules"][key] for key in ("players", "teams", "jack_of_diamonds")] == [
        6,
        True,
        -10,
    ]


def test_five_links_fit_the_smallest_phone(visitor):
    page = guest(visitor(viewport={"width": 320, "height": 640}))

    page.goto("/friends")

    expect(page.locator(".masthead nav a")).to_have_count(5)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
