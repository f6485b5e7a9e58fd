"""Turns a parse and the dialogue state into one decision. It changes nothing."""

from ceaa_agent.language.assent import Assent, shipped_reader
from ceaa_agent.language.heard import as_heard
from ceaa_agent.language.routines import calls
from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.language.words import is_first_person, plain
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.labels import ASKED_FOR, Act, Feature, Role
from ceaa_agent.model.memory import Memory, MemoryType
from ceaa_agent.model.ports import DOCUMENTED
from ceaa_agent.model.settings import ThinkSettings
from ceaa_agent.model.turn import QUESTION_ID, RESUME_TASK, Kind, Status
from ceaa_agent.model.values import SlotType
from ceaa_agent.nlu.distress import Distress
from ceaa_agent.nlu.intents import FIRST_TURN, FOLLOW_UPS, OUT_OF_PLACE, Intent, Prediction
from ceaa_agent.nlu.parse import Clause, Parse
from ceaa_agent.think import consulting, decisions
from ceaa_agent.think.commands.command import Doubt, Finding, Obstacle, Understanding
from ceaa_agent.think.decisions import Decision
from ceaa_agent.think.dialogue import plain_answers, urgency
from ceaa_agent.think.dialogue.asking import Open
from ceaa_agent.think.dialogue.follow_ups import FollowUps
from ceaa_agent.think.dialogue.state import DialogueState
from ceaa_agent.think.sight.reading import SightReader
from ceaa_agent.think.tasks.planner import Planner
from ceaa_agent.think.tasks.settings import putting_back
from ceaa_agent.think.tasks.working_memory import WorkingMemory
from ceaa_agent.think.work import Work
from ceaa_agent.think.world.naming import taught_name
from ceaa_agent.think.world.reports import Report

# The parser sees one exchange, and not the state. These odds say what the state adds.
AWAITED, DICTATED, FAMILIAR_QUESTION = 3.0, 0.05, 20.0
# Forgetting everything asks first, so it is a safer guess than telling everything.
LIKE_FORGETTING = 0.3
FAMILIAR = 0.5  # a text with this share of its words in one memory may ask about it
SURELY_A_COMMAND = 0.75
SURELY_FOR_A_ROUTE = 0.9  # below it, the blackboard may answer a question in the route's place
# What a no can mean with nothing open: "never mind", "forget it", "no, that's not it".
_TAKES_BACK = (Intent.CANCEL, Intent.UNDO, Intent.WRONG, Intent.FORGET)
_MAY_BE_KNOWN = (Intent.CHAT, Intent.REQUEST, Intent.FRAGMENT, Intent.WHY, Intent.ABILITIES)


class Policy:
    def __init__(
        self,
        agent: Agent,
        settings: ThinkSettings,
        *,
        planner: Planner,
        tasks: WorkingMemory,
        knowledge: consulting.Consulting,
        distress: Distress | None,
        sight: SightReader,
    ) -> None:
        self._sight = sight
        self._distress = distress if settings.use_routing else None
        self._agent, self._settings, self._planner = agent, settings, planner
        self._tasks, self._knowledge = tasks, knowledge
        self._follow_ups, self._assent = FollowUps(agent, planner), shipped_reader()

    def decide(self, work: Work, asked: Open | None) -> Decision:
        named, text = work.turn.extras.get(QUESTION_ID), work.turn.text
        if named and not (asked and asked.question.id == named):
            return decisions.Stale()
        if work.turn.extras.get(RESUME_TASK):
            work.credit("rule")
            return decisions.Routed(Intent.RESUME, self._planner.parse_alone(text))
        if not (self._settings.use_routing or self._settings.use_memory):
            return decisions.Chat()
        # A yes and a routine's name run actions unread, so they have strict readers of their own.
        verbs = plain_answers.agreeing_verbs(self._agent, asked)
        assent = self._assent.read(text, self._agent.phrases, verbs)
        assent = as_heard(assent, work.turn) if asked else assent
        short = plain_answers.read(self._agent, work.turn, asked, assent) if asked else None
        if short and (assent.is_plain or not self.cannot_wait(work)):
            return short
        if self._settings.use_routing and (procedure := _routine_called(work)):
            return decisions.Routine(procedure)
        state = DialogueState.of(work, asked, self._tasks)
        odds = self._odds(work, state)
        parse, prediction = self._planner.parse(work, state.exchange, odds)
        unfamiliar = prediction.given({Intent.RECALL: 1 / odds[Intent.RECALL]})
        if parse.main.act is Act.COMMAND and unfamiliar.label.is_route:
            prediction = unfamiliar  # a request may well name what memory knows
        if not assent.is_plain and (call := self._alarm(work, parse, prediction)):
            return call
        if asked and (answer := self._follow_ups.answer(work, state, parse, prediction, assent)):
            return answer
        if self._settings.use_routing and (route := self._route_taught(work)):
            return decisions.Taught(route, parse)
        if assent.is_plain and not _means_more(assent, prediction):
            return decisions.Chat() if _chat_just_asked(work) else decisions.Spare()
        if asked and plain_answers.wavers(asked, assent, prediction.intent):
            return decisions.Unclear(asked)
        if question := self._sight.read(work, parse, prediction):
            return decisions.Look(question)
        return self._by_intent(work, state, parse, prediction)

    def cannot_wait(self, work: Work) -> bool:
        """Whether the turn goes before the conversation's earlier ones, and its open question."""
        if self._distress is None:
            return False
        return self._distress.probability(self._planner.parse_alone(work.turn.text)) > urgency.ASKS

    def _alarm(self, work: Work, parse: Parse, prediction: Prediction) -> Decision | None:
        """Whatever else the turn asks for is proposed after the call: it may be the danger."""
        if self._distress is None:
            return None
        world, probability = work.world(parse.text), self._distress.probability(parse)
        if not (call := urgency.alarm(self._agent, parse, prediction, world, probability)):
            return None
        asks_more = parse.clauses[1:] and any(one.at(Role.VERB) for one in parse.of(Act.COMMAND))
        asked_for = self._planner.read(work, parse, prediction) if asks_more else None
        others = [one for one in asked_for.commands if one.route != call.route] if asked_for else []
        for command in others[:1]:
            command.doubts.append(Finding(Doubt.UNSURE))
        return decisions.Request(Understanding([call, *others]))

    def _odds(self, work: Work, state: DialogueState) -> dict[Intent, float]:
        odds = {Intent.RECALL: 1 + FAMILIAR_QUESTION * work.memory.context.familiarity**2}
        if not (state.last or state.tasks):
            odds |= FIRST_TURN
        odds[Intent.OUTCOME] = 1.0 if self._tasks.tasks(work) else OUT_OF_PLACE
        odds[Intent.CANCEL] = 1.0 if state.asked or state.tasks or self._tasks.open(work) else 0.2
        odds[Intent.RESUME] = odds[Intent.CANCEL]
        task = state.asked.task if state.asked else None
        if task and task.awaited and (step := task.next_step):
            spec = self._agent.routes[step.route].slots[task.awaited[0]] if step.route else None
            if spec and spec.type is SlotType.TEXT:  # what is dictated looks like a statement
                odds[Intent.REMEMBER] = DICTATED
            else:
                odds[Intent.ANSWER] = AWAITED
        elif not state.asked:
            odds[Intent.ANSWER] = OUT_OF_PLACE
        return odds

    def _by_intent(
        self, work: Work, state: DialogueState, parse: Parse, prediction: Prediction
    ) -> Decision:
        intent, uses_routing = prediction.intent, self._settings.use_routing
        last = state.just_asked_for if intent is Intent.UNDO and uses_routing else None
        if last and (commands := putting_back(work, last)):
            commands[0].doubts += (
                [Finding(Doubt.UNSURE)] if prediction.confidence < SURELY_A_COMMAND else []
            )
            return decisions.Request(Understanding(commands))
        if parse.main.probability(Act.FORGET) > LIKE_FORGETTING * prediction.confidence:
            is_idle = intent is Intent.CANCEL and not (state.asked or self._tasks.open(work))
            if intent is Intent.RECALL_ALL or (is_idle and taught_name(work, parse)):
                intent = Intent.FORGET
        if seen := self._answered_without_a_route(work, parse, prediction):
            return decisions.Known(consulting.told_from(work, seen))
        if not prediction.label.is_route and (
            names := self._knowledge.listing(work, parse, intent)
        ):
            return decisions.Known(names)
        if intent in FOLLOW_UPS:
            if uses_routing and (found := self._follow_ups.of_a_task(work, state, parse, intent)):
                return found
            intent = _without_a_task(state, parse, intent)
        elif uses_routing and (understood := self._planner.read(work, parse, prediction)):
            obstacle = understood.obstacle.code if understood.obstacle else None
            if obstacle is Obstacle.UNSERVED and self._settings.use_memory and _has_a_fact(parse):
                return decisions.FactBesideARefusal(parse, understood)
            is_a_question = obstacle in (Obstacle.UNSERVED, Obstacle.ASKED)
            known = self._known(work, parse, Intent.REQUEST) if is_a_question else None
            if parse.main.act is Act.QUESTION and any(one.doubts for one in understood.commands):
                seen = self._knowledge.observed(work, parse.main)  # it needs no proposal
                known = decisions.Known(consulting.told_from(work, seen)) if seen else None
            return known or self._follow_ups.request(state, parse, understood)
        if intent is Intent.REMEMBER and _only_asks(parse):
            intent = Intent.RECALL  # a question stores nothing
        if intent is Intent.RECALL and _asks_what_happened(parse.main):
            intent = Intent.RECALL_EVENTS
        if intent is Intent.REMEMBER and any(map(_wants_a_reply, parse.of(Act.CHAT))):
            intent = Intent.CHAT  # its fact is said in passing
        if intent in (Intent.CHAT, Intent.FRAGMENT) and find_secrets(parse.text):
            intent = Intent.REMEMBER  # or it would stay in the clear
        if found := self._about_a_task(work, parse, intent) or self._known(work, parse, intent):
            return found
        is_off = intent in consulting.OPERATIONS and not self._settings.use_memory
        if is_off or intent in (Intent.CHAT, Intent.REQUEST):
            return decisions.Chat()
        return decisions.Routed(intent, parse)

    def _answered_without_a_route(
        self, work: Work, parse: Parse, prediction: Prediction
    ) -> Report | None:
        """A question needs no call if a result just answered it, or the route only sets things."""
        label, clause = prediction.label, parse.main
        if not (label.is_route and clause.act is Act.QUESTION):
            return None
        if self._planner.takes_questions(label.name) and prediction.confidence > SURELY_FOR_A_ROUTE:
            return self._knowledge.result(work, clause, only_fresh=True)
        return self._knowledge.observed(work, clause)

    def _route_taught(self, work: Work) -> str:
        for memory in work.memory.context.at_hand:
            is_usable = memory.type is MemoryType.EXAMPLE and memory.name in self._agent.routes
            if is_usable and plain(memory.text) == plain(work.turn.text):
                return memory.name
        return ""

    def _about_a_task(self, work: Work, parse: Parse, intent: Intent) -> Decision | None:
        """Calls off, or asks after, a task that the turn names."""
        forbidden = parse.of(Act.PROHIBITION) if intent in (Intent.MUSING, Intent.REMEMBER) else []
        if intent is Intent.FORGET and not is_first_person(parse.text):  # "forget the towels"
            forbidden = [one for one in parse.of(Act.FORGET) if one.at(Role.THING)]
        if not forbidden and intent not in (Intent.CANCEL, Intent.OUTCOME, Intent.STATUS):
            return None
        said = self._knowledge.reference(work, forbidden[0] if forbidden else parse.main)
        if intent in (Intent.OUTCOME, Intent.STATUS):
            tasks = self._tasks.tasks(work)
            meant = (
                said.among(tasks) if said.names_something else tasks * (intent is Intent.OUTCOME)
            )
            is_a_value = meant and self._knowledge.result(work, parse.main)
            return decisions.Enquiry(meant[0]) if meant and not is_a_value else None
        if not (said.names_something and (tasks := self._tasks.open(work))):
            return None
        meant = said.among(tasks)
        return decisions.CallOff(said, meant) if meant or not forbidden else None

    def _known(self, work: Work, parse: Parse, intent: Intent) -> Decision | None:
        """Memory or the documents may hold the answer to what the parser takes for chat."""
        context = work.memory.context
        is_idle = intent is Intent.STATUS and not self._tasks.tasks(work)
        is_supposed = intent is Intent.MUSING and consulting.asks_what_if(parse)
        may_be_known = intent in _MAY_BE_KNOWN or is_idle or is_supposed
        if not (may_be_known and consulting.may_ask(parse, intent)):
            return None
        is_personal = intent is Intent.CHAT and is_first_person(parse.text)
        if context.familiarity < FAMILIAR and DOCUMENTED not in context.extras and not is_personal:
            seen = self._knowledge.observed(work, parse.main) if intent is not Intent.CHAT else None
            return (
                decisions.Known(consulting.told_from(work, seen)) if seen and not is_idle else None
            )
        answer = self._knowledge.recall(work, parse)
        return decisions.Known(answer) if answer.status is Status.OK and answer.text else None


def _without_a_task(state: DialogueState, parse: Parse, intent: Intent) -> Intent:
    """What a follow-up is, if it follows no task."""
    clause = parse.whole
    about = clause.spans(Role.SUBJECT, Role.ATTRIBUTE)
    says = [
        span for span in clause.spans() if span not in about and span.label is not Role.REJECTED
    ]
    if parse.of(Act.QUESTION) or (
        state.topic is Kind.RECALL and (intent is not Intent.CORRECTION or not says)
    ):
        return Intent.RECALL
    has_a_fact = (
        state.topic in (Kind.REMEMBER, Kind.RECALL) and state.last and state.last.reply.evidence
    )
    if has_a_fact and intent in (Intent.CORRECTION, Intent.ANSWER):
        return Intent.REMEMBER
    if about and says and intent is not Intent.FRAGMENT:  # it stands by itself
        return Intent.REMEMBER
    was_chat = state.topic is Kind.CHAT and intent is not Intent.CORRECTION
    return Intent.CHAT if was_chat else Intent.FRAGMENT


def _only_asks(parse: Parse) -> bool:
    states = parse.of(Act.STATEMENT, Act.TEACH_ALIAS, Act.TEACH_PLACE, Act.TEACH_ROUTINE)
    is_in_doubt = parse.main.act is Act.STATEMENT and parse.main.acts.max() < SURELY_A_COMMAND
    is_marked = (parse.main.has(*ASKED_FOR) or is_in_doubt) and parse.text.endswith("?")
    return is_marked or bool(parse.of(Act.QUESTION) and not states)


def _has_a_fact(parse: Parse) -> bool:
    return len(parse.clauses) > 1 and bool(parse.of(Act.STATEMENT))


def _asks_what_happened(clause: Clause) -> bool:
    """A question that names a period, and nothing else to ask about."""
    return clause.has(Feature.WHAT) and {span.label for span in clause.spans()} == {Role.TIME}


def _wants_a_reply(chat: Clause) -> bool:
    """As "tell me a joke" does, and a greeting or an exclamation does not."""
    return len(chat.content(range(len(chat.words)))) > 1 and len(chat.words) > 3


def _routine_called(work: Work) -> Memory | None:
    routines = (m for m in work.memory.context.at_hand if m.type is MemoryType.PROCEDURAL)
    return next((memory for memory in routines if calls(work.turn.text, memory.name)), None)


def _means_more(assent: Assent, prediction: Prediction) -> bool:
    """Whether a yes or a no is also a command of its own, as "go on" and "cancel" are."""
    is_sure, intent = prediction.confidence > SURELY_A_COMMAND, prediction.intent
    if assent is Assent.WITHDRAW and intent in _TAKES_BACK:
        return True
    if assent is Assent.NO and intent in _TAKES_BACK:
        return is_sure or intent is Intent.CANCEL
    return is_sure and (intent is Intent.RESUME or prediction.label.is_route)


def _chat_just_asked(work: Work) -> bool:
    last = work.memory.last_exchange
    if last is None or last.reply.kind is not Kind.CHAT or QUESTION_ID in last.reply.extras:
        return False
    return last.reply.text.rstrip().endswith(("?", "？"))
