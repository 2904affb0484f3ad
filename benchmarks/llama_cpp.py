"""llama.cpp's server as a peer: writes a Llama model as GGUF, and runs it with its prompt cache on."""

import json
import queue
import socket
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

import gguf
import torch


def write_gguf(model: Any, tokenizer: Any, path: Path) -> None:
    """For Llama models with a byte-level tokenizer and plain RoPE, in fp32 or bf16. Prompts are sent as token ids."""
    config, writer = model.config, gguf.GGUFWriter(path, "llama")
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_rope_freq_base(config.rope_parameters["rope_theta"])
    writer.add_rope_dimension_count(config.head_dim)

    tokens = range(config.vocab_size)
    special = tokenizer.added_tokens_decoder
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokenizer.convert_ids_to_tokens(list(tokens)))
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(
        [" ".join(pair) for pair in json.loads(tokenizer.backend_tokenizer.to_str())["model"]["merges"]]
    )
    writer.add_eos_token_id(tokenizer.eos_token_id)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers)
    for name, parameter in model.named_parameters():
        weight = parameter.detach()
        if name.endswith(("q_proj.weight", "k_proj.weight")):  # llama.cpp rotates neighbours, not halves.
            weight = weight.unflatten(0, (-1, 2, config.head_dim // 2)).transpose(1, 2).flatten(0, 2)
        their_name = names.get_name(name, try_suffixes=(".weight",))
        assert their_name, f"llama.cpp has no place for {name}"
        if weight.dtype == torch.bfloat16 and weight.ndim == 2:
            writer.add_tensor(
                their_name, weight.contiguous().view(torch.uint8).numpy(), raw_dtype=gguf.GGMLQuantizationType.BF16
            )
        else:
            writer.add_tensor(their_name, weight.float().numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@contextmanager
def server(program: str, model: Path, slots: int, *options: str) -> Iterator[str]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    sizes = ["--parallel", slots, "--ctx-size", 1536 * slots, "--threads", torch.get_num_threads()]
    words = [program, "--model", model, "--host", "127.0.0.1", "--port", port, *sizes, *options]
    process = subprocess.Popen(list(map(str, words)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        for _ in range(600):
            if process.poll() is not None:
                raise RuntimeError(f"{' '.join(map(str, words))} did not start")
            with suppress(OSError), urlopen(f"http://127.0.0.1:{port}/health"):
                break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.kill()
        process.wait()


def complete(url: str, dialogues: list[list[list[int]]], slots: int, longest: int) -> list[str]:
    """A dialogue's turns go in order to one slot, so each finds the one before it in the cache."""
    free: queue.SimpleQueue[int] = queue.SimpleQueue()
    for slot in range(slots):
        free.put(slot)

    def ask(prompt: list[int], slot: int) -> str:
        greedy = {"temperature": 0, "samplers": ["top_k"], "top_k": 1}
        body = {"prompt": prompt, "n_predict": longest, "cache_prompt": True, "id_slot": slot, **greedy}
        with urlopen(
            Request(f"{url}/completion", json.dumps(body).encode(), {"Content-Type": "application/json"})
        ) as reply:
            return json.load(reply)["content"]

    def in_one_slot(prompts: list[list[int]]) -> list[str]:
        slot = free.get()
        answers = [ask(prompt, slot) for prompt in prompts]
        free.put(slot)
        return answers

    with ThreadPoolExecutor(slots) as pool:
        return [answer for answers in pool.map(in_one_slot, dialogues) for answer in answers]
