"""The web application. Django runs as WSGI on a few threads, which costs less than its ASGI."""

import os
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hearts_site.settings")
wsgi: Any = get_wsgi_application()

from games.stream.app import Streams  # noqa: E402
from hearts_site.bodies import WholeBodies  # noqa: E402

application = Streams(WholeBodies(WSGIMiddleware(wsgi, workers=8)))
