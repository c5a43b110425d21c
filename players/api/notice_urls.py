from django.urls import path

from players.api import notices
from players.api.notice_pages import unsubscribe

urlpatterns = [
    path("push", notices.Push.as_view()),
    path("me/channels", notices.Channels.as_view()),
    path("me/channels/web-push", notices.WebPushChannels.as_view()),
    path("me/channels/fcm", notices.FcmChannels.as_view()),
    path("me/channels/webhook", notices.WebhookChannels.as_view()),
    path("me/channels/<id:channel_id>", notices.OneChannel.as_view()),
    path("me/channels/<id:channel_id>/test", notices.ChannelTest.as_view()),
    path("me/quiet-hours", notices.MyQuietHours.as_view()),
    path("unsubscribe/<str:key>", unsubscribe, name="unsubscribe"),
]
