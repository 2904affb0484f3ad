"""Prepare MultiWOZ, and export PCDST-IT's instruction examples for one held-out domain.

python data_prep/multiwoz.py --out data/multiwoz
python data_prep/multiwoz.py --out data/multiwoz --held-out taxi --examples taxi.jsonl --show
"""

import argparse

from dst_it.corpus import prepare_multiwoz
from dst_it.errors import script
from dst_it.models import SMALL_MODEL
from dst_it.prompts import Export, HeldOut, InstructionExamples, SlotSampler, get_format


@script
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--source", help="a zip, a folder or a *_dials.json; downloaded if not given")
    parser.add_argument("--version", help="2.0, 2.1, 2.2 or 2.4")
    parser.add_argument("--out", default="data/multiwoz")
    parser.add_argument("--held-out")
    parser.add_argument("--examples", metavar="FILE.jsonl", help="write the source domains' examples here")
    parser.add_argument("--format", default="paper")
    parser.add_argument("--alpha", type=float, default=0.4)
    parser.add_argument("--limit", type=int)
    parser.add_argument("--seed", type=int, default=42)
    parser.add_argument("--show", nargs="?", const=SMALL_MODEL, metavar="MODEL", help="print which tokens are trained")
    args = parser.parse_args()

    corpus = prepare_multiwoz(args.out, args.source, args.version)
    print(corpus.summary())

    format = get_format(args.format)
    sampler = SlotSampler(alpha=args.alpha)
    examples = InstructionExamples(corpus, format, sampler, HeldOut(args.held_out), limit=args.limit, seed=args.seed)
    export = Export(examples)
    if args.examples:
        print(f"{args.examples}: {export.write(args.examples):,} examples")
    if args.show:
        from dst_it.models.loading import load_prompt_tokenizer

        first_tree = next(export.trees())
        print(load_prompt_tokenizer(args.show, format).show(first_tree[0]))


if __name__ == "__main__":
    main()
