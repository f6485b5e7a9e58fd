"""Decides whether a turn is for the vision node, and what it asks of it."""

from dataclasses import dataclass, replace
from functools import cached_property

from ceaa_agent.language.dates import find_period
from ceaa_agent.language.objects import names_of
from ceaa_agent.language.words import is_negated, terms
from ceaa_agent.learning.linear import Array, unit_rows
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.labels import Act, Feature, Part, Role
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.model.sight import PERSON, PICTURE, SEEN, VisionPort
from ceaa_agent.nlu.intents import Prediction
from ceaa_agent.nlu.parse import Clause, Parse
from ceaa_agent.nlu.sight import SightAct, SightHead, SightReading
from ceaa_agent.think.commands.grounding import bare_name
from ceaa_agent.think.work import Work
from ceaa_agent.think.world.checks import SightCondition
from ceaa_agent.think.world.states import kind_terms
from ceaa_agent.think.world.world import is_a

LOOKED_AT = "looked_at"  # in the extras of a stored exchange: the class that it was about, if any
ASKED = "sight_act"  # likewise: what it asked
SYNONYM = 0.8  # the cosine from which a user's word is taken for a class
OF_A_PICTURE = (
    SightAct.DESCRIBE,
    SightAct.PRESENCE,
    SightAct.COUNT,
    SightAct.DETAIL,
    SightAct.IDENTITY,
)
_OF_A_THING = (SightAct.PRESENCE, SightAct.COUNT, SightAct.WHERE)
_NO_QUESTIONS = (Act.STATEMENT, Act.FORGET, Act.CANCEL, Act.TEACH_PLACE, Act.TEACH_ALIAS)
_CONDITIONS = {SightAct.WHEN_SEEN: Act.WHEN, SightAct.IF_SEEN: Act.IF}


@dataclass(frozen=True)
class SightQuestion:
    parse: Parse
    act: SightAct
    thing: str = ""  # in the user's words
    label: str = ""  # the class that it is, if it is one
    kind_of: str = ""  # the class that it is one sort of, as a "red cup" is
    place: str = ""
    period: tuple[float, float] | None = None
    picture: str = ""
    text: str = ""  # the question, with what "it" stands for
    is_explicit: bool = True  # only sight can answer it, and not memory or the blackboard


class SightReader:
    def __init__(self, encoder: Encoder, vision: VisionPort | None) -> None:
        self._encoder, self._vision = encoder, vision
        self._vectors: dict[str, Array] = {}

    @property
    def labels(self) -> list[str]:
        return self._vision.labels() if self._vision else []

    @cached_property
    def _head(self) -> SightHead:
        return SightHead()

    def with_conditions(self, parse: Parse) -> Parse:
        """Marks "when you see a dog" beside a command as the condition that it is."""
        if not (self.labels and parse.of(Act.COMMAND) and parse.clauses[1:]):
            return parse
        return Parse(
            [one if one.act is Act.COMMAND else self._condition(one) for one in parse.clauses]
        )

    def _condition(self, clause: Clause) -> Clause:
        read = self._head.read(clause)
        if read.act not in _CONDITIONS:
            return clause
        plain = clause.taken_as(_CONDITIONS[read.act])
        # A place, a time or a negation would be left untested, so it is then refused.
        is_whole = not (
            read.place or read.time or is_negated(clause.text) or clause.act is Act.UNLESS
        )
        fields = {name: getattr(plain, name) for name in plain.__dataclass_fields__}
        return SightCondition(**fields, label=self._class_of(read.thing) if is_whole else "")

    def read(self, work: Work, parse: Parse, prediction: Prediction) -> SightQuestion | None:
        picture, clause = work.turn.extras.get(PICTURE, ""), parse.whole
        if not (self.labels or picture):
            return None
        read = self._head.read(clause)
        is_for_a_route = prediction.label.is_route and (
            prediction.confidence > read.probability
            or bool(parse.of(Act.COMMAND) and parse.clauses[1:])
        )
        is_of_its_own = parse.main.act in _NO_QUESTIONS and read.act is SightAct.OTHER
        if picture and not (is_of_its_own or (is_for_a_route and parse.main.act is Act.COMMAND)):
            read = self._head.read(clause, OF_A_PICTURE)
        elif parse.main.act is Act.ELLIPSIS and work.last_extras.get(ASKED) in _OF_A_THING:
            read = self._head.read(clause, [SightAct(work.last_extras[ASKED])])  # "and a fork?"
        elif is_for_a_route or read.act is SightAct.OTHER:
            return None
        elif read.act in _CONDITIONS:  # with no command, it only asks
            read = replace(read, act=SightAct.PRESENCE)
        return self._in_its_situation(work, self._question(work, parse, read, picture), read)

    def _question(
        self, work: Work, parse: Parse, read: SightReading, picture: str
    ) -> SightQuestion:
        clause, before = parse.whole, work.last_extras
        if read.act in OF_A_PICTURE and read.act is not SightAct.DESCRIBE:
            picture = picture or before.get(PICTURE, "")
        meant, pointer = before.get(LOOKED_AT, ""), clause.at(Part.ANAPHOR)[:1]
        text, thing = parse.text, bare_name(read.thing)
        if meant and pointer and read.act is SightAct.DETAIL:
            word = clause.words[pointer[0]]
            text, thing = f"{text[: word.start]}the {meant}{text[word.end :]}", meant
        if not thing and read.act in _OF_A_THING:
            thing = meant if pointer else clause.said(clause.at(Part.NAME))
        label = self._class_of(thing)
        kind_of = "" if label else self._class_of(thing.rpartition(" ")[2])
        period = find_period(read.time, local_time(work.turn.stamp)) if read.time else None
        place = work.world(parse.text).named(read.place) if read.place else None
        return SightQuestion(
            parse,
            read.act,
            thing,
            label,
            kind_of,
            place.entity if place else bare_name(read.place),
            (period[0].timestamp(), period[1].timestamp()) if period else None,
            picture,
            text,
            is_explicit=bool(picture or LOOKED_AT in before or clause.has(Feature.SEEN)),
        )

    def _in_its_situation(
        self, work: Work, asked: SightQuestion, read: SightReading
    ) -> SightQuestion | None:
        """None if the blackboard knows better: of other places, and of what has a name."""
        if asked.picture or asked.act not in _OF_A_THING:
            return asked
        world, clause = work.world(asked.parse.text), asked.parse.whole
        is_elsewhere = asked.place and not (
            world.body
            and world.named(world.body.place) is world.named(asked.place)
            and world.body.place
        )
        if asked.act is not SightAct.WHERE and (is_elsewhere or asked.period):
            is_detected = asked.act is SightAct.PRESENCE and asked.label not in ("", PERSON)
            if not (clause.has(Feature.SEEN) or (is_detected and not asked.period)):
                return None
            asked = replace(asked, act=SightAct.WHERE, is_explicit=True)
        is_a_name = read.thing[:1].isupper() and not (
            asked.label or asked.kind_of or clause.text.isupper()
        )
        if asked.act is SightAct.WHERE and asked.label != PERSON:
            known = [*world.observations, *work.blackboard.sightings("")]
            others = (one for one in known if one.source != SEEN and (one.place or one.pose))
            if is_a_name or not asked.thing or any(is_a(asked.thing, one) for one in others):
                return None
        if is_a_name or (clause.at(Role.PERSON) and not asked.thing):
            return replace(asked, act=SightAct.IDENTITY, is_explicit=False)
        return asked

    def _class_of(self, thing: str) -> str:
        """By its name in any of our languages, or by the sentence encoder."""
        said = kind_terms(thing)
        if not said:
            return ""
        for label in self.labels:
            if any(said == kind_terms(name) for name in names_of(label)):
                return label
        if new := [label for label in self.labels if label not in self._vectors]:
            self._vectors = self._vectors | dict(
                zip(new, unit_rows(self._encoder.encode(new)), strict=True)
            )
        vector, vectors = unit_rows(self._encoder.encode([thing]))[0], self._vectors
        # A longer description may be a narrower thing, and must not pass for the whole class.
        broad = [label for label in vectors if len(terms(thing)) <= len(terms(label))]
        nearest = max(broad, key=lambda label: vectors[label] @ vector, default="")
        return nearest if nearest and vectors[nearest] @ vector >= SYNONYM else ""
