"""How passages of documents are told."""

from collections.abc import Sequence

from ceaa_agent.language.dates import written_date
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.relative_times import full_date, relative_times
from ceaa_agent.language.words import as_sentence
from ceaa_agent.memory.reading.library import Cited
from ceaa_agent.memory.reading.passage_index import Passage
from ceaa_agent.memory.reading.questions import Question
from ceaa_agent.memory.writing.documents import joined
from ceaa_agent.model.documents import is_knowledge
from ceaa_agent.model.labels import Cue
from ceaa_agent.model.ports import Answer

MAX_WORDS = 60  # past which no further passage is added
LONG_WORDS, SHORT_WORDS = 25, 6  # a short answer goes before a long quote


def within_length(found: Sequence[Cited]) -> list[Passage]:
    told = [found[0].passage]
    for other in (one.passage for one in found[1:] if not one.passage.is_sealed):
        texts = {entry.text for passage in (*told, other) for entry in passage.entries}
        if len(" ".join(texts).split()) <= MAX_WORDS:
            told.append(other)
    return told


def quoted(say: Phrasebook, passages: Sequence[Passage]) -> Answer:
    entries = list({entry.id: entry for one in passages for entry in one.entries}.values())
    first = entries[0]
    if all((entry.name, entry.context) == (first.name, first.context) for entry in entries):
        entries.sort(key=lambda entry: entry.id)  # as they stand in the document
    text = say.together(*joined(entry.text for entry in entries))
    if heading := passages[0].needed_heading:
        text = say("under_heading", heading=heading, text=text)
    if names := [entry.name for entry in entries if not is_knowledge(entry)]:
        text = say("from_document", text=text, name=say.joined("join_and", dict.fromkeys(names)))
    evidence = [entry.public() for entry in entries]
    if any(entry.doubts for entry in entries):
        return Answer(text=say.together(text, say("doubted")), evidence=evidence)
    return Answer(text=text, evidence=evidence, may_reword=True)


def with_answer_first(say: Phrasebook, quote: str, best: Cited, question: Question) -> str:
    """Under a heading with a date, "yesterday" counts from that."""
    entry, answer = best.passage.entry, best.answer
    if day := written_date(entry.context):
        times = [one for one in relative_times(entry.text, day) if one.is_certain]
        named = [one for one in times if answer and answer in entry.text[one.start : one.end]]
        if named or (times and question.has(Cue.WHEN)):
            return say("answer_first", answer=_opening((named or times)[0].date), text=quote)
        if question.has(Cue.WHEN) or times:
            return say("told_at", time=full_date(day), text=quote)
    is_short = 0 < len(answer.split()) <= SHORT_WORDS and not question.has(Cue.WHETHER)
    if is_short and len(quote.split()) > LONG_WORDS:
        return say("answer_first", answer=_opening(answer), text=quote)
    return quote


def _opening(words: str) -> str:
    return as_sentence(words).rstrip(".!?")
