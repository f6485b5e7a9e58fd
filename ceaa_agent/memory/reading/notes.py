"""The forms in which the judge reads memories. training/judge/corpus/README.md shows them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ceaa_agent.language.personal import is_personal
from ceaa_agent.language.relative_times import relative_times
from ceaa_agent.learning.pairs import UPDATE_JOINT
from ceaa_agent.memory.judge import readable
from ceaa_agent.memory.storage.journal import Journal
from ceaa_agent.memory.storage.store import Entry, Store
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.memory import is_time
from ceaa_agent.model.turn import Kind

MAX_VERSIONS = 4
MAX_TURN_CHARACTERS = 400


class Note(NamedTuple):
    text: str
    entries: list[Entry]
    ends: Sequence[int] = ()  # of each version in the text, if the entries are versions
    turn: str = ""  # if the text is the whole turn that the entry came from

    def needed_for(self, answer_start: int) -> list[Entry]:
        """An answer from an earlier version is told with what has been said since."""
        return self.entries[sum(end <= answer_start for end in self.ends[:-1]) :]


def alone(entry: Entry, user: str, *, dated: bool = False) -> Note:
    """`dated` adds dates, since the judge doubts that "in a fortnight" tells one."""
    text = readable(entry.reading)
    if dated and is_time(entry.stamp):
        for time in reversed(relative_times(text, local_time(entry.stamp))):
            text = f"{text[: time.end]}, {time.preposition} {time.date}{text[time.end :]}"
    is_anothers = entry.user not in (user, "") and is_personal(text)
    return Note(f"{entry.user}: {text}" if is_anothers else text, [entry])


def chained(entries: list[Entry], user: str) -> Note:
    return Note(" ".join(alone(entry, user).text for entry in entries), entries)


def with_history(store: Store, entries: Iterable[Entry], user: str) -> Iterator[Note]:
    """Each revised memory after its earlier versions. Only its owner is told how it changed."""
    for entry in (one for one in entries if one.user == user and one.words):
        versions = [*store.current([entry.overrides]), entry] if entry.overrides else [entry]
        if entry.version > 1:
            versions = store.history(user, entry.id)[-MAX_VERSIONS:]
        if versions[1:]:
            said = [
                readable(one.words if index else one.text) for index, one in enumerate(versions)
            ]
            ends = [len(UPDATE_JOINT.join(said[: count + 1])) for count in range(len(said))]
            yield Note(UPDATE_JOINT.join(said), versions, ends)


def in_their_turns(
    store: Store, journal: Journal, entries: Iterable[Entry], user: str
) -> Iterator[Note]:
    """A fact said in passing often leans on its sentence: "hand it to Ada, our new foreman".

    The turn is read from the transcript, so it goes when that does, and when any fact of it is
    forgotten. It is left once a fact of it has been revised or doubted.
    """
    own = {entry.turn_id: entry for entry in entries if entry.user == user and entry.words}
    for exchange in journal.exchanges(own):
        said, turn_id = exchange.turn.text, exchange.turn.turn_id
        if exchange.reply.kind not in (Kind.CHAT, Kind.SERVICE) or len(said) > MAX_TURN_CHARACTERS:
            continue
        if not any(one.version > 1 or one.doubts for one in store.mentioned_in(turn_id)):
            yield Note(said, [own[turn_id]], turn=said)
