import logging
import os
import shutil
from functools import cache
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from dst_it.cli import main
from dst_it.corpus import load_corpus, prepare_chats, prepare_multiwoz, prepare_sgd
from dst_it.corpus.prepared import write_corpus
from dst_it.errors import UserError
from dst_it.files import write_jsonl
from dst_it.host import block_bitsandbytes_kernel
from dst_it.scoring.meteor import Meteor

os.environ["CUDA_VISIBLE_DEVICES"] = ""  # Exactness is promised in fp32 on a CPU; benchmarks/gpu.py checks GPUs.
os.environ["OMP_NUM_THREADS"] = "1"  # Tiny models gain nothing from threads, and tests run side by side.
block_bitsandbytes_kernel()  # Some tests use PEFT by itself.
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def real_data():
    if not os.environ.get("DST_IT_TEST_DATA"):
        pytest.skip("DST_IT_TEST_DATA does not name the folder of real corpora")
    return Path(os.environ["DST_IT_TEST_DATA"])


@pytest.fixture(scope="session")
def once(tmp_path_factory, worker_id):
    """once(name, make) is a folder that `make` has filled, in this worker or in another."""
    base = tmp_path_factory.getbasetemp()
    shared = base if worker_id == "master" else base.parent

    def made(name, make):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / f"{name}.done").exists():
                make(shared / name)
                (shared / f"{name}.done").touch()
        return shared / name

    return made


@pytest.fixture(scope="session")
def multiwoz(real_data, once):
    archive = real_data / "multiwoz" / "MULTIWOZ2.1-rebuilt.zip"
    return load_corpus(once("multiwoz", lambda folder: prepare_multiwoz(folder, archive)))


@pytest.fixture(scope="session")
def sgd(real_data, once):
    return load_corpus(once("sgd", lambda folder: prepare_sgd(folder, real_data / "sgd")))


@pytest.fixture(scope="session")
def orders():
    from support.corpora import orders

    return orders()


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """tiny(family, kind) is the folder of a tiny random model."""
    from support.tiny import save_model

    return cache(
        lambda family="llama", kind="chat": save_model(tmp_path_factory.mktemp(f"{family}-{kind}"), family, kind)
    )


@pytest.fixture(scope="session")
def bert(tmp_path_factory):
    """bert(kind) is the folder of a tiny random BERT: an encoder, or of BLEURT's or DEB's architecture."""
    import transformers
    from support.tiny import save_bert

    heads = {"encoder": "BertModel", "bleurt": "BertForSequenceClassification", "deb": "BertForNextSentencePrediction"}
    return cache(
        lambda kind: save_bert(tmp_path_factory.mktemp(kind), getattr(transformers, heads[kind]), num_labels=1)
    )


@pytest.fixture(scope="session")
def meteor():
    try:
        return Meteor()
    except UserError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def chats(orders, tmp_path_factory):
    """The text of some orders, as a user's own chats."""
    folder = tmp_path_factory.mktemp("chats")
    rows = [
        {
            "messages": [
                {"role": "system", "content": f"You take {dialogue.domains[0]} orders."},
                *(
                    {"role": role, "content": text}
                    for turn in dialogue.turns
                    for role, text in (("assistant", turn.system), ("user", turn.user))
                ),
            ]
        }
        for dialogue in orders.dialogues("test", limit=10)
    ]
    write_jsonl(folder / "chats.jsonl", rows)
    return prepare_chats(folder / "data", folder / "chats.jsonl", held_back=0.3)


@pytest.fixture(scope="session")
def taught(tiny, orders, tmp_path_factory, once):
    """taught(family, format, kind) is a tiny model, fully tuned on coffee orders: it knows the format, and errs."""
    from support.runs import train_here

    coffee = write_corpus(
        tmp_path_factory.mktemp("coffee"), orders.schema, {"train": orders.dialogues("train", "coffee")}, name="x"
    )

    @cache
    def run(family, format, kind):
        options = {"use_peft": False, "alpha": 0, "max_steps": 300, "learning_rate": 3e-3, "warmup_steps": 10}
        trees = 8 if format == "questions" else 3  # A turn teaches it only the values that the turn changes.
        options |= {"data": coffee.location, "format": format, "trees_per_step": trees, "save_strategy": "no"}
        return once(f"taught-{family}-{format}-{kind}", lambda out: train_here(tiny(family, kind), out, **options))

    return lambda family="llama", format="compact", kind="chat": run(family, format, kind)


@pytest.fixture(scope="session")
def trained(taught, tmp_path_factory):
    """trained(...) is an adapter on taught(...)."""
    from support.runs import train_here

    @cache
    def run(*model, **options):
        return train_here(taught(*model), tmp_path_factory.mktemp("run"), max_steps=4, learning_rate=3e-4, **options)

    return run


@pytest.fixture(scope="session")
def changes_run(trained):
    """The one tuned run in the changes format that the tests share."""
    return trained("llama", "changes", "lines")


@pytest.fixture(scope="session")
def demo_base(taught, tmp_path_factory):
    """A model that knows the changes format, without the record that says it has seen the demo's held-out domain."""
    folder = tmp_path_factory.mktemp("demo") / "base"
    return shutil.copytree(taught("llama", "changes", "lines"), folder, ignore=shutil.ignore_patterns("dst_it.json"))


@pytest.fixture
def cli(capsys):
    """cli(...) runs a command here and gives its standard output; cli.fails(...) gives its one message."""

    def run(*words):
        capsys.readouterr()
        main([str(word) for word in words])
        return capsys.readouterr().out

    def fails(*words):
        with pytest.raises(SystemExit) as stop:
            run(*words)
        errors = capsys.readouterr().err
        assert stop.value.code not in (0, None) and errors.count("error: ") == 1, errors
        return errors[errors.index("error: ") :]

    run.fails = fails
    return run


@pytest.fixture
def logged(caplog, monkeypatch):
    """The package's log, whether or not a command has given it a handler of its own."""
    monkeypatch.setattr(logging.getLogger("dst_it"), "handlers", [caplog.handler])
    return caplog
