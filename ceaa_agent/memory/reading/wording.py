"""How memories are said back."""

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.words import as_sentence, is_unspaced, second_person
from ceaa_agent.memory.storage.store import SUMMARY, Entry
from ceaa_agent.memory.storage.vault import Secret
from ceaa_agent.memory.writing import statements, summaries
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.documents import is_knowledge
from ceaa_agent.model.memory import MemoryType, is_time
from ceaa_agent.model.notes import EVENT_NOTE, REQUEST_NOTE, RESULT_NOTE
from ceaa_agent.model.turn import Percept


def retold(text: str) -> str:
    """The user's sentence, as the agent says it to that user."""
    return as_sentence(second_person(text.replace("我", "你") if is_unspaced(text) else text))


def said_back(say: Phrasebook, entry: Entry, turn: Percept, secret: Secret | None = None) -> str:
    text = secret.text if secret else entry.text
    if entry.type is MemoryType.RESOURCE:
        if is_knowledge(entry):
            return text
        if entry.words:
            return say("from_document", text=text, name=entry.name)
        return _own_note(say, entry, text)
    if entry.user not in (turn.user, ""):
        return say("told_by", user=entry.user, text=text)
    # An import of the first release took any stamp.
    stamp = entry.stamp if is_time(entry.stamp) else turn.stamp
    if entry.type is MemoryType.EPISODIC and entry.name and is_time(entry.stamp):
        time = say.moment("day_and_time", stamp)
        return as_sentence(say("episode", time=time, text=_own_note(say, entry, text)))
    # A passphrase may have "my" in it, and must come back as it is.
    if not secret or all(value in retold(text) for value in secret.values if value in text):
        text = retold(text)
    stale = local_time(stamp).date() != local_time(turn.stamp).date()
    if stale and statements.RELATIVE_TIME.search(text):
        return say.together(text, say("told_on", date=say.moment("full_date", stamp)))
    return text


def _own_note(say: Phrasebook, entry: Entry, text: str) -> str:
    """What the agent stored in its own words, in those that it speaks. Other text is kept."""
    if entry.name == SUMMARY and summaries.is_summary(text):
        return say("episode_summary", topics=say.joined("join_items", summaries.lines(text)))
    for form in (REQUEST_NOTE, EVENT_NOTE, RESULT_NOTE):
        if values := form.read(text):
            return say(form.key, **values)
    return text
