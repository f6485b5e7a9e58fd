"""Tells whether a text gives a forgotten memory away."""

from collections.abc import Callable, Iterable
from functools import cache

from ceaa_agent.language.words import is_unspaced, plain, sentences, terms, words
from ceaa_agent.memory.reading.wording import retold
from ceaa_agent.memory.storage.store import Entry

OPENING_CHARACTERS = 60  # summaries and questions quote only the start of a long text


class Echoes:
    """A text echoes a memory if it repeats it word for word, or if one sentence has most of its
    terms and no remaining memory accounts for them. One word in common is never enough."""

    def __init__(
        self, versions: Iterable[Entry], is_held: Callable[[frozenset[str]], bool]
    ) -> None:
        """`is_held` says whether one remaining memory has all these terms."""
        self._is_held = cache(is_held)
        self._phrases: set[str] = set()
        self._facts: set[tuple[str, frozenset[str]]] = set()
        self._key_terms: set[str] = set()
        for version in versions:
            for text in (version.text, retold(version.text), version.words):
                self._learn_phrase(plain(text))
            if found := terms(version.text):
                # The longest term is the likeliest to be what the memory is about.
                key = max(reversed(found), key=len)
                self._facts.add((key, frozenset(found)))
                self._key_terms.add(key)

    def _learn_phrase(self, phrase: str) -> None:
        if not phrase:
            return
        whole = phrase if is_unspaced(phrase) else f" {phrase} "
        self._phrases.add(whole[:OPENING_CHARACTERS])
        self._key_terms.add(max(words(whole[:OPENING_CHARACTERS].replace("'", " ")), key=len))

    def may_be_in(self, raw: str) -> bool:
        """A quick first look, which spares reading most stored rows."""
        folded = raw.casefold()
        return any(term in folded for term in self._key_terms)

    def are_in(self, text: str) -> bool:
        said = f" {plain(text)} "
        if any(phrase in said for phrase in self._phrases):
            return True
        return any(self._rewords(set(terms(sentence))) for sentence in sentences(text))

    def _rewords(self, said: set[str]) -> bool:
        for key, fact in self._facts:
            shared = fact & said
            is_most = key in shared and len(shared) >= 2 and 3 * len(shared) >= 2 * len(fact)
            if is_most and not self._is_held(shared):
                return True
        return False
