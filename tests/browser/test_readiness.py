"""A slow line, on which a page is seen before its scripts have come."""

from tests.browser.driving import BOTS, button, expect, guest, hold, sit


def test_a_form_waits_for_its_script_but_its_text_fields_and_links_do_not(visitor):
    page, posted = visitor(), []
    page.on("request", lambda asked: asked.method == "POST" and posted.append(asked.url))
    script = hold(page, "**/pages/entrance.js")
    page.goto("/account/sign-in", wait_until="commit")
    send = button(page, "Sign in")

    expect(send).to_be_disabled()
    expect(page.get_by_role("link", name="Create an account")).to_be_enabled()
    page.get_by_label("Username or e-mail address").fill("nobody")
    page.get_by_label("Password").fill("thirteen tricks a round")
    page.keyboard.press("Enter")
    send.click(force=True)
    page.get_by_label("Password").press("Tab")
    expect(send).to_be_focused()

    script().continue_()

    expect(send).to_be_enabled()
    expect(send).to_be_focused()
    assert posted == []
    page.keyboard.press("Enter")
    expect(page.locator("#sign-in .error")).to_be_visible()


def test_a_page_waits_for_what_a_module_awaits_and_says_if_a_module_is_lost(visitor):
    page = guest(visitor())
    recap = hold(page, "**/recap")
    sit(page, bots=BOTS, rules={"seating": "join"})

    expect(button(page, "Menu")).to_be_disabled()
    recap().continue_()
    button(page, "Menu").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.locator("#not-loaded")).to_be_hidden()

    script = hold(page, "**/pages/home.js")
    page.goto("/", wait_until="commit")
    expect(button(page, "Play now")).to_be_disabled()
    expect(button(page, "Find the table")).to_be_enabled()
    page.route("**/pages/home.js", lambda route: route.abort())
    script().abort()
    expect(page.get_by_role("alert")).to_contain_text("did not load completely")
