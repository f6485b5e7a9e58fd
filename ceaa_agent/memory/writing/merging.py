"""Proposes how a sentence reads once a correction has replaced one of its values."""

import re

from ceaa_agent.language.words import PREPOSITIONS, is_function_word, terms
from ceaa_agent.memory.writing.figures import Edit, edited, figure_edits, overlap
from ceaa_agent.memory.writing.statements import Mention, Statement
from ceaa_agent.model.labels import Cue
from ceaa_agent.model.language_model import Encoder

# Added to the similarity of two values, when choosing the one that is corrected.
LAST_VALUE_BONUS = 0.1  # a sentence tends to end with its value
SAME_LEAD_BONUS = 0.2  # both follow the same word


def merge(old: Statement, new: Statement, encoder: Encoder) -> str | None:
    """`old` with the changed values of `new`, or None if `new` must stand in its own words."""
    if old.is_negated or new.is_negated:
        return None
    held = set(terms(old.said))
    edits = figure_edits(old.said, new.text_without_old, new.rejected)
    for value in new.values:
        if value.terms <= held | _terms_of(edits):
            continue
        if not (edit := _value_edit(old, new, value, encoder)):
            return None
        own = [one for one in edits if set(terms(one.text)) <= value.terms]
        edits = [one for one in edits if one not in own]
        if any(overlap(one.span, edit.span) for one in edits):
            return None
        edits.append(edit)
    # What names its own subject can stand alone, unless another value would be lost with the old.
    stands_alone = new.names_its_subject and new.is_claim and len(old.values) <= len(edits)
    unplaced = new.terms - held - _terms_of(edits) - new.tagging.terms_of(Cue.PAST)
    return None if not edits or unplaced or stands_alone else edited(old.said, edits)


def _terms_of(edits: list[Edit]) -> set[str]:
    return {term for edit in edits for term in terms(edit.text)}


def _value_edit(old: Statement, new: Statement, value: Mention, encoder: Encoder) -> Edit | None:
    if edit := _rejected_edit(old, new, value):
        return edit
    unsettled = [one for one in old.values if not one.terms <= new.terms]
    fitting = [one for one in unsettled if old.may_be(one, value.kind)]
    if not fitting and not new.relation:
        # "It's the annexe" does not say that this is a place.
        vague = (Cue.PLACE, Cue.NAME, Cue.PERSON, None)
        fitting = [one for one in unsettled if one.kind in vague and value.kind in vague]
        fitting = [one for one in fitting if None in (one.kind, value.kind)]
    if not fitting or not encoder.can_read(new.said):
        return None
    vectors = encoder.encode([value.text, *(one.text for one in fitting)])
    nearness = vectors[1:] @ vectors[0]
    merit = nearness + [SAME_LEAD_BONUS * (old.lead(one) == new.lead(value)) for one in fitting]
    merit[-1] += LAST_VALUE_BONUS
    target = fitting[int(merit.argmax())]
    if target.kind is Cue.PLACE and old.lead(target) in PREPOSITIONS:
        return _place_edit(old, target, new, value)
    return _narrowed(old, target, value, encoder)


def _rejected_edit(old: Statement, new: Statement, value: Mention) -> Edit | None:
    rejected = _without_article(new.rejected)
    match = rejected and re.search(rf"(?i)(?<!\w){re.escape(rejected)}(?!\w)", old.said)
    if not match or len(new.values) > 1:
        return None
    has_article = re.search(r"(?i)\b(?:the|an?) $", old.said[: match.start()])
    return Edit(match.span(), _without_article(value.text) if has_article else value.text)


def _without_article(text: str) -> str:
    return re.sub(r"(?i)^(?:the|an?) ", "", text)


def _place_edit(old: Statement, target: Mention, new: Statement, value: Mention) -> Edit:
    """With the preposition: "in the drawer" becomes "under the sink"."""
    former, lead = old.lead(target), new.lead(value)
    if lead not in PREPOSITIONS or former in ("to", "from"):
        lead = former
    elif lead in ("to", "into"):  # where it went is where it is
        is_alike = former in ("in", "at") or target.terms & value.terms
        lead = former if is_alike else "at"
    span = old.tagging.span(range(target.run.start - 1, target.run.stop))
    return Edit(span, f"{lead} {value.text}")


def _narrowed(old: Statement, target: Mention, value: Mention, encoder: Encoder) -> Edit:
    """A lone word may replace only a word that qualifies the value: "blue" in "a red van"."""
    whole, words = old.tagging.span(target.run), old.tagging.words
    qualifiers = [words[n] for n in target.run[:-1] if not is_function_word(words[n].text.lower())]
    if len(value.run) > 1 or target.kind is Cue.NAME or not qualifiers:
        return Edit(whole, value.text)
    vectors = encoder.encode([value.text, target.text, *(word.text for word in qualifiers)])
    spans = [whole, *((word.start, word.end) for word in qualifiers)]
    return Edit(spans[int((vectors[1:] @ vectors[0]).argmax())], value.text)
