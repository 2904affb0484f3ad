import json
from pathlib import Path

from huggingface_hub import ModelCard
from support.servers import Hub, as_the_hub

NOTEBOOK = Path(__file__).parents[1] / "notebooks" / "train_and_push.ipynb"


def test_the_notebook_trains_tests_pushes_and_loads_an_adapter(tiny, tmp_path, monkeypatch, capsys):
    cells = [cell for cell in json.loads(NOTEBOOK.read_text())["cells"] if cell["cell_type"] == "code"]
    assert not any(cell["outputs"] or cell["execution_count"] for cell in cells)
    hub, names = Hub(), {}
    monkeypatch.chdir(tmp_path)
    with as_the_hub(hub, tmp_path / "cache"):
        for cell in cells:
            code = "".join(cell["source"])
            if not code.startswith("%pip"):
                exec(code, names)
            if "parameters" in cell["metadata"].get("tags", ()):
                names |= {"STEPS": 2, "TEST_DIALOGUES": 1}
                hub.repos[names["BASE_MODEL"]] = {
                    file.name: file.read_bytes() for file in tiny("llama", "lines").iterdir()
                }

    files = hub.repos["me/my-tracker"]
    assert hub.private["me/my-tracker"]
    assert files["adapter_model.safetensors"] == (tmp_path / "runs/flowers/adapter_model.safetensors").read_bytes()
    card = ModelCard(files["README.md"].decode()).data
    assert card.base_model == names["BASE_MODEL"] and {result.dataset_config for result in card.eval_results} == {
        "flowers"
    }
    assert capsys.readouterr().out.splitlines()[-1].startswith("[{")
