"""Prepare Seal-Tools, whose thousands of slot descriptions are for mixing into training.

python data_prep/seal_tools.py --source Seal-Tools --out data/seal-tools
"""

import argparse

from dst_it.corpus import prepare_seal_tools
from dst_it.errors import script


@script
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--source", required=True, help="a clone or zip of GitHub's fairyshine/Seal-Tools")
    parser.add_argument("--out", default="data/seal-tools")
    args = parser.parse_args()

    print(prepare_seal_tools(args.out, args.source).summary())


if __name__ == "__main__":
    main()
