"""Web Push (RFC 8030), encrypted for the one browser (RFC 8291)."""

import orjson
from pywebpush import WebPusher
from yarl import URL

from players.models.notices import Channel
from players.notices import vapid
from players.notices.message import Message
from players.notices.transports import http


def send(channel: Channel, message: Message) -> None:
    browser = WebPusher({"endpoint": channel.address, "keys": channel.keys})
    headers = {
        "Authorization": vapid.authorization(str(URL(channel.address).origin())),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(http.PUSH_SECONDS),
    }
    if table_id := message.first.notice.table_id:
        # While the device is off, later news of a table replaces the earlier.
        headers["Topic"] = table_id.hex
    body = browser.encode(orjson.dumps(message.brief()))["body"]
    http.post(channel.address, body, headers).check(gone=(404, 410))
