"""The agent file. docs/agent-file.md describes it."""

import json
import os
import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, JsonValue, model_validator

from ceaa_agent.language.phrasebook import ENGLISH, Phrasebook, check_reply
from ceaa_agent.language.quantities import find_durations
from ceaa_agent.language.templates import check_phrase
from ceaa_agent.language.units import check_unit
from ceaa_agent.language.words import PREPOSITIONS, THIRD_PERSON, terms, words
from ceaa_agent.model.action import BodyState
from ceaa_agent.model.addresses import is_loopback
from ceaa_agent.model.documents import MAX_KNOWLEDGE_FILES
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import read_table, read_yaml, validate
from ceaa_agent.model.marks import Marked, read_marks
from ceaa_agent.model.paths import config_dir
from ceaa_agent.model.values import NAMED_TYPES, SlotType

MAX_ROUTES = 250
MAX_PLACES = 1000
MAX_EXAMPLES = 6000
ENCODING_VARIABLE = "CEAA_AGENT_ENCODING"  # each node reads the agent file for itself
# Labels that mean "no service" in a table of examples; the second is the paper's.
NO_SERVICE = ("none", "router_orchestrator", "")
PLACEHOLDER = re.compile(r"\{([\w.]+)\}")  # in `fields` and `inputs`

_AFTER_A_VERB = (
    (PREPOSITIONS - {"of"}) | THIRD_PERSON | {"a", "an", "the", "me", "my", "this", "up"}
)

Text = Annotated[str, Field(min_length=1, max_length=4000)]
Scalar = bool | int | float | str
AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Names = Annotated[list[Text], BeforeValidator(lambda one: [one] if isinstance(one, str) else one)]


def _with_clean_keys(given: Any) -> Any:
    if not isinstance(given, dict):
        return given
    return {str(key).strip().lower(): value for key, value in given.items() if value is not None}


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True, allow_inf_nan=False
    )

    @model_validator(mode="before")
    @classmethod
    def _keys_in_any_case(cls, given: Any) -> Any:
        return _with_clean_keys(given)


class SlotSpec(Section):
    type: Annotated[SlotType, AnyCase] = SlotType.TEXT
    required: bool = False
    known: bool = False
    default: Scalar | None = None
    choices: list[Text] = []
    synonyms: dict[str, list[Text]] = {}
    description: str = ""
    ask: str = ""
    min: float | None = None
    max: float | None = None
    of: Names = []
    unit: str = ""
    step: float | None = Field(None, gt=0)

    @model_validator(mode="after")
    def _consistent(self) -> "SlotSpec":
        if (self.type is SlotType.CHOICE) != bool(self.choices):
            raise ValueError("choices go with the type choice, which needs them")
        if self.known and self.type not in NAMED_TYPES:
            raise ValueError("known goes with the types place, contact and entity")
        if self.of and self.type not in NAMED_TYPES:
            raise ValueError("of goes with the types place, contact and entity")
        if (self.unit or self.step) and self.type is not SlotType.NUMBER:
            raise ValueError("unit and step go with the type number")
        if self.unit:
            check_unit(self.unit)
        if stray := set(self.synonyms) - set(self.choices):
            raise ValueError(f"synonyms of {', '.join(sorted(stray))}, which is not a choice")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("min is above max")
        if self.default is not None:
            self.default = self._typed(self.default)
            if problem := self.problem_with(self.default):
                raise ValueError(f"the default {problem}")
        return self

    def _typed(self, value: Scalar) -> Scalar:
        if self.type is SlotType.BOOLEAN:
            words = {"true": True, "yes": True, "on": True, "false": False, "no": False}
            return (words | {"off": False}).get(str(value).lower(), value)
        if self.type is SlotType.DURATION and (found := find_durations(str(value))):
            return found[0].value
        return value if self.type in (SlotType.NUMBER, SlotType.DURATION) else str(value)

    def problem_with(self, value: Scalar, say: Phrasebook = ENGLISH) -> str:
        """Why this slot cannot take a value, or nothing."""
        if self.type is SlotType.CHOICE and value not in self.choices:
            return say("must_be_choice", choices=say.listed(self.choices))
        if self.type is SlotType.BOOLEAN and not isinstance(value, bool):
            return say("must_be_boolean")
        if self.type in (SlotType.NUMBER, SlotType.DURATION):
            if isinstance(value, str | bool):
                return say("must_be_number" if self.type is SlotType.NUMBER else "must_be_duration")
            if self.min is not None and value < self.min:
                return say("must_be_at_least", limit=f"{self.min:g}")
            if self.max is not None and value > self.max:
                return say("must_be_at_most", limit=f"{self.max:g}")
        return ""


def slots_named(template: JsonValue) -> set[str]:
    """By the placeholders of a field's template, at any depth."""
    found = PLACEHOLDER.findall(json.dumps(template, ensure_ascii=False))
    return {reference.partition(".")[0] for reference in found}


class Backend(Section):
    type: Annotated[Literal["topic", "slm", "ros_service", "ros_action", "http"], AnyCase] = "topic"
    prompt: str = ""
    url: str = ""
    allow_remote: bool = False
    name: str = ""
    interface: str = ""
    fields: dict[str, JsonValue] = {}
    values: dict[str, dict[str, Scalar]] = {}  # by slot and choice: what `fields` gets for it
    outcomes: Annotated[dict[str, Text], BeforeValidator(_with_clean_keys)] = {}
    timeout_s: float = Field(0, ge=0, le=86400)
    retries: int = Field(0, ge=0, le=5)

    @model_validator(mode="before")
    @classmethod
    def _bare_type(cls, given: Any) -> Any:
        return {"type": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _complete(self) -> "Backend":
        is_ros = self.type.startswith("ros_")
        own = {"slm": {"prompt"}, "http": {"url", "allow_remote"}}.get(self.type, set())
        own |= {"name", "interface", "fields", "values", "outcomes"} if is_ros else set()
        if stray := self.model_fields_set - own - {"type", "timeout_s", "retries"}:
            raise ValueError(f"a {self.type} backend has no {', '.join(sorted(stray))}")
        if is_ros and not (self.name and self.interface):
            raise ValueError(f"a {self.type} backend needs a name and an interface")
        if self.type == "http":
            address = urlsplit(self.url)
            if address.scheme not in ("http", "https") or not address.hostname:
                raise ValueError("url must start with http:// or https://")
            if not self.allow_remote and not is_loopback(address.hostname):
                raise ValueError(f"{address.hostname} is off the device; set allow_remote: true")
        return self

    @property
    def can_be_cancelled(self) -> bool:
        return self.type not in ("http", "ros_service")

    @property
    def time_limit(self) -> float:
        return self.timeout_s or (30 if self.type in ("http", "ros_service") else 600)


class Route(Section):
    description: Text
    examples: list[Text] = Field(min_length=1)
    slots: dict[str, SlotSpec] = {}
    says: str = Field("", max_length=4000)
    confirm: bool = False
    urgent: bool = False
    caution: float | None = Field(None, ge=0, le=1)
    uses: Names = []
    roles: Names = []
    backend: Backend = Backend()

    @property
    def resources(self) -> frozenset[str]:
        return frozenset(name.casefold() for name in self.uses)

    @property
    def marked(self) -> list[Marked]:
        return [read_marks(example, self.slots) for example in self.examples]

    @property
    def sentences(self) -> list[str]:
        """The examples without their marks."""
        return [example.text for example in self.marked]

    @property
    def verbs(self) -> set[str]:
        """The stems with which this route is commanded."""
        verbs = set(terms(self.description)[:1])
        for said in map(words, self.sentences):
            first = next((index for index, word in enumerate(said) if terms(word)), len(said))
            if (
                _AFTER_A_VERB.intersection(said[first + 1 : first + 2])
                and "the" not in said[:first]
            ):
                verbs.update(terms(said[first]))
        return verbs

    @model_validator(mode="after")
    def _fields_name_slots(self) -> "Route":
        known = {*self.slots, "text", "user", "action_id"}
        for field, template in self.backend.fields.items():
            if stray := slots_named(template) - known:
                raise ValueError(f"backend.fields.{field}: there is no slot {stray.pop()!r}")
        for name, values in self.backend.values.items():
            if not (choices := self.slots[name].choices if name in self.slots else []):
                raise ValueError(f"backend.values: there is no slot {name!r} with choices")
            if set(values) != set(choices):
                raise ValueError(f"backend.values.{name}: give one for each of {choices}")
        return self

    @model_validator(mode="after")
    def _phrases_name_slots(self) -> "Route":
        outcomes = {f"backend.outcomes.{key}": text for key, text in self.backend.outcomes.items()}
        for key, phrase in ({"says": self.says} | outcomes).items():
            try:
                check_phrase(phrase, self.slots)
            except ValueError as error:
                raise ValueError(f"{key}: {error}") from error
        return self


class TurnExamples(Section):
    chat: list[Text] = []
    remember: list[Text] = []
    recall: list[Text] = []
    forget: list[Text] = []
    unserved: list[Text] = []


class Input(Section):
    """Maps an existing topic onto utterances (with `text`) or the blackboard (with `entity`)."""

    topic: Text
    interface: Text
    text: str = ""
    each: str = ""
    entity: str = ""
    type: str = "entity"
    attributes: dict[str, str] = {}
    pose: str = ""
    ttl_s: float = Field(0, ge=0)
    user: str = ""
    session: str = ""

    @model_validator(mode="after")
    def _one_target(self) -> "Input":
        if bool(self.text) == bool(self.entity):
            raise ValueError("give either text (for utterances) or entity (for the blackboard)")
        if self.each and self.text:
            raise ValueError("each goes with entity")
        return self


class Frames(Section):
    fixed: Names = Field(["map", "world"], min_length=1)  # others are transformed into the first
    robot: Text = "base_link"
    topic: Text = "/tf"


class Place(Section):
    at: list[float] | None = Field(None, min_length=2, max_length=3)  # x, y and yaw
    aliases: Names = []
    attributes: dict[str, Scalar] = {}


class Condition(Section):
    entity: str = ""
    type: str = ""
    attribute: str = ""
    equals: Scalar | None = None
    below: float | None = None
    above: float | None = None

    @model_validator(mode="after")
    def _says_what(self) -> "Condition":
        if not (self.entity or self.type):
            raise ValueError("name an entity or a type")
        if not self.attribute and (self.equals, self.below, self.above) != (None, None, None):
            raise ValueError("name the attribute to compare")
        return self


class Rule(Section):
    when: Condition
    say: str = ""
    cooldown_s: float = Field(10, ge=0)


class GoalStep(Section):
    route: Text
    slots: dict[str, Scalar] = {}


class Goal(Rule):
    do: list[GoalStep] = []
    priority: int = Field(40, ge=0, le=100)


class Capabilities(Section):
    gesture: list[Text] = []
    gaze: list[Text] = []
    expression: list[Text] = []


@cache
def shipped_stop_phrases() -> dict[str, list[str]]:
    phrases: dict[str, list[str]] = read_yaml(config_dir() / "stop_phrases.yaml")
    return phrases


class Phrases(Section):
    stop: list[Text] = Field(default_factory=lambda: list(shipped_stop_phrases()["stop"]))
    accept: list[Text] = []
    decline: list[Text] = []


class Agent(Section):
    name: Text
    persona: str = Field("", max_length=4000)
    language: Annotated[Literal["en", "zh"], AnyCase] = "en"
    replies: Annotated[dict[str, Text], BeforeValidator(_with_clean_keys)] = {}
    knowledge: Names = Field([], max_length=MAX_KNOWLEDGE_FILES)
    answers: Annotated[Literal["quote", "persona"], AnyCase] = "quote"
    share_by_speech: bool = True
    encoder: Text = "english"
    refuse: bool = True
    roles: dict[Text, Names] = {}
    preempt: Names | None = None
    routes: dict[Text, Route] = Field({}, max_length=MAX_ROUTES)
    examples: TurnExamples = TurnExamples()
    places: dict[Text, Place] = Field({}, max_length=MAX_PLACES)
    inputs: list[Input] = []
    frames: Frames = Frames()
    people: str = ""  # the namespace of ROS4HRI's topics
    attention: dict[str, Rule] = {}
    goals: dict[str, Goal] = {}
    capabilities: Capabilities = Capabilities()
    behaviours: dict[Annotated[BodyState, AnyCase], dict[str, str]] = {}
    phrases: Phrases = Field(default_factory=Phrases)

    @model_validator(mode="after")
    def _references_hold(self) -> "Agent":
        if sum(len(route.examples) for route in self.routes.values()) > MAX_EXAMPLES:
            raise ValueError(f"routes: more than the limit of {MAX_EXAMPLES:,} examples")
        if not self.refuse and not self.routes:
            raise ValueError("refuse: false needs at least one route")
        named = {f"routes.{name}.roles": route.roles for name, route in self.routes.items()}
        for key, roles in (named | {"preempt": self.preempt or []}).items():
            for role in roles:
                if role.casefold() not in map(str.casefold, self.roles):
                    raise ValueError(f"{key}: there is no role {role!r}")
        for name, goal in self.goals.items():
            for step in goal.do:
                if step.route not in self.routes:
                    raise ValueError(f"goals.{name}.do: there is no route {step.route!r}")
                if stray := set(step.slots) - set(self.routes[step.route].slots):
                    raise ValueError(f"goals.{name}.do: {step.route} has no slot {stray.pop()!r}")
        for state, chosen in self.behaviours.items():
            for channel, value in chosen.items():
                if value not in self.capabilities.model_dump().get(channel, ()):
                    key = f"behaviours.{state.value}.{channel}"
                    raise ValueError(f"{key}: {value!r} is not among the capabilities")
        return self

    @model_validator(mode="after")
    def _replies_hold(self) -> "Agent":
        for key, template in self.replies.items():
            try:
                check_reply(key, template)
            except ValueError as error:
                raise ValueError(f"replies.{key}: {error}") from error
        return self

    @property
    def say(self) -> Phrasebook:
        return Phrasebook(self.language, self.replies)

    @property
    def knowledge_files(self) -> list[Path]:
        return list(map(Path, self.knowledge))

    def _has_role(self, user: str, roles: list[str]) -> bool:
        wanted = {role.casefold() for role in roles}
        return any(user in users for role, users in self.roles.items() if role.casefold() in wanted)

    def refusal(self, route: str, user: str) -> str:
        """Why this user may not ask for the route, or nothing."""
        roles = self.routes[route].roles
        if not roles or self._has_role(user, roles):
            return ""
        needed = self.say.joined("join_any", map(spoken_name, roles))
        return self.say("needs_role", roles=needed, route=spoken_name(route))

    def may_preempt(self, user: str) -> bool:
        """Whether this user's urgent request goes before the tasks of others."""
        if self.preempt is None:
            return not self.roles or self._has_role(user, list(self.roles))
        return self._has_role(user, self.preempt)

    def may_teach(self, user: str) -> bool:
        """Whether this user may name places and things for everyone."""
        return not self.roles or self._has_role(user, list(self.roles))

    def warnings(self) -> list[str]:
        return self._battery_warnings() + [
            f'Route {name}: "{example}" marks {stray!r}, which is no slot, so that stays text.'
            for name, route in self.routes.items()
            for example, marked in zip(route.examples, route.marked, strict=True)
            for stray in marked.strays
        ]

    def _battery_warnings(self) -> list[str]:
        """No error, since some drivers do send 0 to 100."""
        fractions = {
            attribute
            for mapping in self.inputs
            for attribute, path in mapping.attributes.items()
            if mapping.interface.endswith("/BatteryState") and path == "percentage"
        }
        return [
            f"{name} compares {rule.when.attribute} with more than 1, but a BatteryState's "
            "percentage is from 0 to 1. Map it as: percentage * 100"
            for name, rule in (self.attention | self.goals).items()
            if rule.when.attribute in fractions and (rule.when.below or rule.when.above or 0) > 1
        ]


def read_labelled(path: Path, *, encoding: str = "") -> list[tuple[str, str]]:
    """Sentences and their routes from a CSV. The route is empty where no service is meant."""
    return [(text, route) for _, text, route in read_labelled_rows(path, encoding=encoding)]


def read_labelled_rows(path: Path, *, encoding: str = "") -> list[tuple[int, str, str]]:
    """The same, each after its line in the file."""
    columns = {
        "text": ("user_message", "text", "utterance", "example", "message"),
        "route": ("expected_route", "route", "label", "intent"),
    }
    spelling: dict[str, str] = dict.fromkeys(NO_SERVICE, "")
    labelled = []
    for row in read_table(path, columns, encoding=encoding):
        if not row["text"]:
            raise BadInput(f"{path}: line {row['line']} has no text")
        route = unicodedata.normalize("NFKC", row["route"]).rstrip(".")
        labelled.append(
            (int(row["line"]), row["text"], spelling.setdefault(route.casefold(), route))
        )
    if not labelled:
        raise BadInput(f"{path}: no rows below the header")
    return labelled


def agent_from_table(path: Path, *, encoding: str = "") -> dict[str, Any]:
    routes: dict[str, Any] = {}
    chat: list[str] = []
    for text, name in read_labelled(path, encoding=encoding):
        if name:
            routes.setdefault(name, {"description": spoken_name(name), "examples": []})
        (routes[name]["examples"] if name else chat).append(text)
    return {"name": path.stem, "routes": routes, "examples": {"chat": chat}}


def load_agent(path: Path, *, encoding: str = "") -> Agent:
    """Reads an agent file, or builds an agent from a CSV. Paths of knowledge come out absolute."""
    read = agent_from_table if path.suffix.lower() in (".csv", ".tsv") else read_yaml
    encoding = encoding or os.environ.get(ENCODING_VARIABLE, "")
    agent = validate(Agent, read(path, encoding=encoding), path)
    named = (path.absolute().parent / os.path.expanduser(name) for name in agent.knowledge)
    agent.knowledge = list(dict.fromkeys(map(str, named)))
    return agent


def spoken_name(name: str) -> str:
    return re.sub(r"[_\s]+", " ", name).strip()
