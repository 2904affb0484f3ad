"""How many short cases a tracker gets wholly right, with the ones that it fails.

    python benchmarks/cases.py builtin cases.jsonl

A row has a `name`, a `schema`, `messages` and the `expected` last state, as {domain: {slot: [right values]}}. Letter
case is ignored, "" means that the slot may be empty, and a slot that is not listed must be.
"""

import argparse
import json
from pathlib import Path
from typing import Any

from dst_it import Dialogue, Schema, Tracker
from dst_it.corpus import State
from dst_it.corpus.own.messages import to_turns
from dst_it.host import tune_process
from dst_it.prompts import ordered_examples
from dst_it.scoring.bootstrap import interval

Case = dict[str, Any]


def read_cases(path: str) -> list[Case]:
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines() if line.strip()]


def failures(tracker: Tracker, cases: list[Case]) -> list[tuple[Case, State]]:
    """Each case that is wrong, with the state that was tracked."""
    examples = (
        example
        for number, case in enumerate(cases)
        for domain in Schema.from_dict(case["schema"]).domains
        for example in ordered_examples(Dialogue(str(number), (), to_turns(case["messages"])), domain)
    )
    states: list[State] = [{} for _ in cases]
    for prediction in tracker.predict(examples):
        states[int(prediction.dialogue_id)][prediction.domain] = prediction.state
    return [(case, state) for case, state in zip(cases, states, strict=True) if not _is_right(state, case["expected"])]


def _is_right(state: State, expected: dict[str, dict[str, list[str]]]) -> bool:
    slots = {(domain, slot) for labels in (state, expected) for domain in labels for slot in labels[domain]}
    for domain, slot in slots:
        value = str(state.get(domain, {}).get(slot, ""))
        if value.casefold() not in [right.casefold() for right in expected.get(domain, {}).get(slot, [""])]:
            return False
    return True


def main() -> None:
    tune_process()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("cases")
    parser.add_argument("--dtype")
    args = parser.parse_args()

    cases = read_cases(args.cases)
    wrong = failures(Tracker.from_pretrained(args.model, dtype=args.dtype), cases)
    for case, state in wrong:
        print(
            case["name"], *(f"  {message['role']}: {message['content']:.200}" for message in case["messages"]), sep="\n"
        )
        print(f"  expected {case['expected']}\n  tracked  {state}")
    right = len(cases) - len(wrong)
    failed = [case for case, _ in wrong]
    low, high = interval((str(number), "", case not in failed) for number, case in enumerate(cases))
    print(f"{right} of {len(cases)} are right: {right / len(cases):.1%} (95% interval {low:.1f} to {high:.1f})")


if __name__ == "__main__":
    main()
