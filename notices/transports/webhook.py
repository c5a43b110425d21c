"""Webhooks, signed as Standard Webhooks describes, with a body for a program or for a chat."""

import html
import re
from collections.abc import Callable
from typing import Any

from django.utils import timezone
from standardwebhooks.webhooks import Webhook

from common.names import isolated
from common.rest.codec import dumps
from notices.message import MOST_LINES, Message
from notices.models import Channel
from notices.transports import http

DISCORD_NO_PREVIEWS = 1 << 2


def send(channel: Channel, message: Message) -> None:
    body = dumps(BODIES[channel.format](channel, message))
    now = timezone.now()
    headers = {
        "Content-Type": "application/json",
        "webhook-id": message.id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(channel.keys["secret"]).sign(message.id, now, body.decode()),
    }
    # A chat answers 404 for a webhook that was deleted. Somebody's own server may do so by mishap.
    gone = (410,) if channel.format == Channel.Format.STANDARD else (404, 410)
    http.post(channel.address, body, headers).check(gone)


def _standard(channel: Channel, message: Message) -> dict[str, Any]:
    notices = [
        {
            "id": item.notice.id,
            "kind": item.notice.kind,
            "table": item.notice.table_id,
            "subject": item.notice.subject or None,
            "round": item.round,
            "deadline": item.deadline,
            "text": item.headline,
            "url": item.url,
        }
        for item in message.items
    ]
    return {
        "type": "notices",
        "timestamp": max(item.notice.owed_at for item in message.items),
        "data": {"player": channel.player.introduce(), "notices": notices},
    }


def _discord(channel: Channel, message: Message) -> dict[str, Any]:
    content = _chat(channel, message, lambda text: re.sub(r"[\\*_~`|<>\[\]#@:-]", r"\\\g<0>", text))
    return {"content": content, "allowed_mentions": {"parse": []}, "flags": DISCORD_NO_PREVIEWS}


def _slack(channel: Channel, message: Message) -> dict[str, Any]:
    text = _chat(channel, message, lambda text: html.escape(text, quote=False))
    return {"text": text, "mrkdwn": False, "unfurl_links": False}


def _chat(channel: Channel, message: Message, escape: Callable[[str], str]) -> str:
    """Friends often share a chat, so the text begins with whom it is for."""
    opening = f"{isolated(channel.player.get_full_name())}: {message.title}"
    lines = [f"{escape(opening)} {message.first.url}"]
    lines += [f"{escape(item.headline)} {item.url}" for item in message.items[1:MOST_LINES]]
    return "\n".join(lines)


BODIES: dict[str, Callable[[Channel, Message], dict[str, Any]]] = {
    Channel.Format.STANDARD: _standard,
    Channel.Format.DISCORD: _discord,
    Channel.Format.SLACK: _slack,
}
