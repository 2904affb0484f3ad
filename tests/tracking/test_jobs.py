import json
from pathlib import Path

import pytest
from support.servers import serving

from dst_it.files import read_text, write_jsonl

CASES = Path(__file__).parents[1] / "cases"


def rows_of(text):
    return [json.loads(line) for line in text.splitlines()]


class Job:
    """`track` on six dialogues, through a server whose state repeats the user's word."""

    def __init__(self, folder):
        self.input, self.schema, self.out = folder / "in.jsonl", folder / "schema.yaml", folder / "out.jsonl"
        self.schema.write_text("pizza:\n  topping: what is on it\n")
        self.write("a", "b", "c", "d", "e", "f")
        self.asked, self.failures = [], {}

    def write(self, *words):
        write_jsonl(self.input, ({"id": n, "messages": [{"role": "user", "content": w}]} for n, w in enumerate(words)))

    def answer(self, method, path, headers, body):
        word = json.loads(body)["messages"][0]["content"].split()[-1]
        self.asked.append(word)
        return self.failures.get(word) or (200, {"choices": [{"message": {"content": f"topping: {word}"}}]})

    def words(self, model="any", out=None):
        server = ["--endpoint", self.url, "--concurrency", 1]
        return ["track", model, self.input, "--schema", self.schema, *server, "--out", out or self.out]

    def toppings(self, out=None):
        return "".join(row["state"]["topping"] for row in rows_of(read_text(out or self.out)))


@pytest.fixture
def job(tmp_path):
    job = Job(tmp_path)
    with serving(job.answer) as job.url:
        yield job


def test_a_stopped_job_continues_and_leaves_only_its_file(job, cli, tmp_path):
    job.failures = dict.fromkeys("ef", (404, {"error": "gone"}))
    assert "404" in cli.fails(*job.words()) and not job.out.exists()
    with (tmp_path / "out.jsonl.progress" / "progress-0.jsonl").open("a") as progress:
        progress.write('\n{"dialogue": "cut sh')
    job.asked, job.failures = [], {}
    cli(*job.words())
    assert job.toppings() == "abcdef" and not {"a", "b"} & set(job.asked)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.jsonl", "out.jsonl", "schema.yaml"]
    assert "already in use" in cli.fails(*job.words())


def test_a_changed_model_input_or_schema_is_not_mixed_with_what_is_done(job, cli):
    job.failures = dict.fromkeys("ef", (404, {}))
    cli.fails(*job.words())
    job.failures = {}
    assert "model was 'any', is now 'other'" in cli.fails(*job.words("other"))
    assert "explain was None, is now True" in cli.fails(*job.words(), "--explain")
    job.write("z", "b", "c", "d", "e", "f")
    assert 'dialogue "0", which has since changed' in cli.fails(*job.words())
    job.write("a", "b", "c", "d", "e", "f")
    job.schema.write_text("pizza:\n  topping: what is not on it\n")
    assert "topping.description was" in cli.fails(*job.words()) and not job.out.exists()


@pytest.mark.parametrize("failure", [(400, {"error": "too long"}), (200, {"choices": [{"message": {}}]})])
def test_the_same_command_tries_only_the_dialogues_that_were_left_out(job, cli, tmp_path, failure):
    out, job.failures = tmp_path / "out.jsonl.gz", {"b": failure, "f": failure}
    assert "2 of 6 dialogues" in cli.fails(*job.words(out=out)) and job.toppings(out) == "acde"
    job.asked, job.failures = [], {}
    job.write("a", "b", "c", "d", "e", "g")
    cli(*job.words(out=out))
    assert job.toppings(out) == "abcdeg" and job.asked == ["b", "g"]


def test_out_replaces_no_input_folder_or_file_that_the_user_has_edited(job, cli, tmp_path):
    for out in (job.input, job.schema):
        assert "already in use" in cli.fails(*job.words(out=out))
    assert "is a folder" in cli.fails(*job.words(out=tmp_path)) and not job.asked
    job.failures = {"b": (400, {})}
    cli.fails(*job.words())
    job.out.write_text("corrected")
    assert "already in use" in cli.fails(*job.words()) and job.out.read_text() == "corrected"


def test_a_dialogue_that_cannot_be_read_is_named_and_the_others_are_printed(job, cli, capsys):
    job.input.write_text(job.input.read_text().replace('"role": "user", "content": "c"', '"role": "user"}, {"x": 1'))
    with pytest.raises(SystemExit) as stop:
        cli(*job.words()[:-2])
    printed, said = capsys.readouterr()
    assert [row["dialogue_id"] for row in rows_of(printed)] == ["0", "1", "3", "4", "5"]
    assert stop.value.code == 1 and "in.jsonl, line 3" in said and "1 of 6 dialogues" in said


def test_a_file_is_read_in_the_encoding_that_is_named(job, cli):
    job.input.write_text('{"messages": [{"role": "user", "content": "crème"}]}', "cp1252")
    cli(*job.words(), "--encoding", "cp1252")
    assert job.toppings() == "crème"


def test_one_long_utterance_is_tracked_in_changes_and_costs_the_others_nothing_in_compact(tiny, cli, capsys):
    words = ["track", tiny("llama", "lines"), CASES / "one-long-utterance.jsonl", "--schema", CASES / "bikes.yaml"]
    assert [row["dialogue_id"] for row in rows_of(cli(*words, "--format", "changes"))] == ["0", "1", "2", "3"]
    with pytest.raises(SystemExit) as stop:
        cli(*words, "--format", "compact", "--max-length", 600)
    printed, said = capsys.readouterr()
    assert [row["dialogue_id"] for row in rows_of(printed)] == ["0", "1", "3"]
    assert stop.value.code == 1 and 'dialogue "2"' in said and "raise max_length" in said
