"""Reading what a client sent."""

import unicodedata
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request


class Body(serializers.Serializer[Any]):
    """A JSON object in which an unknown key is refused by name."""

    @classmethod
    def read(cls, request: Request) -> dict[str, Any]:
        return _validated(cls(data=request.data or {}, context={"request": request}))

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict) and (unknown := [key for key in data if key not in self.fields]):
            raise serializers.ValidationError(
                {key: [_("There is no such field.")] for key in unknown}
            )
        return super().to_internal_value(data)


class Query(serializers.Serializer[Any]):
    """A query string. Unknown keys are ignored, since proxies and caches add their own."""

    @classmethod
    def read(cls, request: Request) -> dict[str, Any]:
        return _validated(cls(data=request.query_params.dict(), context={"request": request}))


def _validated(serializer: serializers.Serializer[Any]) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


class Line(serializers.CharField):
    """One line of text in any script, kept as typed apart from spaces at its ends."""

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        if any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in text):
            raise serializers.ValidationError(_("Must be one line, with no control characters."))
        return text


class Word(serializers.ChoiceField):
    """One of a few lower-case words, in any letter case."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, str) and (word := data.strip().lower()) in self.choices:
            return word
        words = ", ".join(self.choices)
        raise serializers.ValidationError(_("Must be one of: %(words)s.") % {"words": words})
