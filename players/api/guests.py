from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from players.api.shapes import SignedInSerializer
from players.models import NAME_LENGTH, Player, Token
from players.rest.inputs import Body, Line


class NewGuestSerializer(Body):
    name = Line(max_length=NAME_LENGTH, help_text="Shown at tables. It need not be unique.")


class Guests(APIView):
    authentication_classes = ()
    permission_classes = ()

    @extend_schema("create_guest", request=NewGuestSerializer, responses={201: SignedInSerializer})
    def post(self, request: Request) -> Response:
        """Become a player at once, with nothing but a name."""
        player = Player(**NewGuestSerializer.read(request))
        player.set_unusable_password()
        with transaction.atomic():
            player.save(force_insert=True)
            key = Token.issue(player)
        return Response({"token": key, "player": player.introduce()}, 201)
