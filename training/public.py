"""Converts the public corpora that README.md credits. Each turn becomes one clause."""

import csv
import itertools
import json
import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from training.corpus import CorpusError
from training.examples import Clause, Domain, Route, Slot, Span, Turn


def read_all(folder: Path) -> dict[str, list[Domain]]:
    """The domains of each corpus. `folder` holds a clone of each repository, under its name."""
    corpora = {}
    for name, (repository, convert) in CONVERTERS.items():
        if not (folder / repository).is_dir():
            raise CorpusError(f"{folder} holds no {repository}. See training/README.md.")
        corpora[name] = [domain for domain in convert(folder / repository) if domain.turns]
        if not corpora[name]:
            raise CorpusError(f"{folder / repository} holds no dialogues.")
    return corpora


def schema_guided(folder: Path) -> Iterable[Domain]:
    domains: dict[str, Domain] = {}
    for path in sorted(folder.glob("*/schema.json")):
        domains |= {service["service_name"]: _service(service) for service in _json(path)}
    for path in sorted(folder.glob("*/dialogues_*.json")):
        for dialogue in _json(path):
            said = [{"utterance": "", "frames": []}] * 2 + dialogue["turns"]
            for before, reply, now in zip(said[::2], said[1::2], said[2::2], strict=False):
                frame, *others = now["frames"]
                spans = _informed(now["utterance"], frame)
                route = frame["state"]["active_intent"]
                domain = domains[frame["service"]]
                if others or spans is None or route not in domain.routes:
                    continue
                act = _schema_guided_act(_acts(now), _acts(reply))
                turn = _turn(now["utterance"], act, route, spans)
                turn.last_turn, turn.last_reply = before["utterance"], reply["utterance"]
                is_served = all(span.slot in domain.routes[route].slots for span in spans)
                if is_served and (spans or act):
                    domain.turns.append(turn)
    return domains.values()


def _service(service: dict[str, Any]) -> Domain:
    slots = {
        one["name"]: Slot(
            one["name"], "choice" if one["is_categorical"] else "text", one["description"]
        )
        for one in service["slots"]
    }
    domain = Domain(service["service_name"])
    for intent in service["intents"]:
        taken = {
            name: slots[name] for name in [*intent["required_slots"], *intent["optional_slots"]]
        }
        domain.routes[intent["name"]] = Route(intent["name"], intent["description"], taken)
    return domain


def _acts(turn: dict[str, Any]) -> set[str]:
    return {action["act"] for frame in turn["frames"] for action in frame["actions"]}


def _schema_guided_act(user: set[str], system: set[str]) -> str:
    """Empty where the turn may hold several clauses."""
    if user in ({"INFORM_INTENT"}, {"INFORM_INTENT", "INFORM"}):
        return "command"
    if user == {"INFORM"} and system == {"REQUEST"}:
        return "answer"
    if user == {"NEGATE", "INFORM"} and system == {"CONFIRM"}:
        return "correction"
    alone = {"AFFIRM": "yes", "NEGATE_INTENT": "no", "REQUEST": "question", "THANK_YOU": "chat"}
    return alone.get(next(iter(user)), "") if len(user) == 1 else ""


def _informed(text: str, frame: dict[str, Any]) -> list[Span] | None:
    spans = [Span(one["start"], one["exclusive_end"], "", one["slot"]) for one in frame["slots"]]
    unmarked = [
        (action["slot"], value)
        for action in frame["actions"]
        if action["act"] == "INFORM" and action["slot"] not in {span.slot for span in spans}
        for value in action["values"]
    ]
    found = _find(text, unmarked)
    return None if found is None else spans + found


def multidogo(folder: Path) -> Iterator[Domain]:
    """It has no replies, so a bare value's act is unknown."""
    for path in sorted(folder.glob("data/paper_splits/*turn_level/*/train.tsv")):
        turns = []
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                words, tags = row["utterance"].split(), row["slot-labels"].split()
                if len(words) == len(tags) and set(tags) != {"O"}:
                    turns.append((" ".join(words), _tagged(words, tags)))
        yield _slots_only(path.parent.name, turns, {})


def _tagged(words: list[str], tags: list[str]) -> list[Span]:
    spans, start = [], 0
    for tag, run in itertools.groupby(zip(words, tags, strict=True), key=lambda pair: pair[1]):
        end = start + len(" ".join(word for word, _ in run))
        if tag != "O":
            spans.append(Span(start, end, "", tag))
        start = end + 1
    return spans


def polyai(folder: Path) -> Iterator[Domain]:
    ontology = _json(folder / "nlupp/data/ontology.json")["slots"]
    descriptions = {name: slot["description"] for name, slot in ontology.items()}
    for name in ("banking", "hotels"):
        turns = [
            (one["text"], [Span(*at["span"], "", slot) for slot, at in one["slots"].items()])
            for path in sorted(folder.glob(f"nlupp/data/{name}/fold*.json"))
            for one in _json(path)
            if one.get("slots")
        ]
        yield _slots_only(name, turns, descriptions)
    turns = [
        (one["userInput"]["text"], [*map(_restaurant_span, one["labels"])])
        for one in _json(folder / "span_extraction/restaurant8k/train_0.json")
        if one.get("labels")
    ]
    yield _slots_only("restaurants", turns, {})


def _restaurant_span(label: dict[str, Any]) -> Span:
    at = label["valueSpan"]
    return Span(at.get("startIndex", 0), at["endIndex"], "", label["slot"])


def crosswoz(folder: Path) -> Iterator[Domain]:
    """Its two smaller splits, which are more than a run draws."""
    domain = Domain("crosswoz", "zh")
    for split in ("val", "test"):
        with zipfile.ZipFile(folder / f"data/crosswoz/{split}.json.zip") as archive:
            dialogues = json.loads(archive.read(f"{split}.json"))
        for dialogue in dialogues.values():
            said = [{"content": ""}] * 2 + dialogue["messages"]
            for before, reply, now in zip(said[::2], said[1::2], said[2::2], strict=False):
                informed = [act for act in now["dialog_act"] if act[0] == "Inform"]
                spans = _find(now["content"], [(slot, value) for *_, slot, value in informed])
                if not spans or len({topic for _, topic, *_ in informed}) > 1:
                    continue
                route = domain.routes.setdefault(informed[0][1], Route(informed[0][1]))
                route.slots |= {span.slot: Slot(span.slot) for span in spans}
                turn = _turn(now["content"], "", route.name, spans)
                turn.last_turn, turn.last_reply = before["content"], reply["content"]
                domain.turns.append(turn)
    yield domain


def taskmaster(folder: Path) -> Iterator[Domain]:
    """The calls that a turn caused tell its act. It marks no spans."""
    domain = Domain("coffee", has_slots=False)
    for path in sorted(folder.glob("TM-4-2024/data/*.json")):
        for dialogue in _json(path):
            last = {"user": "", "assistant": ""}
            for said in dialogue["utterances"]:
                calls = {one["value"] for one in said["annotations"] if one["name"] == "api_call"}
                if said["speaker"] == "user" and (act := _taskmaster_act(calls, last["user"])):
                    turn = _turn(said["text"], act, "", [])
                    turn.last_turn, turn.last_reply = last["user"], last["assistant"]
                    domain.turns.append(turn)
                last[said["speaker"]] = said["text"]
    yield domain


def _taskmaster_act(calls: set[str], last_turn: str) -> str:
    if calls == {"finish_order"}:
        return "yes"
    if "update_order_item" in calls:
        return "correction"
    return "command" if "add_order_item" in calls and not last_turn else ""


def alfred(folder: Path) -> Iterator[Domain]:
    """One small split, in which each instruction stands beside its action. It marks no spans."""
    domain = Domain("alfred", has_slots=False)
    for path in sorted(folder.glob("data/json_2.1.0/valid_seen/*/*/traj_data.json")):
        trial = _json(path)
        actions = [step["discrete_action"]["action"] for step in trial["plan"]["high_pddl"]]
        for annotation in trial["turk_annotations"]["anns"]:
            for text, action in zip(annotation["high_descs"], actions, strict=False):
                if text.strip() and action != "NoOp":
                    domain.routes.setdefault(action, Route(action))
                    domain.turns.append(_turn(text.strip(), "command", action, []))
    yield domain


def _slots_only(
    name: str, turns: list[tuple[str, list[Span]]], descriptions: dict[str, str]
) -> Domain:
    names = sorted({span.slot for _, spans in turns for span in spans})
    slots = {slot: Slot(slot, description=descriptions.get(slot, "")) for slot in names}
    converted = [_turn(text, "", name, spans) for text, spans in turns]
    return Domain(name, routes={name: Route(name, "", slots)}, turns=converted)


def _turn(text: str, act: str, route: str, spans: list[Span]) -> Turn:
    return Turn(text, clauses=[Clause(0, len(text), act, route)], spans=spans, has_roles=False)


def _find(text: str, values: list[tuple[str, str]]) -> list[Span] | None:
    """None unless each value is in the text exactly once."""
    spans = []
    for slot, value in values:
        if not value or text.lower().count(value.lower()) != 1:
            return None
        start = text.lower().index(value.lower())
        spans.append(Span(start, start + len(value), "", slot))
    return spans


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes())


CONVERTERS: dict[str, tuple[str, Callable[[Path], Iterable[Domain]]]] = {
    "schema_guided": ("dstc8-schema-guided-dialogue", schema_guided),
    "multidogo": ("multi-domain-goal-oriented-dialogues-dataset", multidogo),
    "polyai": ("task-specific-datasets", polyai),
    "crosswoz": ("CrossWOZ", crosswoz),
    "taskmaster": ("Taskmaster", taskmaster),
    "alfred": ("alfred", alfred),
}
