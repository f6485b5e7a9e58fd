"""Reads the form of an English statement. Text in other languages passes through unchanged."""

import re
from collections.abc import Sequence

from ceaa_agent.language.dates import WEEKDAYS
from ceaa_agent.language.quantities import MONTH
from ceaa_agent.language.words import (
    AUXILIARIES,
    PREPOSITIONS,
    is_function_word,
    is_question,
    sentences,
    terms,
    word_set,
    words,
)

_FILLERS = (
    r"(?:(?:oh|um|uh|er|so|ok|okay|hey|well|also|and|right|please|btw|by the way|fyi)\b[\s,]*)*"
)
_REQUEST_TO_KEEP = re.compile(
    rf"(?i)^{_FILLERS}(?:(?:can|could|will|would) you (?:please |just )?(?:mind )?)?"
    r"(?:(?:remember(?:ing)?|(?:bear|keep)(?:ing)? in mind|(?:make|making|take) a (?:mental )?note"
    r"|not(?:e|ing)(?: down)?(?= that\b|[:,]| my | the | i )|(?:jot|writ)\w* (?:this |it )?down"
    r"|(?:don'?t|do not) forget|(?:record|log|save|store)(?= that\b)|just so you know"
    r"|for (?:the record|future reference)|(?:did|have) i (?:ever |already )?"
    r"(?:mention(?:ed)?|say|said|tell you|told you)|did you know|you (?:do )?know(?= that\b))"
    r"\b(?: this(?=:)| for me)?(?: that\b| of\b)?[\s:,-]*)?"
)
_CORRECTION = re.compile(
    rf"(?i)^{_FILLERS}(?:(?:no(?=,| it| the| sorry| wait| actually| make| i | my)|nope"
    r"|wait|sorry|oops"
    r"|actually|correction(?: (?:for|on|to))?|update(?=:)|scratch that|hang on|hold on"
    r"|my (?:mistake|bad)"
    r"|i(?:'ve| have)? changed my mind|i meant?|i was wrong|change of plans?|that'?s (?:wrong"
    r"|not right)|on second thoughts?)"
    r"\b[\s,:.!-]*)+"
)
_CHANGE_REQUEST = re.compile(
    r"(?i)^(?:update|change|set|switch|correct) (?!that\b|it\b)(.+?)(?: from .+?)? to (.+)$"
)
_FORMERLY = re.compile(
    r"(?i):?(?: (?:earlier|before|previously),? it was| (?:it )?used to be) [^;,.]+[;,.]? (?:but )?"
    r"(?:(?:update|change|make) (?:it|that)(?: to)?|now it(?:'s| is)|it(?:'s| is) now|is now) "
)
_TEMPORARY = re.compile(
    r"(?i)\b(?:(?:just|only) (?:for )?(?:today|tonight|now|this \w+)|for (?:today|tonight|now"
    r"|the moment|the time being|the rest of (?:the day|today|this \w+))|(?:today|tonight"
    r"|this \w+) only"
    r"|(?:for|during|in) this (?:session|chat|conversation|visit|shift|call|task|job)"
    r"|this (?:session|chat|once|time)|temporarily)\b|^today\b.*\b(?:prefer|want|rather|like)\b"
)
_CORE = re.compile(
    r"(?i)^(?:from now on,? )?(?:my (?:name|job|role|pronouns) |call me |i work as |i live in "
    r"|i(?:'m| am) (?:an? |called |allergic |\d+ years|(?-i:[A-Z]))|(?:please )?always )"
)
_PAST = re.compile(r"(?i)\b(?:yesterday|ago|last (?:night|week|month|year)|this morning|earlier)\b")
RELATIVE_TIME = re.compile(
    rf"(?i){_PAST.pattern}|\b(?:today|tonight|tomorrow|(?:next|this) (?:week|month|year|weekend))\b"
)
_IRREGULAR_VERBS = word_set(
    "went took got made left kept put said told won lost ran sold bought broke came gave sat live "
    "like love hate go come sit work need run open close start use keep stay belong prefer want"
)
_DETERMINERS = word_set("the a an my our his her their your this that")
_PERSONAL = word_set("i we he she they it you im ive hes shes")
_CALENDAR_WORD = re.compile(rf"(?i){MONTH}|(?:{'|'.join(WEEKDAYS)})s?")


def essence(text: str) -> tuple[str, bool]:
    """The statement without the words that ask to keep it, and whether it corrects outright."""
    corrected = _CORRECTION.sub("", text, count=1)
    bare = _REQUEST_TO_KEEP.sub("", corrected, count=1)
    bare = re.sub(r"(?i)[\s,]*\b(?:for me|please|okay|ok|will you|by the way)\?$|\?+$", "", bare)
    bare = _FORMERLY.sub(" is now ", bare.strip() if terms(bare) else text)
    if change := _CHANGE_REQUEST.match(bare):
        return f"{change[1]} is now {change[2]}", True
    return bare, corrected != text or bool(
        re.search(r"(?i)\b(?:actually|instead|make that)\b", text)
    )


def temporary_marker(text: str) -> str:
    match = _TEMPORARY.search(text)
    return match[0].lower() if match else ""


def is_core(text: str) -> bool:
    return bool(_CORE.match(text))


def is_past_event(text: str) -> bool:
    return bool(_PAST.search(text))


def _verb_position(tokens: Sequence[str]) -> int:
    """Where the main verb probably stands, or zero."""
    low = [token.lower().strip(",.:") for token in tokens[:8]]
    if low and low[0].partition("'")[0] in _PERSONAL:
        return 1
    first = 2 if low and low[0] in _DETERMINERS else 1

    def is_auxiliary(index: int) -> bool:
        return index < len(low) and (low[index] in AUXILIARIES or low[index].endswith("n't"))

    for index in range(first, len(low)):
        word = low[index]
        inflected = bool(re.fullmatch(r"[a-z]{2,}[^su']s|[a-z]{2,}ed|has|goes", word))
        looks_like_verb = (inflected or word in _IRREGULAR_VERBS) and tokens[index].islower()
        plural_noun = is_auxiliary(index + 1) or low[index - 1] in _DETERMINERS | PREPOSITIONS
        if is_auxiliary(index) or (looks_like_verb and not plural_noun and index + 1 < len(tokens)):
            return index
    return 0


def subject(text: str) -> str:
    tokens = (
        text.rpartition(": ")[2].split() if re.match(r"[^:]{0,30}: [A-Zt]", text) else text.split()
    )
    phrase = " ".join(tokens[: _verb_position(tokens)])
    return re.sub(r"(?i) (?:now|also|always|never|usually|only|still|just)$", "", phrase).strip(",")


def is_about_speaker(text: str) -> bool:
    return bool({"i", "im", "ive"} & {word.partition("'")[0] for word in words(text)})


def names(text: str) -> list[str]:
    """Runs of capitalised words. A first word counts only as the whole subject."""
    found = []
    for match in re.finditer(r"\b[A-ZÀ-Þ][^\W\d]+(?:[ -][A-ZÀ-Þ][^\W\d]+)*", text):
        parts = [part for part in match[0].split() if not is_function_word(part.lower())]
        opens = re.search(r"(?:^|[.!?:]\s+)$", text[: match.start()]) and parts == [match[0]]
        possessive = text[match.end() :].startswith("'s")
        if opens and not possessive and subject(text[match.start() :]) != match[0]:
            continue
        if parts and not _CALENDAR_WORD.fullmatch(parts[0]):
            found.append(" ".join(parts))
    return found


def clauses(text: str) -> list[str]:
    """Splits where both sides can stand alone, so that each can be corrected by itself."""
    found: list[str] = []
    for sentence in sentences(text):
        conditional = re.search(r"(?i)\b(?:if|when|whenever|unless|because)\b", sentence)
        joint = r"(;\s*|,?\s+(?:and|but)\s+|,\s+)"
        parts = [sentence] if conditional else re.split(joint, sentence)
        if (
            found
            and (len(terms(found[-1])) < 2 or len(terms(sentence)) < 2)
            and not subject(sentence)
        ):
            found[-1] += " " + parts[0]
        else:
            found.append(parts[0])
        for joiner, part in zip(parts[1::2], parts[2::2], strict=True):
            left = found[-1]
            dependent = re.match(r"(?i)(?:it|its|that|which|who|not|so|now|then)\b", part)
            announces = len(terms(left)) <= 3 and re.search(
                r"(?i)\b(?:changed|switched|moved)( \w+)?$", left
            )
            if not announces and _stands_alone(left) and _stands_alone(part) and not dependent:
                found.append(part)
            else:
                found[-1] = left + joiner + part
    return found


def _stands_alone(part: str) -> bool:
    tokens = part.split()
    position = _verb_position(tokens)
    opening = tokens[0].lower() if tokens else ""
    starts_with_verb = opening in AUXILIARIES or opening in PREPOSITIONS
    return 0 < position <= 4 and bool(terms(" ".join(tokens[position:]))) and not starts_with_verb


def resolve_pronouns(text: str, earlier: Sequence[str]) -> str:
    """Replaces the first pronoun with what it points at in `earlier`, which is newest first."""
    match = re.search(r"(?i)\b(he|she|him|his|her|it|its|they|their|them)\b('s|'re)?", text)
    if not match or re.search(
        r"(?i)\b(?:is|was) it (?:that|i|we|you)\b", text
    ):  # points at nothing
        return text
    before = text[: match.start()]
    word = match[1].lower()
    personal = word in ("he", "she", "him", "his", "her")
    # "Ada lost her badge" and "the kettle trips when it boils" explain themselves.
    if (
        len(terms(before)) > (2 if is_question(text) else 1)
        or names(before)
        or (
            subject(text)
            and subject(text) in before
            and not is_about_speaker(before)
            and not re.match(r"(?i)wh|how", text)
        )
    ):
        return text
    if not personal:  # "it's on Friday, the Ostrow one" names what it means after all
        named = set(terms(" ".join(names(text) + re.findall(r"(?i)\bthe (\w+) one\b", text))))
        if any(named & set(terms(subject(one))) for one in earlier):
            return text
    referent = next(filter(None, (_referent(one, personal) for one in earlier)), "")
    if not referent or set(terms(referent)) & set(terms(text)):
        return text
    following = words(text[match.end() :])[:1]
    owns = word in ("his", "its", "their") or (
        word == "her" and bool(following) and not is_function_word(following[0])
    )
    if word == "its" and (not following or is_function_word(following[0])):
        return (
            f"{before}{referent} is{text[match.end() :]}"  # "it's" as speech recognisers write it
        )
    has = following[:1] in (["got"], ["been"])
    ending = "'s" if owns else {"'s": " has" if has else " is", "'re": " are"}.get(match[2], "")
    return f"{before}{referent}{ending}{text[match.end() :]}"


def _referent(text: str, personal: bool) -> str:
    topic, people = subject(text), names(text)
    if topic.lower().partition("'")[0] in _PERSONAL:
        topic = ""
    if personal:
        called = re.search(r"(?i)\b(?:called|named) (\w+)", text)
        return people[0] if people else called[1] if called else topic
    if not topic or topic in people:
        thing = re.search(r"(?i)\b(?:the|an?|my|our) ((?:[\w-]+ ?){1,3})", text[len(topic) :])
        head = []
        for word in thing[1].split() if thing else ():
            if is_function_word(word.lower()):
                break
            head.append(word)
        return f"the {' '.join(head)}" if head else topic
    return re.sub(r"^(?:The|A|An)\b", "the", topic)
