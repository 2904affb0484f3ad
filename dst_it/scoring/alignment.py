"""Sets a file's rows against a corpus's turns: one prediction for each, under the corpus's own names."""

import logging
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property

from dst_it.corpus import Corpus, Dialogue, Slots, sample
from dst_it.corpus.dialogue import Value, items_of
from dst_it.errors import UserError, abbreviate
from dst_it.scoring.names import NO_DOMAIN, SchemaNames, dialogue_names
from dst_it.scoring.predictions import Key, Prediction, WholeState, WrittenState
from dst_it.scoring.recognition import needs_recognition, recognise
from dst_it.scoring.values import MULTIWOZ, plain

log = logging.getLogger(__name__)

_UNSCORED_MULTIWOZ_DOMAINS = {"bus", "hospital", "police"}
# T5DST's and TRADE's copies of the test split lack it, and other tools' predictions have it.
_UNSCORED_MULTIWOZ_DIALOGUES = dialogue_names(["PMUL1455"])


@dataclass(frozen=True)
class Aligned:
    by_domain: list[tuple[Dialogue, Prediction]]
    """Each turn to score, by domain and then in the corpus's order."""
    rows: dict[Key, Prediction]
    """Every row that holds one domain, also of a dialogue that lacks the domain."""
    whole_states: dict[tuple[str, int], WholeState]
    """Every row that holds all domains, by its dialogue and turn."""


class Aligner:
    """Aligns predictions with the turns of one split.

    Args:
        corpus: The corpus that was predicted.
        split: Its split.
        limit: The size of each domain's sample of dialogues, or None for all of them.
        name: What messages call the predictions.
    """

    def __init__(self, corpus: Corpus, split: str, limit: int | None, name: object) -> None:
        self.corpus, self.split, self.limit, self.name = corpus, split, limit, name
        self.dialogues = {dialogue.id: dialogue for dialogue in corpus.split(split)}
        self.ids = dialogue_names(self.dialogues)
        self.names = SchemaNames(corpus)

    def align(self, rows: Sequence[Prediction | WholeState], domains: Sequence[str] = ()) -> Aligned:
        """The rows under the corpus's names, and each turn to score. See `judge`, which calls this."""
        chosen = {self.corpus.schema[domain].name for domain in domains}
        whole = [row for row in rows if isinstance(row, WholeState)]
        parts = [row for row in rows if isinstance(row, Prediction)]
        if whole and parts:
            raise UserError(f'{self.name}: only some rows have a "domain"; give it in all of them, or in none.')
        if whole:
            named = self._named_domains(whole)
            whole = self._identified([row for row in whole if not self._is_unscored(row)], chosen or named)
            predictions = self._from_whole_states(whole)
            scored = chosen or self._domains_run_on(named, {row.dialogue_id for row in whole})
        else:
            predictions, scored = self._from_rows(parts, chosen)
        if not scored:
            raise UserError(f"{self.name}: has no predictions for a domain of the {self.split} split.")
        for domain in scored - self._samples.keys():
            self.corpus.dialogues(self.split, domain)  # It refuses a domain that has none.
        wanted = [
            (dialogue.id, turn, domain)
            for domain in sorted(scored)
            for dialogue in self._samples[domain]
            for turn in range(len(dialogue.turns))
        ]
        missing = [key for key in wanted if key not in predictions]
        if missing:
            raise UserError(
                f"{self.name}: has no row for {_named(missing)}; predict every turn, or pass the run's --limit and "
                "--domain."
            )
        aligned = [predictions[key] for key in wanted]
        self._check_slots(aligned)
        return Aligned(
            [(self.dialogues[prediction.dialogue_id], prediction) for prediction in aligned],
            {} if whole else predictions,
            {(row.dialogue_id, row.turn): row for row in whole},
        )

    def whole_turns(self, aligned: Aligned) -> list[tuple[Dialogue, list[Prediction]]]:
        """Each turn of the split's dialogues, or of their sample, with the predictions that make its whole state.

        Raises:
            UserError: If any domain of the split may not have been tracked on any of those turns.
        """
        left_out = self._samples.keys() - {prediction.domain for _, prediction in aligned.by_domain}
        if left_out:
            raise UserError(f"it needs every domain, and these are not scored: {abbreviate(sorted(left_out))}.")
        parts = self._parts_of_whole_state if aligned.whole_states else self._rows_of_turn
        return [
            (dialogue, parts(aligned, dialogue, turn))
            for dialogue in self.corpus.dialogues(self.split, limit=self.limit)
            for turn in range(len(dialogue.turns))
        ]

    def _parts_of_whole_state(self, aligned: Aligned, dialogue: Dialogue, turn: int) -> list[Prediction]:
        """A domain with neither a gold nor a predicted value is right, and is left out."""
        # Each domain's sample has rows, and the split's sample lies within those.
        row = aligned.whole_states[dialogue.id, turn]
        with self._at(row):
            named = {*dialogue.domains, *dialogue.turns[turn].state, *self._filled_domains(row.state)}
            states = self._parted(row.state, sorted(name for name in named if name in self._samples))
        return [Prediction(dialogue.id, turn, domain, state) for domain, state in states.items()]

    def _rows_of_turn(self, aligned: Aligned, dialogue: Dialogue, turn: int) -> list[Prediction]:
        keys = [(dialogue.id, turn, domain) for domain in sorted(self._samples)]
        missing = [key for key in keys if key not in aligned.rows]
        if missing:
            raise UserError(
                f"it needs every domain in every dialogue, and there is no row for {_named(missing[:1])}; "
                "`dst-it eval --joint` predicts them all."
            )
        return [aligned.rows[key] for key in keys]

    @cached_property
    def _samples(self) -> dict[str, list[Dialogue]]:
        """The dialogues to score in each domain that has some."""
        groups: dict[str, list[Dialogue]] = {}
        for dialogue in self.dialogues.values():
            for domain in dict.fromkeys(dialogue.domains):
                groups.setdefault(domain, []).append(dialogue)
        return {domain: sample(dialogues, self.limit) for domain, dialogues in groups.items()}

    def _from_rows(self, rows: Sequence[Prediction], chosen: set[str]) -> tuple[dict[Key, Prediction], set[str]]:
        """Rows that each hold one domain, and the domains to score."""
        predictions, unknown = [], set()
        for row in rows:
            with self._at(row):
                domain = self.names.domains.find(row.domain)
                if domain is None:
                    unknown.add(row.domain)
                elif not self._is_unscored(row):
                    state = self.names.slots[domain].respelled(row.state.items())
                    predictions.append(replace(row, dialogue_id=self._id(row), domain=domain, state=state))
        if unknown := self._unexpected(unknown):
            raise self._no_such_domains(unknown)
        self._check_turns([prediction.key for prediction in predictions])
        by_key = {prediction.key: prediction for prediction in predictions}
        return by_key, chosen or {prediction.domain for prediction in predictions}

    def _from_whole_states(self, rows: Sequence[WholeState]) -> dict[Key, Prediction]:
        """Rows that each hold all domains, parted by the domains of their dialogues."""
        self._check_turns([(row.dialogue_id, row.turn, "") for row in rows])
        predictions = []
        for row in rows:
            with self._at(row):
                states = self._parted(row.state, self.dialogues[row.dialogue_id].domains)
            predictions += [Prediction(row.dialogue_id, row.turn, domain, state) for domain, state in states.items()]
        return {prediction.key: prediction for prediction in predictions}

    def _parted(self, state: WrittenState, domains: Iterable[str]) -> dict[str, Slots]:
        entries: dict[str, list[tuple[str, Value]]] = {domain: [] for domain in domains}
        for domain, slot, value in self.names.entries(state):
            if domain in entries:
                entries[domain].append((slot, value))
            elif domain == NO_DOMAIN:
                for pairs in entries.values():
                    pairs.append((f"{slot} (no domain)", value))
        return {domain: self.names.slots[domain].respelled(pairs) for domain, pairs in entries.items()}

    def _named_domains(self, rows: Sequence[WholeState]) -> set[str]:
        """The domains of the split that have a value somewhere in the file."""
        predicted, labelled = set(), set()
        for row in rows:
            with self._at(row):
                predicted |= self._filled_domains(row.state)
            with suppress(UserError):
                labelled |= self._filled_domains(row.labels)
        if NO_DOMAIN in predicted and not predicted & self.names.slots.keys():
            raise UserError(f'{self.name}: its slots name no domain; give each row a "domain", or write "domain-slot".')
        unknown = self._unexpected(predicted - self.names.slots.keys() - {NO_DOMAIN})
        if unknown and not predicted & self.names.slots.keys():
            raise self._no_such_domains(unknown)
        if unknown:
            log.warning(
                "%s: left out the values of %s, which the schema lacks.", self.name, abbreviate(sorted(unknown))
            )
        return (predicted | labelled) & self._samples.keys()

    def _filled_domains(self, state: WrittenState) -> set[str]:
        return {domain for domain, _, value in self.names.entries(state) if any(map(plain, items_of(value)))}

    def _identified(self, rows: Sequence[WholeState], domains: set[str]) -> list[WholeState]:
        """The rows, under the corpus's ids."""
        identified, nameless = [], []
        for row in rows:
            with self._at(row):
                if needs_recognition(row, self.ids):
                    nameless.append(row)
                else:
                    identified.append(replace(row, dialogue_id=self._id(row)))
        if not nameless:
            return identified
        everything = list(self.dialogues.values())
        sampled = {dialogue.id for domain in domains for dialogue in self._samples.get(domain, ())}
        orders = [
            everything,
            [dialogue for dialogue in everything if dialogue.domains],
            [dialogue for dialogue in everything if domains.intersection(dialogue.domains)],
            [dialogue for dialogue in everything if dialogue.id in sampled],
        ]
        return identified + recognise(nameless, everything, orders, self.name)

    def _domains_run_on(self, named: set[str], ids: set[str]) -> set[str]:
        """A whole state leaves out an empty domain, so a file does not say outright which domains were tracked."""
        complete = {name for name, wanted in self._samples.items() if all(dialogue.id in ids for dialogue in wanted)}
        held = [set(self.dialogues[name].domains) for name in ids if self.dialogues[name].domains]
        if not named:
            named = set().union(*held)
        if named - complete:
            # A run on one domain's dialogues also meets the domains that they mix with it.
            in_all = (named & complete).intersection(*held)
            if in_all:
                others = abbreviate(sorted(named - in_all))
                log.info("%s: has the dialogues of %s alone, so %s is not scored.", self.name, min(in_all), others)
            return in_all or named
        silent = complete & set().union(*(domains for domains in held if not domains & named))
        if silent:
            raise UserError(
                f"{self.name}: has the dialogues of {abbreviate(sorted(silent))}, but no value there. Either nothing "
                f"was predicted, or only {abbreviate(sorted(named))} was tracked; name the domains to score with "
                "--domain."
            )
        return named

    def _id(self, row: Prediction | WholeState) -> str:
        return self.ids.find(row.dialogue_id) or row.dialogue_id

    def _is_unscored(self, row: Prediction | WholeState) -> bool:
        is_listed = self.corpus.matching == MULTIWOZ and _UNSCORED_MULTIWOZ_DIALOGUES.find(row.dialogue_id)
        return bool(is_listed) and not self.ids.find(row.dialogue_id)

    def _unexpected(self, unknown_domains: set[str]) -> set[str]:
        expected = _UNSCORED_MULTIWOZ_DOMAINS if self.corpus.matching == MULTIWOZ else set()
        return {domain for domain in unknown_domains if domain.casefold() not in expected}

    def _no_such_domains(self, unknown: Collection[str]) -> UserError:
        known = abbreviate(self.corpus.schema.names)
        return UserError(
            f"{self.name}: {self.corpus.location} has no domain {abbreviate(sorted(unknown))}, only {known}."
        )

    def _check_turns(self, keys: Sequence[Key]) -> None:
        """Refuse a turn that is repeated, or is not in the split."""
        repeated = [key for key, count in Counter(keys).items() if count > 1]
        if repeated:
            raise UserError(f"{self.name}: has more than one row for {_named(repeated)}; keep one of each.")
        lengths = {name: len(dialogue.turns) for name, dialogue in self.dialogues.items()}
        strangers = [key for key in keys if not 0 <= key[1] < lengths.get(key[0], 0)]
        if strangers:
            has_known_ids = all(key[0] in lengths for key in strangers)
            remedy = "count the user's turns alone, from 0" if has_known_ids else "check --data and --split"
            raise UserError(f"{self.name}: the {self.split} split has no {_named(strangers)}; {remedy}.")

    def _check_slots(self, predictions: Sequence[Prediction]) -> None:
        """Refuse a list in a slot that holds one value, and name the slots that the schema lacks."""
        slots = {(domain.name, slot.name): slot for domain in self.corpus.schema.domains for slot in domain.slots}
        invented = set()
        for prediction in predictions:
            for name, value in prediction.state.items():
                slot = slots.get((prediction.domain, name))
                if slot is None:
                    invented.add(f"{prediction.domain}-{name}")
                elif isinstance(value, list) and not slot.multiple:
                    raise UserError(
                        f'{self.name}: {_named([prediction.key])} has a list for "{name}", which holds one value; '
                        "give it as text."
                    )
        if invented:
            log.warning(
                "%s: the schema has no slot %s; those turns are wrong.", self.name, abbreviate(sorted(invented))
            )

    @contextmanager
    def _at(self, row: Prediction | WholeState) -> Iterator[None]:
        """Put the row's place before the message of a `UserError`."""
        try:
            yield
        except UserError as error:
            raise UserError(f"{self.name}: {row.dialogue_id or 'a'} turn {row.turn}: {error}") from None


def _named(keys: Iterable[Key]) -> str:
    return abbreviate((f"{name} turn {turn}" + (f" ({domain})" if domain else "") for name, turn, domain in keys), 5)
