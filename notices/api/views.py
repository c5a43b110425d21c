"""A player's channels and quiet hours."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView
from yarl import URL

from common import limits
from common.rest.paging import PageQuery, paginate_list
from common.rest.problems import NotFound, Problem, refuses
from notices import channels, clearing, outbox, vapid
from notices.api import bodies, shapes
from notices.channels import TooManyChannels
from notices.models import Channel, QuietHours
from players.authentication import caller, current_token
from players.models import Player

#: A subdomain counts too: Discord's test builds hand out URLs at `ptb.` and `canary.`.
CHATS = {
    "discord.com": Channel.Format.DISCORD,
    "discordapp.com": Channel.Format.DISCORD,
    "hooks.slack.com": Channel.Format.SLACK,
    "hooks.slack-gov.com": Channel.Format.SLACK,
}


class FcmNotSetUp(Problem):
    status, code = 409, "fcm_not_set_up"
    detail = _("This site does not send notices to apps.")


class Push(APIView):
    authentication_classes = ()
    permission_classes = ()

    @extend_schema("get_push", responses=shapes.PushSerializer)
    def get(self, request: Request) -> Response:
        """What a device must know before it asks for pushes."""
        fcm = bool(settings.FCM_CREDENTIALS)
        return Response({"vapid_public_key": vapid.public_key(), "fcm": fcm})


class Channels(APIView):
    @extend_schema("list_channels", parameters=[PageQuery], responses=shapes.ChannelPageSerializer)
    def get(self, request: Request) -> Response:
        """The ways in which I am told. A verified e-mail address is one by itself."""
        mine = channels.of(caller(request)).order_by("created_at")
        return paginate_list(request, [shapes.show(channel) for channel in mine])


def _add(request: Request, type_: Channel.Type, **columns: Any) -> Channel:
    limits.spend("channels", caller(request).id)
    return channels.add(caller(request), type_, **columns)


class WebPushChannels(APIView):
    @extend_schema(
        "add_web_push",
        request=bodies.NewWebPushSerializer,
        responses={201: shapes.ChannelSerializer},
    )
    @refuses(TooManyChannels)
    def post(self, request: Request) -> Response:
        """Push to this browser until it signs out. Adding it again is harmless."""
        body = bodies.NewWebPushSerializer.read(request)
        body.pop("expirationTime", None)
        token = current_token(request)
        channel = _add(request, Channel.Type.WEB_PUSH, token=token, **body)
        if token and token.session_id and not channel.name:
            channels.change(channel, name=token.device)
        return Response(shapes.show(channel), 201)

    @extend_schema(
        "renew_web_push", request=bodies.NewWebPushSerializer, responses=shapes.ChannelSerializer
    )
    @refuses(NotFound)
    def put(self, request: Request) -> Response:
        """The browser has changed its subscription: move this device's channel to the new one.

        The channel keeps its id and preferences. A device that has none is not given one.
        """
        body = bodies.NewWebPushSerializer.read(request)
        body.pop("expirationTime", None)
        limits.spend("channels", caller(request).id)
        if channel := channels.renew(caller(request), current_token(request), **body):
            return Response(shapes.show(channel))
        raise NotFound


class FcmChannels(APIView):
    @extend_schema(
        "add_fcm", request=bodies.NewFcmSerializer, responses={201: shapes.ChannelSerializer}
    )
    @refuses(TooManyChannels, FcmNotSetUp)
    def post(self, request: Request) -> Response:
        """Push to this app until it signs out. Adding it again is harmless."""
        body = bodies.NewFcmSerializer.read(request)
        if not settings.FCM_CREDENTIALS:
            raise FcmNotSetUp
        channel = _add(request, Channel.Type.FCM, token=current_token(request), **body)
        return Response(shapes.show(channel), 201)


class WebhookChannels(APIView):
    @extend_schema(
        "add_webhook",
        request=bodies.NewWebhookSerializer,
        responses={201: shapes.WebhookSerializer},
    )
    @refuses(TooManyChannels)
    def post(self, request: Request) -> Response:
        """Post my notices to a URL. Adding it again is harmless, and shows the secret again."""
        body = bodies.NewWebhookSerializer.read(request)
        body.setdefault("format", _format_for(body["address"]))
        channel = _add(request, Channel.Type.WEBHOOK, **body)
        return Response(shapes.show(channel) | {"secret": channel.keys["secret"]}, 201)


def _format_for(address: str) -> Channel.Format:
    host = f".{URL(address).raw_host}".rstrip(".")
    formats = (format_ for domain, format_ in CHATS.items() if host.endswith(f".{domain}"))
    return next(formats, Channel.Format.STANDARD)


def _own(request: Request, channel_id: UUID) -> Channel:
    if channel := channels.of(caller(request)).filter(id=channel_id).first():
        return channel
    raise NotFound


class OneChannel(APIView):
    @extend_schema("get_channel", responses=shapes.ChannelSerializer)
    def get(self, request: Request, channel_id: UUID) -> Response:
        """One channel, and how the last attempt on it went."""
        return Response(shapes.show(_own(request, channel_id)))

    @extend_schema(
        "change_channel", request=bodies.ChannelChangeSerializer, responses=shapes.ChannelSerializer
    )
    def patch(self, request: Request, channel_id: UUID) -> Response:
        """Rename a channel, turn it on or off, or choose the kinds of notice that it carries."""
        channel = _own(request, channel_id)
        channels.change(channel, **bodies.ChannelChangeSerializer.read(request))
        return Response(shapes.show(channel))

    @extend_schema("remove_channel", responses={204: None})
    def delete(self, request: Request, channel_id: UUID) -> Response:
        """Remove a channel. The one for e-mail stays in the list, turned off."""
        channels.remove(_own(request, channel_id))
        return Response(status=204)


class ChannelTest(APIView):
    @extend_schema("test_channel", request=None, responses={202: None})
    def post(self, request: Request, channel_id: UUID) -> Response:
        """Send a test, even in quiet hours. It then shows in `delivered_at` or `error`."""
        channel = _own(request, channel_id)
        limits.spend("channels", channel.player_id)
        outbox.send_test(channel)
        return Response(status=202)


class DismissedPushes(APIView):
    @extend_schema("dismiss_pushes", request=bodies.DismissalSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Say that this device no longer shows these pushes, so that none is sent to clear them."""
        clearing.dismiss(current_token(request), **bodies.DismissalSerializer.read(request))
        return Response(status=204)


class MyQuietHours(APIView):
    @extend_schema("get_quiet_hours", responses=shapes.QuietHoursSerializer)
    def get(self, request: Request) -> Response:
        """The part of each day in which my notices wait."""
        return _quiet_hours(caller(request))

    @extend_schema(
        "set_quiet_hours",
        request=bodies.NewQuietHoursSerializer,
        responses=shapes.QuietHoursSerializer,
    )
    def put(self, request: Request) -> Response:
        """Set quiet hours, in my own time zone. They may run over midnight."""
        hours = bodies.NewQuietHoursSerializer.read(request)
        QuietHours.objects.update_or_create(player=caller(request), defaults=hours)
        outbox.release(caller(request))
        return _quiet_hours(caller(request))

    @extend_schema("remove_quiet_hours", responses={204: None})
    def delete(self, request: Request) -> Response:
        """Be told at any hour. Notices that were waiting for the quiet to end go now."""
        QuietHours.objects.filter(player=caller(request)).delete()
        outbox.release(caller(request))
        return Response(status=204)


def _quiet_hours(player: Player) -> Response:
    hours = QuietHours.objects.filter(player=player).first()
    start, end = (f"{hours.start:%H:%M}", f"{hours.end:%H:%M}") if hours else (None, None)
    return Response({"start": start, "end": end, "time_zone": player.time_zone})
