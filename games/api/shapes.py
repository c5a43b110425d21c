"""The shapes of what `games.perspective` and `games.record` build, for the schema."""

from typing import Any

from rest_framework import serializers
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    IntegerField,
    ListField,
)

from games.api.fields import RulesSerializer, cards, numbers
from games.bots import LEVELS
from games.models import Status, Visibility
from games.rules.house import DIRECTIONS
from games.rules.replay import FORMAT
from players.api.shapes import PlayerSerializer
from players.rest.paging import Page


class Shape(serializers.Serializer[Any]):
    pass


class SeatSerializer(Shape):
    """A seat with neither a player nor a bot is free."""

    seat = IntegerField()
    player = PlayerSerializer(allow_null=True)
    bot = CharField(allow_null=True, help_text=f"The level: {', '.join(LEVELS)}.")
    total = IntegerField()


class DrawSerializer(Shape):
    cards = cards(help_text="By the seat in which each card's drawer now sits.")
    dealer = IntegerField()


class FairnessSerializer(Shape):
    commitment = CharField(help_text="The SHA-256 of the secret, in hex.")
    entropy = ListField(child=CharField())
    secret = CharField(allow_null=True, help_text="In hex, once the table has ended.")


class WaitSerializer(Shape):
    seat = IntegerField()
    round = IntegerField(allow_null=True)
    since = DateTimeField()
    deadline = DateTimeField(allow_null=True)


class TrickSerializer(Shape):
    leader = IntegerField()
    cards = cards(help_text="Clockwise from the leader.")
    winner = IntegerField(allow_null=True)


class DealtRound(Shape):
    number = IntegerField()
    dealer = IntegerField()
    passing = ChoiceField(DIRECTIONS.words)
    tricks = TrickSerializer(many=True)


class RoundSerializer(DealtRound):
    """A spectator gets no `hand`, `passed` or `received`. In play, the last trick is open."""

    phase = ChoiceField(["passing", "playing", "over"])
    hearts_broken = BooleanField()
    points = numbers(help_text="By seat: hearts and the queen taken, before any moon or bonus.")
    hand = cards(required=False)
    passed = cards(required=False)
    received = cards(required=False, help_text="Empty until all have passed.")


class TurnSerializer(Shape):
    """A decision that is open for you: pick `count` of `options`."""

    id = CharField()
    round = IntegerField(allow_null=True)
    action = ChoiceField(["seat", "pass", "play"])
    count = IntegerField()
    options = ListField(child=CharField())


class PublicFacts(Shape):
    id = CharField()
    name = CharField()
    status = ChoiceField(Status.values)
    prepared = BooleanField(help_text="The creator chose the first deals.")
    rules = RulesSerializer()
    seats = SeatSerializer(many=True)
    draw = DrawSerializer(allow_null=True)
    winners = numbers()
    fairness = FairnessSerializer()
    created_at = DateTimeField()


class TableSummarySerializer(PublicFacts):
    """The view without `rounds` and `turns`."""

    visibility = ChoiceField(Visibility.values)
    seq = IntegerField(help_text="The number of the latest event.")
    turn_seconds = IntegerField(allow_null=True)
    host = IntegerField(allow_null=True, help_text="The host's seat.")
    you = IntegerField(allow_null=True, help_text="Your seat; null for a spectator.")
    invite = CharField(required=False, help_text="Only for those with a seat.")
    rounds_scored = IntegerField()
    waiting = WaitSerializer(many=True, help_text="Everybody's open turns.")
    active_at = DateTimeField(help_text="The time of the latest event.")


class ViewSerializer(TableSummarySerializer):
    """A table as one seat, or a spectator, sees it."""

    rounds = RoundSerializer(many=True, help_text="The current batch: one for each board.")
    turns = TurnSerializer(many=True)


class TablePageSerializer(Page):
    results = TableSummarySerializer(many=True)


class RecordedRoundSerializer(DealtRound):
    prepared = BooleanField()
    hands = ListField(child=cards(), help_text="As dealt, by seat.")
    passes = ListField(child=cards(), help_text="By the seat that passed them.")
    scores = numbers()
    totals = numbers()


class RecordSerializer(PublicFacts):
    """The scored rounds with every card open. `hearts verify` checks it."""

    format = ChoiceField([FORMAT])
    rounds = RecordedRoundSerializer(many=True)
