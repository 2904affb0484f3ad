"""Quality for each token (UID) over a grid of history views.

python eval/uid.py recipes/grids/laptop.yaml
python eval/uid.py recipes/grids/laptop.yaml --data data/msc --out results/uid-msc --history recent-1 full
"""

import argparse

from dst_it.errors import script
from dst_it.host import tune_process
from dst_it.reports.uid import dry_run_table, write_uid_report
from dst_it.studies.frugal import dry_run, read_grid, rescore, run_grid


@script
def main() -> None:
    tune_process()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", metavar="GRID.yaml")
    parser.add_argument("--data")
    parser.add_argument("--out")
    parser.add_argument("--limit", type=int)
    parser.add_argument("--history", nargs="+", help="run these views alone")
    parser.add_argument("--only", nargs="+", help="run these of the file's models")
    parser.add_argument("--timeout", type=float, help="seconds to wait for each reply of an endpoint")
    parser.add_argument("--dry-run", action="store_true", help="count tokens, and generate nothing")
    parser.add_argument(
        "--price", nargs=2, type=float, metavar=("IN", "OUT"), help="of a million tokens, for --dry-run"
    )
    parser.add_argument("--rescore", action="store_true", help="score the saved replies, and generate nothing")
    args = parser.parse_args()

    changes = ("data", "out", "limit", "history", "only", "timeout")
    grid = read_grid(args.file, **{key: vars(args)[key] for key in changes})
    if args.dry_run:
        print(dry_run_table(list(dry_run(grid, args.price))))
    else:
        print(write_uid_report(grid.out, rescore(grid) if args.rescore else run_grid(grid)))


if __name__ == "__main__":
    main()
