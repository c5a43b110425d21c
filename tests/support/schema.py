import json
from functools import cache

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.settings import patched_settings


@cache
def exact_document():
    """The OpenAPI document before it is loosened for generators. Today's server keeps to it."""
    with patched_settings({"POSTPROCESSING_HOOKS": []}):
        return json.loads(json.dumps(SchemaGenerator().get_schema(public=True), default=str))
