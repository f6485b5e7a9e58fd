"""Reads the slots that hold a place, a person or a thing."""

import re

from ceaa_agent.model.values import NAMED_TYPES, Level, SlotType
from ceaa_agent.text.commands import lead_length
from ceaa_agent.text.quantities import blank, find_numbers, with_digits
from ceaa_agent.text.words import stem, terms
from ceaa_agent.think import literals, naming
from ceaa_agent.think.naming import Mention
from ceaa_agent.think.reading import SIMILAR_WORD, Reading, RouteSlots, Sentence
from ceaa_agent.think.roles import assign, could_be, is_clearly

_KINDS = {SlotType.PLACE: "a place", SlotType.CONTACT: "a person", SlotType.ENTITY: "a thing"}


class NameReader:
    def __init__(self, route: RouteSlots) -> None:
        self._route = route

    def known_names(self, sentence: Sentence, reading: Reading) -> None:
        for kind in NAMED_TYPES:
            specs = self._route.specs(kind)
            if specs and not specs.keys() & {*reading.slots, *reading.rivals}:
                mentions = naming.known_mentions(
                    reading.rest, kind, sentence.observations, self._route.wording
                )
                if len(specs) == len(mentions) == 1 and self._route.takes_from:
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
                    self._route.take(
                        reading,
                        name,
                        mention.known.entity,
                        mention.span,
                        pose=mention.known.pose,
                        level=mention.level,
                        source="utterance" if outright else "blackboard",
                    )

    def other_names(self, sentence: Sentence, reading: Reading) -> None:
        """Places, people and things that the blackboard does not have, in the user's own words."""
        lead = lead_length(sentence.text)
        for kind in NAMED_TYPES:
            open_specs = {
                name: spec
                for name, spec in self._route.specs(kind).items()
                if name not in reading.slots and name not in reading.rivals
            }
            ignored = (
                set()
                if sentence.asked in open_specs and len(terms(sentence.text)) < 3
                else self._route.wording
            )
            phrases = [self._trimmed(one) for one in naming.phrases(reading.rest, ignored)]
            phrases = [
                one
                for one in phrases
                if terms(one.text)
                and one.span[1] > lead
                and not self._route.is_quantity(one, sentence)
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
                    picked = self._route.pick(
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
                self._route.take(reading, name, mention.text, mention.span, level=mention.level)

    def _trimmed(self, mention: Mention) -> Mention:
        """Leaves out the count of "two towels", and the route's own noun in "hall lights"."""
        first, _, rest = mention.text.partition(" ")
        if rest and self._route.specs(SlotType.NUMBER) and find_numbers(with_digits(first)):
            mention.text, mention.span = rest, (mention.span[1] - len(rest), mention.span[1])
            mention.determiner = mention.determiner or "some"
        head, _, last = mention.text.rpartition(" ")
        if head and last.endswith("s") and stem(last.lower()) in self._route.name_terms:
            mention.text, mention.span = head, (mention.span[0], mention.span[0] + len(head))
        return mention

    def _names_the_route(self, mention: Mention) -> bool:
        """In "snap a picture", the picture is what a photo route makes, and not its subject."""
        if mention.determiner not in ("a", "an") or mention.preposition:
            return False
        said, name = self._route.encoder.encode([mention.text.split()[-1], self._route.name])
        return bool(said @ name > SIMILAR_WORD)
