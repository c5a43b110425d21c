from tests.browser.driving import ONE_ROUND, button, call, expect, guest, sit
from tests.players.accounts.helpers import PASSWORD
from tests.support.people import BotAccount


def test_a_host_invites_their_bot_which_is_marked_at_the_table(site, visitor):
    host = guest(visitor(), "Anna")
    account = {"username": "bot-host", "email": "bot-host@example.org", "password": PASSWORD}
    call(host, "POST", "/me/account", account)
    made = call(host, "POST", "/me/bots", {"name": "<b>Robo"})
    robo = BotAccount(site.http(), made["bot"]["id"], made["token"])
    sit(host, rules=ONE_ROUND, bots=["easy"])

    button(host, "Invite a bot account").click()
    button(host, "Invite: <b>Robo (bot account)").click()
    expect(host.locator("#invitations")).to_contain_text("when its program is running")
    [invitation] = robo.call("GET", "/me/inbox")["invitations"]
    robo.call("POST", f"/me/invitations/{invitation['id']}/accept", {})

    expect(host.locator("[data-seat='1']")).to_contain_text("<b>Robo (bot account)Run by Anna")
    expect(host.get_by_text("A bot account is playing.")).to_be_visible()
    host.get_by_label("Add a bot").select_option("easy")
    expect(host.locator(".seat.west .name")).to_have_text("<b>Robo")
    expect(host.locator(".seat .mark")).to_have_text(["bot account"])

    host.goto(f"/players/{robo.id}")
    expect(host.locator("h1")).to_have_text("<b>Robo (bot account)")
    expect(host.get_by_role("link", name="Run by Anna")).to_be_visible()
