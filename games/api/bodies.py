"""What clients send."""

from rest_framework import serializers

from games.api import fields
from games.bots import LEVELS
from games.models import Status, Visibility
from games.rules.cards import SEATS
from games.rules.house import Rules
from players.rest.inputs import Body, Line, Query, Word
from players.rest.paging import PageQuery

MOST_PREPARED_DEALS = 48
LONGEST_TURN_SECONDS = 14 * 24 * 60 * 60


class NewTableSerializer(Body):
    name = Line(max_length=80, required=False, allow_blank=True)
    visibility = Word(Visibility.values, required=False, help_text="`private` unless given.")
    rules = fields.HouseRulesSerializer(default=Rules)
    bots = serializers.ListField(
        child=Word(LEVELS), max_length=SEATS - 1, required=False, help_text="For the last seats."
    )
    turn_seconds = serializers.IntegerField(
        min_value=5, max_value=LONGEST_TURN_SECONDS, required=False, allow_null=True
    )
    deals = serializers.ListField(
        child=fields.Deal(),
        max_length=MOST_PREPARED_DEALS,
        required=False,
        help_text="Prepared deals for the first rounds: the hands by seat.",
    )
    entropy = fields.entropy()


class JoinSerializer(Body):
    invite = serializers.CharField(required=False, help_text="Optional at a public table.")
    entropy = fields.entropy()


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
        min_value=0, max_value=2**31 - 1, default=0, help_text="The last `seq` that you have."
    )
