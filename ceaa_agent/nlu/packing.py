"""A parse as it travels to memory: all but its word states."""

import numpy as np

from ceaa_agent.language.word_vectors import Word
from ceaa_agent.model.ports import Consultation, ParsedClause
from ceaa_agent.nlu.cues import Tagging
from ceaa_agent.nlu.parse import Clause, Parse, WordRows


def packed(parse: Parse) -> list[ParsedClause]:
    return [
        ParsedClause(
            word_starts=[word.start for word in clause.words],
            word_ends=[word.end for word in clause.words],
            end=clause.end,
            acts=clause.acts.tolist(),
            features=clause.features.tolist(),
            **{name: getattr(clause.rows, name).ravel().tolist() for name in WordRows._fields[1:]},
        )
        for clause in parse.clauses
    ]


def unpacked(text: str, clauses: list[ParsedClause]) -> Parse:
    return Parse([_clause(text, one) for one in clauses])


def tagging_in(request: Consultation) -> Tagging:
    return Tagging.of(unpacked(request.turn.text, request.clauses))


def _clause(text: str, sent: ParsedClause) -> Clause:
    bounds = zip(sent.word_starts, sent.word_ends, strict=True)
    words = [Word(text[start:end], start, end) for start, end in bounds]
    tags = (np.reshape(one, (len(words), -1)) for one in (sent.roles, sent.parts, sent.cues))
    rows = WordRows(np.empty((len(words), 0)), np.array(sent.begins_clause), *tags)
    return Clause(text, words, rows, np.array(sent.acts), np.array(sent.features), sent.end)
