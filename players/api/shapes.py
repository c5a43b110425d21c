"""The shapes of answers, for the schema."""

from typing import Any

from rest_framework import serializers


class PlayerSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()


class SignedInSerializer(serializers.Serializer[Any]):
    token = serializers.CharField(help_text="Send it as `Authorization: Bearer TOKEN`.")
    player = PlayerSerializer()
