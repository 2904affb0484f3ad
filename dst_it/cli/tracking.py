"""`eval` and `track`."""

import argparse
import json
import sys
from collections.abc import Iterator
from datetime import date
from typing import Any

from dst_it import processes
from dst_it.cli.arguments import add_corpus, command, positive, seconds
from dst_it.corpus import Schema, State, load_corpus
from dst_it.corpus.dates import as_day
from dst_it.corpus.own.dialogues import read_each_dialogue
from dst_it.errors import UserError
from dst_it.models.server import OPENAI_KEY_VARIABLE, TIMEOUT
from dst_it.models.source import find_model
from dst_it.prompts import TESTS, get_format, get_view
from dst_it.prompts.history import VIEWS
from dst_it.prompts.requests import RunnerUp
from dst_it.scoring.explanation import Explanation, Words
from dst_it.tracking import TrackedState, Tracker, evaluate
from dst_it.tracking.evaluation import with_chain
from dst_it.tracking.jobs import require_free, track_rows, track_to_file

SCHEMA_HELP = "YAML or JSON: domains and slots, tool definitions, a JSON Schema, a Rasa domain or a ConvLab ontology"


def add_commands(commands: Any) -> None:
    parser = command(commands, "eval", evaluate_model)
    add_model(parser)
    add_corpus(parser, "test")
    domains = parser.add_mutually_exclusive_group()
    domains.add_argument("--domain", nargs="+", default=[], help="default: the model's held-out domain, or else all")
    domains.add_argument("--unseen", action="store_true", help="SGD's services that its training split lacks")
    domains.add_argument(
        "--joint", action="store_true", help="ask every dialogue about every domain, for the JGA over all at once"
    )
    parser.add_argument("--test", nargs="+", choices=TESTS, default=["A", "B"], help="slot orders (default: A B)")
    parser.add_argument("--out", required=True, metavar="DIR")

    parser = command(commands, "track", track)
    add_model(parser)
    parser.add_argument(
        "dialogues",
        nargs="?",
        metavar="DIALOGUES",
        help="JSONL, JSON, CSV, .xlsx or ConvLab's data.zip; else type the turns",
    )
    parser.add_argument("--schema", required=True, metavar="FILE", help=SCHEMA_HELP)
    parser.add_argument("--domain", nargs="+", default=[], help="default: all of the schema's")
    parser.add_argument("--today", metavar="DATE", help='such as 2027-03-25; makes an ISO date of "tomorrow"')
    parser.add_argument("--explain", action="store_true", help="give the turn and the words that set each slot")
    parser.add_argument("--encoding", metavar="NAME", help="of DIALOGUES, such as cp1252 (default: Unicode)")
    parser.add_argument("--out", metavar="FILE", help="default: standard output; an interrupted file continues")


def add_model(parser: argparse.ArgumentParser) -> None:
    """The arguments that `load_tracker` reads."""
    parser.add_argument("model", metavar="MODEL", help="builtin, a run, a model folder or a Hub id")
    parser.add_argument("--format", help="a name or module:Class (default: the model's own)")
    parser.add_argument("--chain", type=positive, metavar="N", help="in changes, ask N slots in a row (default: 1)")
    parser.add_argument("--history", metavar="VIEW", help=f"{VIEWS} (default: the model's own)")
    parser.add_argument("--history-encoders", nargs="+", metavar="MODEL", help="for --history semantic-K")
    parser.add_argument("--history-summarizer", metavar="MODEL", help="for --history summary")
    parser.add_argument("--max-length", type=positive, metavar="TOKENS", help="longer histories lose old turns")
    local = parser.add_argument_group("a model in this process")
    local.add_argument("--decoding", choices=["guided", "free"], help="default: the format's")
    local.add_argument("--no-constrain", action="store_true", help="let guided values leave the allowed ones")
    local.add_argument(
        "--dtype", choices=["float32", "bfloat16", "float16", "int8"], help="default: fp32 on CPU, bf16 on GPU"
    )
    local.add_argument("--device", help="such as cpu or cuda:1")
    server = parser.add_argument_group("a model behind an OpenAI-compatible server")
    server.add_argument("--endpoint", metavar="URL", help="such as http://localhost:8000/v1")
    server.add_argument("--served-model", metavar="NAME", help="the server's name for MODEL, if it differs")
    server.add_argument("--concurrency", type=positive, default=8, metavar="N", help="requests at once (default: 8)")
    server.add_argument(
        "--timeout", type=seconds, default=TIMEOUT, metavar="SECONDS", help=f"for each reply (default: {TIMEOUT:g})"
    )
    server.add_argument(
        "--key-variable",
        metavar="NAME",
        help=f"the environment variable with the key (default: {OPENAI_KEY_VARIABLE} for OpenAI, else no key)",
    )


def _format(args: argparse.Namespace) -> Any:
    if not args.chain:
        return args.format
    return with_chain(find_model(args.model).format(args.format) or get_format("compact"), args.chain, "--chain")


def load_tracker(args: argparse.Namespace) -> Tracker:
    history, models = args.history, (args.history_encoders, args.history_summarizer)
    if any(models):
        if not history:
            raise UserError("--history-encoders and --history-summarizer need --history to name the view.")
        history = get_view(history, *models)
    shared = {"format": _format(args), "history": history, "max_length": args.max_length}
    if not args.endpoint:
        options = {"decoding": args.decoding, "constrain": not args.no_constrain, "dtype": args.dtype}
        return Tracker.from_pretrained(args.model, device=args.device, **options, **shared)
    if args.decoding == "guided":
        raise UserError("a server generates freely; drop --decoding guided, or drop --endpoint.")
    options = {name: vars(args)[name] for name in ("served_model", "concurrency", "timeout", "key_variable")}
    return Tracker.from_endpoint(args.endpoint, args.model, **options, **shared)


def evaluate_model(args: argparse.Namespace) -> None:
    """Score a model under Test_A and Test_B. An interrupted run continues where it stopped."""
    corpus = load_corpus(args.data)
    domains = corpus.schema.only(*args.domain).names
    if args.unseen and not (domains := [name for name in corpus.domains_in(args.split) if name in corpus.unseen]):
        raise UserError(f"{args.data}: its {args.split} split has no unseen services; prepare SGD with train's schema.")
    evaluation = evaluate(load_tracker(args), corpus, args.out, domains, args.split, args.test, args.limit, args.joint)
    if processes.is_main():
        print(evaluation.table())


def track(args: argparse.Namespace) -> None:
    """Track dialogues under your own schema, from a file or as you type."""
    today = as_day(args.today)
    schema = Schema.from_file(args.schema)
    schema = schema.only(*args.domain) if args.domain else schema
    if not args.dialogues:
        if args.out or args.encoding:
            raise UserError("--out and --encoding need a DIALOGUES file to track.")
        _converse(load_tracker(args), schema, today, args.explain)
        return
    if args.out:
        require_free(args.out)
    dialogues = list(read_each_dialogue(args.dialogues, args.encoding))
    if args.out:
        track_to_file(load_tracker(args), dialogues, schema, args.out, today, args.explain)
    else:
        for row in track_rows(load_tracker(args), dialogues, schema, today, args.explain):
            print(json.dumps(row, ensure_ascii=False))


def _converse(tracker: Tracker, schema: Schema, today: date | None, explain: bool) -> None:
    print('Type what the user says. Begin a line with "system:" for the agent; "/new" starts over.', file=sys.stderr)
    live, said = tracker.live(schema, today=today, explain=explain), list[str]()
    for line in _typed_lines():
        speaker, _, text = line.partition(":")
        if line == "/new":
            live, said = tracker.live(schema, today=today, explain=explain), []
        elif speaker.lower() in ("system", "agent", "assistant"):
            said.append(text.strip())
        else:
            before = live.state
            try:
                state = live.add(text if speaker.lower() == "user" else line, " ".join(said))
            except UserError as error:
                print(f"error: {error}", file=sys.stderr)
                continue
            said = []
            lines = [*_changes(before, state), *_explanations(state), json.dumps(state, ensure_ascii=False)]
            print(*lines, sep="\n", flush=True)


def _typed_lines() -> Iterator[str]:
    while True:
        if sys.stdin.isatty():
            print("> ", end="", file=sys.stderr, flush=True)
        if not (line := sys.stdin.readline()):
            return
        if line.strip():
            yield line.strip()


def _changes(before: State, after: State) -> Iterator[str]:
    for domain in after | before:
        old, new = before.get(domain, {}), after.get(domain, {})
        for slot in new | old:
            if old.get(slot) != new.get(slot):
                yield f"  {domain}.{slot}: {old.get(slot, 'none')} -> {new.get(slot, 'none')}"


def _explanations(state: TrackedState) -> Iterator[str]:
    for domain, slots in state.explanation.items():
        for slot, explanation in slots.items():
            yield f"  why {domain}.{slot} is {state[domain][slot]}: " + "; ".join(_reasons(explanation))


def _reasons(explanation: Explanation) -> Iterator[str]:
    yield f"set at turn {explanation.turn}"
    for words in dict.fromkeys(explanation.words):
        yield _quotation(words, explanation.turn)
    if explanation.confidence is not None:
        yield f"confidence {explanation.confidence:.3f}"
    if explanation.runner_up:
        yield f"runner-up {_answer(explanation.runner_up)} ({explanation.runner_up.probability:.3f})"


def _quotation(words: Words, set_at: int | None) -> str:
    when = "" if words.turn == set_at else f" at turn {words.turn}"
    return f"{words.speaker} said {json.dumps(words.text, ensure_ascii=False)}{when}"


def _answer(runner_up: RunnerUp) -> str:
    if runner_up.answer != "value":
        return runner_up.answer
    return "some value" if runner_up.value is None else json.dumps(runner_up.value, ensure_ascii=False)
