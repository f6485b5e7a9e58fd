"""Finds the memory that a new statement makes out of date. Code decides where it can."""

from ceaa_agent.language.words import is_first_person, terms
from ceaa_agent.memory.reading import clues
from ceaa_agent.memory.reading.judge import Judge
from ceaa_agent.memory.reading.reader import Reader
from ceaa_agent.memory.storage.search import Hit
from ceaa_agent.memory.storage.store import Entry
from ceaa_agent.memory.writing.figures import edited, figure_edits, overlap
from ceaa_agent.memory.writing.identities import identity
from ceaa_agent.memory.writing.statements import PEOPLE, Statement
from ceaa_agent.model.labels import Cue
from ceaa_agent.model.trace import TraceStep

MAX_JUDGED = 3
# The similarity that does for a pair with no word in common.
SAME_TOPIC, SAME_TOPIC_IF_MARKED = 0.35, 0.15
CLOSE = 0.5  # the same, for a long statement
# Log-odds from the clues alone, below which the model is not asked.
HOPELESS, HOPELESS_IF_MARKED = -2.0, -3.0
# The log-odds needed: wrongly hiding a true memory costs more than keeping an outdated one.
ENOUGH, ENOUGH_IF_MARKED = 0.7, -1.0
MORE_IF_NOTHING_SHARED, MORE_IF_ONLY_MARKED = 2.5, 1.0
OVERLAP_WORTH = 6.0  # in log-odds, when choosing among several


def corrected_figure(reader: Reader, new: Statement, in_focus: list[Entry]) -> Entry | None:
    """For "sorry, it's Friday": the one fact of the last turn that has a day."""
    if not new.marks_change or new.subject.terms or new.relation or len(new.values) != 1:
        return None
    fitting = [
        entry
        for entry in in_focus
        if _changes_one_figure(reader.statement(entry.text), new)
        and new.terms - _figure_terms(entry.text, new) <= set(terms(entry.text))
    ]
    return fitting[0] if len(fitting) == 1 else None


def find_outdated(
    judge: Judge,
    new: Statement,
    hits: list[Hit],
    in_focus: list[Entry],
    step: TraceStep,
) -> Entry | None:
    if new.adds:
        return None
    reader = judge.reader
    claimed = new.terms | set(terms(new.rejected))

    def share(entry: Entry) -> float:
        return len(claimed & set(terms(entry.indexed_text))) / (len(claimed) or 1)

    same_topic = SAME_TOPIC_IF_MARKED if new.marks_change else SAME_TOPIC
    related = [
        hit.entry
        for hit in hits
        if share(hit.entry) or hit.similarity > (same_topic if len(claimed) <= 5 else CLOSE)
    ]
    # A statement that is long, and shares nothing with the last one, is not about it.
    related += [entry for entry in in_focus if share(entry) or len(claimed) <= 4]
    candidates = [
        entry
        for entry in {entry.id: entry for entry in related}.values()
        if not _is_unaffected(reader.statement(entry.text), new)
    ]
    if certain := next(
        (e for e in candidates if _is_replaced(reader.statement(e.text), new)), None
    ):
        step.output = f"{certain.id}: by rule"
        return certain
    is_marked = new.marks_change or new.has(Cue.TODAY, Cue.TALK, Cue.TASK)
    hopeless = HOPELESS_IF_MARKED if is_marked else HOPELESS
    guesses = judge.guess([(reader.statement(entry.text), new) for entry in candidates])
    hopeful = [
        (guess + OVERLAP_WORTH * share(entry), entry)
        for guess, entry in zip(guesses, candidates, strict=True)
        if guess > hopeless
    ]
    judged = [entry for _, entry in sorted(hopeful, key=lambda pair: -pair[0])[:MAX_JUDGED]]
    pairs = [(reader.statement(entry.text), new) for entry in judged]
    odds = list(zip(judge.weigh(pairs), judged, strict=True))
    step.output = ", ".join(f"{entry.id}: {value:+.1f}" for value, entry in odds)
    needed = ENOUGH_IF_MARKED if new.marks_change else ENOUGH
    more = MORE_IF_ONLY_MARKED if new.marks_change else MORE_IF_NOTHING_SHARED
    outdated = [
        (value + OVERLAP_WORTH * share(entry), entry)
        for value, entry in odds
        if value > needed + (0 if share(entry) else more)
    ]
    return max(outdated, key=lambda pair: pair[0])[1] if outdated else None


def _is_unaffected(old: Statement, new: Statement) -> bool:
    """Pairs that the judge takes for a correction, though both hold."""
    if new.rejected:
        return False
    if new.only_names and not new.marks_change:  # a further name
        return not (old.has(Cue.ALIAS) and old.relation == new.relation)
    if (old.has(Cue.AGAINST) or new.has(Cue.AGAINST)) and not new.marks_change:
        return not (_mentions_thing_of(old, new) or _mentions_thing_of(new, old))
    if new.subject.kind is not Cue.NAME:
        return False
    if identity(old) and len(old.values) == 1 and new.subject.terms <= old.terms:
        # News of Ada does not change who Ada is.
        names_another = new.tagging.terms_of(Cue.NAME) - old.terms
        shared = (new.terms & old.terms) - new.subject.terms
        return not (new.corrects or names_another or shared)
    return clues.are_different_people(old, new) and not (old.terms & new.terms) - new.relation


def _mentions_thing_of(first: Statement, second: Statement) -> bool:
    things = (one for one in (second.subject, *second.values) if one.kind not in PEOPLE)
    return any(one.terms and one.terms <= first.terms for one in things)


def _is_replaced(old: Statement, new: Statement) -> bool:
    held, rejected = set(terms(old.said)), set(terms(new.rejected))
    if rejected and rejected <= held and (new.terms - rejected) & held:
        return True
    same_subject = old.subject.text.lower() == new.subject.text.lower() and bool(old.subject.terms)
    both_say_is = not old.relation and not new.relation
    if same_subject and both_say_is and old.has(Cue.ONLY) and new.values and not new.is_negated:
        return True
    if not _changes_one_figure(old, new):
        return False
    if new.marks_change:
        rest = new.terms - _figure_terms(old.said, new)
        same_owner = is_first_person(new.subject.text) <= is_first_person(old.said)
        return bool(rest) and rest <= held and same_owner
    restated = terms(edited(old.said, figure_edits(old.said, new.text))) == terms(new.text)
    return same_subject and both_say_is and restated


def _figure_terms(old: str, new: Statement) -> set[str]:
    return {term for edit in figure_edits(old, new.text_without_old) for term in terms(edit.text)}


def _changes_one_figure(old: Statement, new: Statement) -> bool:
    """A figure in a subject says which one is meant, not what it is, and so does not count."""
    edits = figure_edits(old.said, new.text_without_old, new.rejected)
    if len(edits) != 1 or old.is_negated or new.is_negated:
        return False
    in_old_subject = old.subject.run and overlap(edits[0].span, old.tagging.span(old.subject.run))
    return not in_old_subject and edits[0].text not in new.subject.text
