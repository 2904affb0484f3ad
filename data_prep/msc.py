"""Prepare Multi-Session Chat for `dst-it uid`, and show one of its pairs.

python data_prep/msc.py --out data/msc
"""

import argparse

from dst_it.corpus import prepare_msc
from dst_it.errors import script
from dst_it.prompts.history import named


@script
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--source", help="msc_v0.1.tar.gz, or its folder; downloaded if not given")
    parser.add_argument("--out", default="data/msc")
    args = parser.parse_args()

    chats = prepare_msc(args.out, args.source)
    print(chats.summary())

    pair = chats.pairs("validation" if chats.split("validation") else "test", limit=1)[0]
    print(*named([*pair.context[-3:], pair.reply], pair.context[-1].speaker), sep="\n")


if __name__ == "__main__":
    main()
