"""The cache that all processes share."""

import logging
import time
from functools import partialmethod
from typing import Any

from django.core.cache import caches
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)

REST_SECONDS = 5


class SharedCache(RedisCache):
    """Redis, and while that is down or frozen, this process's own memory."""

    # On the class, since Django makes an instance for each thread.
    resting_until = 0.0

    def _call(self, method: str, *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= SharedCache.resting_until:
            try:
                return getattr(super(), method)(*args, **kwargs)
            except RedisError as error:
                # Resting spares the calls that follow from waiting out the timeout one by one.
                SharedCache.resting_until = time.monotonic() + REST_SECONDS
                logger.warning("The cache is kept in this process until Redis answers: %s", error)
        return getattr(caches["local"], method)(*args, **kwargs)

    add = partialmethod(_call, "add")
    get = partialmethod(_call, "get")
    set = partialmethod(_call, "set")
    incr = partialmethod(_call, "incr")
    delete = partialmethod(_call, "delete")
