"""What push services and chats ask of a sender, and what a device that was offline is left with."""

import time

import pytest

from notices.models import Channel, Kind, Notice
from tests.notices.servers import fcm_error
from tests.support.people import code

RENEW = "/me/channels/web-push"


def open_table(me, name):
    return me.create(name=name, bots=["easy"] * 3, rules={"seating": "join"})["id"]


def tell(clock, me, table, kind):
    channel = Channel.objects.get()
    Notice.objects.create(player_id=me.id, channel=channel, table_id=table, kind=kind)
    clock.run()


@pytest.fixture
def me(person, clock):
    return person()


def test_news_of_one_table_replaces_only_a_push_about_that_table_alone(clock, me, web_push):
    web_push.add(me)
    tables = [open_table(me, name) for name in ("Attic", "Barn")]
    clock.run(seconds=60)
    for table in (*tables, tables[0]):
        tell(clock, me, table, Kind.YOUR_TURN)

    topics = [headers["Topic"] for headers in web_push.requests]
    both, attic, barn, attic_again = topics
    assert len({both, attic, barn}) == 3
    assert attic_again == attic
    assert [push["tag"] for push in web_push.messages] == topics


def test_only_a_turn_wakes_a_phone_that_is_saving_power(clock, me, web_push):
    web_push.add(me)
    table = open_table(me, "Attic")
    for kind in (Kind.YOUR_TURN, Kind.GAME_STARTED):
        tell(clock, me, table, kind)

    assert [headers["Urgency"] for headers in web_push.requests] == ["high", "normal"]


def test_a_signature_is_used_for_hours_and_never_after_its_end(clock, me, web_push):
    channel = web_push.add(me)
    for hours in (0, 1, 4, 8):
        clock.skip(hours=hours)
        me.call("POST", f"/me/channels/{channel['id']}/test")
        clock.run()

    *early, late = [headers["Authorization"] for headers in web_push.requests]
    assert len(web_push.messages) == 4
    assert len(set(early)) == 1
    assert late not in early


def test_a_refused_signature_is_logged_for_the_operator(clock, me, web_push, caplog):
    web_push.add(me)
    web_push.mood = (403, {"reason": "BadJwtToken"})
    tell(clock, me, None, Kind.TEST)

    assert "refused the site's VAPID signature" in caplog.text
    assert Channel.objects.get().enabled


def test_a_changed_subscription_keeps_its_channel_even_once_dropped(clock, me, web_push):
    old = web_push.add(me)
    me.call("PATCH", f"/me/channels/{old['id']}", {"name": "Laptop", "kinds": {"your_turn": False}})
    Channel.objects.update(address=f"{web_push.url}/old")
    web_push.mood = "gone"
    tell(clock, me, None, Kind.TEST)
    web_push.mood = "well"

    new = me.call("PUT", RENEW, web_push.subscription())
    open_table(me, "Attic")
    clock.run(seconds=60)

    assert (new["id"], new["name"], new["enabled"]) == (old["id"], "Laptop", True)
    assert [push["kind"] for push in web_push.messages] == ["game_started"]


def test_a_changed_subscription_turns_nothing_on_that_the_player_did_not(me, person, web_push):
    channel = web_push.add(me)
    me.call("PATCH", f"/me/channels/{channel['id']}", {"enabled": False})

    assert code(person().send("PUT", RENEW, web_push.subscription())) == (404, "not_found")
    assert not me.call("PUT", RENEW, web_push.subscription())["enabled"]


def test_the_latest_push_to_an_app_names_every_turn_that_still_waits(clock, me, fcm):
    fcm.add(me)
    attic = open_table(me, "Attic")
    clock.run(seconds=60)
    barn = open_table(me, "Barn")
    clock.run(seconds=60)
    turn = me.call("GET", f"/tables/{attic}")["turns"][0]
    me.call("POST", f"/tables/{attic}/moves", {"turn": turn["id"], "pick": turn["options"][:3]})
    tell(clock, me, barn, Kind.YOUR_TURN)

    news = [push for push in fcm.messages if push["data"]["kind"] != "turn_over"]
    _, both, last = [push["notification"] for push in news]
    assert both["title"] == "Your turn at Barn (and news from 1 more table)"
    assert "Your turn at Attic" in both["body"]
    assert last == {"title": "Your turn at Barn", "body": ""}
    assert [push["apns"]["payload"]["aps"]["badge"] for push in news] == [1, 2, 1]
    assert len({push["android"]["notification"]["tag"] for push in news}) == 3


def test_an_iphone_gets_a_sound_and_a_push_that_lasts_a_day(clock, me, fcm):
    fcm.add(me)
    tell(clock, me, None, Kind.TEST)

    [push] = fcm.messages
    assert push["apns"]["payload"] == {"aps": {"sound": "default"}}
    assert int(push["apns"]["headers"]["apns-expiration"]) == time.time() + 24 * 3600


def test_fcm_is_left_alone_for_a_minute_once_its_quota_is_spent(clock, me, fcm, caplog):
    fcm.add(me)
    open_table(me, "Attic")
    fcm.mood = fcm_error(429, "RESOURCE_EXHAUSTED", "QUOTA_EXCEEDED")
    clock.run(seconds=60)
    fcm.mood = "well"

    clock.run(seconds=59)
    assert not fcm.messages
    clock.run(seconds=1)
    assert len(fcm.messages) == 1
    assert "QUOTA_EXCEEDED" in caplog.text


@pytest.mark.parametrize(
    ("host", "format_"),
    [
        ("discord.com", "discord"),
        ("ptb.discord.com", "discord"),
        ("Canary.DiscordApp.com.", "discord"),
        ("hooks.slack-gov.com", "slack"),
        ("notdiscord.com", "standard"),
        ("discord.com.example.org", "standard"),
    ],
)
def test_a_chat_is_known_by_its_domain(me, host, format_):
    """Adding a webhook neither looks its name up nor calls it."""
    channel = me.call("POST", "/me/channels/webhook", {"url": f"https://{host}/api/webhooks/1/a"})

    assert channel["format"] == format_
