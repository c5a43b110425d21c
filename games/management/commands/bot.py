import sys
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.bots import LEVELS
from games.bots.lines import answer_line
from games.rules.errors import Malformed


class Command(BaseCommand):
    help = "Read one view a line on standard input, and write a bot's move for each."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("level", type=str.lower, choices=LEVELS)
        parser.add_argument("--seed", type=int, default=0, help="the bot's own luck (default 0)")

    def handle(self, *args: Any, level: str, seed: int, **options: Any) -> None:
        # Ctrl-C, or a reader that has gone away, is an ordinary way for a filter to end.
        with suppress(BrokenPipeError, KeyboardInterrupt):
            for number, line in enumerate(sys.stdin.buffer, start=1):
                if not line.decode("utf-8-sig", "replace").strip():
                    continue
                try:
                    self.stdout.write(answer_line(level, line, seed))
                except Malformed as error:
                    raise CommandError(f"Line {number}: {error}") from error
                self.stdout.flush()
