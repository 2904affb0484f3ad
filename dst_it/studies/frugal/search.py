"""Rewords the manual template in many ways, and ranks the wordings by a model's perplexity."""

import logging
import re
from collections.abc import Iterator, Sequence
from statistics import mean

from dst_it.errors import UserError
from dst_it.models.generators import Decoding, LocalGenerator
from dst_it.prompts.replies import MANUAL, Instance, Template, read_template
from dst_it.studies.frugal.grid_file import RoundTrip
from dst_it.studies.frugal.resources import GridResources

log = logging.getLogger(__name__)

_SENTENCE = re.compile(r"[A-Z][^{}\n.]*\.")
"""A whole sentence with no placeholder in it. Only those go through a model, so every placeholder survives."""
_PERSON = re.compile(r"person ?([12])", re.IGNORECASE)
_LONGEST = 64


def candidates(resources: GridResources) -> dict[Template, str]:
    """Each distinct template with where it came from, the manual one first."""
    search, sentences, found = resources.grid.search, _SENTENCE.findall(MANUAL.text), {MANUAL: "manual"}
    for file in search.files:
        found.setdefault(read_template(file), file)
    for origin, rewordings in _rewordings(resources, sentences):
        found.setdefault(reworded(MANUAL, dict(zip(sentences, rewordings, strict=True))), origin)
    if len(found) == 1:
        log.warning("No rewording differs from the manual template and is usable, so that one is the only candidate.")
    return found


def reworded(template: Template, rewordings: dict[str, str]) -> Template:
    """A sentence stays as it is if its rewording loses or swaps a speaker, or is no plain sentence of similar size."""

    def usable(sentence: str) -> str:
        new = _PERSON.sub(r"Person\1", " ".join(rewordings.get(sentence, "").split()).strip('"'))
        similar = len(sentence) / 2 <= len(new) <= 2 * len(sentence) and not re.search(r"[{}:]", new)
        return new if similar and _PERSON.findall(new) == _PERSON.findall(sentence) else sentence

    return Template(_SENTENCE.sub(lambda match: usable(match[0]), template.text))


def ranked(
    templates: Sequence[Template], instances: Sequence[Instance], scorer: LocalGenerator, limit: int
) -> list[tuple[Template, float]]:
    """With the mean perplexity of the prompts, which hold no reply; the lowest first."""

    def perplexity(template: Template) -> float:
        return mean(scorer.perplexities([template.fitted(each, scorer.length, limit)[0] for each in instances]))

    return sorted(((template, perplexity(template)) for template in templates), key=lambda entry: entry[1])


def check_search(resources: GridResources) -> None:
    """Find a wrong name or file now, and not after other cells have run for hours."""
    search = resources.grid.search
    if not (search.paraphraser or search.back_translation or search.files):
        raise UserError("a perplexity template needs candidates; set paraphraser, back_translation or files in search.")
    resources.history_models.identities(resources.grid.view(search.history))
    if search.paraphraser:
        resources.generator(search.paraphraser)
    for name in (search.scorer, *(name for trip in search.back_translation for name in (trip.there, trip.back))):
        if name:
            LocalGenerator(name, resources.inference, resources.memo)
    for file in search.files:
        read_template(file)


def _rewordings(resources: GridResources, sentences: list[str]) -> Iterator[tuple[str, list[str]]]:
    search = resources.grid.search
    if search.paraphraser:
        generator = resources.generator(search.paraphraser)
        prompts = [f'Rewrite this sentence in other words, and write nothing else: "{text}"' for text in sentences]
        for number in range(search.paraphrases):
            outputs = generator.write(prompts, Decoding(_LONGEST, seed=resources.grid.seed + number), "Paraphrasing")
            yield f"paraphrase {number + 1} by {search.paraphraser.name}", outputs
    for trip in search.back_translation:
        yield f"back-translation by {trip.there} and {trip.back}", _there_and_back(resources, trip, sentences)


def _there_and_back(resources: GridResources, trip: RoundTrip, texts: list[str]) -> list[str]:
    for name, prefix in ((trip.there, trip.there_prefix), (trip.back, trip.back_prefix)):
        generator = LocalGenerator(name, resources.inference, resources.memo)
        texts = generator.write(
            [f"{prefix} {text}".strip() for text in texts], Decoding(_LONGEST, beams=4), "Translating"
        )
    return texts
