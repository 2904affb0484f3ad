"""Prepare the Schema-Guided Dialogue corpus, and list the test services that its training split lacks.

python data_prep/sgd.py --out data/sgd
"""

import argparse

from dst_it.corpus import prepare_sgd
from dst_it.errors import script


@script
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--source", help="a clone or zip of dstc8-schema-guided-dialogue; downloaded if not given")
    parser.add_argument("--out", default="data/sgd")
    args = parser.parse_args()

    corpus = prepare_sgd(args.out, args.source)
    print(corpus.summary())
    print("Unseen in the test split:", ", ".join(name for name in corpus.domains_in("test") if name in corpus.unseen))


if __name__ == "__main__":
    main()
