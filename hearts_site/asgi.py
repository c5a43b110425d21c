"""The web application. Django runs as WSGI on a few threads, which costs less than its ASGI."""

import gc
import os
from typing import Any

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hearts_site.settings")
wsgi: Any = get_wsgi_application()

from games.stream.app import Streams  # noqa: E402
from hearts_site.monitoring import heartbeat  # noqa: E402
from hearts_site.server.bodies import WholeBodies  # noqa: E402
from hearts_site.server.sockets import Sockets  # noqa: E402
from hearts_site.server.threads import Threads  # noqa: E402

threads = Threads(wsgi)
application = Sockets(Streams(WholeBodies(threads)), threads)
heartbeat.start()

# Run the garbage collector less: what is loaded by now is never freed, and most of what a request
# makes is freed by reference counting.
gc.freeze()
gc.set_threshold(10_000)
