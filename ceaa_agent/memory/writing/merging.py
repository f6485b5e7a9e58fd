"""Works a correction into the sentence that it corrects, so that the rest stays true."""

import re

from ceaa_agent.language.dates import WEEKDAYS
from ceaa_agent.language.quantities import MONTH
from ceaa_agent.language.words import is_first_person, is_function_word, is_negated, terms
from ceaa_agent.memory.writing.statements import names, subject
from ceaa_agent.model.language_model import Encoder

_COUNT = (
    r"(?:\d+(?:[.,]\d+)*|(?:(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)[ -])?"
    r"(?:(?<=ty[ -])one|two|three|four|five|six|seven|eight|nine)|ten|eleven|twelve|\w+teen"
    r"|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)"
)
_NTH = r"(?:\d+(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth)"
_VALUES = {
    "day": rf"(?:{'|'.join(WEEKDAYS)})s?",
    "date": rf"(?:{_NTH}|\d\d?)(?: of)? {MONTH}|{MONTH} (?:{_NTH}|\d\d?)",
    "month": rf"(?!may\b){MONTH}|(?-i:May)",
    "time": rf"(?:half|quarter) (?:past |to )?{_COUNT}|\d\d?[:.]\d\d(?: ?[ap]m)|\d\d?:\d\d"
    rf"|{_COUNT} ?(?:[ap]m|o'?clock)|noon|midday|midnight"
    rf"|(?<=\bat ){_COUNT}(?: (?:fifteen|thirty|forty[ -]five))?(?! ?(?:%|degrees|percent))",
    "ordinal": _NTH,
    "label": r"[a-z]{1,2}-?\d+[a-z]?|\d+[a-z]",
    "number": _COUNT,
    "colour": r"red|orange|yellow|green|blue|purple|pink|brown|black|white|grey|gray|silver|gold",
}
_CHANGE_WORDS = set(
    terms(
        "moved changed switched pushed brought forward back put make meant instead rather became "
        "rescheduled shifted relocated swapped replaced bumped gone went taken took coming been "
        "kept new days turns mean said longer raised lowered dropped postponed delayed updated"
    )
)
_PLACE = re.compile(
    r"(?i)\b(in|at|on|to|into|under|behind|beside|inside|near|by|next to) "
    r"((?:(?!(?:in|at|on|and|with|for|now|because|instead|from|these|today)\b)[\w'-]+ ?)+)"
)
_REJECTED = re.compile(
    r"(?i)(?:,\s*|\s+)(?:(?:and )?not|instead of|rather than|from|it (?:was|used to be)) "
    r"((?:(?!(?:to|but|it's|its|now)\b)[\w:'-]+ ?)+)(?:,? ?but )?"
)
_CHANGES = re.compile(
    r"(?i)\b(?:mov|chang|switch|updat|push|shift|renam|swap|correct|go(?:ne)?\b|went)"
)
LAST_PHRASE_BONUS = 0.15  # a sentence tends to end with its value
Span = tuple[int, int]


def merge(old: str, new: str, encoder: Encoder) -> str | None:
    """`old` with the changed values of `new`, or None if `new` must stand in its own words."""
    new, rejected = without_old_values(new, old)
    if is_negated(new) or is_negated(old):
        return None
    novel = set(terms(new)) - set(terms(old)) - _CHANGE_WORDS
    edits = _typed_edits(old, new, rejected)
    novel -= {term for _, value in edits for term in terms(value)}
    if novel and (edit := _place_edit(old, new, novel)):
        edits = [e for e in edits if e[0][1] <= edit[0][0] or e[0][0] >= edit[0][1]] + [edit]
        novel -= set(terms(edit[1]))
    elif novel and not edits and (edit := _nearest_edit(old, new, novel, rejected, encoder)):
        edits, novel = [edit], novel - set(terms(edit[1]))
    if not edits or novel:
        return None
    for (start, end), value in sorted(edits, reverse=True):
        old = old[:start] + value + old[end:]
    return old


def rejected_value(text: str) -> str:
    """The old value that a correction names: "from bay 2", "not Tuesday", "instead of Ivo"."""
    match = _REJECTED.search(text)
    if not match:
        return ""
    opening, rest = match[0].strip(" ,").lower(), text[match.end() :]
    is_origin = opening.startswith("from") and not (
        rest.startswith("to ") and _CHANGES.search(text)
    )
    is_denial = opening.startswith("not") and not match[0].startswith(",") and "but" not in opening
    return "" if is_origin or is_denial else match[1]


def changes_one_value(old: str, new: str, *, marked: bool) -> bool:
    """Whether `new` gives a thing in `old` another number, day, time or colour, and no more.

    Unless a word such as "now" marks a change, both must read "X is ...".
    """
    edits = [edit for edit in _typed_edits(old, new, "") if not names(f"x {edit[1]}")]
    if len(edits) != 1 or is_negated(old) or is_negated(new):
        return False
    (start, end), value = edits[0]
    topic, rest = terms(subject(old)), set(terms(new)) - set(terms(value)) - _CHANGE_WORDS
    if start < len(subject(old)) or value in subject(new):  # it says which one, not what it is
        return False
    if marked:
        return (
            bool(rest) and rest <= set(terms(old)) and is_first_person(new) <= is_first_person(old)
        )
    is_copula = topic and re.match(r" (?:is|are) ", old[len(subject(old)) :])
    same_thing = subject(old).lower() == subject(new).lower()
    return bool(is_copula) and same_thing and terms(old[:start] + value + old[end:]) == terms(new)


def without_old_values(new: str, old: str) -> tuple[str, str]:
    """Takes "not Tuesday" and "from bay 2" out of a correction. Returns it, and what went."""
    for match in _REJECTED.finditer(new):
        rejected = terms(match[1])
        rest = f"{new[: match.start()]} {new[match.end() :]}"
        if rejected and set(rejected) <= set(terms(old)) and set(terms(rest)) - set(terms(old)):
            return re.sub(r" (?=[ .,])", "", rest).strip(), match[1].strip()
    return new, ""


def _typed_values(text: str) -> list[tuple[str, Span]]:
    found: list[tuple[str, Span]] = []
    patterns = {kind: rf"(?i)\b(?:{pattern})\b" for kind, pattern in _VALUES.items()}
    if people := names(text):
        patterns["name"] = "|".join(map(re.escape, people))
    for kind, pattern in patterns.items():
        for match in re.finditer(pattern, text):
            if all(match.end() <= start or match.start() >= end for _, (start, end) in found):
                found.append((kind, match.span()))
    return found


def _neighbours(text: str, span: Span) -> set[tuple[int, str]]:
    before, after = (
        text[: span[0]].lower().split()[-1:],
        re.findall(r"\w+", text[span[1] :].lower()),
    )
    return {(0, word) for word in before} | {(1, word) for word in after[:1]}


def _typed_edits(old: str, new: str, rejected: str) -> list[tuple[Span, str]]:
    restated = {new[start:end].lower() for _, (start, end) in _typed_values(new)}
    open_values = [
        (k, s) for k, s in _typed_values(old) if old[s[0] : s[1]].lower() not in restated
    ]
    edits = []
    for kind, span in _typed_values(new):
        value = new[span[0] : span[1]]
        if terms(value) and set(terms(value)) <= set(terms(old)):
            continue
        fitting = [s for k, s in open_values if k == kind]
        if kind == "number" and not fitting:
            fitting = [s for k, s in open_values if k == "time"]
        named = [s for s in fitting if rejected and old[s[0] : s[1]].lower() in rejected.lower()]
        alike = [s for s in fitting if _neighbours(old, s) & _neighbours(new, span)]
        chosen = named or alike or fitting
        if len(chosen) == 1:
            edits.append((chosen[0], value))
            open_values = [(k, s) for k, s in open_values if s != chosen[0]]
    return edits


def _place_edit(old: str, new: str, novel: set[str]) -> tuple[Span, str] | None:
    def places(text: str) -> list[re.Match[str]]:
        timed = (
            rf"(?i)(?:the )?(?:{'|'.join(_VALUES[k] for k in ('day', 'date', 'month', 'time'))})\b"
        )
        found = _PLACE.finditer(text, len(subject(text)))
        return [m for m in found if not re.compile(timed).match(text, m.start(2))]

    target = next((m for m in places(new) if novel <= set(terms(m[2]))), None)
    sources = [m for m in places(old) if m[1].lower() != "to"]
    if not target or len(sources) != 1:
        return None
    source = sources[0]
    moved = target[1].lower() in ("to", "into")
    preposition = (source[1] if source[1] in ("in", "at", "on") else "at") if moved else target[1]
    return (
        source.start(),
        source.start() + len(source[0].rstrip()),
    ), f"{preposition} {target[2]}".strip()


def _phrases(text: str) -> list[Span]:
    """Runs of content words."""
    spans: list[Span] = []
    for match in re.finditer(r"[\w'-]+", text):
        if is_function_word(match[0].lower()) or set(terms(match[0])) & _CHANGE_WORDS:
            continue
        if spans and text[spans[-1][1] : match.start()] == " ":
            spans[-1] = (spans[-1][0], match.end())
        else:
            spans.append(match.span())
    return spans


def _nearest_edit(
    old: str, new: str, novel: set[str], rejected: str, encoder: Encoder
) -> tuple[Span, str] | None:
    """For "make that oat milk": replaces the phrase of the old sentence that is most like it."""
    fresh = [new[a:b] for a, b in _phrases(new) if novel & set(terms(new[a:b]))]
    elliptical = (
        rejected or re.match(r"(?i)(?:it'?s|it is|make (?:that|it))\b", new) or not subject(new)
    )
    if len(fresh) != 1 or not elliptical or not encoder.can_read(new):
        return None
    bare = re.sub(r"(?i)^(?:the|an?|in|on|at) ", "", rejected)
    if bare and (match := re.search(re.escape(bare), old, re.IGNORECASE)):
        return match.span(), fresh[0]
    head = subject(old)
    start = old.find(" ", len(head) + 1) if head and "'" not in head else len(head)
    spans = [(max(a, start + 1), b) for a, b in _phrases(old) if b > start + 1]
    if not spans:
        return None
    vectors = encoder.encode([fresh[0], *(old[a:b] for a, b in spans)])
    nearness = vectors[1:] @ vectors[0]
    nearness[-1] += LAST_PHRASE_BONUS
    return spans[int(nearness.argmax())], fresh[0]
