"""llama.cpp's server as a peer, with its prompt cache on and each dialogue held to one of its slots."""

import http.client
import json
import socket
import subprocess
import time
from collections import defaultdict, deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import gguf
import torch
from peers import Line, Peer
from torch import Tensor
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from dst_it.models.line_tokenizer import LineTokenizer
from dst_it.prompts.requests import Response
from dst_it.tracking.backend import NextRequest, PendingRequest

TYPES = {"float32": "F32", "bfloat16": "BF16", "int8": "Q8_0"}
SETTINGS = ("16 -fa on -kvu", "6 -fa on -kvu", "16 -fa on -no-kvu", "16 -fa off -no-kvu")
"""The number of slots, and then options of the server."""

_TOKENS_PER_SLOT = 1536
_CANDIDATES = 20
_REQUEST = {
    "n_predict": 1,
    "cache_prompt": True,
    # Probabilities among the best few tokens spare it a softmax over the vocabulary.
    "samplers": ["top_k"],
    "top_k": _CANDIDATES,
    "n_probs": _CANDIDATES,
    "post_sampling_probs": True,
    "seed": 0,
    "response_fields": ["completion_probabilities"],
}


def write_gguf(model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, path: Path, dtype: str) -> None:
    """For Llama models with a byte-level tokenizer and plain RoPE. `dtype` is a key of `TYPES`."""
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
        kind = gguf.GGMLQuantizationType[TYPES[dtype] if weight.ndim == 2 else "F32"]
        writer.add_tensor(their_name, gguf.quantize(weight.float().numpy(), kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@contextmanager
def started(
    prompt_tokenizer: LineTokenizer, program: str, model: Path, dtype: str, setting: str
) -> Iterator["LlamaCppPeer"]:
    """A peer with a new server, on loopback, for the file that `write_gguf` wrote."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    slots, *options = setting.split()
    cache_type = "f32" if dtype == "float32" else "f16"
    words = [program, "--model", model, "--host", "127.0.0.1", "--port", port, "--threads", torch.get_num_threads()]
    words += ["--parallel", slots, "--ctx-size", _TOKENS_PER_SLOT * int(slots), "-ctk", cache_type, "-ctv", cache_type]
    # No dialogue comes back to a slot that it has left, so copies of the slots' caches would only cost time.
    words += ["--cache-ram", 0, "--ctx-checkpoints", 0, "--offline", "--log-disable", *options]
    command = list(map(str, words))
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while not _is_ready(port):
                if process.poll() is not None:
                    raise SystemExit(f"{' '.join(command)} did not start.")
                time.sleep(0.1)
            yield LlamaCppPeer(prompt_tokenizer, port, int(slots))
        finally:
            process.kill()


def _is_ready(port: int) -> bool:
    with suppress(OSError), closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/health")
        return connection.getresponse().status == 200
    return False


class LlamaCppPeer(Peer):
    """A slot finishes one turn's questions before the next turn's gate, so it reads each utterance once."""

    def __init__(self, prompt_tokenizer: LineTokenizer, port: int, slots: int) -> None:
        super().__init__(prompt_tokenizer)
        self.port, self.slots = port, slots

    def respond(self, next_request: NextRequest) -> Iterator[tuple[PendingRequest, Response]]:
        by_dialogue: defaultdict[int, deque[Line]] = defaultdict(deque)
        unstarted: list[deque[Line]] = []
        in_slot = [deque[Line]() for _ in range(self.slots)]
        sent: dict[Future[Line], int] = {}
        with ThreadPoolExecutor(self.slots) as pool:
            while True:
                for line in self.waiting_lines(next_request):
                    lines = by_dialogue[id(line.pending.carryovers)]
                    if not any(lines is other for other in (*in_slot, *unstarted)):
                        unstarted.append(lines)
                    if line.request.context:
                        lines.appendleft(line)
                    else:
                        lines.append(line)
                unstarted.sort(key=len)  # The longest start first, so that the slots end together.
                for slot in set(range(self.slots)) - set(sent.values()):
                    if not in_slot[slot] and unstarted:
                        in_slot[slot] = unstarted.pop()
                    if in_slot[slot]:
                        sent[pool.submit(self._write, in_slot[slot].popleft(), slot)] = slot
                if not sent:
                    return
                for future in wait(sent, return_when=FIRST_COMPLETED).done:
                    del sent[future]
                    yield future.result().pending, future.result().answer.response()

    def _write(self, line: Line, slot: int) -> Line:
        """Most answers are decided by their first token. A value's later ones find all but one token cached."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            while not line.answer.done:
                line.advance(self._logits(connection, line.tokens, slot))
        return line

    def _logits(self, connection: http.client.HTTPConnection, tokens: list[int], slot: int) -> Tensor:
        connection.request("POST", "/completion", json.dumps({"prompt": tokens, "id_slot": slot, **_REQUEST}))
        reply = json.load(connection.getresponse())
        if not reply.get("completion_probabilities"):
            raise SystemExit(f"llama.cpp gave no probabilities: {reply}")
        best = reply["completion_probabilities"][0]["top_probs"]
        logits = torch.full([len(self.prompt_tokenizer.tokenizer)], -100.0)
        logits[[token["id"] for token in best]] = torch.tensor([token["prob"] for token in best]).log()
        return logits
