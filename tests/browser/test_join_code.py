"""From a code that is read out to a seat, and what the pages say about ratings."""

from tests.browser.driving import button, expect, guest, sit


def test_a_visitor_with_no_account_sits_down_by_the_code_in_the_lobby(visitor):
    host, friend = guest(visitor(), "Host"), visitor()
    sit(host, name="Friday", turn_seconds=60, rated=False)
    spoken = host.locator(".join-code b").inner_text()
    expect(host.locator(".join-code img")).not_to_have_js_property("naturalWidth", 0)
    expect(host.locator("#panel")).to_contain_text("will not be rated. The host chose")

    friend.goto("/")
    friend.get_by_label("The table\u2019s code").fill(spoken[:-1])
    button(friend, "Find the table").click()
    expect(friend.get_by_role("alert")).to_have_text("A code has eight letters and digits.")
    friend.get_by_label("The table\u2019s code").fill(spoken.lower())
    button(friend, "Find the table").click()
    expect(friend.locator("#terms")).to_contain_text("will not be rated")
    friend.get_by_label("Your name").fill("Ilze")
    button(friend, "Take a seat").click()

    expect(friend.locator(".seats .mine")).to_contain_text("Ilze")
    expect(host.locator(".seats")).to_contain_text("Ilze")


def test_the_form_says_why_a_table_will_not_be_rated(visitor):
    page = guest(visitor())
    page.goto("/tables/new")
    expect(page.locator("#rating")).to_contain_text("It has no clock.")

    page.get_by_label("A rated game").check()

    expect(page.locator("#rating")).to_have_text(
        "This game will not be rated. You have no confirmed e-mail address."
    )
