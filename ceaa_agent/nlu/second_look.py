"""Parses the halves of a clause apart, where it looks like two that the parser ran together."""

from dataclasses import replace
from itertools import pairwise

from ceaa_agent.model.labels import CONDITION_ACTS, Act, Role
from ceaa_agent.nlu.parse import Clause, Parse
from ceaa_agent.nlu.parser import Parser


def with_a_second_look(parser: Parser, parse: Parse) -> Parse:
    """The new reading counts only if the parser itself finds the act that was suspected."""
    if _repairs_itself(last := parse.clauses[-1]):
        return Parse([*parse.clauses[:-1], last.ruling_out(Act.ABANDONED)])
    if len(parse.clauses) > 1 or parse.main.is_cut or not (suspected := _seam(parse.main)):
        return parse
    index, act = suspected
    text, cut = parse.text, parse.main.words[index].start
    head = parser.parse(text[:cut])
    tail = parser.parse(" " * cut + text[cut:], text[:cut] if act is Act.CORRECTION else "")
    if head.main.act is not parse.main.act or [one.act for one in tail.clauses] != [act]:
        return parse
    return Parse([replace(one, turn=text) for one in (*head.clauses, *tail.clauses)])


def _repairs_itself(clause: Clause) -> bool:
    """A clause that ends with a value in place of a rejected one has not been broken off."""
    spans = clause.spans()
    if clause.act is not Act.ABANDONED or len(spans) < 2:
        return False
    is_replaced = spans[-2].label is Role.REJECTED and spans[-1].label not in (
        Role.REJECTED,
        Role.VERB,
    )
    return is_replaced and all(word.is_punctuation for word in clause.words[spans[-1].end :])


def _seam(clause: Clause) -> tuple[int, Act] | None:
    """The word at which a second clause may begin, and the act that this would have."""
    if clause.act is Act.COMMAND:  # "to the shed, I mean the barn" has two values and no "and"
        for first, second in pairwise(clause.spans()):
            between = range(first.end, second.start)
            if first.label is second.label is not Role.VERB and clause.content(between):
                return next(
                    n for n in between if not clause.words[n].is_punctuation
                ), Act.CORRECTION
    verbs = clause.spans(Role.VERB)
    if clause.act in CONDITION_ACTS and verbs and verbs[-1].start > 1:  # it is a condition of that
        return 2 + int(clause.rows.begins_clause[2 : verbs[-1].start + 1].argmax()), Act.COMMAND
    return None
