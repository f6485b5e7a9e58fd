"""Reads the files in corpus/, whose format labels.md defines. As a command, it checks them."""

import hashlib
import re
import sys
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from training import labels
from training.examples import Clause, Domain, Route, Slot, Span, Turn

FOLDER = Path(__file__).with_name("corpus")
LANGUAGES = ("en", "zh", "es")

_HEAD = re.compile(r"\{([^{}]*)\} ?")
_SPAN = re.compile(r"\[([^\[\]]+)\]\((\w+)(?:=(\w+))?\)")
_PART = re.compile(r"<([^<>|]+)\|(\w+)>")


class CorpusError(ValueError):
    pass


def read_all() -> list[Domain]:
    return [read(path) for path in sorted(FOLDER.glob("*.txt"))]


def digest() -> str:
    files = b"".join(path.read_bytes() for path in sorted(FOLDER.glob("*.txt")))
    return hashlib.sha256(files).hexdigest()[:16]


def read(path: Path) -> Domain:
    """Names every bad line at once."""
    domain, faults = Domain(path.stem), []
    last_turn = last_reply = ""
    for number, line in enumerate(path.read_text("utf-8").splitlines(), start=1):
        kind, _, rest = line.strip().partition(" ")
        try:
            if kind == ">":
                turn = read_turn(rest, domain.routes)
                turn.last_turn, turn.last_reply = last_turn, last_reply
                domain.turns.append(turn)
                last_turn, last_reply = turn.text, ""
            elif kind == "<":
                last_reply = rest
            elif not kind:
                last_turn = last_reply = ""
            elif kind != "#":
                _declare(domain, kind, rest)
        except CorpusError as error:
            faults.append(f"{path}:{number}: {error}")
    if faults:
        raise CorpusError("\n".join(faults))
    return domain


def read_turn(marked: str, routes: dict[str, Route]) -> Turn:
    before, *pieces = _HEAD.split(marked)
    if before or not pieces:
        raise CorpusError("A turn must begin with {act}.")
    turn = Turn("")
    for head, body in zip(pieces[::2], pieces[1::2], strict=True):
        clause = _read_head(head, routes)
        clause.start, first_span = len(turn.text), len(turn.spans)
        _read_spans(body, turn)
        clause.end = len(turn.text.rstrip())
        if clause.end <= clause.start:
            raise CorpusError(f"The clause {{{head}}} is empty.")
        for span in turn.spans[first_span:]:
            if clause.act in labels.SPANLESS_ACTS:
                raise CorpusError(f"A {clause.act} clause has no spans.")
            if span.slot:
                _known(span.slot, routes[clause.route].slots if clause.route else (), "slot here")
        turn.clauses.append(clause)
    if stray := re.search(r"[{}\[\]<>|]", turn.text):
        raise CorpusError(f"A stray {stray[0]} is left in: {turn.text}")
    return turn


def _declare(domain: Domain, kind: str, rest: str) -> None:
    name, _, description = rest.partition(": ")
    if kind == "@language":
        domain.language = _known(rest, LANGUAGES, "language")
    elif kind == "@route":
        domain.routes[name] = Route(name, description)
    elif kind == "@slot" and domain.routes:
        name, _, slot_type = name.partition(" ")
        slot = Slot(name, _known(slot_type, labels.SLOT_TYPES, "slot type"), description)
        next(reversed(domain.routes.values())).slots[name] = slot
    else:
        raise CorpusError(f"A line cannot begin with {kind!r} here.")


def _read_head(head: str, routes: Collection[str]) -> Clause:
    act, *rest = head.split() or [""]
    clause = Clause(0, 0, _known(act, labels.ACTS, "act"))
    for word in rest:
        if word.startswith("+"):
            clause.features |= {_known(word[1:], labels.FEATURES, "feature")}
        else:
            _known(act, labels.ROUTED_ACTS, "act that names a route")
            clause.route = _known(word, routes, "route")
    if act == "question" and len(clause.features.intersection(labels.ASKED_FOR)) != 1:
        raise CorpusError(f"A question has exactly one of {', '.join(labels.ASKED_FOR)}.")
    return clause


def _read_spans(body: str, turn: Turn) -> None:
    done = 0
    for span in _SPAN.finditer(body):
        turn.text += body[done : span.start()]
        start, done = len(turn.text), span.end()
        _read_parts(span[1], turn)
        role = _known(span[2], labels.ROLES, "role")
        turn.spans.append(Span(start, len(turn.text), role, span[3] or ""))
    turn.text += body[done:]


def _read_parts(words: str, turn: Turn) -> None:
    done = 0
    for part in _PART.finditer(words):
        turn.text += words[done : part.start()]
        start, done = len(turn.text), part.end()
        turn.text += part[1]
        turn.parts.append(Span(start, len(turn.text), _known(part[2], labels.PARTS, "part")))
    turn.text += words[done:]


def _known(name: str, names: Collection[str], what: str) -> str:
    if name not in names:
        raise CorpusError(f"{name!r} is no {what}.")
    return name


def _print_counts(turns: list[Turn]) -> None:
    clauses = [clause for turn in turns for clause in turn.clauses]
    print(f"{len(turns)} turns, {sum(bool(turn.last_reply) for turn in turns)} after a reply")
    for title, names, found in (
        ("Acts", labels.ACTS, (clause.act for clause in clauses)),
        ("Features", labels.FEATURES, (name for clause in clauses for name in clause.features)),
        ("Roles", labels.ROLES, (span.label for turn in turns for span in turn.spans)),
        ("Parts", labels.PARTS, (part.label for turn in turns for part in turn.parts)),
    ):
        counts = Counter(found)
        print(f"{title}:", ", ".join(f"{name} {counts[name]}" for name in names))


if __name__ == "__main__":
    try:
        domains = [read(Path(name)) for name in sys.argv[1:]] or read_all()
    except (CorpusError, OSError) as error:
        sys.exit(str(error))
    _print_counts([turn for domain in domains for turn in domain.turns])
