"""The ladder's pages on a phone."""

import pytest

from tests.browser.driving import expect
from tests.support.people import BotAccount, wait_until

ACCOUNT = {"username": "climber", "email": "climber@example.org", "password": "one rung at a time"}
NAME = "Maximiliana Wolfeschlegelsteinhausen"
STICKING_OUT = """(parts) => parts.filter((part) => {
  const panel = part.closest(".panel");
  const padding = parseFloat(getComputedStyle(panel).paddingRight);
  return part.getBoundingClientRect().right > panel.getBoundingClientRect().right - padding + 1;
}).map((part) => part.textContent)"""


@pytest.fixture(scope="module")
def quitter(site):
    """A bot whose only game is counted. It left at once, which gives the widest margin."""
    owner = site.person()
    owner.call("POST", "/me/account", ACCOUNT)
    made = owner.call("POST", "/me/bots", {"name": NAME})
    bot = BotAccount(site.http(), made["bot"]["id"], made["token"])
    bot.call("POST", f"/tables/{bot.call('POST', '/ladder/games')['id']}/leave")
    wait_until(lambda: bot.send("GET", f"/ladder/bots/{bot.id}").is_success, seconds=180)
    return bot


@pytest.mark.parametrize("locale", ["en", "lv"])
def test_the_ladder_fits_a_small_phone_and_leads_to_a_bots_profile(visitor, quitter, locale):
    page = visitor(locale=locale, viewport={"width": 320, "height": 568})
    page.goto("/ladder")

    for next_path in (f"/ladder/bots/{quitter.id}", f"/players/{quitter.id}"):
        expect(
            page.locator("main strong, main dd").filter(has_text="\N{MINUS SIGN}").first
        ).to_be_visible()
        assert page.locator(".panel :is(th, td, dd)").evaluate_all(STICKING_OUT) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        page.get_by_role("link", name=NAME).click()
        page.wait_for_url(f"**{next_path}")
