import argparse
import json
import logging
import os
import random
import sys
import time
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import drill
from benchmarks.drill.running import dealt, run
from benchmarks.drill.upheavals import GREAT
from tests.postgres import Postgres

parser = argparse.ArgumentParser("python -m benchmarks.drill", description=drill.__doc__)
parser.formatter_class = argparse.RawDescriptionHelpFormatter
parser.add_argument("--events", type=int, default=5000)
parser.add_argument("--rounds", type=int, default=4, help="each has one great upheaval")
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--postgres", action="store_true")
parser.add_argument("--keep", type=Path, help="a new folder to leave the data and the log in")
options, started = parser.parse_args(), time.monotonic()
logging.basicConfig(format="%(asctime)s %(message)s")
logging.getLogger(drill.__name__).setLevel(logging.INFO)
with ExitStack() as stack:
    jobs_url = stack.enter_context(Postgres()).url if options.postgres else None
    folder = options.keep or Path(stack.enter_context(TemporaryDirectory()))
    rounds = list(islice(dealt(GREAT, random.Random(options.seed)), options.rounds))
    result = run(folder, options.events, rounds, jobs_url, options.seed)
result |= {"seconds": round(time.monotonic() - started), "load": round(os.getloadavg()[1], 1)}
print(json.dumps(result, indent=2))
sys.exit(bool(result["wrong"]))
