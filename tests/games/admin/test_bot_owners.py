"""Staff see whose a bot account is, and suspend it with its owner."""

import pytest

from games.models import Report
from players.models import Player
from tests.games.admin.helpers import do, logged, page, text

PLAYERS = "/admin/players/player/"


@pytest.fixture
def owner(member):
    return member("Anna")


def is_suspended(bot):
    return bot.send("GET", "/me").json().get("suspended", False)


def test_bots_are_suspended_and_restored_with_their_owner(root, owner, bot_account, member):
    bot, anothers = bot_account(owner), bot_account(member("Ben"))

    do(root, f"{PLAYERS}{owner.id}/suspend/")
    assert "Restore the owner instead" in text(do(root, f"{PLAYERS}{bot.id}/restore/"))
    assert (is_suspended(bot), is_suspended(anothers)) == (True, False)

    do(root, f"{PLAYERS}{owner.id}/restore/")
    assert not is_suspended(bot)


def test_a_new_token_does_not_lift_the_suspension_of_one_bot(root, owner, bot_account):
    bot = bot_account(owner)
    do(root, f"{PLAYERS}{bot.id}/suspend/")

    renewed = owner.call("POST", f"/me/bots/{bot.id}/token")

    bot.http.headers["Authorization"] = f"Bearer {renewed['token']}"
    assert (renewed["bot"]["suspended"], is_suspended(bot)) == (True, True)


def test_bots_are_filtered_and_linked_with_their_owner(root, owner, bot_account):
    bot = bot_account(owner)
    bots_page, owners_page = (f"{PLAYERS}{each.id}/change/" for each in (bot, owner))

    listed = root.get(PLAYERS, {"is_bot__exact": 1})

    assert [str(row.id) for row in listed.context["cl"].result_list] == [bot.id]
    assert owners_page in listed.text
    assert owners_page in root.get(bots_page).text
    assert bots_page in root.get(owners_page).text


def test_a_bot_gets_no_roles(root, owner, bot_account):
    bot = bot_account(owner)

    assert do(root, f"{PLAYERS}{bot.id}/roles/", is_staff="on").status_code == 403
    assert not Player.objects.get(id=bot.id).is_staff


def test_staff_neither_repair_nor_see_the_hands_where_their_bot_has_sat(
    staff, party, person, owner, bot_account
):
    bot, powers = bot_account(owner), ("repair_table", "see_hands")
    table = party(people=[person(), bot, person()], rules={"players": 3})
    referee = staff(*powers, player=owner)

    def answers(client):
        return [client.get(page(table, name)).status_code for name in ("hands", "abandon")]

    assert answers(referee) == [403, 403]
    bot.call("POST", f"{table.path}/leave")
    assert answers(referee) == [403, 403]
    assert answers(staff(*powers)) == [200, 200]


def test_a_moderator_does_not_close_a_report_against_their_own_bot(
    staff, person, owner, bot_account
):
    person().call("POST", f"/players/{bot_account(owner).id}/report", {})
    closing = f"/admin/games/report/{Report.objects.get().id}/close/"

    assert do(staff("change_report", player=owner), closing).status_code == 403
    assert logged() == []
    do(staff("change_report"), closing)
    assert Report.objects.get().closed_at


def test_staff_do_not_restore_their_own_suspended_bot(root, staff, owner, bot_account):
    bot, moderator = bot_account(owner), staff("change_player", player=owner)
    do(root, f"{PLAYERS}{bot.id}/suspend/")

    assert do(moderator, f"{PLAYERS}{bot.id}/restore/").status_code == 403
    assert is_suspended(bot)
