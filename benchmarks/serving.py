"""`dst-it serve` as its clients see it: many clients, long dialogues, many domains, and memory.

    OMP_NUM_THREADS=1 python benchmarks/serving.py builtin --rows clients turns domains
    python benchmarks/serving.py builtin --rows memory --requests 10000 --dtype bfloat16

Options that it does not know, such as --dtype, go to the server. Dialogues are made up. No two begin alike, and the two
sides of a row that use the same ones get a server each, so neither gains from the other's caches.
"""

import argparse
import http.client
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
from tabulate import tabulate

from dst_it.tracking.serving import TOKEN_VARIABLE

GOODS = [
    *("desk", "bicycle", "pizza", "piano", "tent", "printer", "sofa", "camera", "kayak", "cake", "fridge", "guitar"),
    *("mattress", "laptop", "bouquet", "lawnmower", "telescope", "carpet", "aquarium", "suitcase", "drone", "ladder"),
    *("wardrobe", "scooter", "projector", "heater", "mirror", "trampoline", "barbecue", "violin"),
]
SLOTS = {
    "town": ("town to deliver the {} to", "Deliver the {} to {}.", ["Ghent", "Leeds", "Osaka", "Turin"]),
    "count": ("how many of the {} to order", "For the {} order, make it {} of them.", ["two", "3", "five", "12"]),
    "colour": ("colour of the {}", "I would like the {} in {}.", ["black", "white", "green", "red"]),
    "day": ("day on which the {} is delivered", "The {} should come on {}.", ["Monday", "Friday", "March 3rd"]),
    "buyer": ("name of the buyer of the {}", "Put the {} under the name {}.", ["Ann Lee", "Omar Haddad"]),
    "brand": ("brand of the {}", "The {} should be made by {}.", ["Norvik", "Altura", "Pemberly"]),
    "budget": ("the most to spend on the {}", "For the {} I can spend {}.", ["200 euros", "$950"]),
    "payment": ("how the {} is paid for", "I will pay for the {} by {}.", ["card", "cheque", "bank transfer"]),
    "hour": ("time at which the {} is delivered", "Bring the {} at {}.", ["9 am", "noon", "17:30"]),
    "voucher": ("voucher code for the {}", "My voucher for the {} is {}.", ["SPRING15", "XK-204"]),
}
PROMPTS = ["Noted. What else can I do for you?", "Certainly. Is there anything more?", "I have that. Please go on."]

Json = dict[str, Any]


def make_schema(domains: int, slots: int, mark: str = "") -> Json:
    return {
        good: {"slots": {name: mark + about.format(good) for name, (about, _, _) in list(SLOTS.items())[:slots]}}
        for good in GOODS[:domains]
    }


def make_dialogue(number: int, turns: int, domains: int, slots: int) -> list[Json]:
    """Each turn gives one slot of one domain a value, so that all turns are about the same work."""
    rng, made = random.Random(number), []
    for turn in range(turns):
        _, sentence, values = rng.choice(list(SLOTS.values())[:slots])
        system = rng.choice(PROMPTS) if turn else f"Call {number}: welcome to the shop."
        made.append({"system": system, "user": sentence.format(rng.choice(GOODS[:domains]), rng.choice(values))})
    return made


@dataclass(frozen=True)
class Server:
    port: int
    process: psutil.Process

    def track(self, **body: Any) -> Json:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("POST", "/track", json.dumps(body))
            response = connection.getresponse()
            reply = json.load(response)
        if response.status != 200:
            raise SystemExit(f"The server answered {response.status}: {reply}")
        return reply["state"]

    def converse(self, dialogue: list[Json], **body: Any) -> tuple[list[float], list[Json]]:
        """The seconds and the state of a request for each turn, each sent after the last one's reply."""
        seconds, states = [], []
        for end in range(1, len(dialogue) + 1):
            start = time.perf_counter()
            states.append(self.track(messages=dialogue[:end], **body))
            seconds.append(time.perf_counter() - start)
        return seconds, states


@contextmanager
def started(args: argparse.Namespace) -> Iterator[Server]:
    """A warmed-up server, whose own schema has 16 slots in 4 domains."""
    with tempfile.TemporaryDirectory() as folder:
        schema, log = Path(folder, "schema.json"), Path(folder, "log")
        schema.write_text(json.dumps(make_schema(4, 4)))
        words = [sys.executable, "-m", "dst_it", "serve", args.model, "--schema", str(schema), "--port", "0"]
        words += ["--max-requests", str(args.clients), *args.server_options]
        environment = {name: value for name, value in os.environ.items() if name != TOKEN_VARIABLE}
        with log.open("w") as errors, subprocess.Popen(words, stderr=errors, env=environment) as process:
            try:
                while not (address := re.search(r"Serving on http://127\.0\.0\.1:(\d+),", log.read_text())):
                    if process.poll() is not None:
                        raise SystemExit(log.read_text())
                    time.sleep(0.1)
                server = Server(int(address[1]), psutil.Process(process.pid))
                server.converse(make_dialogue(-1_000_000, 2, 4, 4))
                yield server
            finally:
                process.terminate()


def clients(args: argparse.Namespace) -> list[str]:
    dialogues = [make_dialogue(number, args.turns, 4, 4) for number in range(args.clients)]
    rates, states = [], []
    for count in (1, args.clients):
        with started(args) as server, ThreadPoolExecutor(count) as pool:
            start = time.perf_counter()
            states.append([state for _, each in pool.map(server.converse, dialogues) for state in each])
            rates.append(len(states[-1]) / (time.perf_counter() - start))
    same = sum(alone == shared for alone, shared in zip(*states, strict=True))
    measured = f"{rates[1]:.2f} against {rates[0]:.2f} turns/s; {same} of {len(states[0])} states the same"
    return [f"{args.clients} clients against one", measured, f"{rates[1] / rates[0]:.2f}", "at least 2"]


def turns(args: argparse.Namespace) -> list[str]:
    with started(args) as server:
        seconds = [server.converse(make_dialogue(n, args.last_turn, 4, 4))[0] for n in range(args.dialogues)]
    second, last = (statistics.median(each[turn] for each in seconds) for turn in (1, -1))
    measured = f"{last:.3f} against {second:.3f} s; the slowest turn took {max(map(max, seconds)):.3f} s"
    return [f"turn {args.last_turn} against turn 2", measured, f"{last / second:.2f}", "at most 1.5"]


def domains(args: argparse.Namespace) -> list[str]:
    dialogues, means = [make_dialogue(number, args.turns, 3, 10) for number in range(args.dialogues)], []
    for count in (3, 30):
        with started(args) as server:
            seconds = [server.converse(dialogue, schema=make_schema(count, 10))[0] for dialogue in dialogues]
        means.append(statistics.mean(turn for each in seconds for turn in each))
    measured = f"{means[1]:.3f} against {means[0]:.3f} s a turn"
    return ["30 domains of 10 slots against 3", measured, f"{means[1] / means[0]:.2f}", "at most 4"]


def memory(args: argparse.Namespace) -> list[str]:
    """Every request has a new dialogue and a new schema, of one turn and two slots."""

    def request(number: int) -> None:
        server.track(messages=make_dialogue(number, 1, 1, 2), schema=make_schema(1, 2, f"for shop {number}, "))

    megabytes = []
    with started(args) as server, ThreadPoolExecutor(args.clients) as pool:
        for tenth in range(10):
            list(pool.map(request, range(args.requests * tenth // 10, args.requests * (tenth + 1) // 10)))
            megabytes.append(server.process.memory_info().rss / 2**20)
    measured = f"MB after each tenth: {', '.join(f'{size:.0f}' for size in megabytes)}"
    ratio = f"{megabytes[-1] / megabytes[1]:.2f}"
    return [f"memory after {args.requests:,} requests against a fifth of them", measured, ratio, "about 1"]


ROWS = {row.__name__: row for row in (clients, turns, domains, memory)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("model", help="builtin, a run, a model folder or a Hub id")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--turns", type=int, default=4, help="of a dialogue in the rows clients and domains")
    parser.add_argument("--dialogues", type=int, default=5, help="in the rows turns and domains")
    parser.add_argument("--last-turn", type=int, default=40)
    parser.add_argument("--requests", type=int, default=10_000, help="in the row memory")
    args, server_options = parser.parse_known_args()
    args.server_options = server_options
    rows = [ROWS[name](args) for name in args.rows]
    print(tabulate(rows, ["work", "measured", "ratio", "target"], "github", disable_numparse=True))


if __name__ == "__main__":
    main()
