"""Says how a statement reads as a memory.

Code proposes a sentence, and the judge checks that the user's words support it. If they may not,
the words stand as they were said.
"""

from collections.abc import Sequence

from ceaa_agent.language.words import as_sentence, terms
from ceaa_agent.learning.pairs import UPDATE_JOINT
from ceaa_agent.memory.judge import Judge
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.writing.merging import merge
from ceaa_agent.memory.writing.pronouns import Pronouns
from ceaa_agent.memory.writing.statements import Statement

# A pronoun that stays costs little, since its likely reading still finds the memory.
PRONOUN_ODDS = -1.5


class Sentences:
    def __init__(self, reader: Reader, judge: Judge) -> None:
        self._reader, self._judge, self._pronouns = reader, judge, Pronouns(reader)

    def fact(self, told: Statement) -> str:
        """Without the words that ask to keep it."""
        if terms(told.text) == terms(told.said):
            return told.text
        is_supported = self._judge.is_supported(told.text, told.said, prior=0.0)
        return told.text if is_supported else told.said

    def resolved(
        self, told: Statement, earlier: Sequence[str], prior: float = PRONOUN_ODDS
    ) -> tuple[Statement, bool]:
        """With what its pronoun points at, and whether that is sure. `earlier` is newest first."""
        named = self._pronouns.in_statement(told, earlier)
        if named is told:
            return told, True
        added = set(terms(named.said)) - set(terms(told.said))
        source = next((text for text in earlier if added <= set(terms(text))), "")
        return named, self._judge.is_supported(named.said, source, told.said, prior=prior)

    def corrected(self, old: str, told: Statement) -> str:
        """The old statement as it reads after this one. Nothing if this one is only a fragment."""
        was = self._reader.statement(old)
        if (
            told.is_fragment and told.terms & was.subject.terms
        ):  # it names the subject, and no value
            return ""
        merged = merge(was, told, self._reader.encoder)
        if merged and self._judge.is_supported(merged, old, told.said):
            return merged
        if told.is_fragment and not (told.corrects or told.rejected):
            return ""
        # The pronoun is read against the memory that is corrected, not the last one said.
        new, is_sure = self.resolved(told, [old], 0.0 if told.marks_change else PRONOUN_ODDS)
        if new.is_fragment or not (is_sure and new.names_its_subject):
            return f"{as_sentence(old)}{UPDATE_JOINT}{told.text}"
        bare = new.text_without_old
        names_old = not set(terms(new.rejected)).isdisjoint(terms(old))
        if names_old and bare != new.text and self._judge.is_supported(bare, new.said):
            return bare
        return self.fact(new)
