"""Reads the slots that hold the user's own words."""

import re

from ceaa_agent.model.agent import SlotSpec, spoken_name
from ceaa_agent.model.values import SlotType
from ceaa_agent.text.dates import without_times
from ceaa_agent.text.words import terms, words
from ceaa_agent.think import naming
from ceaa_agent.think.literals import make_slot
from ceaa_agent.think.naming import Mention
from ceaa_agent.think.reading import Reading, RouteSlots, Sentence

SIMILAR_NAME = 0.35
_DICTATED = re.compile(
    r"(?i)[\"“](?P<quoted>[^\"”]+)[\"”]|(?<!\w)'(?P<single>.+)'(?!\w)"
    r"|(?:(?<!\d):\s|：|\b(?:saying|and say|tell (?:him|her|them)|that says|that reads"
    r"|which says|to say)\b,?(?: that\b)?"
    r"|(?<=\w) that\b(?= \S+ \S))"
    r"\s*(?P<rest>.+)"
)
_OPENS_MESSAGE = re.compile(
    r"(?i)(?:\b(?:the|an?|my|our|your|his|her|their|i|we|he|she|they|it|there|this|no|not|some)"
    r"(?:'\w+)?(?: (?:is|are|am|was|will|be|have|has|can|not|in|at|on|the|an?|were|had"
    r"|out|of|off|up|down|over|all|still|just|no|by|with|from|(?:\w+n't)))* )$"
    # After the recipient, whose name is blanked, the message starts at its subject.
    r"|(?:(?<=   )|(?<=   know ))(?:i|we|he|she|they|it|there|you)\b\S*(?: \S+)* $"
)
_PARTICLE = re.compile(r"(?i) (?:out|up|off|back|down|in|on|away|over)(?=  |\W*$)")


class TextReader:
    def __init__(self, route: RouteSlots) -> None:
        self._route = route

    def dictation(self, sentence: Sentence, reading: Reading) -> None:
        specs = self._route.specs(SlotType.TEXT)
        if len(specs) == 1 and not sentence.exact and (match := _DICTATED.search(reading.rest)):
            value = (match["quoted"] or match["single"] or match["rest"]).strip(' "“”')
            whole_answer = (
                sentence.asked in specs
                and set(terms(reading.rest[: match.start()])) - self._route.frequent
            )
            if set(words(value)) - naming.VAGUE and not whole_answer:
                self._route.take(reading, next(iter(specs)), value, match.span())

    def free_text(self, sentence: Sentence, reading: Reading) -> None:
        specs = {
            n: s for n, s in self._route.specs(SlotType.TEXT).items() if n not in reading.slots
        }
        if sentence.asked in specs:
            reading.slots = {
                sentence.asked: make_slot(sentence.asked, specs[sentence.asked], sentence.text)
            }
            reading.rivals.clear()
            return
        if sentence.earlier or not specs:
            return
        timed = any(
            s.type in (SlotType.DATETIME, SlotType.DURATION, SlotType.NUMBER)
            for s in reading.slots.values()
        )
        if any(s.type in (SlotType.DATETIME, SlotType.DURATION) for s in reading.slots.values()):
            reading.rest = without_times(reading.rest, sentence.now)
        phrases = naming.phrases(reading.rest, self._route.frequent)
        phrases = [one for one in phrases if not (timed and self._route.is_quantity(one, sentence))]
        phrases = [one for one in phrases if not self._names_the_slot(one, specs)]
        if len(specs) == 1 and phrases and next(iter(specs.values())).required:
            start, end = phrases[0].span[0], phrases[-1].span[1]
            if particle := _PARTICLE.match(reading.rest, end):
                end = particle.end()
            opening = _OPENS_MESSAGE.search(reading.rest[:start])
            tail = re.sub(r"(?i),? ?(?:please|for me|thanks)\W*$|\?$", "", sentence.text[end:])
            keeps_tail = reading.rest[end:] == sentence.text[end:] and not timed
            keeps_tail = keeps_tail and not set(terms(tail)) & self._route.subject
            value = sentence.text[opening.start() if opening else start : end] + tail * keeps_tail
            self._route.take(reading, next(iter(specs)), value.strip(), (start, end))
            return
        for name in specs:
            options = [one.text for one in phrases]
            options += [
                sentence.text[a.span[0] : b.span[1]]
                for a in phrases
                for b in phrases
                if a.span < b.span
            ]
            if options and (picked := self._route.pick(sentence, name, "text", options)):
                reading.slots[name] = make_slot(name, specs[name], picked)
                phrases = [one for one in phrases if one.text not in picked]

    def _names_the_slot(self, mention: Mention, specs: dict[str, SlotSpec]) -> bool:
        """In "leave a note", the note is the message that is still to come, and not its text."""
        if mention.determiner not in ("a", "an") or " " in mention.text:
            return False
        vectors = self._route.encoder.encode([mention.text, *map(spoken_name, specs)])
        return bool((vectors[1:] @ vectors[0]).max() > SIMILAR_NAME)
