"""`Idempotency-Key`: a request that creates something can be sent twice, and creates one."""

import hashlib
from collections.abc import Callable

import orjson
from django.db import transaction
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from games.models import IdempotencyKey
from games.problems import KeyReused
from players.authentication import caller
from players.rest.problems import Invalid

HEADER = "Idempotency-Key"
LONGEST_KEY = 255
PARAMETER = OpenApiParameter(
    HEADER, str, "header", description="Any unique text. Repeat it when you repeat the request."
)


def once(request: Request, create: Callable[[], object]) -> str:
    """The id that `create` returns, or returned when this request was first sent."""
    key = request.headers.get(HEADER, "").strip()
    if not key:
        return str(create())
    if len(key) > LONGEST_KEY or not key.isprintable():
        raise Invalid({HEADER: [_("Must be at most %d printable characters.") % LONGEST_KEY]})
    sent = orjson.dumps([request.path.lower(), request.data], option=orjson.OPT_SORT_KEYS)
    fingerprint = hashlib.sha256(sent).hexdigest()
    with transaction.atomic():
        # A twin that arrives meanwhile waits here, on the unique key, until this one commits.
        used, first_time = IdempotencyKey.objects.get_or_create(
            {"fingerprint": fingerprint}, player=caller(request), key=key
        )
        if first_time:
            used.created_id = str(create())
            used.save(update_fields=["created_id"])
    if used.fingerprint != fingerprint:
        raise KeyReused
    return used.created_id
