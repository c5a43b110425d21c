"""What clients send to open, find, join and play at tables."""

from typing import Any

from rest_framework import serializers

from games.api import fields
from games.bots import LEVELS
from games.models import Status, Visibility
from games.presets import PRESETS
from games.rules.cards import SEATS
from games.rules.errors import BadRules
from games.rules.house import Rules
from players.api.fields import TimeZone
from players.rest.examples import example
from players.rest.inputs import Body, Line, Query, Word
from players.rest.paging import PageQuery

MOST_PREPARED_DEALS = 48
LONGEST_TURN_SECONDS = 14 * 24 * 60 * 60
LAST_SEQ = 2**31 - 1


@example({"entropy": "north7"})
class EntropySerializer(Body):
    entropy = fields.entropy()


@example({"name": "Friday", "preset": "days", "rules": {"jack_of_diamonds": -10}, "bots": ["easy"]})
class NewTableSerializer(EntropySerializer):
    name = Line(max_length=80, required=False, allow_blank=True)
    visibility = Word(Visibility.values, required=False, help_text="`private` unless given.")
    preset = Word(
        list(PRESETS), required=False, help_text="Where `rules` and the clock start from."
    )
    rules = fields.HouseRulesSerializer(required=False)
    bots = serializers.ListField(
        child=Word(LEVELS), max_length=SEATS - 1, required=False, help_text="For the last seats."
    )
    turn_seconds = serializers.IntegerField(
        min_value=5, max_value=LONGEST_TURN_SECONDS, required=False, allow_null=True
    )
    pause_weekends = serializers.BooleanField(required=False)
    time_zone = TimeZone(required=False, help_text="Whose weekends count; yours unless given.")
    hints = serializers.BooleanField(
        required=False, help_text="Unless given, allowed only if one person plays. Never if rated."
    )
    deals = serializers.ListField(
        child=fields.Deal(),
        max_length=MOST_PREPARED_DEALS,
        required=False,
        help_text="Prepared deals for the first rounds: the hands by seat.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        name = attrs.pop("preset", "classic")
        preset = PRESETS[name]
        try:
            rules = Rules.from_json(preset.rules.to_json() | attrs.get("rules", {}))
        except BadRules as error:
            raise serializers.ValidationError({"rules": error.errors}) from error
        table = {"turn_seconds": preset.turn_seconds} | attrs | {"rules": rules}
        unchanged = (rules, table["turn_seconds"]) == (preset.rules, preset.turn_seconds)
        if unchanged and not (attrs.get("deals") or attrs.get("pause_weekends")):
            table["preset"] = name
        return table


@example({"invite": "4be07c91d2a85f3e6b10", "entropy": "east42"})
class JoinSerializer(EntropySerializer):
    invite = serializers.CharField(
        required=False, allow_blank=True, allow_null=True, help_text="Optional at a public table."
    )


@example({"preset": "days"})
class QuickMatchSerializer(EntropySerializer):
    preset = Word(list(PRESETS), default="evening")


@example({"bot": "medium"})
class BotSerializer(Body):
    bot = Word(LEVELS)


@example({"turn": "3.2.0", "pick": ["4D"]})
class MoveSerializer(Body):
    turn = serializers.CharField(help_text="The `id` of one of your `turns`.")
    pick = serializers.ListField(
        child=serializers.CharField(), help_text="`count` of the turn's `options`."
    )


class TablesQuery(PageQuery):
    mine = serializers.BooleanField(required=False, help_text="My tables, not the public ones.")
    my_turn = serializers.BooleanField(required=False, help_text="Those that wait for me.")
    status = Word(Status.values, required=False)


class InviteQuery(Query):
    invite = serializers.CharField(
        required=False, allow_blank=True, help_text="Lets a guest look before joining."
    )


class EventsQuery(InviteQuery):
    after = serializers.IntegerField(
        min_value=0, max_value=LAST_SEQ, default=0, help_text="The last `seq` that you have."
    )
