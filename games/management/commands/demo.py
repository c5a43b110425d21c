from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from tqdm import trange

from games.actions.demo import Demo


class Command(BaseCommand):
    help = "Migrate, then add games that bots play to the end, and one that is left waiting."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--games", type=int, default=10, help="finished games (default: 10)")

    def handle(self, *args: Any, games: int, verbosity: int, **options: Any) -> None:
        if games < 1:
            raise CommandError("--games must be 1 or more.")
        call_command("migrate", verbosity=0, interactive=False)
        demo = Demo()
        for index in trange(games, unit="game", disable=not verbosity):
            demo.finished_game(index)
        demo.stuck_game()
        self.stdout.write(f"Games played: {games}. One more is left waiting for a player.")
        self.stdout.write("Run `hearts createsuperuser` and `hearts serve`, then open /admin/.")
