"""Open WebUI asks for a chat's title, tags and follow-ups by quoting the chat in a user's message.

Such a message is no turn, since the commands that it quotes would run again.
"""

import json
import re
import textwrap

from ceaa_agent.model.turn import Reply

TITLE_CHARACTERS = 40


def answer_to_background_prompt(text: str) -> Reply | None:
    """One answer serves them all, because it reads only the key that it asked for."""
    history = re.search(r"^<chat_history>$(.*)", text, re.DOTALL | re.MULTILINE)
    if history is None:
        return None
    said = re.search(r"^USER: (.+)", history[1], re.MULTILINE)
    title = textwrap.shorten(said[1] if said else "", TITLE_CHARACTERS, placeholder="…")
    fields = {"title": title or "Chat", "tags": [], "follow_ups": [], "queries": [], "text": ""}
    return Reply(text=json.dumps(fields, ensure_ascii=False), decided_by="rule")
