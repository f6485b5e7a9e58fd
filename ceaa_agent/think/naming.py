"""Finds the places, people and things that a sentence speaks of."""

import re
from dataclasses import dataclass

from ceaa_agent.model.values import Level, SlotType
from ceaa_agent.model.world import Observation
from ceaa_agent.text.quantities import with_digits
from ceaa_agent.text.words import is_function_word, stem, terms, word_set
from ceaa_agent.think.literals import Span, find_phrase

CLEAR_LEAD = 2.0  # times the uses of the runner-up
HABITUAL = set(
    terms("usual usually normal regular favourite favorite preferred prefer always default")
)
VAGUE = word_set(
    "something somewhere someone somebody anything anywhere anyone everyone everybody stuff place "
    "item person way quickly quick asap soon back down away thanks thank today tonight tomorrow "
    "instead later again same like need needs want kindly little bit round around along straight "
    "possible mind time moment help i'd let let's hello hi first next another more couple few "
    "half quarter know pm o'clock wanna gonna gotta"
)
_DETERMINERS = word_set("the a an my our your his her their some this that these those")
_DIRECTIONS = word_set("to into onto at in from for towards toward by near with on")
_AFTER_A_PERSON = word_set("come go meet bring join see pop ring fetch")  # "have my aide come"
_PEOPLE = ("contact", "person", "visitor", "guest", "user")


@dataclass
class Mention:
    span: Span
    text: str
    preposition: str = ""
    determiner: str = ""
    known: Observation | None = None
    level: Level = Level.HIGH
    rivals: tuple[str, ...] = ()  # it could be any of these, so the user must be asked


def fits(kind: SlotType, observation: Observation) -> bool:
    seen = observation.type.casefold()
    if kind is SlotType.ENTITY:
        return seen not in ("place", "contact")
    return seen == "place" if kind is SlotType.PLACE else seen in _PEOPLE


def _mention(text: str, span: Span, **fields: object) -> Mention:
    before = re.findall(r"[\w']+", text[: span[0]].lower())
    while before and stem(before[-1]) in HABITUAL:
        before.pop()
    determiner = before.pop() if before and before[-1] in _DETERMINERS else ""
    preposition = before[-1] if before and before[-1] in _DIRECTIONS else ""
    if (
        preposition == "to"
        and not determiner
        and before[-2:-1]
        and stem(before[-2]) in _BEFORE_A_VERB
    ):
        preposition = ""
    if preposition in ("in", "on", "at") and _PLACING & set(map(stem, before)):
        preposition = "into"
    return Mention(span, text[span[0] : span[1]], preposition, determiner, **fields)  # type: ignore[arg-type]


_PLACING = set(terms("put pop drop leave stick stow stack store park deposit unload deliver"))
_BEFORE_A_VERB = {stem(word) for word in ("need", "want", "like", "have", "you", "able", "time")}


def phrases(text: str, ignored: set[str]) -> list[Mention]:
    """Runs of content words, leaving out those with a stem in `ignored`."""
    spans: list[Span] = []
    for word in re.finditer(r"[^\W_]+(?:['’.-][^\W_]+)*", text):
        said = word[0].casefold().replace("’", "'")
        gap = text[spans[-1][1] : word.start()] if spans else ""
        labels = gap == " " and len(said) == 1 and word[0].isupper() and said != "i"
        if not labels and (is_function_word(said) or said in VAGUE):
            continue
        if said in _AFTER_A_PERSON and gap == " " and _mention(text, spans[-1]).determiner == "my":
            continue
        joins = gap in (" ", " of ") and not (stem(said) in ignored and gap != " ")
        if joins and (stem(said) not in ignored or _mention(text, spans[-1]).determiner):
            spans[-1] = (spans[-1][0], word.end())
        elif stem(said) not in ignored or _mention(text, word.span()).determiner:
            spans.append(word.span())
    found = [_mention(text, span) for span in spans]
    return [mention for mention in found if set(terms(mention.text)) - ignored]


def known_mentions(
    text: str, kind: SlotType, observations: list[Observation], ignored: set[str]
) -> list[Mention]:
    """What the text names on the blackboard: outright, by part of a name, or by category."""
    fitting = [observation for observation in observations if fits(kind, observation)]
    loose = phrases(text, ignored)
    found: list[Mention] = []

    def is_free(span: Span) -> bool:
        return all(span[1] <= other.span[0] or span[0] >= other.span[1] for other in found)

    for phrase in loose:
        if HABITUAL & set(terms(phrase.text)) and (leader := by_category(phrase, fitting)):
            found.append(leader)
    for observation in sorted(fitting, key=lambda one: -len(one.entity)):
        span = find_phrase(text, observation.entity)
        if span and is_free(span) and not _is_qualified(span, loose, ignored):
            found.append(_mention(text, span, known=observation))
    for phrase in loose:
        said = set(terms(with_digits(phrase.text))) - HABITUAL
        personal = phrase.determiner in ("my", "our") and not HABITUAL & set(terms(phrase.text))
        if not said or not is_free(phrase.span) or (personal and kind is not SlotType.ENTITY):
            continue
        holders = [one for one in fitting if said <= set(terms(one.entity))]
        if kind is SlotType.CONTACT and not holders:
            phrase, holders = _first_name_within(text, phrase, fitting)
        if leader := by_category(phrase, fitting):
            found.append(leader)
        elif holders:
            found.append(_leader(phrase, holders))
    return sorted(found, key=lambda mention: mention.span)


def _first_name_within(
    text: str, phrase: Mention, people: list[Observation]
) -> tuple[Mention, list[Observation]]:
    """Finds Ada Brook in "ring Ada tomorrow", but not in "ring Ada Finch"."""
    for word in re.finditer(r"\w+( [A-Z]\w+)?", phrase.text):
        for part in (word[0], word[1] or ""):
            said = set(terms(part))
            holders = [one for one in people if said and said <= set(terms(one.entity))]
            if holders and not (
                part != word[0] and word[0][0].isupper() and word.start() + phrase.span[0]
            ):
                end = phrase.span[0] + word.end()
                return _mention(text, (end - len(part.strip()), end)), holders
    return phrase, []


def _is_qualified(span: Span, loose: list[Mention], ignored: set[str]) -> bool:
    """ "The old kitchen" and "lab 2" are not the kitchen and the lab."""
    for phrase in loose:
        if phrase.span[0] <= span[0] and span[1] <= phrase.span[1]:
            lead = phrase.text[: span[0] - phrase.span[0]]
            before = set(terms(lead)) - HABITUAL
            if lead.endswith(" of ") and before & ignored:  # "a full scan of the lab"
                before = set()
            after = phrase.text[span[1] - phrase.span[0] :]
            counted = with_digits(phrase.text)[:1].isdigit()
            return bool(before and phrase.determiner and not counted) or bool(
                re.match(r" \d", with_digits(after))
            )
    return False


def by_category(phrase: Mention, fitting: list[Observation]) -> Mention | None:
    said = set(terms(phrase.text)) - HABITUAL
    members = [
        one
        for one in fitting
        if said
        and said == set(terms(one.attribute("category", "relation", "role").replace("_", " ")))
    ]
    return _leader(phrase, members) if members else None


def _leader(phrase: Mention, members: list[Observation]) -> Mention:
    ranked = sorted(members, key=lambda one: (-(one.number("uses") or 0), one.entity))
    first, second = [one.number("uses") or 0 for one in ranked[:2]] + [-1.0] * (len(ranked) == 1)
    mention = Mention(phrase.span, phrase.text, phrase.preposition, phrase.determiner)
    if first == second:
        mention.rivals = tuple(one.entity for one in ranked[:4])
    else:
        mention.known = ranked[0]
        clear = second < 0 or (first >= CLEAR_LEAD * second and first - second >= 2)
        mention.level = Level.HIGH if clear else Level.MEDIUM
    return mention
