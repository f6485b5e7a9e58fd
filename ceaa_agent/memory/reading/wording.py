"""How memories are said back."""

import re

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.relative_times import relative_times, with_dates
from ceaa_agent.language.words import QUOTATION, as_sentence, is_unspaced, second_person
from ceaa_agent.memory.storage.store import STATEMENT_TYPES, SUMMARY, Entry
from ceaa_agent.memory.storage.vault import Secret
from ceaa_agent.memory.writing import summaries
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.documents import is_knowledge
from ceaa_agent.model.memory import MemoryType, is_time
from ceaa_agent.model.notes import EVENT_NOTE, REQUEST_NOTE, RESULT_NOTE, STATE
from ceaa_agent.model.turn import Percept
from ceaa_agent.nlu.passing_states import PassingStates

FRESH_S = 600  # for so long, a statement is told as if it held


class Wording:
    def __init__(self, say: Phrasebook, states: PassingStates) -> None:
        self._say, self._states = say, states

    def told(self, entry: Entry, turn: Percept, secret: Secret | None, *, dated: bool) -> str:
        """As an answer, which may come long after it was said. `dated` if a time is asked for."""
        say, text = self._say, said_back(self._say, entry, turn, secret)
        # An import of the first release took any stamp.
        if not (entry.words and entry.type in STATEMENT_TYPES and is_time(entry.stamp)):
            return text
        said = local_time(entry.stamp)
        times, is_today = (
            relative_times(entry.text, said),
            said.date() == local_time(turn.stamp).date(),
        )
        if is_today and not dated:
            times = [one for one in times if one.preposition == "at"]
        may_be_over = entry.type is MemoryType.SEMANTIC and turn.stamp - entry.stamp > FRESH_S
        is_state = may_be_over and self._states.is_passing(entry.text)
        if entry.name == STATE or (is_state and not times):
            time = f"{said:%H:%M}" if is_today else say.moment("time_on_date", entry.stamp)
            return say("told_at", time=time, text=text)
        stale = [
            one for one in times if one.is_certain and (one.preposition == "at" or not is_today)
        ]
        if stale and entry.user == turn.user:
            entry = entry.model_copy(update={"text": with_dates(entry.text, stale)})
            text, times = said_back(say, entry, turn), [one for one in times if one not in stale]
        day = say.moment("full_date", entry.stamp)
        return say.together(text, *(say("counted_from", said=day, date=one.date) for one in times))


def retold(text: str) -> str:
    """The user's sentence, as the agent says it to that user."""
    if is_unspaced(text):
        text = re.sub(f"({QUOTATION})|我", lambda match: match[1] or "你", text)
    return as_sentence(second_person(text))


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
    if entry.type is MemoryType.EPISODIC and entry.name not in ("", STATE) and is_time(entry.stamp):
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
