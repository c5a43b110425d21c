"""Streams across processes, with Redis in trouble, at their limit, and when the server stops."""

import signal
import socket
from contextlib import ExitStack

import pytest
import redis

from games.stream.handover import MOST_STREAMS
from tests.support.people import Party, code, wait_until
from tests.support.service import kill
from tests.support.streams import listen


@pytest.mark.redis
def test_a_stream_hears_another_process_and_outlasts_a_frozen_and_a_dead_redis(service):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = service.environment["REDIS_URL"] = f"redis://127.0.0.1:{port}"
    client = service.enter_context(redis.Redis.from_url(url))

    def start_redis():
        process = service.start(f"redis-server --bind 127.0.0.1 --port {port} --save ''")
        wait_until(lambda: "Ready to accept" in process.log.read_text())
        return process

    def subscribed():
        return client.pubsub_numsub("hearts:news")[0][1] == 2

    server = start_redis()
    service.serve()
    party = Party(service.person)
    north = party.people[0]
    there = service.http(service.serve("hearts serve --web-only").url)
    there.headers = north.http.headers

    def passes(seat):
        party.people[seat].move(party.id, party.turn(seat))
        return table.next().data["seat"] == mine.next().data["event"]["seat"] == seat

    with (
        listen(there, f"{party.path}/stream", party.view()["seq"]) as table,
        listen(there, "/stream") as mine,
    ):
        mine.next()
        wait_until(subscribed)
        assert passes(0)

        server.send_signal(signal.SIGSTOP)
        assert passes(1)

        kill(server)
        opened = north.create()
        assert mine.next().data["table"] == opened["id"]

        start_redis()
        wait_until(subscribed)
        assert passes(2)


def test_streams_are_limited_for_each_player_and_end_cleanly_on_ctrl_c(service):
    origin = "https://app.example.org"
    service.environment |= {"HEARTS_THROTTLE": "true", "HEARTS_CORS_ORIGINS": origin}
    server = service.serve()
    me, other = service.person(), service.person()
    me.http.headers["Origin"] = origin

    with ExitStack() as stack:
        streams = [stack.enter_context(listen(me.http, "/stream")) for _ in range(MOST_STREAMS)]
        refusal = me.send("GET", "/stream")
        assert code(refusal) == (429, "throttled")
        assert int(refusal.headers["Retry-After"]) > 0
        for response in (refusal, streams[0].response):
            assert response.headers["Access-Control-Allow-Origin"] == origin
        streams.append(stack.enter_context(listen(other.http, "/stream")))

        def there_is_room():
            with me.http.stream("GET", "/stream") as response:
                return response.status_code == 200

        streams.pop(0).response.close()
        wait_until(there_is_room)

        server.send_signal(signal.SIGINT)
        # A stream that was cut off, not ended, would raise here.
        assert all([message.name for message in each.rest()] == ["ready"] for each in streams)
    assert server.wait(30) == 0
    assert "ERROR" not in service.output()
