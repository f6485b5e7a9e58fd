"""Finds the verb that opens an English command."""

import re

from ceaa_agent.text.words import AUXILIARIES, is_function_word, stem, words

ERRANDS = ("go", "come", "pop", "nip", "try")  # as in "pop and get it"
# What people say before they come to the point.
LEAD = (
    rf"(?:(?:(?:{'|'.join(ERRANDS)}|go ahead)(?: over)? and"
    r"|please|kindly|just|oh|no|yes|yeah|ok|okay|and|but|so|now"
    r"|then|actually|wait|hang on|hey|hi|hello|um|uh|er|hmm|first|also|sorry|alright|anyway|thanks"
    r"|hold on|whoa|oi|one (?:sec|second|moment)|before that|by the way|erm"
    r"|(?:right|well|great)(?= (?:can|could|please|now|then|so|let|tell|go|take|send|put|set)\b)"
    r"|excuse me|(?:right|well|good|great|fine|listen|look|quick)(?=,))\b[\s,]*)*"
)
POLITE = (
    r"(?:(?:(?:can|could|would|will) (?:you|we|someone)|i(?:'d| would)? (?:like|want|need)"
    r" (?:you )?to|(?:we|you) (?:need|have) to|i (?:wanna|gotta)|let'?s)"
    r" (?:please |just |also |kindly |possibly "
    rf"|(?:{'|'.join(ERRANDS)}) and )*(?:mind |be able to )?)?"
)


def lead_length(text: str) -> int:
    return len(text) - len(re.sub(rf"(?i)^\s*{LEAD}", "", text))


def without_lead(text: str) -> str:
    """Makes "hang on, dock first" into "dock"."""
    return re.sub(rf"(?i)^\s*{LEAD}|,? (?:first|though)\W*$", "", text)


def _from_the_verb(text: str) -> list[str]:
    return words(re.sub(rf"(?i)^\s*{LEAD}{POLITE}", "", text.replace("’", "'")))


def opening_word(text: str) -> str:
    """The stem of the word that could open a command, or nothing if the text opens otherwise."""
    first = next(iter(_from_the_verb(text)), "")
    return stem(first) if first == "get" or not is_function_word(first) else ""


def opening_verb(text: str) -> str:
    """The same, if the next word shows it to be a verb: "seat them", but not "seat heater"."""
    following = next(iter(_from_the_verb(text)[1:]), "")
    is_object = is_function_word(following) and following not in (*AUXILIARIES, "of", "please")
    return opening_word(text) if is_object else ""
