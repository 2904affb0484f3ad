"""The models, cache and token count that all of a grid's cells share."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from dst_it.models.frame import Frame
from dst_it.models.loading import load_tokenizer
from dst_it.models.memo import Memo
from dst_it.models.readers import DryReaders, ModelReaders
from dst_it.models.saved import find_saved
from dst_it.models.server import Server
from dst_it.models.writers import Decoding, Hardware, LocalWriter, ServedWriter, Writer
from dst_it.studies.frugal.grid_file import Grid, ModelEntry


class Workshop:
    def __init__(self, grid: Grid, dry: bool = False) -> None:
        self.grid, self.dry = grid, dry
        self.memo = Memo(Path(grid.cache or Path(grid.out, "cache.sqlite")))
        self.hardware = Hardware(grid.dtype, grid.device, grid.batch_size)
        summaries = Decoding(grid.summary_tokens, beams=grid.summary_beams)
        self.readers = (DryReaders if dry else ModelReaders)(self.hardware, self.memo, summaries)

    def writer(self, model: ModelEntry, exemplar: bool = False) -> Writer:
        name = model.exemplar_name if exemplar and model.exemplar_name else model.name
        if not model.endpoint:
            return LocalWriter(name, self.hardware, self.memo)
        server = Server(model.endpoint, model.served_model or name, **model.server_options)
        return ServedWriter(server, model.api == "chat", self.memo)

    def tokens(self, texts: Sequence[str]) -> list[int]:
        """By one tokenizer for every model, and with its end token."""
        return [len(self._counter.ids(self._counter.plain(text), special=True)) for text in texts]

    @cached_property
    def _counter(self) -> Frame:
        return Frame(load_tokenizer(find_saved(self.grid.tokenizer)), seq2seq=True)
