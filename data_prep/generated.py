"""Generate training dialogues under made-up schemas. The same seed gives the same corpus.

python data_prep/generated.py --out data/generated
"""

import argparse

from dst_it.corpus import prepare_generated
from dst_it.errors import script


@script
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--dialogues", type=int, default=20_000, help="how many to train on")
    parser.add_argument("--seed", type=int, default=42)
    parser.add_argument("--out", default="data/generated")
    args = parser.parse_args()

    print(prepare_generated(args.out, args.dialogues, args.seed).summary())


if __name__ == "__main__":
    main()
