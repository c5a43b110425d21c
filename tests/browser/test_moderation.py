"""Players report, and an administrator acts while their page is open."""

import pytest

from tests.browser.driving import button, expect, guest, sit
from tests.browser.test_admin import PASSWORD, follow, signed_in
from tests.support.service import Service

LONG_WORD = "W" * 500


@pytest.fixture(scope="module")
def site(tmp_path_factory, mailbox):
    settings = {"DJANGO_SUPERUSER_PASSWORD": PASSWORD, "EMAIL_URL": mailbox.url}
    with Service(tmp_path_factory.mktemp("moderated"), **settings) as service:
        service.serve()
        administrator = "--username admin --email admin@example.org"
        service.run(f"hearts createsuperuser --noinput {administrator}", check=True)
        yield service


def send_report(page, reason):
    page.get_by_label("What is wrong?").fill(reason)
    button(page, "Send the report").click()
    expect(page.get_by_text("Thank you.").last).to_be_visible()


def act(admin, label):
    follow(admin, label)
    admin.get_by_label("Reason").fill("Against the rules")
    button(admin, label).click()
    expect(admin.locator(".messagelist")).to_be_visible()


def test_a_message_is_reported_and_hidden_from_an_open_page(visitor, site, mailbox):
    page, rude = guest(visitor()), site.person("Rude")
    table = sit(page, [rude], visibility="public", name="Friday")
    for words in ("Hello", "You are a fool"):
        rude.call("POST", f"/tables/{table}/messages", {"text": words})
    page.click("#talk")
    (field := page.get_by_label("Message", exact=True)).fill("Oh shit")
    button(page, "Send").click()
    expect(page.locator(".error")).to_contain_text("“shit” cannot be said")
    expect(field).to_have_value("Oh shit")

    page.get_by_label("More about").last.click()
    button(page, "Report this message").click()
    send_report(page, "An insult")
    assert "new report" in mailbox.take("admin@example.org")["Subject"]

    admin = signed_in(visitor)
    follow(admin, "open report")
    admin.locator("tr", has_text="An insult").get_by_role("link").first.click()
    act(admin, "Hide a message")
    expect(page.locator(".message p")).to_have_text(["Hello"])
    act(admin, "Reset the table's name")
    expect(page.locator("main")).not_to_contain_text("Friday")
    act(admin, "Close the report")
    expect(admin.locator("#changelist")).not_to_contain_text("An insult")


def test_strangers_report_names_and_long_words_break_no_page(visitor, site):
    host = site.person(LONG_WORD[:40])
    table = host.create(visibility="public", name=LONG_WORD[:80])["id"]
    host.call("POST", f"/tables/{table}/messages", {"text": LONG_WORD})
    page = visitor()
    page.goto(f"/tables/{table}")
    button(page, "Report").click()
    button(page, "The table's name").click()
    send_report(page, LONG_WORD)
    page.goto(f"/players/{host.id}")
    button(page, "Report this player").click()
    send_report(page, "The name")
    page.goto(f"/tables/{table}")
    page.click("#menu")
    page.locator("dialog").get_by_role("button", name="Report").click()
    page.locator("dialog").get_by_role("button", name=LONG_WORD[:40]).click()
    send_report(page, "At the table")

    admin = signed_in(visitor)
    follow(admin, "open reports")
    admin.locator("tr", has_text="A table's name").get_by_role("link").first.click()
    report = admin.url
    admin.goto(report.replace("change", "reset-table-name"))
    lists = ["games/report", "games/table", "players/player", "admin/logentry"]
    pages = [f"games/table/{table}/change", f"players/player/{host.id}/change"]
    addresses = [report, report.replace("change", "hide"), admin.url]
    for address in [*addresses, *(f"/admin/{path}/" for path in lists + pages)]:
        admin.goto(address)
        scrolling = admin.locator("html, .results, section").evaluate_all(
            "all => all.filter((box) => box.scrollWidth > box.clientWidth + 2).length"
        )
        assert scrolling == 0, address
