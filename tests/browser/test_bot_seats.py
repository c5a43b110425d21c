from tests.browser.driving import ONE_ROUND, button, call, expect, finish, guest, sit
from tests.players.accounts.helpers import PASSWORD
from tests.support.people import BotAccount


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def make_bot(site, page, username, name):
    account = {"username": username, "email": f"{username}@example.org", "password": PASSWORD}
    call(page, "POST", "/me/account", account)
    made = call(page, "POST", "/me/bots", {"name": name})
    return BotAccount(site.http(), made["bot"]["id"], made["token"])


def test_a_host_invites_their_bot_which_is_marked_at_the_table(site, visitor):
    host = guest(visitor(), "Anna")
    robo = make_bot(site, host, "bot-host", "<b>Robo")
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


def test_a_long_name_hides_no_mark_and_widens_no_page(site, visitor):
    host = guest(visitor(), "Anna")
    robo = make_bot(site, host, "bot-namer", "Queen hunter of the seven seas version 2")
    view = call(host, "POST", "/tables", {"name": "Friday", "rules": ONE_ROUND, "bots": ["easy"]})
    table = robo.join(view)["id"]
    stranger = visitor()
    stranger.goto(f"/tables/{table}?invite={view['invite']}")
    expect(stranger.locator(".people")).to_contain_text("version 2 (bot account)")
    assert fits(stranger)

    call(host, "PUT", f"/tables/{table}/seats/2", {"bot": "easy"})
    host.goto("/")
    expect(host.locator("#mine li")).to_contain_text("With a bot account")

    finish(host, table, friends=[robo])
    host.goto(f"/tables/{table}")
    standings = host.locator(".result .standings")
    expect(standings.get_by_text("bot account", exact=True)).to_be_visible()

    host.goto(f"/tables/{table}/replay")
    expect(host.locator(".replay-points")).to_have_count(4)
    assert fits(host)
