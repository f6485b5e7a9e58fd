"""Reads a route's slots from one sentence. Every value is a part of it, or is named by it."""

import re

from ceaa_agent.model.agent import Route
from ceaa_agent.model.language_model import Encoder, LanguageModel
from ceaa_agent.model.values import Level, SlotType
from ceaa_agent.text.commands import LEAD, POLITE
from ceaa_agent.text.quantities import blank, with_digits
from ceaa_agent.text.words import is_function_word, stem, terms, words
from ceaa_agent.think import literals, naming
from ceaa_agent.think.literals import make_slot
from ceaa_agent.think.name_reader import NameReader
from ceaa_agent.think.picker import MAX_OPTIONS
from ceaa_agent.think.reading import SIMILAR_WORD, Reading, RouteSlots, Sentence
from ceaa_agent.think.text_reader import TextReader

_OPENS_PHRASE = r"(?:to|in|at|on|for|from|the|an?|my|our)\b"
# "Not the hall the lobby" has no comma when it comes from a speech recogniser.
_EXCLUDED = re.compile(
    r"(?i)(?:(?:,\s*|\b(?:and|but|no|sorry) |^\s*)not|(?<!\bam)(?<!'[ms])(?<!\bis)(?<!\bare)"
    rf" not(?= {_OPENS_PHRASE})|\binstead of|\brather than) (?:{_OPENS_PHRASE} )*"
    rf"(?:(?!\b(?:but\b|it'?s\b|make\b|i\b|{_OPENS_PHRASE}))[^,.;])+"
)
_COMMAND = re.compile(rf"(?i){LEAD}{POLITE}([a-z]+(?:-[a-z]+)?)\b(?!')")


class SlotReader:
    def __init__(self, name: str, route: Route, encoder: Encoder, model: LanguageModel) -> None:
        self._route = RouteSlots(name, route, encoder, model)
        self._names, self._texts = NameReader(self._route), TextReader(self._route)

    def read(self, sentence: Sentence) -> Reading:
        reading = Reading(rest=sentence.text.replace("’", "'"))
        self._texts.dictation(sentence, reading)
        self._booleans(sentence, reading)
        reading.rest = _EXCLUDED.sub(lambda match: " " * len(match[0]), reading.rest)
        self._names.known_names(sentence, reading)
        self._choices(reading)
        self._drop_the_verb(sentence, reading)
        self._names.known_names(sentence, reading)  # the verb may have hidden part of a name
        if not sentence.exact:
            self._names.other_names(sentence, reading)
        self._quantities(sentence, reading)
        if not sentence.exact:
            self._texts.free_text(sentence, reading)
            self._near_misses(reading)
        return reading

    def _drop_the_verb(self, sentence: Sentence, reading: Reading) -> None:
        """The word that opens a command is no value, whether or not the examples know it."""
        verb = _COMMAND.match(reading.rest)
        if (
            not verb
            or is_function_word(verb[1].lower())
            or not sentence.text[verb.start(1) :].startswith(verb[1])
        ):
            return
        if verb[1].lower() in self._route.specs(SlotType.NUMBER):  # "channel 5" opens with a label
            return
        following = words(sentence.text[verb.end() :])
        is_answer = sentence.earlier and not {*following[:1]} & {
            "it",
            "him",
            "her",
            "them",
            "the",
            "that",
            "me",
        }
        untouched = reading.rest[: verb.start(1)] == sentence.text[: verb.start(1)]
        if (
            untouched
            and set(following) - {"please"}
            and not is_answer
            and with_digits(verb[1]) == verb[1]
        ):
            reading.rest = blank(reading.rest, *verb.span(1))

    def _choices(self, reading: Reading) -> None:
        for name, spec in self._route.specs(SlotType.CHOICE).items():
            found = literals.find_choices(reading.rest, spec)
            # "Clean" in a cleaning route asks for the route; another choice beside it is the value.
            found = [one for one in found if not set(terms(one[0])) <= self._route.subject] or found
            targets = [one for one in found if reading.rest[: one[1][0]].lower().endswith(" to ")]
            twins = [
                other
                for other in self._route.specs(SlotType.CHOICE).values()
                if other.choices == spec.choices
            ]
            if len(found) > 1 and len(twins) == 1 and len(targets) != 1:
                reading.rivals[name] = tuple(choice for choice, _ in found)
            elif found:
                self._route.take(
                    reading, name, *(targets if len(twins) == 1 and targets else found)[0]
                )

    def _booleans(self, sentence: Sentence, reading: Reading) -> None:
        specs = self._route.specs(SlotType.BOOLEAN)
        for name, spec in specs.items():
            cues = (literals.cue_terms(name, spec) - self._route.subject - {"whether"}) | {
                stem(name.lower())
            }
            alone = name == sentence.asked or (len(specs) == 1 and spec.required)
            if found := literals.find_boolean(reading.rest, name, cues, alone=alone):
                self._route.take(reading, name, *found)

    def _quantities(self, sentence: Sentence, reading: Reading) -> None:
        specs = self._route.specs(SlotType.DATETIME, SlotType.DURATION, SlotType.NUMBER)
        found, unsure = literals.read_quantities(
            reading.rest, specs, sentence.now, asked=sentence.asked, earlier=sentence.earlier
        )
        reading.slots |= found
        for name, numbers in unsure.items() if not sentence.exact else ():
            taken = [slot.number for slot in reading.slots.values() if slot.type is SlotType.NUMBER]
            options = [
                f"{number:.12g}"
                for number in numbers
                if numbers.count(number) > taken.count(number)
            ]
            if options and (picked := self._route.pick(sentence, name, "a number", options)):
                reading.slots[name] = make_slot(
                    name, specs[name], float(picked), level=Level.MEDIUM
                )
            elif len(unsure) == 1:
                reading.rivals[name] = tuple(options)

    def _near_misses(self, reading: Reading) -> None:
        """A word near a choice ("minivan") is proposed, so that no default overrules it."""
        said = [w for w in words(reading.rest) if not is_function_word(w) and w not in naming.VAGUE]
        said = [word for word in said if stem(word) not in self._route.wording][:MAX_OPTIONS]
        for name, spec in self._route.specs(SlotType.CHOICE).items() if said else ():
            if (
                name not in reading.slots
                and name not in reading.rivals
                and spec.default is not None
            ):
                choices = spec.choices[:100]
                nearness = (
                    self._route.encoder.encode(said) @ self._route.encoder.encode(choices).T
                ).max(0)
                if nearness.max() > SIMILAR_WORD:
                    reading.slots[name] = make_slot(
                        name, spec, choices[nearness.argmax()], level=Level.MEDIUM
                    )
