"""Play tables through faults, then check that nothing was lost, doubled or left stuck."""

import shutil
import signal
import sys
import tempfile
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from tests.faults import report, storm
from tests.faults.run import Options, Run
from tests.faults.tables import KINDS
from tests.support.service import Service

#: Rate limits are on, and one address may sign up only 300 players an hour.
MOST_TABLES = 200


def tables(text):
    if not len(KINDS) <= int(text) <= MOST_TABLES:
        raise ArgumentTypeError(f"must be from {len(KINDS)} to {MOST_TABLES}")
    return int(text)


def main():
    parser = ArgumentParser("python -m tests.faults", description=__doc__)
    parser.add_argument("--faults", type=int, default=Options.faults)
    parser.add_argument("--tables", type=tables, default=Options.tables)
    parser.add_argument("--seed", type=int, default=Options.seed)
    way = parser.add_mutually_exclusive_group()
    way.add_argument(
        "--no-sweeper", dest="sweeper", action="store_false", help="shows that a run can fail"
    )
    way.add_argument("--sqlite", action="store_true", help="`hearts serve` alone, not production")
    way.add_argument("--only", choices=storm.PRODUCTION, help="make faults of this kind alone")
    options = Options(**vars(parser.parse_args()))

    # The processes have sessions of their own, so they end only if this one unwinds.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folder = Path(tempfile.mkdtemp(prefix="hearts-faults-"))
    print(f"The logs are in {folder}, and stay there if the run fails.", file=sys.stderr)
    with Service(folder) as service:
        run = Run(service, options)
        run.play(tell=lambda line: print(line, file=sys.stderr))
        findings = list(run.findings())
    print(*report.lines(run), *findings, f"Findings: {len(findings)}", sep="\n")
    if findings:
        sys.exit(1)
    shutil.rmtree(folder)


main()
