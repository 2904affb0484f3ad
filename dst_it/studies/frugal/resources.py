"""The models, cache and token count that all of a grid's cells share."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from dst_it.models.chat_wrapper import ChatWrapper
from dst_it.models.generators import Decoding, InferenceOptions, LocalGenerator, ServedGenerator, TextGenerator
from dst_it.models.history.models import DryHistoryModels, LocalHistoryModels
from dst_it.models.loading import load_tokenizer
from dst_it.models.memo import Memo
from dst_it.models.server import Server
from dst_it.models.source import find_model
from dst_it.studies.frugal.grid_file import Grid, ModelEntry


class GridResources:
    def __init__(self, grid: Grid, dry: bool = False) -> None:
        self.grid, self.dry = grid, dry
        self.inference = InferenceOptions(grid.dtype, grid.device, grid.batch_size)

    @cached_property
    def memo(self) -> Memo:
        """Opened at its first use, by when the grid's folder has been claimed."""
        return Memo(Path(self.grid.cache or Path(self.grid.out, "cache.sqlite")))

    @cached_property
    def history_models(self) -> LocalHistoryModels:
        summaries = Decoding(self.grid.summary_tokens, beams=self.grid.summary_beams)
        return (DryHistoryModels if self.dry else LocalHistoryModels)(self.inference, self.memo, summaries)

    def generator(self, model: ModelEntry, exemplar: bool = False) -> TextGenerator:
        name = model.exemplar_name if exemplar and model.exemplar_name else model.name
        if not model.endpoint:
            return LocalGenerator(name, self.inference, self.memo)
        server = Server(model.endpoint, model.served_model or name, **model.server_options)
        return ServedGenerator(server, model.api == "chat", self.memo)

    def tokens(self, texts: Sequence[str]) -> list[int]:
        """By one tokenizer for every model, and with its end token."""
        return [len(self._counter.ids(self._counter.plain(text), special=True)) for text in texts]

    @cached_property
    def _counter(self) -> ChatWrapper:
        return ChatWrapper(load_tokenizer(find_model(self.grid.tokenizer)), seq2seq=True)
