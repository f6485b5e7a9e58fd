"""What a yes, a no or a mere noise does to the open question. None of them needs routing."""

from ceaa_agent.language.assent import Assent
from ceaa_agent.language.words import plain, terms
from ceaa_agent.model.action import Task
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.turn import Percept
from ceaa_agent.model.values import SlotType
from ceaa_agent.nlu.intents import Intent
from ceaa_agent.think.commands.command import Command, Values
from ceaa_agent.think.commands.conversion import make_slot
from ceaa_agent.think.decisions import Decision, Declined, ForgetAnswer, TaskAnswer, Unclear
from ceaa_agent.think.dialogue.asking import Open
from ceaa_agent.think.dialogue.question import Asks

_FORGETTING_VERBS = set(terms("forget erase delete"))  # as a route has its own


def agreeing_verbs(agent: Agent, asked: Open | None) -> set[str]:
    """The verbs that command what was proposed."""
    if asked and asked.question.asks is Asks.FORGET:
        return _FORGETTING_VERBS
    step = asked.task.next_step if asked and asked.task else None
    if asked and asked.question.asks is Asks.APPROVAL and step:
        return agent.routes[step.route].verbs
    return set()


def read(agent: Agent, turn: Percept, asked: Open, assent: Assent) -> Decision | None:
    """None if the turn says more, and so must be routed."""
    asks, task = asked.question.asks, asked.task
    if asks is Asks.ANYTHING:
        return Declined(asked) if assent.declines else None
    if task and asks is Asks.SLOT:
        return _to_a_slot(agent, turn, asked, task, assent)
    if assent.declines:
        return Declined(asked)
    if assent in (Assent.QUERY, Assent.COURTESY):
        return Unclear(asked)
    if task is None:
        return _to_forgetting(turn, asked, assent)
    if assent is not Assent.YES:
        return None
    if asks is Asks.APPROVAL:
        return TaskAnswer(asked, task, approved=True)
    if len(task.awaited) == 1:
        return TaskAnswer(asked, task, route=task.awaited[0])
    return Unclear(asked)


def wavers(asked: Open, assent: Assent, intent: Intent) -> bool:
    """Whether a routed turn is only a doubtful yes or no, with nothing else to it."""
    says_nothing_else = intent in (Intent.CHAT, Intent.MUSING, Intent.RESUME, Intent.AGAIN)
    return asked.question.asks is Asks.APPROVAL and assent is Assent.UNCLEAR and says_nothing_else


def _to_a_slot(
    agent: Agent, turn: Percept, asked: Open, task: Task, assent: Assent
) -> Decision | None:
    step, name = task.next_step, task.awaited[0]
    if step is None:
        return None
    spec = agent.routes[step.route].slots[name]
    if plain(turn.text) in map(plain, spec.choices):  # "right", of left and right
        return None
    if spec.type is SlotType.BOOLEAN and assent in (Assent.YES, Assent.NO):
        slot = make_slot(name, spec, assent is Assent.YES)
        return TaskAnswer(
            asked, task, commands=(Command(step.route, turn.text, Values({name: slot})),)
        )
    if assent.declines:
        return Declined(asked)
    return Unclear(asked) if assent in (Assent.YES, Assent.QUERY, Assent.COURTESY) else None


def _to_forgetting(turn: Percept, asked: Open, assent: Assent) -> Decision | None:
    if assent is Assent.YES and turn.received < asked.question.asked_at:
        return Unclear(asked)  # it was said before the question, and so to something else
    if assent is Assent.YES or asked.question.asks is Asks.FORGET_WHICH:
        return ForgetAnswer(asked, assent)
    # Routed, "yes, but keep my address" could be taken for a request to forget the address.
    if assent is Assent.NO_BUT:
        return Declined(asked)
    return Unclear(asked) if assent is Assent.UNCLEAR else None
