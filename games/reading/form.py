"""What follows from a table's players, partners and card values, so that no client works it out."""

from functools import lru_cache

from games.rules.house import Rules
from games.rules.sight import Json


@lru_cache
def form_of(rules: Rules) -> Json:
    """The answer is shared between callers, so it must not be changed."""
    return {"standard": rules.is_standard_form} | rules.form.to_json()
