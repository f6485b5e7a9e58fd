"""What is said to memory, and what is asked of memory, the blackboard or a task's result."""

from dataclasses import replace
from itertools import takewhile

from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.language.words import is_second_person, may_be_a_question
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.labels import ASKED_FOR, FOLLOW_UP_ACTS, PLACE_ROLES, Act, Part, Role
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.model.ports import Answer, Ask, Routine
from ceaa_agent.model.turn import Exchange, Kind, Status
from ceaa_agent.nlu.intents import Intent
from ceaa_agent.nlu.listings import Listings
from ceaa_agent.nlu.parse import Clause, Parse
from ceaa_agent.think.calculating import with_a_calculation
from ceaa_agent.think.commands.grounding import mentioned
from ceaa_agent.think.tasks import results
from ceaa_agent.think.tasks.planner import Planner
from ceaa_agent.think.tasks.working_memory import WorkingMemory
from ceaa_agent.think.work import Work
from ceaa_agent.think.world import naming
from ceaa_agent.think.world.clock import tell_time
from ceaa_agent.think.world.evidence import evidence_for
from ceaa_agent.think.world.queries import Query
from ceaa_agent.think.world.reports import Report, Reporter
from ceaa_agent.think.world.subjects import FRESH_S

MAX_FOLLOW_UPS = 4
_MAY_ASK_FOR_A_LIST = (
    *(Intent.RECALL, Intent.RECALL_ALL, Intent.RECALL_EVENTS, Intent.RECALL_EARLIER),
    *(Intent.CHAT, Intent.ABILITIES, Intent.REQUEST),
)
# For each intent that memory serves: the kind of the reply, and what memory is asked.
OPERATIONS = {
    Intent.REMEMBER: (Kind.REMEMBER, Ask.REMEMBER),
    Intent.FORGET: (Kind.FORGET, Ask.FORGET),
    Intent.UNDO: (Kind.CONTROL, Ask.UNDO),
    Intent.WRONG: (Kind.CONTROL, Ask.DOUBT),
    Intent.SHARE: (Kind.CONTROL, Ask.SHARE),
    Intent.RECALL: (Kind.RECALL, Ask.RECALL),
    Intent.RECALL_EARLIER: (Kind.RECALL, Ask.RECALL_EARLIER),
    Intent.RECALL_EVENTS: (Kind.RECALL, Ask.RECALL_EVENTS),
    Intent.RECALL_ALL: (Kind.RECALL, Ask.RECALL_ALL),
    Intent.OUTCOME: (Kind.RECALL, Ask.RECALL),
}


class Consulting:
    def __init__(
        self, agent: Agent, planner: Planner, tasks: WorkingMemory, encoder: Encoder
    ) -> None:
        self._encoder, self._listings = encoder, Listings(encoder)
        self._agent, self._planner, self._tasks = agent, planner, tasks
        self.reference = planner.reference

    def consult(self, work: Work, operation: Ask, parse: Parse) -> Answer:
        if (Kind.RECALL, operation) in OPERATIONS.values():
            return self.recall(work, parse, operation)
        if operation is Ask.SHARE and not self._agent.share_by_speech:
            return Answer(status=Status.REJECTED, text=work.say("sharing_is_off"))
        if operation is Ask.REMEMBER and (taught := naming.teach(work, parse)):
            return taught
        if operation is Ask.FORGET and (gone := naming.forget(work, parse)):
            return gone
        return work.memory.consult(operation, parse, routine=routine_taught(parse) or Routine())

    def listing(self, work: Work, parse: Parse, intent: Intent) -> Answer | None:
        """The taught names or the known places, if the turn asks for those."""
        asked = self._listings.asked_for(parse.text) if intent in _MAY_ASK_FOR_A_LIST else None
        return naming.listed(work, asked) if asked else None

    def remember_statements(self, work: Work, parse: Parse) -> Answer:
        """A turn with a secret stays whole, since what names the secret may be in any clause."""
        facts = parse if find_secrets(parse.text) else parse.only(Act.STATEMENT)
        return work.memory.consult(Ask.REMEMBER, facts)

    def recall(self, work: Work, parse: Parse, operation: Ask = Ask.RECALL) -> Answer:
        """From memory or from what the agent itself has seen or done, whichever is newer."""
        question = self._question(work, parse)
        seen = self.observed(work, question)
        if seen and seen.is_own:
            return told_from(work, seen)
        observed = [] if seen else evidence_for(work, question, self._tasks.tasks(work))
        asked = parse if question.turn == parse.text else Parse([question])
        since = seen.stamp if seen and operation is Ask.RECALL else 0.0
        answer = work.memory.consult(operation, asked, observed=observed, since=since)
        if operation is Ask.RECALL_ALL and (names := naming.taught_names(work)):
            text = work.say.together(answer.text, names)
            return answer.model_copy(update={"text": text, "status": Status.OK})
        answer = with_a_calculation(work, parse.main, answer)
        told = [memory.stamp for memory in answer.evidence if memory.words]
        if seen is None or (answer.status is Status.OK and max(told, default=0) > seen.stamp):
            return answer
        return told_from(work, seen)

    def _question(self, work: Work, parse: Parse) -> Clause:
        """For "and the attic?", the last whole question, asked of the attic."""
        clause = parse.main
        if clause.act not in FOLLOW_UP_ACTS or parse.of(Act.QUESTION):
            return next(iter(parse.of(Act.QUESTION)), clause) if parse.clauses[1:] else clause
        new = [span for span in clause.spans() if span.label is not Role.REJECTED]
        recalls = takewhile(_was_a_question, work.memory.context.recent[::-1][:MAX_FOLLOW_UPS])
        earlier = (self._planner.parse_alone(one.turn.text).main for one in recalls)
        question = next((one for one in earlier if one.has(*ASKED_FOR) and one.spans()), None)
        if question is None or len(new) != 1:
            return clause
        alike = question.spans(new[0].label)
        if new[0].label is not Role.ATTRIBUTE:
            alike = alike or question.spans(*PLACE_ROLES, Role.SUBJECT)
        old = [*alike[-1].indexes] if alike else []
        if set(new[0].indexes) <= set(clause.at(Part.MOST, Part.LEAST)):  # "and the warmest?"
            old = question.at(Part.MOST, Part.LEAST) or old
        if not old:
            return clause
        before, after = range(old[0]), range(old[-1] + 1, len(question.words))
        words = [question.said(before), clause.said(new[0].indexes), question.said(after)]
        return self._planner.parse_alone(" ".join(words)).main

    def observed(self, work: Work, clause: Clause) -> Report | None:
        """What the result of a task, or else the blackboard, says to the question."""
        if told := tell_time(work.say, clause, work.turn.stamp):
            return Report(told, work.turn.stamp, is_own=True)
        world = work.world(clause.turn)
        before = clause.turn[: clause.words[0].start] if clause.at(Part.ANAPHOR) else ""
        if before and (named := mentioned(before, None, world.observations)):
            world = replace(world, focus=[named[-1].entity])  # "I need Ada. Where is she?"
        reporter = Reporter(work.say, world, work.turn.stamp, work.blackboard.sightings)
        query = Query(work.say, world, clause, work.turn.stamp, self._encoder)
        found = self.result(work, clause) or query.answer() or reporter.answer(clause)
        return found or query.by_meaning()

    def result(self, work: Work, clause: Clause, *, only_fresh: bool = False) -> Report | None:
        """`only_fresh` leaves out what a route would now answer anew."""
        tasks = self._tasks.tasks(work)
        recent = {one.reply.task_id for one in work.memory.context.recent[-MAX_FOLLOW_UPS:]}
        if only_fresh:
            tasks = [
                one for one in tasks if one.id in recent and work.turn.stamp - one.stamp < FRESH_S
            ]
        return results.answer(work, clause, tasks, self._encoder)


def told_from(work: Work, seen: Report) -> Answer:
    work.focus_on(seen.about)
    return seen.as_answer()


def routine_taught(parse: Parse) -> Routine | None:
    clause = parse.whole
    names, steps = clause.spans(Role.NAME), clause.at(Role.MESSAGE)
    if clause.act is not Act.TEACH_ROUTINE or not (names and steps):
        return None
    # The steps are all that stands on their side of the name, from the first to the last.
    name = names[0]
    after = [index for index in steps if index >= name.end]
    own = range(after[0], len(clause.words)) if after else range(steps[0], steps[-1] + 1)
    return Routine(name=clause.said(name.indexes), steps=clause.said(own))


def may_ask(parse: Parse, intent: Intent) -> bool:
    """Whether a turn that looks like something else is worth looking up."""
    if is_second_person(parse.text):  # that is for the persona, which gets the passages too
        return False
    is_keywords = intent is Intent.FRAGMENT
    return is_keywords or may_be_a_question(parse.text) or bool(parse.of(Act.QUESTION))


def asks_what_if(parse: Parse) -> bool:
    return parse.main.act is Act.SUPPOSITION and may_be_a_question(parse.text)


def _was_a_question(exchange: Exchange) -> bool:
    return exchange.reply.kind is Kind.RECALL
