"""Make a finished run the package's built-in tracker: its adapter in bf16, and its record.

python recipes/pack_builtin.py runs/builtin
"""

import argparse
import shutil
from pathlib import Path

from safetensors.torch import load_file, save_file

from dst_it.errors import script
from dst_it.files import read_json, write_json
from dst_it.folders import require_unused
from dst_it.models.source import BUILTIN_FOLDER, RECORD, find_model

CONFIG = "adapter_config.json"
WEIGHTS = "adapter_model.safetensors"


@script
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", type=Path)
    parser.add_argument("--out", type=Path, default=BUILTIN_FOLDER)
    args = parser.parse_args()

    if args.out.resolve() != BUILTIN_FOLDER.resolve():
        require_unused(args.out)
    weights = {name: tensor.bfloat16() for name, tensor in load_file(args.run / WEIGHTS).items()}
    args.out.mkdir(parents=True, exist_ok=True)
    save_file(weights, args.out / WEIGHTS, metadata={"format": "pt"})
    shutil.copyfile(args.run / RECORD, args.out / RECORD)
    # The base is pinned, so that a change on the Hub cannot change what users get.
    adapter = read_json(args.run / CONFIG)
    base = find_model(adapter["base_model_name_or_path"], adapter["revision"])
    adapter["revision"] = base.identity.rpartition("@")[2]
    write_json(args.out / CONFIG, adapter)
    print(args.out)


if __name__ == "__main__":
    main()
