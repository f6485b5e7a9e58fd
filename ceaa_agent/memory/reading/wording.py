"""How memories are said back."""

from datetime import datetime

from ceaa_agent.language.words import as_sentence, is_unspaced, second_person
from ceaa_agent.memory.storage.store import Entry
from ceaa_agent.memory.storage.vault import Secret
from ceaa_agent.memory.writing import statements
from ceaa_agent.model.memory import MemoryType, is_time
from ceaa_agent.model.turn import Percept

NOTHING_IN_FOCUS = "I'm not sure which memory you mean."


def retold(text: str) -> str:
    """The user's sentence, as the agent says it to that user."""
    return as_sentence(second_person(text.replace("我", "你") if is_unspaced(text) else text))


def said_back(entry: Entry, turn: Percept, secret: Secret | None = None) -> str:
    text = secret.text if secret else entry.text
    if entry.type is MemoryType.RESOURCE:
        return f"{text} (from {entry.name})" if entry.words else text
    if entry.user not in (turn.user, ""):
        return f'{entry.user} said: "{text}"'
    # An import of the first release took any stamp.
    said_on = datetime.fromtimestamp(entry.stamp if is_time(entry.stamp) else turn.stamp)
    if entry.type is MemoryType.EPISODIC and entry.name and is_time(entry.stamp):
        return as_sentence(f"{said_on:%A %H:%M}, {text}")
    # A passphrase may have "my" in it, and must come back as it is.
    if not secret or all(value in retold(text) for value in secret.values if value in text):
        text = retold(text)
    stale = said_on.date() != datetime.fromtimestamp(turn.stamp).date()
    if stale and statements.RELATIVE_TIME.search(text):
        return f"{text} You said that on {said_on:%A %d %B %Y}."
    return text
