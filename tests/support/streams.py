"""Reading server-sent events and WebSockets, as a client would."""

import json
from contextlib import contextmanager
from typing import NamedTuple

from websockets.sync.client import connect


class Message(NamedTuple):
    name: str | None
    id: str | None
    data: dict


def parse(lines):
    fields = {}
    for line in lines:
        if line:
            key, _, value = line.partition(": ")
            fields[key] = value
            continue
        if "data" in fields:
            yield Message(fields.get("event"), fields.get("id"), json.loads(fields["data"]))
        fields = {}


class Stream:
    def __init__(self, response):
        self.response = response
        self.messages = parse(self._lines())
        #: What a client would send as Last-Event-ID.
        self.last_id = None

    def _lines(self):
        heartbeats = 0
        for line in self.response.iter_lines():
            heartbeats += line.startswith(":")
            assert heartbeats < 3, "waited in vain"
            yield line

    def next(self):
        message = next(self.messages)
        self.last_id = message.id or self.last_id
        return message

    def take(self, count):
        return [self.next() for _ in range(count)]

    def until(self, *names):
        """The next message with one of these names."""
        while (message := self.next()).name not in names:
            pass
        return message

    def events(self, count):
        return [message.data for message in self.take(count)]

    def rest(self):
        """All that comes until the server ends the stream."""
        return list(self.messages)


@contextmanager
def listen(http, path, last_id=None, **params):
    headers = {} if last_id is None else {"Last-Event-ID": str(last_id)}
    with http.stream("GET", path, params=params, headers=headers) as response:
        assert response.status_code == 200, response.read()
        assert response.headers["content-type"] == "text/event-stream"
        yield Stream(response)


class Socket(Stream):
    def __init__(self, connection):
        self.connection, self.last_id = connection, None
        self.messages = self._messages()

    def _messages(self):
        heartbeats = 0
        for frame in map(json.loads, self.connection):
            heartbeats += not frame
            assert heartbeats < 3, "waited in vain"
            yield from (Message(each["name"], each.get("id"), each["data"]) for each in frame)

    def ask(self, move):
        """Send a move, as an object or as it is, and return the server's answer to it."""
        self.connection.send(json.dumps(move) if isinstance(move, dict) else move)
        return self.until("moved", "refused")


@contextmanager
def open_socket(http, path, headers=None, **options):
    """The stream at `path`, with the token of the httpx client `http`."""
    address = str(http.base_url).replace("http", "ws", 1).rstrip("/") + path
    token = {key: value for key, value in http.headers.items() if key == "authorization"}
    with connect(
        address, additional_headers=token | (headers or {}), proxy=None, **options
    ) as line:
        yield Socket(line)
