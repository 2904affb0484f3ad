"""Prompts that ask for the next utterance of a chat, as in frugal prompting."""

import bisect
import itertools
import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from dst_it.corpus.chats import Conversation, Pair
from dst_it.errors import UserError, suggest
from dst_it.files import MB, PathLike, read_text
from dst_it.prompts.history import HistoryModels, View, named, one_line

PLACEHOLDERS = ("exemplar", "background1", "background2", "view", "history", "latest")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
CUE = "Person2:"

_VIEWS_IN_WORDS = {
    "full": "the conversation so far",
    "recent": "the latest part of the conversation",
    "semantic": "the most relevant part of the conversation",
    "summary": "a summary of the conversation so far",
}
_PAIRS_AT_ONCE = 1024


@dataclass(frozen=True)
class Instance:
    """What a template is filled with."""

    latest: str
    view: str = ""
    history: Sequence[str] = ()
    background: tuple[str, str] = ("", "")
    exemplar: "tuple[Instance, str] | None" = None
    """Another instance, and its reply."""

    def with_last(self, count: int) -> "Instance":
        """With only so many lines of history, in the exemplar too."""
        exemplar = self.exemplar and (self.exemplar[0].with_last(count), self.exemplar[1])
        return replace(self, history=self.history[-count:] if count else (), exemplar=exemplar)


@dataclass(frozen=True)
class Template:
    """A line is left out when one of its placeholders has nothing to show."""

    text: str

    def fill(self, instance: Instance) -> str:
        return _filled(self.text.split("\n"), instance)

    def fitted(self, instance: Instance, length: Callable[[str], int], limit: int) -> tuple[str, bool]:
        """The prompt within `limit` tokens, and whether it had to be shortened.

        The oldest history goes first, then the exemplar, the background, and the template's own words. The latest
        utterance and the cue stay, even if they are over the limit.
        """

        def fits(candidate: Instance) -> bool:
            return length(self.fill(candidate)) <= limit

        longest = max(len(instance.history), len(instance.exemplar[0].history) if instance.exemplar else 0)
        # A word is at least a token, so a very long history is never tokenised whole.
        words = itertools.accumulate(line.count(" ") + 1 for line in reversed(instance.history))
        most = next((count for count, total in enumerate(words) if total > limit), longest)
        if fits(instance.with_last(most)):
            return self.fill(instance.with_last(most)), most < longest
        plain = replace(instance, exemplar=None)
        for smaller in (instance, plain, replace(plain, background=("", ""))):
            if fits(smaller.with_last(0)):
                count = bisect.bisect(range(1, most + 1), False, key=lambda n: not fits(smaller.with_last(n)))
                return self.fill(smaller.with_last(count)), True
        return f"Person1: {instance.latest}\n{CUE}", True


def _filled(lines: list[str], instance: Instance) -> str:
    texts = {"view": instance.view, "latest": instance.latest, "exemplar": ""}
    texts["history"] = "".join(f"\n{line}" for line in instance.history)
    texts |= dict(zip(("background1", "background2"), instance.background, strict=True))
    if instance.exemplar:
        start = next(number for number, line in enumerate(lines, 1) if "{exemplar}" in line)
        texts["exemplar"] = f"\n{_filled(lines[start:], instance.exemplar[0])} {instance.exemplar[1]}\n"
    shown = (line for line in lines if all(texts[n] or n == "latest" for n in PLACEHOLDER.findall(line)))
    # One pass, so that a placeholder inside an utterance stays text.
    return re.sub("[ \n]*\n ?", "\n", PLACEHOLDER.sub(lambda match: texts[match[1]], "\n".join(shown)))


def parse_template(text: str, name: object) -> Template:
    text = "\n".join(line.strip() for line in text.strip().splitlines())
    found = PLACEHOLDER.findall(text)
    for placeholder in found:
        if placeholder not in PLACEHOLDERS:
            raise UserError(f"{name}: unknown placeholder {{{placeholder}}}{suggest(placeholder, PLACEHOLDERS)}.")
    for placeholder in ("history", "latest"):
        if placeholder not in found:
            raise UserError(f"{name}: the template has no {{{placeholder}}}; add it where that text belongs.")
    if not text.endswith(CUE):
        raise UserError(f'{name}: a template must end with "{CUE}", the cue for the reply.')
    for line in text.split("\n"):
        names = set(PLACEHOLDER.findall(line)) | ({"latest"} if line.endswith(CUE) else set())
        if len(names) > 1 and names != {"view", "history"}:
            raise UserError(f'{name}: "{line:.60}" would be left out when one part is empty; split it into lines.')
    if "exemplar" in found and (found[0] != "exemplar" or found.count("exemplar") > 1):
        raise UserError(
            f"{name}: {{exemplar}} repeats the lines below it, so put it once, above the other placeholders."
        )
    return Template(text)


def read_template(path: PathLike) -> Template:
    return parse_template(read_text(path, MB), path)


MANUAL = read_template(Path(__file__).parent / "templates" / "reply.txt")


def instances(
    pairs: Sequence[Pair],
    view: View,
    history_models: HistoryModels,
    background: str = "",
    exemplar: Callable[[Pair], Pair] | None = None,
) -> Iterator[Instance]:
    """`background` names the summariser of personas or reading. An exemplar is shown in the same view."""
    for start in range(0, len(pairs), _PAIRS_AT_ONCE):
        asked = pairs[start : start + _PAIRS_AT_ONCE]
        shown = list(map(exemplar, asked)) if exemplar else []
        made = _without_exemplars([*asked, *shown], view, history_models, background)
        for index, instance in enumerate(made[: len(asked)]):
            example = (made[len(asked) + index], one_line(shown[index].reply.text)) if shown else None
            yield replace(instance, exemplar=example)


def _without_exemplars(pairs: list[Pair], view: View, history_models: HistoryModels, background: str) -> list[Instance]:
    contexts = [pair.context for pair in pairs]
    sources = list({text for pair in pairs for text in pair.conversation.background}) if background else []
    summaries = history_models.summaries(background, [text.splitlines() for text in sources]) if sources else []
    about, made = dict(zip(sources, summaries, strict=True)), []
    for pair, context, seen in zip(pairs, contexts, view.see(contexts, history_models), strict=True):
        first = context[-1].speaker
        history = [seen.summary] if seen.summary else named([context[index] for index in seen.kept], first)
        one, two = (about.get(pair.conversation.background[speaker], "") for speaker in (first, 1 - first))
        made.append(Instance(one_line(context[-1].text), _VIEWS_IN_WORDS.get(view.kind, ""), history, (one, two)))
    return made


def exemplar_picker(conversations: Sequence[Conversation], seed: int) -> Callable[[Pair], Pair]:
    """The pair one utterance earlier. A first pair gets a seeded one of other people: later sessions hold its reply."""
    usable = [conversation for conversation in conversations if len(conversation.utterances) > 1]
    if len({conversation.id for conversation in usable}) < 2:
        raise UserError("an exemplar for a chat's first reply comes from another chat, and the split has only one.")

    def pick(pair: Pair) -> Pair:
        if pair.index > 1:
            return Pair(pair.conversation, pair.index - 1)
        rng = random.Random(f"exemplar/{seed}/{pair.id}")
        while (other := rng.choice(usable)).id == pair.conversation.id:
            pass
        return Pair(other, rng.randrange(1, len(other.utterances)))

    return pick


def reply_in(output: str) -> str:
    """Person2's turn alone, where a model repeats the cue or goes on to write the next turns."""
    return one_line(re.split(r"\**Person ?[12] ?:", re.sub(r"^(?:\W{0,9}Person ?2\** ?:\**)+", "", output))[0])
