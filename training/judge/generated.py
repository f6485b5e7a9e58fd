"""Makes plain pairs from corpus/frames.yaml: the easy yeses and noes that written data lacks."""

import random
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import yaml

from ceaa_agent.learning.pairs import UPDATE_JOINT, Task
from training.judge.corpus import FOLDER, Pair

Frame = dict[str, Any]
_FIRST_PERSON = {"s": "", "es": "", "is": "am", "has": "have", "does": "do", "was": "was"}
_THIRD_PERSON = {form: form for form in _FIRST_PERSON}
_PAST = {"is": "was", "does": "did", "has": "had"}


class Subject(NamedTuple):
    who: str
    whose: str
    whom: str

    @classmethod
    def named(cls, name: str) -> "Subject":
        return cls(name, f"{name}'s", name)


SPEAKER = Subject("I", "my", "me")
SHE, HE = Subject("she", "her", "her"), Subject("he", "his", "him")


class Fact(NamedTuple):
    frame: Frame
    subject: Subject
    value: str


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:] + ("" if text[-1] in ".?!" else ".")


def _answered(note: str, question: str, answer: str) -> Pair:
    start = note.lower().rfind(answer.lower())
    span = (start, start + len(answer)) if start >= 0 else None
    return Pair(Task.ANSWERS, note, _sentence(question), True, span)


def _unanswered(note: str, question: str) -> Pair:
    return Pair(Task.ANSWERS, note, _sentence(question), False)


def _revision(earlier: str, later: str, *, holds: bool) -> Pair:
    return Pair(Task.OUTDATES, _sentence(earlier), _sentence(later), holds)


def _support(turns: list[str], sentence: str, *, holds: bool) -> Pair:
    return Pair(Task.SUPPORTS, " / ".join(map(_sentence, turns)), sentence, holds)


class Generator:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._frames = yaml.safe_load((FOLDER / "frames.yaml").read_text("utf-8"))
        self._fillers = yaml.safe_load((FOLDER / "fillers.yaml").read_text("utf-8"))
        self._fillers["values"]["name"] = self._fillers["women"] + self._fillers["men"]
        self._of_people = [frame for frame in self._frames if "things" not in frame]

    def pairs(self, count: int) -> list[Pair]:
        kinds: list[Callable[[], Iterator[Pair]]] = [
            *[self._memories] * 3,
            self._full_names,
            self._chains,
            self._histories,
            self._transcripts,
            self._revisions,
            self._supports,
        ]
        made: list[Pair] = []
        while len(made) < count:
            offered = list(self._rng.choice(kinds)())
            made += self._rng.sample(offered, min(3, len(offered)))
        return made

    def _any(self, key: str) -> Any:
        return self._rng.choice(self._fillers[key])

    def _sometimes(self, key: str, text: str) -> str:
        return str(self._any(key).format(text)) if self._rng.random() < 0.2 else text

    def _subject(self, frame: Frame, other_than: Subject | None = None) -> Subject:
        if "things" in frame:
            found = Subject.named(self._rng.choice(frame["things"]))
        else:
            role = self._any(self._rng.choice(["her_roles", "his_roles", "roles"]))
            names = [self._any("women"), self._any("men"), f"my {role}"]
            found = self._rng.choice([SPEAKER, SPEAKER, *map(Subject.named, names)])
        return self._subject(frame, other_than) if found == other_than else found

    def _value(self, frame: Frame, *other_than: str) -> str:
        values = frame["values"]
        values = self._fillers["values"][values] if isinstance(values, str) else values
        return str(self._rng.choice([one for one in values if one not in other_than]))

    def _fact(self, subject: Subject | None = None) -> Fact:
        frame = self._rng.choice(self._of_people if subject else self._frames)
        subject = subject or self._subject(frame)
        return Fact(frame, subject, self._value(frame, subject.who))

    def _changed(self, fact: Fact) -> Fact:
        return fact._replace(value=self._value(fact.frame, fact.value, fact.subject.who))

    def _of_another(self, fact: Fact) -> Fact:
        return fact._replace(subject=self._subject(fact.frame, fact.subject))

    def _on_another_topic(self, fact: Fact) -> Fact:
        """Of the same subject, if any other frame can have it."""
        others = [one for one in self._frames if one["topic"] != fact.frame["topic"]]
        if "things" in fact.frame:
            fitting = [one for one in others if fact.subject.who in one.get("things", ())]
        else:
            fitting = [one for one in others if "things" not in one]
        frame = self._rng.choice(fitting or others)
        subject = fact.subject if fitting else self._subject(frame)
        return Fact(frame, subject, self._value(frame))

    def _say(self, fact: Fact, key: str = "facts", *, past: bool = False) -> str:
        template = self._rng.choice(fact.frame[key])
        if not template.startswith(("{", "I ", "I'")):
            template = template[0].lower() + template[1:]
        verbs = _FIRST_PERSON if fact.subject == SPEAKER else _THIRD_PERSON
        if past:
            template = re.sub(r"^(\w+)(?:'s| is)\b", r"\1 was", template)
            template = re.sub(r"\bdo(es)?\b(?![}?])", "did", template, count=1)
            verbs = verbs | _PAST
        said = template.format(value=fact.value, **fact.subject._asdict(), **verbs)
        return str(said.replace("amn't", "am not"))

    def _ask(self, fact: Fact, key: str = "asks") -> str:
        return self._sometimes("around_questions", self._say(fact, key))

    def _memories(self) -> Iterator[Pair]:
        fact = self._fact()
        note = _sentence(self._sometimes("before_facts", self._say(fact)))
        for _ in range(3):
            yield _answered(note, self._ask(fact), fact.value)
        if "asks_who" in fact.frame:
            yield _answered(note, self._ask(fact, "asks_who"), fact.subject.who)
            yield _unanswered(note, self._ask(self._changed(fact), "asks_who"))
        yield _unanswered(note, self._ask(fact, "open"))
        yield _unanswered(note, self._ask(self._of_another(fact)))
        yield _unanswered(note, self._ask(self._on_another_topic(fact)))

    def _full_names(self) -> Iterator[Pair]:
        first, other = self._rng.sample(self._fillers["values"]["name"], 2)
        last, other_last = self._rng.sample(self._fillers["surnames"], 2)
        role, other_role = self._rng.sample(self._fillers["roles"], 2)
        lookalike = first[:-1] + ("o" if first.endswith("a") else "a")
        surname = last[0] + ("a" if last[1] == "o" else "o") + last[2:]
        whole, same, others = self._rng.choice(
            [
                (
                    f"{first} {last}",
                    [first, first, f"{first} {last}"],
                    [f"{first} {other_last}", f"{first} {surname}", f"{other} {last}", lookalike],
                ),
                (f"my {role} {first}", [first, f"my {role}"], [f"my {other_role}", other]),
            ]
        )
        fact = self._fact(Subject.named(whole))
        note = _sentence(self._say(fact))
        for name in same:
            yield _answered(note, self._ask(fact._replace(subject=Subject.named(name))), fact.value)
        for subject in (SPEAKER, *map(Subject.named, self._rng.sample(others, 2))):
            yield _unanswered(note, self._ask(fact._replace(subject=subject)))

    def _person(self) -> tuple[str, Subject, list[str]]:
        """A name, its pronoun, and two roles that fit it."""
        names, pronoun, roles = self._rng.choice(
            [("women", SHE, "her_roles"), ("men", HE, "his_roles")]
        )
        fitting = self._fillers[roles] + self._fillers["roles"]
        return self._any(names), pronoun, self._rng.sample(fitting, 2)

    def _chains(self) -> Iterator[Pair]:
        (name, pronoun, (role, other_role)), nickname = self._person(), self._any("nicknames")
        introduction = self._any("introductions").format(role=role, name=name)
        is_long = self._rng.random() < 0.3
        them = pronoun.whom if is_long else name
        nicknaming = self._any("nicknaming").format(name=name, nickname=nickname, them=them)
        links, ends = self._rng.choice(
            [([introduction], [f"my {role}", name]), ([nicknaming], [name, nickname])]
        )
        if is_long:
            links, ends = [introduction, nicknaming], [f"my {role}", nickname]
        told, asked = map(Subject.named, self._rng.sample(ends, 2))
        fact = self._fact(told)
        said, question = self._say(fact), self._ask(fact._replace(subject=asked))
        parts = self._rng.choice([[*links, said], [*links, said], [said, *links]])
        note = " ".join(map(_sentence, parts))
        yield _answered(note, question, fact.value)
        yield _answered(note, self._ask(fact._replace(subject=asked)), fact.value)
        yield _unanswered(" ".join(map(_sentence, links)), question)
        yield _unanswered(note, self._ask(fact._replace(subject=Subject.named(f"my {other_role}"))))
        yield _unanswered(note, self._ask(self._on_another_topic(fact._replace(subject=asked))))
        yield _revision(said, links[-1], holds=False)
        yield _revision(links[0], self._say(fact, _news_of(fact)), holds=False)

    def _histories(self) -> Iterator[Pair]:
        old = self._fact()
        if "changes" not in old.frame:
            return
        new = self._changed(old)
        change = _sentence(self._sometimes("before_changes", self._say(new, "changes")))
        bare = _sentence(self._any("bare_corrections").format(new.value))
        note = _sentence(self._say(old)) + UPDATE_JOINT + self._rng.choice([change, change, bare])
        before = self._any("looking_back").format(self._say(old, "asks", past=True)[:-1])
        yield _answered(note, self._ask(new), new.value)
        yield _answered(change, self._ask(new), new.value)
        yield _answered(note, before, old.value)
        yield _unanswered(change, before)
        yield _unanswered(note, self._ask(new, "open"))
        if old.frame["values"] == "name":
            for _ in range(2):
                succession = self._any("successions").format(new=new.value)
                yield _answered(note, succession, old.value)
                yield _unanswered(self._rng.choice([change, _sentence(self._say(new))]), succession)

    def _transcripts(self) -> Iterator[Pair]:
        speaker, listener = self._rng.sample(self._fillers["values"]["name"], 2)
        fact = self._fact(SPEAKER)
        opener = self._rng.choice(["", self._any("openers").format(other=listener) + " "])
        lines = [
            f"{listener}: {self._any('prompts').format(other=speaker)}",
            f"{speaker}: {opener}{_sentence(self._say(fact))}",
            f"{listener}: {self._any('reactions').format(other=speaker)}",
        ]
        shown = lines[self._rng.randint(0, 1) : self._rng.randint(2, 3)]
        note = f"{self._any('headings')}: {' '.join(shown)}"
        own, others = (fact._replace(subject=Subject.named(one)) for one in (speaker, listener))
        for _ in range(2):
            yield _answered(note, self._say(own, "asks"), fact.value)
            yield _unanswered(note, self._say(others, "asks"))
        yield _unanswered(note, self._say(own, "open"))

    def _revisions(self) -> Iterator[Pair]:
        old = self._fact()
        earlier, new = self._say(old), self._changed(old)
        bare = self._any("bare_corrections").format(new.value)
        if old.frame.get("many"):
            yield _revision(earlier, self._any("additions").format(self._say(new)), holds=False)
        else:
            yield _revision(earlier, self._say(new), holds=True)
            for _ in range(2):
                change = self._sometimes("before_changes", self._say(new, _news_of(new)))
                yield _revision(earlier, change, holds=True)
        yield _revision(earlier, bare, holds=True)
        yield _revision(earlier, self._say(self._of_another(new)), holds=False)
        other = self._on_another_topic(old)
        yield _revision(earlier, self._say(other, _news_of(other)), holds=False)
        if old.frame["values"] == "name":
            news = self._fact(Subject.named(old.value))
            yield _revision(earlier, self._say(news, _news_of(news)), holds=False)

    def _supports(self) -> Iterator[Pair]:
        one, other = self._fact(), self._fact()
        said, also = self._say(one), self._say(other)
        yield _support([self._any("before_facts").format(said)], said, holds=True)
        yield _support([self._any("unasserted").format(said)], said, holds=False)
        yield _support([self._any("chat_before").format(said)], said, holds=True)
        both = said + self._rng.choice([" and ", ", and ", ", ", " ", " but "]) + also
        yield _support([both], self._rng.choice([said, also]), holds=True)
        if said.endswith(one.value):
            yield _support([both], said.removesuffix(one.value).strip(), holds=False)
        new = self._changed(one).value
        turns = [said, self._any("bare_corrections").format(new)]
        yield _support(turns, said.replace(one.value, new), holds=True)
        if "things" not in one.frame and one.subject != SPEAKER:
            yield _support(turns, said.replace(one.subject.who, new), holds=False)
        yield from self._pronouns()

    def _pronouns(self) -> Iterator[Pair]:
        name, pronoun, _ = self._person()
        first, second = self._fact(Subject.named(name)), self._fact(pronoun)
        if first.frame["values"] == "name":  # the pronoun could mean either
            return
        state = self._rng.getstate()
        said = self._say(second)
        self._rng.setstate(state)  # for the same wording
        named = self._say(second._replace(subject=first.subject))
        yield _support([self._say(first), said], named, holds=True)
        yield _support([self._say(first), said], named.replace(name, first.value), holds=False)


def _news_of(fact: Fact) -> str:
    return "changes" if "changes" in fact.frame else "facts"


def with_the_other_speaker(pair: Pair) -> Pair | None:
    """A transcript's yes about what a speaker says of themselves is a no about their listener."""
    labels = list(re.finditer(r"(?<=[.!?:] )([A-Z][a-z]+): ", pair.first))
    speakers = {label[1] for label in labels}
    named = [name for name in speakers if re.search(rf"\b{name}\b", pair.second)]
    if not (pair.answer and len(speakers) == 2 and len(named) == 1):
        return None
    telling = [label[1] for label in labels if label.end() <= pair.answer[0]]
    if telling[-1:] != named:
        return None
    [other] = speakers - set(named)
    return Pair(pair.task, pair.first, pair.second.replace(named[0], other), False)
