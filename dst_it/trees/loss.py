"""The loss of a tree's answers, which never holds the logits of more than a few tokens."""

import functools
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.distributed.tensor import DTensor
from torch.nn import functional
from transformers import PreTrainedModel

from dst_it.trees.attention import Layout
from dst_it.trees.flex import FlexLayout
from dst_it.trees.trie import Tree

_LOGITS_AT_ONCE = {"cpu": 6_000_000, "cuda": 64_000_000}


def tree_inputs(
    tree: Tree, device: torch.device, make_layout: Callable[..., Layout | FlexLayout] = Layout
) -> dict[str, Any]:
    layout = make_layout(tree.branches, device)
    return {
        "input_ids": torch.tensor([tree.tokens], device=device),
        "position_ids": layout.position_ids,
        "tree": layout,
    }


def add_tree_loss(model: PreTrainedModel) -> None:
    """Make `model(**tree_inputs(...), answers=[nodes, their targets])` return the summed loss.

    It is inside `forward`, where DDP and FSDP see it. The public `logits_to_keep` would hold every answer's logits.
    """
    forward = model.forward
    softcap = getattr(model.config.get_text_config(), "final_logit_softcapping", None)

    @functools.wraps(forward)
    def with_tree_loss(*args: Any, answers: Tensor | None = None, **inputs: Any) -> Any:
        if answers is None:
            return forward(*args, **inputs)
        wanted = {name: inputs[name] for name in ("input_ids", "position_ids", "tree")}  # PEFT adds others, as None.
        hidden = model.get_decoder()(**wanted, use_cache=False).last_hidden_state[0]
        head = model.get_output_embeddings().weight
        head = head.full_tensor() if isinstance(head, DTensor) else head
        return _summed_loss(hidden[answers[0]], head, answers[1], softcap)

    model.forward = with_tree_loss


def _summed_loss(hidden: Tensor, head: Tensor, targets: Tensor, softcap: float | None) -> Tensor:
    if head.requires_grad:
        return functional.cross_entropy(_logits(hidden, head, softcap).float(), targets, reduction="sum")
    return _FrozenHeadLoss.apply(hidden, head, targets, softcap)


def _logits(hidden: Tensor, head: Tensor, softcap: float | None) -> Tensor:
    logits = functional.linear(hidden, head)
    return torch.tanh(logits.float() / softcap) * softcap if softcap else logits


class _FrozenHeadLoss(torch.autograd.Function):
    """Takes each chunk's gradient at once and drops its logits, so nothing is kept and nothing computed twice."""

    @staticmethod
    def forward(ctx: Any, hidden: Tensor, head: Tensor, targets: Tensor, softcap: float | None) -> Tensor:
        size = max(1, _LOGITS_AT_ONCE.get(hidden.device.type, _LOGITS_AT_ONCE["cuda"]) // len(head))
        losses, gradients = [], []
        for rows, labels in zip(hidden.split(size), targets[:, None].split(size), strict=True):
            logits = _logits(rows, head, softcap)
            log_probabilities = logits.log_softmax(-1, dtype=torch.float32)
            right = log_probabilities.gather(1, labels)
            losses.append(-right.sum())
            to_logits = log_probabilities.exp_().scatter_(1, labels, right.expm1())
            if softcap:
                to_logits *= 1 - (logits / softcap) ** 2
            gradients.append(to_logits.to(head.dtype) @ head)
        ctx.save_for_backward(torch.cat(gradients))
        return torch.stack(losses).sum()

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        return ctx.saved_tensors[0].float() * gradients[0], None, None, None
