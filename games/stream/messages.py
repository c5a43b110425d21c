"""What a stream sends, and its two forms: server-sent events, and the frames of a WebSocket."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

HEARTBEAT = b": heartbeat\n\n"


class Message(NamedTuple):
    #: JSON. The name and the id are plain words that need no escaping.
    data: bytes
    name: bytes = b""
    id: bytes = b""


#: Writes out the messages that are sent together. No messages make a heartbeat.
Framing = Callable[[Sequence[Message]], bytes]


def message(data: bytes, *, name: bytes = b"", id_: bytes = b"") -> bytes:
    """One server-sent event."""
    fields = ((b"event", name), (b"id", id_), (b"data", data))
    return b"".join(b"%s: %s\n" % field for field in fields if field[1]) + b"\n"


def as_events(messages: Sequence[Message]) -> bytes:
    return b"".join(message(data, name=name, id_=id_) for data, name, id_ in messages) or HEARTBEAT


def as_json(messages: Sequence[Message]) -> bytes:
    """A list of objects. A table's event, which as a server-sent event has no name, is `event`."""
    return b"[%s]" % b",".join(
        b'{"name":"%s",%s"data":%s}' % (name or b"event", b'"id":"%s",' % id_ if id_ else b"", data)
        for data, name, id_ in messages
    )
