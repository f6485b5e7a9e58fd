"""How memories are said back."""

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.relative_times import relative_times, with_dates
from ceaa_agent.language.words import as_sentence, is_unspaced, second_person
from ceaa_agent.memory.judge import Judge
from ceaa_agent.memory.storage.store import STATEMENT_TYPES, SUMMARY, Entry
from ceaa_agent.memory.storage.vault import Secret
from ceaa_agent.memory.writing import summaries
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.documents import is_knowledge
from ceaa_agent.model.memory import MemoryType, is_time
from ceaa_agent.model.notes import EVENT_NOTE, REQUEST_NOTE, RESULT_NOTE
from ceaa_agent.model.turn import Percept

FRESH_S = 600  # for so long, a passing state is told as if it held


class Wording:
    def __init__(self, say: Phrasebook, judge: Judge) -> None:
        self._say, self._judge = say, judge

    def told(self, entry: Entry, turn: Percept, secret: Secret | None = None) -> str:
        """As an answer, which may come long after it was said."""
        say = self._say
        is_statement = entry.words and entry.type in STATEMENT_TYPES
        # An import of the first release took any stamp.
        if not (is_statement and is_time(entry.stamp) and turn.stamp - entry.stamp > FRESH_S):
            return said_back(say, entry, turn, secret)
        said = local_time(entry.stamp)
        times = relative_times(entry.text, said)
        if said.date() == local_time(turn.stamp).date():
            times = [one for one in times if one.preposition == "at"]
        if not times:
            text = said_back(say, entry, turn)
            if entry.type is MemoryType.SEMANTIC and self._judge.is_passing(entry.text):
                return say("told_at", time=say.moment("time_on_date", entry.stamp), text=text)
            return text
        is_quoted = entry.user != turn.user
        dated = (
            entry if is_quoted else entry.model_copy(update={"text": with_dates(entry.text, times)})
        )
        notes = [
            say("counted_from", said=say.moment("full_date", entry.stamp), date=one.date)
            for one in times
            if is_quoted or not one.is_certain
        ]
        return say.together(said_back(say, dated, turn), *notes)


def retold(text: str) -> str:
    """The user's sentence, as the agent says it to that user."""
    return as_sentence(second_person(text.replace("我", "你") if is_unspaced(text) else text))


def said_back(say: Phrasebook, entry: Entry, turn: Percept, secret: Secret | None = None) -> str:
    text = secret.text if secret else entry.text
    if entry.type is MemoryType.RESOURCE or entry.is_sealed_passage:
        if is_knowledge(entry):
            return text
        if entry.words or entry.sealed:
            return say("from_document", text=text, name=entry.name)
        return _own_note(say, entry, text)
    if entry.user not in (turn.user, ""):
        return say("told_by", user=entry.user, text=text)
    if entry.type is MemoryType.EPISODIC and entry.name and is_time(entry.stamp):
        time = say.moment("day_and_time", entry.stamp)
        return as_sentence(say("episode", time=time, text=_own_note(say, entry, text)))
    # A passphrase may have "my" in it, and must come back as it is.
    if not secret or all(value in retold(text) for value in secret.values if value in text):
        return retold(text)
    return text


def _own_note(say: Phrasebook, entry: Entry, text: str) -> str:
    """What the agent stored in its own words, in those that it speaks. Other text is kept."""
    if entry.name == SUMMARY and summaries.is_summary(text):
        return say("episode_summary", topics=say.joined("join_items", summaries.lines(text)))
    for form in (REQUEST_NOTE, EVENT_NOTE, RESULT_NOTE):
        if values := form.read(text):
            return say(form.key, **values)
    return text
