from tests.browser.driving import button, call, expect, guest

ACCOUNT = {"username": "maker", "email": "maker@example.org", "password": "thirteen tricks a round"}


def test_an_account_makes_a_bot_and_is_shown_its_command_once(visitor, site):
    def me(token):
        return site.http().get("/me", headers={"Authorization": f"Bearer {token}"})

    page = guest(visitor(permissions=["clipboard-read", "clipboard-write"]))
    page.goto("/account")
    page.get_by_role("main").get_by_role("link", name="My bots").click()
    expect(page.get_by_role("link", name="Create an account to make a bot")).to_be_visible()
    call(page, "POST", "/me/account", ACCOUNT)
    page.reload()

    page.get_by_label("The bot's name").fill("<b>Ducker</b>")
    button(page, "Make the bot").click()
    button(page, "Copy the command").click()
    expect(page.get_by_text("The command is copied.")).to_be_visible()
    *command, token, program = page.evaluate("navigator.clipboard.readText()").split()
    assert (command, program) == (["hearts", "connect", site.url], '"./my-bot"')
    assert me(token).json()["name"] == "<b>Ducker</b>"

    page.reload()
    expect(page.get_by_role("heading", name="<b>Ducker</b>")).to_be_visible()
    assert token not in page.content()
    with page.expect_response(lambda response: response.request.method == "PATCH"):
        page.get_by_label("Anybody may invite it").check()
    button(page, "Rename").click()
    page.get_by_role("dialog").get_by_label("The bot's name").fill("Shooter")
    button(page, "Save").click()
    expect(page.get_by_role("heading", name="Shooter")).to_be_visible()
    expect(page.get_by_label("Anybody may invite it")).to_be_checked()

    button(page, "New token").click()
    button(page.get_by_role("dialog"), "New token").click()
    renewed = page.locator("#bots .command").inner_text().split()[3]
    assert (me(token).status_code, me(renewed).status_code) == (401, 200)

    button(page, "Delete the bot").click()
    button(page.get_by_role("dialog"), "Delete the bot").click()
    expect(page.locator("#bots")).to_be_hidden()
    assert me(renewed).status_code == 401
