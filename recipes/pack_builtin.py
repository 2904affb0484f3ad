"""Make a finished run the package's built-in tracker: its adapter in bf16, and its record.

python recipes/pack_builtin.py runs/builtin
"""

import argparse
import shutil
from pathlib import Path

from safetensors.torch import load_file, save_file

from dst_it.errors import script
from dst_it.models.saved import BUILTIN_FOLDER, RECORD

WEIGHTS = "adapter_model.safetensors"


@script
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", type=Path)
    parser.add_argument("--out", type=Path, default=BUILTIN_FOLDER)
    args = parser.parse_args()

    weights = {name: tensor.bfloat16() for name, tensor in load_file(args.run / WEIGHTS).items()}
    args.out.mkdir(parents=True, exist_ok=True)
    save_file(weights, args.out / WEIGHTS, metadata={"format": "pt"})
    for name in ("adapter_config.json", RECORD):
        shutil.copyfile(args.run / name, args.out / name)
    print(args.out)


if __name__ == "__main__":
    main()
