"""Tiny random models, with tokenizers trained on the orders corpus."""

from functools import cache

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers
from transformers import (
    AutoConfig,
    AutoModelForCausalLM,
    AutoModelForSeq2SeqLM,
    BertConfig,
    PreTrainedTokenizerFast,
)

from dst_it.prompts import example_rows, get_format
from support.corpora import orders
from support.examples import drawn_examples

CHAT = (
    "{{ bos_token }}{% for m in messages %}<start>{{ m.role }}\n{{ m.content | trim }}<end>\n{% endfor %}"
    "{% if add_generation_prompt %}<start>assistant\n{% endif %}"
)
THINKING = CHAT.replace("{{ m.content", "{{ '<think></think>' if m.role == 'assistant' }}{{ m.content")
WINDOW = 24
BART = {"layers": 1, "attention_heads": 4, "ffn_dim": 64}


@cache
def texts(*names):
    formats = list(map(get_format, names))
    examples = list(drawn_examples(orders(), formats[0], None, limit=90))
    rows = [row for format in formats for example in examples for row in example_rows(example, format)]
    return [row["prompt"] + row["completion"] for row in rows] + ["".join(map(chr, range(32, 127)))]


@cache
def tokenizer(kind="chat"):
    """chat: byte-level, with a terminator that is not its end token. base and t5: like SentencePiece.

    lines is chat with a token for each answer of the changes format, which the others must spell out.
    """
    is_chat = kind in ("chat", "lines")
    core, specials = Tokenizer(models.BPE(unk_token="<unk>")), ["<unk>", "<s>", "</s>", "<start>", "<end>"]
    if is_chat:
        core.pre_tokenizer, core.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    else:
        words = pre_tokenizers.Metaspace(prepend_scheme="first")
        core.pre_tokenizer = pre_tokenizers.Sequence([words, pre_tokenizers.Split("\n", "isolated")])
        core.decoder = decoders.Metaspace(prepend_scheme="first")
    if kind == "t5":
        specials += [f"<extra_id_{i}>" for i in range(100)]
    alphabet = pre_tokenizers.ByteLevel.alphabet() if is_chat else []
    trainer = trainers.BpeTrainer(
        vocab_size=1100, special_tokens=specials, initial_alphabet=alphabet, show_progress=False
    )
    formats = ["changes"] if kind == "lines" else ["compact", "compact-line", "paper", "per-slot"]
    core.train_from_iterator(texts(*formats), trainer)
    template = "$A </s>" if kind == "t5" else "<s> $A"
    core.post_processor = processors.TemplateProcessing(single=template, special_tokens=[("<s>", 1), ("</s>", 2)])
    named = {"bos_token": "<s>", "eos_token": "</s>", "unk_token": "<unk>", "pad_token": "</s>"}
    return PreTrainedTokenizerFast(tokenizer_object=core, chat_template=CHAT if is_chat else None, **named)


def save_model(folder, family="llama", kind="chat"):
    seq2seq = family in ("t5", "bart")
    words = tokenizer("t5" if seq2seq else kind)
    ids = {"vocab_size": len(words) + 4, "bos_token_id": 1, "eos_token_id": 2, "pad_token_id": 0}
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 4}
    sizes |= {"num_key_value_heads": 2, "head_dim": 16, "max_position_embeddings": 8192, "initializer_range": 0.1}
    windows = {"sliding_window": WINDOW, "layer_types": ["sliding_attention", "full_attention"]}
    options = {
        "gemma2": sizes | windows | {"attn_logit_softcapping": 1.0, "final_logit_softcapping": 10.0},
        "gemma3_text": sizes | windows,
        "mistral": sizes | {"sliding_window": WINDOW},
        "gpt2": {"n_embd": 64, "n_layer": 2, "n_head": 4, "resid_pdrop": 0, "embd_pdrop": 0, "attn_pdrop": 0},
        "bart": {
            **{f"{side}_{key}": n for side in ("encoder", "decoder") for key, n in BART.items()},
            **{"d_model": 64, "max_position_embeddings": 256, "decoder_start_token_id": 2, "init_std": 0.3},
        },
        "t5": {
            "feed_forward_proj": "gated-gelu" if kind == "flan" else "relu",
            "dropout_rate": 0.0,
            "d_model": 64,
            "d_ff": 128,
            "d_kv": 16,
            "num_layers": 2,
            "num_heads": 4,
            "decoder_start_token_id": 0,
        },
    }.get(family, sizes)
    if family == "gemma3":
        vision = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1}
        vision |= {"image_size": 32, "patch_size": 16}
        config = AutoConfig.for_model(
            family, text_config=sizes | windows | ids, vision_config=vision, mm_tokens_per_image=4
        )
    else:
        config = AutoConfig.for_model(family, **options, **ids)
    torch.manual_seed(0)
    (AutoModelForSeq2SeqLM if seq2seq else AutoModelForCausalLM).from_config(config).save_pretrained(folder)
    words.save_pretrained(folder)
    return folder


def save_bert(folder, head, **options):
    """`head` is a BERT class. It takes 64 tokens."""
    core = Tokenizer.from_str(tokenizer("base").backend_tokenizer.to_str())
    templates = {"single": "<s> $A </s>", "pair": "<s> $A </s> $B:1 </s>:1"}
    core.post_processor = processors.TemplateProcessing(**templates, special_tokens=[("<s>", 1), ("</s>", 2)])
    inputs = ["input_ids", "token_type_ids", "attention_mask"]
    words = PreTrainedTokenizerFast(tokenizer_object=core, pad_token="<unk>", model_input_names=inputs)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    torch.manual_seed(0)
    config = BertConfig(vocab_size=len(words), max_position_embeddings=64, initializer_range=0.3, **sizes, **options)
    head(config).save_pretrained(folder)
    words.save_pretrained(folder)
    return folder
