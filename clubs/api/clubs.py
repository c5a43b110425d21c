"""Founding and joining clubs."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from clubs import club_access as access
from clubs.actions import clubs
from clubs.reading import clubs as reading
from common.rest.examples import example
from common.rest.inputs import Body, Line
from games.api import idempotency
from games.api.shapes import Shape
from players.authentication import caller


@example({"name": "Thursday Hearts"})
class NewClubSerializer(Body):
    name = Line(max_length=60)


@example({"invite": "4be07c91d2a85f3e6b10"})
class JoinClubSerializer(Body):
    invite = serializers.CharField(default="", allow_blank=True)


@example({"id": "7d0c1a52-3b0e-4a4f-9d55-0f6a1c2b9e11"})
class ClubSerializer(Shape):
    id = serializers.CharField()


class Clubs(APIView):
    @extend_schema("create_club", request=NewClubSerializer, responses={201: ClubSerializer})
    def post(self, request: Request) -> Response:
        """Found a club, and be its first organiser."""
        body, me = NewClubSerializer.read(request), caller(request)
        club_id = idempotency.once(request, lambda: clubs.create(me, **body).club_id)
        return Response(reading.view(access.member(UUID(club_id), me)), 201)


class Join(APIView):
    @extend_schema("join_club", request=JoinClubSerializer, responses=ClubSerializer)
    def post(self, request: Request, club_id: UUID) -> Response:
        """Become a member. Joining twice is harmless."""
        body = JoinClubSerializer.read(request)
        return Response(reading.view(clubs.join(club_id, caller(request), **body)))
