from django.urls import path

from notices.api import views
from notices.api.pages import unsubscribe

urlpatterns = [
    path("push", views.Push.as_view()),
    path("me/channels", views.Channels.as_view()),
    path("me/channels/web-push", views.WebPushChannels.as_view()),
    path("me/channels/fcm", views.FcmChannels.as_view()),
    path("me/channels/webhook", views.WebhookChannels.as_view()),
    path("me/channels/<id:channel_id>", views.OneChannel.as_view()),
    path("me/channels/<id:channel_id>/test", views.ChannelTest.as_view()),
    path("me/dismissed-pushes", views.DismissedPushes.as_view()),
    path("me/quiet-hours", views.MyQuietHours.as_view()),
    path("unsubscribe/<str:key>", unsubscribe, name="unsubscribe"),
]
