"""Reads a route's slots from one sentence. Every value is a part of it, or is named by it."""

import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime

from ceaa_agent.model.agent import Route, SlotSpec, spoken_name
from ceaa_agent.model.language_model import Encoder, LanguageModel
from ceaa_agent.model.trace import TraceStep
from ceaa_agent.model.values import NAMED_TYPES, Level, Slot, SlotType
from ceaa_agent.model.world import Observation
from ceaa_agent.text.commands import LEAD, POLITE
from ceaa_agent.text.dates import find_moment, without_times
from ceaa_agent.text.quantities import blank, find_durations, find_numbers, with_digits
from ceaa_agent.text.words import is_function_word, stem, terms, words
from ceaa_agent.think import literals, naming
from ceaa_agent.think.literals import make_slot
from ceaa_agent.think.naming import Mention
from ceaa_agent.think.picker import MAX_OPTIONS, pick
from ceaa_agent.think.roles import assign, could_be, is_clearly

SIMILAR_WORD = 0.55
SIMILAR_NAME = 0.35
_OPENS_PHRASE = r"(?:to|in|at|on|for|from|the|an?|my|our)\b"
# "Not the hall the lobby" has no comma when it comes from a speech recogniser.
_EXCLUDED = re.compile(
    r"(?i)(?:(?:,\s*|\b(?:and|but|no|sorry) |^\s*)not|(?<!\bam)(?<!'[ms])(?<!\bis)(?<!\bare)"
    rf" not(?= {_OPENS_PHRASE})|\binstead of|\brather than) (?:{_OPENS_PHRASE} )*"
    rf"(?:(?!\b(?:but\b|it'?s\b|make\b|i\b|{_OPENS_PHRASE}))[^,.;])+"
)
_DICTATED = re.compile(
    r"(?i)[\"“](?P<quoted>[^\"”]+)[\"”]|(?<!\w)'(?P<single>.+)'(?!\w)"
    r"|(?:(?<!\d):\s|：|\b(?:saying|and say|tell (?:him|her|them)|that says|that reads"
    r"|which says|to say)\b,?(?: that\b)?"
    r"|(?<=\w) that\b(?= \S+ \S))"
    r"\s*(?P<rest>.+)"
)
_COMMAND = re.compile(rf"(?i){LEAD}{POLITE}([a-z]+(?:-[a-z]+)?)\b(?!')")
_OPENS_MESSAGE = re.compile(
    r"(?i)(?:\b(?:the|an?|my|our|your|his|her|their|i|we|he|she|they|it|there|this|no|not|some)"
    r"(?:'\w+)?(?: (?:is|are|am|was|will|be|have|has|can|not|in|at|on|the|an?|were|had"
    r"|out|of|off|up|down|over|all|still|just|no|by|with|from|(?:\w+n't)))* )$"
)
_PARTICLE = re.compile(r"(?i) (?:out|up|off|back|down|in|on|away|over)(?=  |\W*$)")
_KINDS = {SlotType.PLACE: "a place", SlotType.CONTACT: "a person", SlotType.ENTITY: "a thing"}


@dataclass
class Reading:
    slots: dict[str, Slot] = field(default_factory=dict)
    references: dict[str, str] = field(default_factory=dict)  # "my office": memory may know it
    rivals: dict[str, tuple[str, ...]] = field(default_factory=dict)
    rest: str = ""  # the text that no value explains


@dataclass
class Sentence:
    text: str
    now: datetime
    observations: list[Observation]
    steps: list[TraceStep]
    asked: str = ""  # the slot that this sentence answers
    earlier: str = ""  # the request that it continues
    exact: bool = False  # takes only what code can identify


class SlotReader:
    def __init__(self, name: str, route: Route, encoder: Encoder, model: LanguageModel) -> None:
        self._route, self._encoder, self._model = route, encoder, model
        counts = Counter(term for example in route.examples for term in terms(example))
        openers = {t for text in route.examples for t in terms(" ".join(words(text)[:1]))}
        verbs = re.findall(
            r"(?i)\b(?:you|please|to) (\w+) (?:the|an?|me|my|us|some)\b", "\n".join(route.examples)
        )
        common = {
            term for term, count in counts.items() if count >= max(3, len(route.examples) / 2)
        }
        # "A pizza from Luigi's" fills a place slot; "come back from the lab" does not.
        self._takes_from = any(re.search(r"(?i) from (?!.* to )", one) for one in route.examples)
        self._spoken_name = spoken_name(name)
        self._name = set(terms(spoken_name(name)))
        self._subject = set(terms(f"{spoken_name(name)} {route.description}"))
        # The words with which people ask for this route, as opposed to the values they give it.
        self.wording = self._subject | openers | common | set(terms(" ".join(verbs)))
        self._frequent = self.wording | {term for term, count in counts.items() if count >= 2}

    def _specs(self, *types: SlotType) -> dict[str, SlotSpec]:
        return {name: spec for name, spec in self._route.slots.items() if spec.type in types}

    def read(self, sentence: Sentence) -> Reading:
        reading = Reading(rest=sentence.text.replace("’", "'"))
        self._dictation(sentence, reading)
        self._booleans(sentence, reading)
        reading.rest = _EXCLUDED.sub(lambda match: " " * len(match[0]), reading.rest)
        self._known_names(sentence, reading)
        self._choices(reading)
        self._drop_the_verb(sentence, reading)
        self._known_names(sentence, reading)  # the verb may have hidden part of a name
        if not sentence.exact:
            self._other_names(sentence, reading)
        self._quantities(sentence, reading)
        if not sentence.exact:
            self._free_text(sentence, reading)
            self._near_misses(reading)
        return reading

    def _take(
        self, reading: Reading, name: str, value: str | bool, span: literals.Span, **fields: object
    ) -> None:
        reading.slots[name] = make_slot(name, self._route.slots[name], value, **fields)
        reading.rest = blank(reading.rest, *span)

    def _dictation(self, sentence: Sentence, reading: Reading) -> None:
        specs = self._specs(SlotType.TEXT)
        if len(specs) == 1 and not sentence.exact and (match := _DICTATED.search(reading.rest)):
            value = (match["quoted"] or match["single"] or match["rest"]).strip(' "“”')
            whole_answer = (
                sentence.asked in specs
                and set(terms(reading.rest[: match.start()])) - self._frequent
            )
            if set(words(value)) - naming.VAGUE and not whole_answer:
                self._take(reading, next(iter(specs)), value, match.span())

    def _drop_the_verb(self, sentence: Sentence, reading: Reading) -> None:
        """The word that opens a command is no value, whether or not the examples know it."""
        verb = _COMMAND.match(reading.rest)
        if (
            not verb
            or is_function_word(verb[1].lower())
            or not sentence.text[verb.start(1) :].startswith(verb[1])
        ):
            return
        if verb[1].lower() in self._specs(SlotType.NUMBER):  # "channel 5" opens with a label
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

    def _known_names(self, sentence: Sentence, reading: Reading) -> None:
        for kind in NAMED_TYPES:
            specs = self._specs(kind)
            if specs and not specs.keys() & {*reading.slots, *reading.rivals}:
                mentions = naming.known_mentions(
                    reading.rest, kind, sentence.observations, self.wording
                )
                if len(specs) == len(mentions) == 1 and self._takes_from:
                    mentions[0].preposition = ""
                for name, mention in assign(
                    specs, mentions, sentence.asked, kind, corrects=bool(sentence.earlier)
                ).items():
                    is_mine = mention.determiner == "my" and not (
                        mention.known and literals.find_phrase(mention.text, mention.known.entity)
                    )
                    if is_mine or naming.HABITUAL & set(terms(mention.text)):
                        reading.references[name] = mention.text
                    if mention.known is None:
                        reading.rivals[name] = mention.rivals
                        reading.rest = blank(reading.rest, *mention.span)
                        continue
                    outright = literals.find_phrase(mention.text, mention.known.entity)
                    self._take(
                        reading,
                        name,
                        mention.known.entity,
                        mention.span,
                        pose=mention.known.pose,
                        level=mention.level,
                        source="utterance" if outright else "blackboard",
                    )

    def _choices(self, reading: Reading) -> None:
        for name, spec in self._specs(SlotType.CHOICE).items():
            found = literals.find_choices(reading.rest, spec)
            # "Clean" in a cleaning route asks for the route; another choice beside it is the value.
            found = [one for one in found if not set(terms(one[0])) <= self._subject] or found
            targets = [one for one in found if reading.rest[: one[1][0]].lower().endswith(" to ")]
            twins = [
                other
                for other in self._specs(SlotType.CHOICE).values()
                if other.choices == spec.choices
            ]
            if len(found) > 1 and len(twins) == 1 and len(targets) != 1:
                reading.rivals[name] = tuple(choice for choice, _ in found)
            elif found:
                self._take(reading, name, *(targets if len(twins) == 1 and targets else found)[0])

    def _booleans(self, sentence: Sentence, reading: Reading) -> None:
        specs = self._specs(SlotType.BOOLEAN)
        for name, spec in specs.items():
            cues = (literals.cue_terms(name, spec) - self._subject - {"whether"}) | {
                stem(name.lower())
            }
            alone = name == sentence.asked or (len(specs) == 1 and spec.required)
            if found := literals.find_boolean(reading.rest, name, cues, alone=alone):
                self._take(reading, name, *found)

    def _other_names(self, sentence: Sentence, reading: Reading) -> None:
        """Places, people and things that the blackboard does not have, in the user's own words."""
        for kind in NAMED_TYPES:
            open_specs = {
                name: spec
                for name, spec in self._specs(kind).items()
                if name not in reading.slots and name not in reading.rivals
            }
            ignored = (
                set()
                if sentence.asked in open_specs and len(terms(sentence.text)) < 3
                else self.wording
            )
            phrases = [self._trimmed(one) for one in naming.phrases(reading.rest, ignored)]
            phrases = [
                one
                for one in phrases
                if terms(one.text)
                and not self._is_quantity(one, sentence)
                and not self._names_the_route(one)
                and not (kind is SlotType.CONTACT and re.fullmatch(r"\d\d?", with_digits(one.text)))
            ]
            clear = [one for one in phrases if is_clearly(kind, one)]
            if sentence.asked in open_specs and len(phrases) == 1:
                clear = phrases
            chosen = (
                assign(open_specs, clear, sentence.asked, kind, corrects=bool(sentence.earlier))
                if len(clear) <= len(open_specs)
                else {}
            )
            for name, spec in open_specs.items():
                possible = [
                    one for one in phrases if one not in chosen.values() and could_be(kind, one)
                ]
                wanted = (
                    (spec.required and not sentence.earlier)
                    or name == sentence.asked
                    or len(clear) > 1
                )
                if name not in chosen and possible and wanted:
                    picked = self._pick(
                        sentence, name, _KINDS[kind], [one.text for one in possible]
                    )
                    if picked:
                        chosen[name] = guess = next(one for one in possible if one.text == picked)
                        is_bare = not (guess.determiner or guess.preposition or sentence.asked)
                        if is_bare and kind is SlotType.PLACE and sentence.observations:
                            guess.level = Level.MEDIUM  # the device knows places, and not this
            for name, mention in chosen.items():
                personal = mention.determiner in ("my", "our") or mention.text.lower() in (
                    "home",
                    "work",
                )
                if personal or naming.HABITUAL & set(terms(mention.text)):
                    reading.references[name] = f"{mention.determiner} {mention.text}".strip()
                self._take(reading, name, mention.text, mention.span, level=mention.level)

    def _trimmed(self, mention: Mention) -> Mention:
        """Leaves out the count of "two towels", and the route's own noun in "hall lights"."""
        first, _, rest = mention.text.partition(" ")
        if rest and self._specs(SlotType.NUMBER) and find_numbers(with_digits(first)):
            mention.text, mention.span = rest, (mention.span[1] - len(rest), mention.span[1])
            mention.determiner = mention.determiner or "some"
        head, _, last = mention.text.rpartition(" ")
        if head and last.endswith("s") and stem(last.lower()) in self._name:
            mention.text, mention.span = head, (mention.span[0], mention.span[0] + len(head))
        return mention

    def _is_quantity(self, mention: Mention, sentence: Sentence) -> bool:
        text = with_digits(
            f"{mention.preposition} {mention.determiner} {mention.text}".replace("  ", " ")
        )
        moment = find_moment(text, sentence.now)
        if moment or find_durations(text):
            return True
        counts = self._specs(SlotType.NUMBER)
        labels = {term for name in counts for term in terms(spoken_name(name))}
        return bool(counts) and not {t for t in terms(text) if not t.isdigit()} - labels

    def _quantities(self, sentence: Sentence, reading: Reading) -> None:
        specs = self._specs(SlotType.DATETIME, SlotType.DURATION, SlotType.NUMBER)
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
            if options and (picked := self._pick(sentence, name, "a number", options)):
                reading.slots[name] = make_slot(
                    name, specs[name], float(picked), level=Level.MEDIUM
                )
            elif len(unsure) == 1:
                reading.rivals[name] = tuple(options)

    def _free_text(self, sentence: Sentence, reading: Reading) -> None:
        specs = {n: s for n, s in self._specs(SlotType.TEXT).items() if n not in reading.slots}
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
        phrases = naming.phrases(reading.rest, self._frequent)
        phrases = [one for one in phrases if not (timed and self._is_quantity(one, sentence))]
        phrases = [one for one in phrases if not self._names_the_slot(one, specs)]
        if len(specs) == 1 and phrases and next(iter(specs.values())).required:
            start, end = phrases[0].span[0], phrases[-1].span[1]
            if particle := _PARTICLE.match(reading.rest, end):
                end = particle.end()
            opening = _OPENS_MESSAGE.search(reading.rest[:start])
            tail = re.sub(r"(?i),? ?(?:please|for me|thanks)\W*$|\?$", "", sentence.text[end:])
            keeps_tail = reading.rest[end:] == sentence.text[end:] and not timed
            keeps_tail = keeps_tail and not set(terms(tail)) & self._subject
            value = sentence.text[opening.start() if opening else start : end] + tail * keeps_tail
            self._take(reading, next(iter(specs)), value.strip(), (start, end))
            return
        for name in specs:
            options = [one.text for one in phrases]
            options += [
                sentence.text[a.span[0] : b.span[1]]
                for a in phrases
                for b in phrases
                if a.span < b.span
            ]
            if options and (picked := self._pick(sentence, name, "text", options)):
                reading.slots[name] = make_slot(name, specs[name], picked)
                phrases = [one for one in phrases if one.text not in picked]

    def _names_the_slot(self, mention: Mention, specs: dict[str, SlotSpec]) -> bool:
        """In "leave a note", the note is the message that is still to come, and not its text."""
        if mention.determiner not in ("a", "an") or " " in mention.text:
            return False
        vectors = self._encoder.encode([mention.text, *map(spoken_name, specs)])
        return bool((vectors[1:] @ vectors[0]).max() > SIMILAR_NAME)

    def _names_the_route(self, mention: Mention) -> bool:
        """In "snap a picture", the picture is what a photo route makes, and not its subject."""
        if mention.determiner not in ("a", "an") or mention.preposition:
            return False
        said, name = self._encoder.encode([mention.text.split()[-1], self._spoken_name])
        return bool(said @ name > SIMILAR_WORD)

    def _near_misses(self, reading: Reading) -> None:
        """A word near a choice ("minivan") is proposed, so that no default overrules it."""
        said = [w for w in words(reading.rest) if not is_function_word(w) and w not in naming.VAGUE]
        said = [word for word in said if stem(word) not in self.wording][:MAX_OPTIONS]
        for name, spec in self._specs(SlotType.CHOICE).items() if said else ():
            if (
                name not in reading.slots
                and name not in reading.rivals
                and spec.default is not None
            ):
                choices = spec.choices[:100]
                nearness = (self._encoder.encode(said) @ self._encoder.encode(choices).T).max(0)
                if nearness.max() > SIMILAR_WORD:
                    reading.slots[name] = make_slot(
                        name, spec, choices[nearness.argmax()], level=Level.MEDIUM
                    )

    def _pick(self, sentence: Sentence, name: str, kind: str, options: list[str]) -> str:
        wanted = f"{spoken_name(name)} ({self._route.slots[name].description.rstrip('.') or kind})"
        return pick(self._model, sentence.text, wanted, options, sentence.steps)
