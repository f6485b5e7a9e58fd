"""Says a sentence again with the other name that a memory gives to someone or something in it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ceaa_agent.language.word_vectors import content_of, split_words
from ceaa_agent.language.words import is_function_word, terms
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.storage.search import Hit
from ceaa_agent.memory.storage.store import Entry
from ceaa_agent.memory.writing.identities import identity
from ceaa_agent.memory.writing.statements import Mention
from ceaa_agent.model.labels import Cue

MAX_LINKS = 4  # of the hits, how many are read
_DETERMINERS = ("the", "my", "our")


class Rewording(NamedTuple):
    link: Entry  # the memory that gives both names
    text: str
    said: set[str]  # the terms of the name that was taken out
    meant: set[str]  # and of the one that was put in

    def finds(self, entry: Entry) -> bool:
        """Whether a memory has only the other name."""
        held = set(terms(entry.text))
        return bool(self.meant & held) and not self.said <= held


def rewordings(reader: Reader, text: str, hits: Iterable[Hit]) -> Iterator[Rewording]:
    """`hits` are those of a search for the text."""
    links = [hit.entry for hit in hits if hit.coverage and not hit.entry.sealed]
    for link in links[:MAX_LINKS]:
        if not (pair := identity(reader.statement(link.text))):
            continue
        for said, meant in (pair, pair[::-1]):
            if meant.terms and not _find(meant, text) and (span := _find(said, text)):
                reworded = text[: span[0]] + meant.text + text[span[1] :]
                yield Rewording(link, reworded, said.terms, meant.terms)


def _find(mention: Mention, text: str) -> tuple[int, int] | None:
    """Where the text has it, with its article. The dentist in "Ada's dentist" is another one."""
    words, wanted = split_words(text), mention.terms
    held = [index for index, word in enumerate(words) if content_of(word) & wanted]
    if (
        not held
        or {t for word in words[held[0] : held[-1] + 1] for t in content_of(word)} != wanted
    ):
        return None
    first = held[0]
    before = words[first - 1].text.lower() if first else ""
    if before in _DETERMINERS:
        first -= 1
    elif mention.kind is not Cue.NAME and before and not is_function_word(before):
        return None
    return words[first].start, words[held[-1]].end
