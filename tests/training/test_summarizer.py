import json
import runpy
import shutil

import pytest
from support.runs import ROOT, largest_difference

from dst_it.files import write_json
from dst_it.models.history.models import LocalHistoryModels
from dst_it.training.flags import as_flags
from dst_it.training.summarizer import parse_summarizer_config, read_summarized


def test_samsum_speakers_are_renamed_and_other_numbers_of_speakers_left_out(tmp_path):
    rows = [
        {"dialogue": "Al: Hi Ann Lee\r\nat 5:30? Also this\r\nAnn Lee: Yes, Al.", "summary": "Ann Lee's meeting Al."},
        {"dialogue": "A: x\r\nB: y\r\nC: z", "summary": "Three."},
        {"dialogue": None, "summary": "Empty."},
    ]
    write_json(tmp_path / "samsum.json", rows)
    (found,) = read_summarized([str(tmp_path / "samsum.json")])
    assert found.dialogue == "Person1: Hi Person2 at 5:30? Also this\nPerson2: Yes, Person1."
    assert found.summaries == ("Person2's meeting Person1.",)


def test_dialogsum_keeps_its_two_speaker_dialogues_with_every_reference(real_data):
    dev, test = (read_summarized([str(real_data / f"dialogsum/dialogsum.{s}.jsonl.gz")]) for s in ("dev", "test"))
    assert len(dev) + len(test) == 991 and {len(each.summaries) for each in test} == {3}
    assert dev[0].summaries[0].startswith("Person2 has trouble breathing.")


@pytest.mark.parametrize("file", sorted((ROOT / "recipes" / "summarizers").glob("*.yaml")), ids=lambda path: path.stem)
def test_the_shipped_configs_have_the_papers_settings(file):
    options, _ = parse_summarizer_config(["--config", str(file)])
    paper = options.per_device_train_batch_size, options.num_train_epochs, options.learning_rate
    assert (*paper, options.generation_num_beams, options.generation_max_length) == (8, 10, 1e-4, 5, 128)


def test_the_recipe_learns_keeps_the_best_rouge_resumes_and_serves_as_a_view(tiny, tmp_path, monkeypatch, capsys):
    rows = [{"dialogue": f"Al: {drink}\nBo: Yes.", "summary": f"a large {drink}"} for drink in ("latte", "mocha")]
    write_json(tmp_path / "data.json", [*rows, {"dialogue": "Al: " + "latte " * 300 + "\nBo: No.", "summary": "long"}])
    options = {"model_name_or_path": tiny("bart"), "max_steps": 60, "eval_strategy": "steps", "eval_steps": 20}
    options |= {"train_data": tmp_path / "data.json", "validation_data": tmp_path / "data.json"}
    options |= {"learning_rate": 1e-2, "generation_max_length": 8, "save_total_limit": 3, "disable_tqdm": True}

    def train(folder):
        monkeypatch.setattr("sys.argv", ["summarizer.py", *as_flags(options | {"output_dir": folder})])
        runpy.run_path(str(ROOT / "recipes" / "summarizer.py"), run_name="__main__")
        return json.loads((folder / "summarizer.json").read_text())

    record = train(run := tmp_path / "run")
    rouge = {int(step): sum(scores.values()) for step, scores in record["rouge"].items()}
    assert record["examples"] == 2 and rouge[record["kept_step"]] == max(rouge.values()) == 300
    assert largest_difference(run, run / f"checkpoint-{record['kept_step']}") == 0
    assert LocalHistoryModels().summaries(str(run), [["Person1: mocha", "Person2: Yes."]]) == ["a large mocha"]

    before = shutil.copytree(run / "checkpoint-60", tmp_path / "before")
    (run / "summarizer.json").unlink()
    (run / "checkpoint-60" / "optimizer.pt").write_text("damaged")
    assert train(run) == record and largest_difference(before, run / "checkpoint-60") == 0
    options["learning_rate"] = 1
    with pytest.raises(SystemExit):
        train(run)
    assert "learning_rate was" in capsys.readouterr().err
