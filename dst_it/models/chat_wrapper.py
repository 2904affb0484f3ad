"""What a model wants around a prompt, and the token with which it ends its answer."""

import re
from collections.abc import Sequence
from datetime import date

from transformers import PreTrainedTokenizerBase

_PROMPT, _ANSWER = "PROMPT-GOES-HERE", "ANSWER-GOES-HERE"


class ChatWrapper:
    """Puts a prompt in a model's chat template, and knows the token that ends its answer.

    Args:
        tokenizer: The model's.
        seq2seq: Whether the model is an encoder-decoder, which gets the prompt alone.
        cue: What follows the prompt of a causal model when no chat template is used.
        chat: Whether to use the template, if there is one.
    """

    def __init__(self, tokenizer: PreTrainedTokenizerBase, seq2seq: bool, cue: str = "", chat: bool = True) -> None:
        self.tokenizer, self.seq2seq = tokenizer, seq2seq
        self.chat = chat and bool(tokenizer.chat_template) and not seq2seq
        self.before, self.after, self.gap, self.end = "", "" if seq2seq else cue, "", tokenizer.eos_token_id
        self.special = {
            index: token.content
            for index, token in tokenizer.added_tokens_decoder.items()
            if token.special or (token.content in (tokenizer.chat_template or "") and token.content.strip())
        }
        if self.chat:
            self._read_chat_template()
        ours = [text for text in self.special.values() if not (seq2seq and text.startswith("<extra_id_"))]
        self._special_text = re.compile("|".join(map(re.escape, ours)) or "(?!)")

    def _read_chat_template(self) -> None:
        messages = [{"role": "user", "content": _PROMPT}, {"role": "assistant", "content": _ANSWER}]
        # Llama 3.2 and SmolLM3 would write today's date into every prompt.
        fixed_date = {"date_string": "26 Jul 2024", "strftime_now": date(2024, 7, 26).strftime}
        text = self.tokenizer.apply_chat_template(messages, tokenize=False, **fixed_date)
        self.before, between, closing = re.split(f"{_PROMPT}|{_ANSWER}", text)
        self.after = between.rstrip(" ")
        self.gap = between[len(self.after) :]
        # The template's own terminator is the token to train and to stop on; it is not always the tokenizer's.
        self.end = next((token for token in self.ids(closing) if token in self.special), self.end)

    def plain(self, text: str) -> str:
        """Spaced out, a special token that somebody typed is plain text."""
        return self._special_text.sub(lambda match: f"{match[0][0]} {match[0][1:]}", text)

    def wrapped(self, prompt: str) -> list[int]:
        """The tokens that the model reads for `prompt`, up to where its answer begins."""
        ids = self.ids(self.before + self.plain(prompt) + self.after, special=not self.chat)
        return ids[:-1] if not self.seq2seq and not self.chat and ids[-1:] == [self.end] else ids

    def ids(self, text: str, special: bool = False) -> list[int]:
        """The tokens of `text`; with `special`, also those that the tokenizer puts around a text."""
        return self.tokenizer.encode(text, add_special_tokens=special, verbose=False)

    def text(self, ids: Sequence[int]) -> str:
        """The text of `ids`, exactly, with any special tokens."""
        return self.tokenizer.decode(list(ids), clean_up_tokenization_spaces=False)
