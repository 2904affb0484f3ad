import itertools
import math
import shutil

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import (
    AutoModelForNextSentencePrediction,
    AutoModelForSeq2SeqLM,
    AutoModelForSequenceClassification,
    AutoTokenizer,
)

from dst_it import UserError
from dst_it.corpus.chats import Conversation, Pair, Utterance
from dst_it.models import generation
from dst_it.models.cpu.t5_steps import T5DecodeState
from dst_it.models.generators import Decoding, InferenceOptions, LocalGenerator
from dst_it.models.history.models import LocalHistoryModels
from dst_it.models.history.summaries import summarise
from dst_it.models.loading import load_merged
from dst_it.models.memo import Memo
from dst_it.studies.frugal.learned_metrics import Bleurt, Deb

PROMPTS = ["A large latte, please. " * count + f"Order {count}" for count in (3, 1, 7, 2, 5, 4, 1, 6, 9)]


def generator_and_stock_model(folder):
    generator = LocalGenerator(str(folder), InferenceOptions(batch_size=6), Memo())
    return generator, load_merged(generator.source, "float32", torch.device("cpu"))


@pytest.fixture(scope="module")
def lively_t5(tiny, tmp_path_factory):
    """A random T5 repeats the token that it is fed. With stronger layers, what it writes depends on its prompt."""
    folder = shutil.copytree(tiny("t5", "flan"), tmp_path_factory.mktemp("lively") / "t5")
    model = AutoModelForSeq2SeqLM.from_pretrained(folder)
    for name, parameter in model.decoder.named_parameters():
        if name.endswith((".o.weight", ".wo.weight")):
            parameter.data *= 10
    model.save_pretrained(folder)
    return folder


@pytest.mark.parametrize(
    "model", [("llama", "chat"), ("gemma2", "base"), ("gpt2", "base"), ("t5",), ("bart",)], ids=str
)
def test_batched_replies_are_those_of_generate_one_at_a_time(tiny, lively_t5, model, monkeypatch):
    monkeypatch.setattr(generation, "_FIRST_ROUND", 5)
    generator, stock = generator_and_stock_model(lively_t5 if model == ("t5",) else tiny(*model))
    prompts = list(map(generator.wrapper.wrapped, PROMPTS))

    def alone(prompt, ends):
        options = {"min_new_tokens": 2, "max_new_tokens": 14, "eos_token_id": ends, "forced_eos_token_id": None}
        output = stock.generate(torch.tensor([prompt]), attention_mask=torch.ones(1, len(prompt)), **options)[
            0
        ].tolist()
        return [token for token in output[1 if generator.wrapper.seq2seq else len(prompt) :] if token not in ends]

    # A random model never ends by itself, so some of what it writes is declared to be an end.
    ends = [alone(prompts[index], [2])[step] for index, step in ((0, 0), (1, 3), (2, 8), (3, 11))]
    ours = {
        i: ids for batch in generation.greedy(generator.model, prompts, ends, 2, 14, 6, 999) for i, ids in batch.items()
    }
    assert ours == {index: alone(prompt, ends) for index, prompt in enumerate(prompts)}
    assert min(map(len, ours.values())) >= 2 and len(set(map(len, ours.values()))) > 1


@pytest.mark.parametrize("family", ["llama", "t5"])
def test_perplexity_is_that_of_the_models_own_loss(tiny, family):
    generator, stock = generator_and_stock_model(tiny(family))
    ids = [generator.wrapper.tokenizer(text, return_tensors="pt").input_ids for text in ("", *PROMPTS[:3])]
    losses = [stock(input_ids=ids[0] if family == "t5" else text, labels=text).loss.item() for text in ids[1:]]
    assert generator.perplexities(PROMPTS[:3]) == pytest.approx(list(map(math.exp, losses)), rel=1e-4)


def test_an_utterance_that_is_longer_than_the_models_positions_is_named(tiny):
    with pytest.raises(UserError, match="has room for 256 tokens"):
        LocalGenerator(str(tiny("bart")), InferenceOptions(), Memo()).write(["latte " * 300], Decoding())


def test_the_memo_computes_each_input_once_for_each_setting_and_keeps_finished_batches(tmp_path):
    asked = []

    def compute(inputs):
        for text in inputs:
            asked.append(text)
            if asked == ["a", "b"]:
                raise KeyboardInterrupt
            yield {text: text.upper()}

    with pytest.raises(KeyboardInterrupt):
        Memo(tmp_path / "cache").results("one", ["a", "b"], compute)
    assert Memo(tmp_path / "cache").results("one", ["b", "a", "b"], compute) == ["B", "A", "B"]
    Memo(tmp_path / "cache").results("two", ["a"], compute)
    assert asked == ["a", "b", "b", "a"]


@given(st.lists(st.integers(0, 40), max_size=12), st.integers(6, 30))
def test_every_word_of_a_long_document_reaches_the_summariser_within_its_limit(sizes, room):
    numbers, read = iter(range(10**6)), []
    lines = [" ".join(f"w{next(numbers)}" for _ in range(size)) for size in sizes]

    def write(texts):
        read.extend(texts)
        return ["gist"] * len(texts)

    summary, empty = summarise([lines, []], write, lambda text: len(text.split()), room)
    assert [word for text in read for word in text.split() if word != "gist"] == " ".join(lines).split()
    assert all(len(text.split()) <= room for text in read) and (summary, empty) == ("gist" * any(sizes), "")


def test_a_real_summariser_takes_a_history_of_many_times_its_input(tiny):
    history_models = LocalHistoryModels(decoding=Decoding(4, beams=2))
    long, short = history_models.summaries(str(tiny("bart")), [PROMPTS * 6, PROMPTS[:1]])
    assert long and short and long != short


def test_an_encoder_pools_by_the_mean_or_by_the_first_token(bert):
    from transformers import AutoModel

    folder = str(bert("encoder"))
    inputs = AutoTokenizer.from_pretrained(folder)(PROMPTS[1], return_tensors="pt")
    hidden = AutoModel.from_pretrained(folder)(**inputs).last_hidden_state[0].detach()
    for name, pooled in ((folder, hidden.mean(0)), (f"{folder}#cls", hidden[0])):
        vector = LocalHistoryModels().vectors(name, PROMPTS[:3])[1]
        assert vector == pytest.approx((pooled / pooled.norm()).numpy(), abs=1e-5)


def test_bleurt_and_deb_are_their_models_outputs_and_deb_keeps_the_newest_context(bert):
    texts = ["pizza " * 200, "A latte, please.", "Which size?"]
    pair, reply = Pair(Conversation("c", tuple(Utterance(i % 2, t) for i, t in enumerate(texts))), 2), "Large?"
    tokenizer = AutoTokenizer.from_pretrained(bert("deb"), truncation_side="left")

    inputs = tokenizer("Which size?", reply, return_tensors="pt")
    expected = AutoModelForSequenceClassification.from_pretrained(bert("bleurt"))(**inputs).logits.item()
    assert Bleurt(str(bert("bleurt")), InferenceOptions(), Memo()).scores([pair] * 2, [reply, ""])[0] == pytest.approx(
        expected, abs=1e-5
    )

    inputs = tokenizer(texts[0] + texts[1], reply, truncation="only_first", max_length=64, return_tensors="pt")
    logits = AutoModelForNextSentencePrediction.from_pretrained(bert("deb"))(**inputs).logits
    assert Deb(str(bert("deb")), InferenceOptions(), Memo()).scores([pair], [reply]) == pytest.approx(
        [logits.softmax(1)[0, 0].item()], abs=1e-5
    )


def test_a_checkpoint_without_the_head_is_refused_and_stock_bert_is_not_called_deb(bert, tmp_path):
    with pytest.raises(UserError, match="no trained classifier"):
        Bleurt(str(bert("encoder")), InferenceOptions(), Memo())
    (tmp_path / "bert-base-uncased").symlink_to(bert("deb"))
    assert Deb(str(tmp_path / "bert-base-uncased"), InferenceOptions(), Memo()).name.startswith(
        "next-sentence probability ("
    )


@torch.inference_mode()
def test_t5s_decode_state_gives_the_logits_of_generate_after_a_prefix_and_after_dropping_rows(lively_t5):
    generator, stock = generator_and_stock_model(lively_t5)
    prompts, outputs = list(map(generator.wrapper.wrapped, PROMPTS[:3])), [[5, 6], [7, 8], [9, 10]]

    def generated(prompt, output):
        options = {"max_new_tokens": 50, "eos_token_id": None, "output_logits": True, "return_dict_in_generate": True}
        result = stock.generate(torch.tensor([prompt]), decoder_input_ids=torch.tensor([[0, *output]]), **options)
        return torch.cat(result.logits)

    expected = torch.stack(list(map(generated, prompts, outputs)), dim=1)  # Steps by rows; the cache has to grow.
    state, rows = T5DecodeState(generator.model), torch.tensor([2, 0])
    torch.testing.assert_close(state.start(prompts, outputs), expected[0], atol=1e-3, rtol=0)
    state.keep(rows)
    for before, logits in itertools.pairwise(expected[:, rows]):
        torch.testing.assert_close(state.feed(before.argmax(-1, keepdim=True)), logits, atol=1e-3, rtol=0)
