import json
from argparse import ArgumentParser, ArgumentTypeError
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.bots.arena.match import Match
from games.bots.arena.players import BLINDFOLDS, Program, player_named
from games.bots.arena.results import Results, append
from games.bots.arguments import at_least
from games.rules.errors import Malformed
from games.rules.house import Rules

#: A program that has not made one legal move in so many deals is not going to play.
HOPELESS = 3


class Command(BaseCommand):
    help = "Play a duplicate match, in alternate seats, between levels or outside programs."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("first", help="a level, `random`, or in quotes a command that speaks as `hearts bot`")
        add("second", help="the same")
        length = parser.add_mutually_exclusive_group()
        length.add_argument("--deals", type=at_least(1), default=200, help="default 200")
        length.add_argument("--games", type=at_least(1), help="play whole games instead")
        add("--rules", type=_rules, default=Rules(), help="house rules, as JSON")
        add("--blind", choices=BLINDFOLDS, help="keep this from the second side")
        add("--seed", type=at_least(0), default=0, help="chooses the deals")
        add("--time-limit", type=at_least(1, 86_400), default=60, help="seconds for a move")
        add("--log", type=Path, help="save each result here, and go on from what is there")
        add("--records", type=Path, help="add the record of each play to this file")

    def handle(self, *args: Any, games: int | None, deals: int, **options: Any) -> None:
        if options["blind"] == "totals" and not games:
            raise CommandError("Single rounds start from zero: use --blind totals with --games.")
        if options["blind"] == "jack" and not options["rules"].jack_of_diamonds:
            raise CommandError("--blind jack needs --rules with a jack_of_diamonds.")
        records, log = options["records"], options["log"]
        if records and log and records.resolve() == log.resolve():
            raise CommandError("The log and the records must be two files.")
        try:
            first, second = (
                player_named(options[k], options["time_limit"]) for k in ("first", "second")
            )
            keep = partial(append, records) if records else None
            terms = options["rules"], options["seed"], bool(games), options["blind"]
            match = Match((first, second), *terms, keep)
            results = Results(match, log)
            self._play(match, results, games or deals)
        except (Malformed, OSError) as error:
            raise CommandError(str(error)) from error
        self.stdout.write("\n".join(results.summary()))
        if results.faults:
            raise CommandError("A contestant failed to move. The margin counts its forfeits.")

    def _play(self, match: Match, results: Results, count: int) -> None:
        done = results.by_deal
        programs = [side for side in match.sides if isinstance(side, Program)]
        try:
            for deal in tqdm(range(count), unit=" deals", disable=None):
                if deal in done and not done[deal].fault:
                    continue
                results.add(result := match.play(deal))
                if result.fault:
                    self.stderr.write(f"Deal {deal} has a forfeit: {result.fault}")
                    mute = not all(program.has_moved for program in programs)
                    if mute and deal + 1 >= HOPELESS and results.faults == len(done):
                        raise CommandError("No deal could be played.")
        except KeyboardInterrupt:
            self.stderr.write("Stopped early.")
        finally:
            for side in match.sides:
                side.close()


def _rules(text: str) -> Rules:
    try:
        given = json.loads(text)
        if not isinstance(given, dict):
            raise Malformed("Must be a JSON object.")
        return Rules.from_json(given)
    except ValueError as error:
        raise ArgumentTypeError(f'{error} (for example: {{"jack_of_diamonds": -10}})') from error
