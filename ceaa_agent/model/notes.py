"""The stored forms of the agent's own notes.

They are English for every agent, since stored notes are searched and compared by their words.
Memory says them back in the agent's language.
"""

import re
from typing import NamedTuple

STATE = "state"  # names the episode of a passing state that was told in chat, in the user's words


class NoteForm(NamedTuple):
    key: str  # of the sentence that says it back
    stored: str

    def write(self, **values: str) -> str:
        return self.stored.format(**values)

    def read(self, text: str) -> dict[str, str] | None:
        pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.*)", re.escape(self.stored))
        found = re.fullmatch(pattern, text, re.DOTALL)
        return found.groupdict() if found else None


REQUEST_NOTE = NoteForm("episode_request", 'you asked: "{goal}"')
EVENT_NOTE = NoteForm("episode_event", "I noticed {event}")
RESULT_NOTE = NoteForm("result_file", 'The {route} result for "{request}" is at {uri}')
