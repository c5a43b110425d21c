"""What clients send to open, find, join and play at tables."""

from typing import Any

from rest_framework import serializers

from common.rest.examples import example
from common.rest.inputs import Body, Line, Query, Word, Words
from common.rest.paging import PageQuery
from games.api import fields
from games.bots import LEVELS
from games.models import Status, Table, Visibility
from games.rules.cards import SEATS
from games.rules.errors import BadRules
from games.rules.house import Rules
from games.state import join_codes
from games.state.presets import PRESETS
from players.api.fields import TimeZone

MOST_PREPARED_DEALS = 48
LONGEST_TURN_SECONDS = 14 * 24 * 60 * 60
LAST_SEQ = 2**31 - 1


@example({"entropy": "north7"})
class EntropySerializer(Body):
    entropy = fields.entropy()


@example({"rules": {"target_score": 50}, "memory_aid": False})
class TermsSerializer(Body):
    name = Line(max_length=80, required=False, allow_blank=True)
    visibility = Word(Visibility.values, required=False, help_text="`private` unless given.")
    preset = Word(
        list(PRESETS), required=False, help_text="Where `rules` and the clock start from."
    )
    rules = fields.HouseRulesSerializer(required=False)
    turn_seconds = serializers.IntegerField(
        min_value=5, max_value=LONGEST_TURN_SECONDS, required=False, allow_null=True
    )
    pause_weekends = serializers.BooleanField(required=False)
    time_zone = TimeZone(required=False, help_text="Whose weekends count; yours unless given.")
    hints = serializers.BooleanField(
        required=False,
        allow_null=True,
        help_text="Unless given, allowed only if one person plays. Hints make a table unrated.",
    )
    memory_aid = serializers.BooleanField(
        required=False, help_text="On unless given: players are shown which cards have gone."
    )
    rated = serializers.BooleanField(
        source="may_be_rated",
        required=False,
        help_text="False keeps the table unrated. Otherwise it is rated if it qualifies.",
    )


def table_columns(terms: dict[str, Any], table: Table) -> dict[str, Any]:
    """A table's new values. What the terms leave out comes from their preset, or else stays."""
    name = terms.get("preset", table.preset)
    start = {"rules": table.rules, "turn_seconds": table.turn_seconds}
    if "preset" in terms:
        start = {"rules": PRESETS[name].rules.to_json(), "turn_seconds": PRESETS[name].turn_seconds}
    try:
        rules = Rules.from_json(start["rules"] | terms.get("rules", {}))
    except BadRules as error:
        raise serializers.ValidationError({"rules": error.errors}) from error
    columns = start | terms | {"rules": rules.to_json()}
    preset = PRESETS.get(name)
    unchanged = preset and (rules, columns["turn_seconds"]) == (preset.rules, preset.turn_seconds)
    special = table.deals or terms.get("pause_weekends", table.pause_weekends)
    return columns | {"preset": name if unchanged and not special else ""}


@example({"name": "Friday", "preset": "week", "rules": {"jack_of_diamonds": -10}, "bots": ["easy"]})
class NewTableSerializer(EntropySerializer, TermsSerializer):
    bots = serializers.ListField(
        child=Word(LEVELS), max_length=SEATS - 1, required=False, help_text="For the last seats."
    )
    deals = fields.Deals(
        max_length=MOST_PREPARED_DEALS,
        required=False,
        help_text="Prepared deals for the first rounds: the hands by seat.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        columns = table_columns({"preset": "classic"} | attrs, Table(deals=attrs.get("deals")))
        return columns | {"rules": Rules.from_json(columns["rules"])}


@example({"entropy": "east42"})
class SittingDownSerializer(EntropySerializer):
    despite_block = serializers.BooleanField(
        required=False, help_text="Sit down although somebody whom you have blocked is there."
    )


@example({"invite": "4be07c91d2a85f3e6b10", "entropy": "east42"})
class JoinSerializer(SittingDownSerializer):
    invite = serializers.CharField(
        required=False, allow_blank=True, allow_null=True, help_text="Optional at a public table."
    )


@example({"code": "k7mx-42rh", "entropy": "east42"})
class JoinByCodeSerializer(SittingDownSerializer):
    code = serializers.CharField(
        max_length=300, help_text="In any case, with spaces or dashes, or as its `/join/` link."
    )

    def validate_code(self, typed: str) -> str:
        return join_codes.tidied(typed)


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
    status = Words(Status.values, required=False, help_text="Repeat it to take several.")


class InviteQuery(Query):
    invite = serializers.CharField(
        required=False, allow_blank=True, help_text="Lets a guest look before joining."
    )


class EventsQuery(InviteQuery):
    after = serializers.IntegerField(
        min_value=0, max_value=LAST_SEQ, default=0, help_text="The last `seq` that you have."
    )
