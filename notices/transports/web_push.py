"""Web Push (RFC 8030), encrypted for the one browser (RFC 8291)."""

import logging

import orjson
from pywebpush import WebPusher
from yarl import URL

from notices import vapid
from notices.message import TURN_KINDS, Message
from notices.models import Channel, Kind
from notices.transports import http

logger = logging.getLogger(__name__)


def send(channel: Channel, message: Message) -> None:
    brief = message.brief()
    browser = WebPusher({"endpoint": channel.address, "keys": channel.keys})
    headers = {
        "Authorization": vapid.authorization(str(URL(channel.address).origin())),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(http.PUSH_SECONDS),
        # While the device is off, a push replaces the one that waits under the same topic.
        "Topic": message.tag,
        # A phone that is saving power wakes only for a push of high urgency.
        "Urgency": "high" if brief["kind"] in (*TURN_KINDS, Kind.TEST) else "normal",
    }
    body = browser.encode(orjson.dumps(brief))["body"]
    reply = http.post(channel.address, body, headers)
    if reply.status in (401, 403):
        host = URL(channel.address).raw_host
        logger.warning("The push service at %s refused the site's VAPID signature.", host)
    reply.check(gone=(404, 410))
