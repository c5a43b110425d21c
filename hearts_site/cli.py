"""The `hearts` command, which is manage.py under another name."""

import os
import signal
import sys

#: These run without settings, so they start fast and create no data folder.
OFFLINE_COMMANDS = {"arena", "bot", "connect", "train", "verify"}


def main() -> None:
    try:
        _run()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def _run() -> None:
    # These take a moment to import, and Ctrl-C may come during it.
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line, load_command_class
    from django.db import OperationalError

    command = sys.argv[1] if sys.argv[1:] else "help"
    if command in OFFLINE_COMMANDS:
        os.environ.pop("DJANGO_SETTINGS_MODULE", None)
        load_command_class("games", command).run_from_argv(sys.argv)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hearts_site.settings")
    try:
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"hearts: {error}")
    except OperationalError as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"hearts: Cannot use the database: {error}")
