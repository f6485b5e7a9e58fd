"""The prompts whose answers a person reads. What changes least comes first, so it stays cached."""

from ceaa_agent.language.phrasebook import ENGLISH
from ceaa_agent.model.action import PlanStep, StepState, Task
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.documents import heading_of, is_passage, with_heading
from ceaa_agent.model.language_model import ChatMessage
from ceaa_agent.model.memory import Memory, MemoryType
from ceaa_agent.model.ports import Answer, Context
from ceaa_agent.model.turn import Kind, Reply, Status
from ceaa_agent.think.dialogue import wording
from ceaa_agent.think.dialogue.action_wording import value

BYTES_PER_TOKEN = 3  # on the safe side for English, and about right for Chinese


def _tokens(*texts: str) -> int:
    return sum(len(text.encode(errors="replace")) // BYTES_PER_TOKEN + 5 for text in texts)


def _clipped(text: str, tokens: int) -> str:
    limit = max(tokens, 20) * BYTES_PER_TOKEN
    return text if len(text) <= limit else text[:limit] + " …"


def _persona(agent: Agent) -> str:
    return agent.persona or f"You are {agent.name}, a helpful assistant."


def _may_be_imitated(reply: Reply) -> bool:
    """The model copies what it sees, so it sees no proposal, result or sighting."""
    if reply.status not in (Status.OK, Status.UNKNOWN):
        return False
    if reply.kind is Kind.RECALL and reply.status is Status.OK:
        return bool(reply.evidence) and not any(map(is_of_a_task, reply.evidence))
    return reply.kind in (Kind.CHAT, Kind.REMEMBER, Kind.RECALL)


def is_of_a_task(memory: Memory) -> bool:
    """The record of a request, or what an action returned."""
    is_request = memory.type is MemoryType.EPISODIC and memory.name == "request"
    return is_request or bool(memory.attachments)


def _documented(related: list[Memory], budget: int) -> str:
    facts = " ".join(with_heading(memory) for memory in related if is_passage(memory))
    return f"(Go by these facts: {_clipped(facts, budget // 4)})\n" if facts else ""


def in_character(agent: Agent, answer: Answer, question: str) -> list[ChatMessage]:
    headings = dict.fromkeys(filter(None, map(heading_of, answer.evidence)))
    if all(map(is_passage, answer.evidence)):
        facts = " ".join(memory.text for memory in answer.evidence)
    else:
        facts = answer.text  # in the second person
    topic = f" about {'; '.join(headings)}" if headings else ""
    system = f"{_persona(agent)} Always stay in character, and answer in one short sentence."
    # Unless the manner is asked for last, a small model only repeats the facts.
    manner = "Say it the way your character talks, and add no other facts."
    return [
        ChatMessage(role="system", content=system),
        ChatMessage(role="user", content=f"{question}\n(You know this{topic}: {facts} {manner})"),
    ]


def chat(
    agent: Agent, context: Context, related: list[Memory], text: str, budget: int
) -> list[ChatMessage]:
    abilities = wording.abilities(ENGLISH, agent.routes).replace("I can", " You can")
    limits = " You can do nothing else." if abilities else ""
    system = f"{_persona(agent)}{abilities}{limits} Answer in one to three sentences."
    commands = (MemoryType.PROCEDURAL, MemoryType.EXAMPLE)
    at_hand = [memory for memory in context.at_hand if memory.type not in commands]
    if at_hand:
        system += "\nThe user has told you: " + _clipped(
            " ".join(f'"{m.text}"' for m in at_hand), budget // 4
        )
    told = [m for m in related if not is_passage(m) and m.id not in {one.id for one in at_hand}]
    if notes := " ".join(memory.text for memory in told):
        text = f"(Earlier I told you: {_clipped(notes, budget // 4)})\n{text}"
    text = _documented(related, budget) + text
    room = budget - _tokens(system, text)
    history: list[ChatMessage] = []
    for exchange in context.recent[::-1]:
        if not _may_be_imitated(exchange.reply):
            continue
        said = _clipped(exchange.turn.text, budget // 3)
        answered = _clipped(exchange.reply.text, budget // 3)
        if (room := room - _tokens(said, answered)) < 0:
            break
        history[:0] = [
            ChatMessage(role="user", content=said),
            ChatMessage(role="assistant", content=answered),
        ]
    return [
        ChatMessage(role="system", content=system),
        *history,
        ChatMessage(role="user", content=text),
    ]


def for_step(
    agent: Agent,
    task: Task,
    step: PlanStep,
    *,
    earlier: list[Task],
    passages: list[Memory],
    budget: int,
) -> list[ChatMessage]:
    """Built from working memory: the step, its facts, and the results that it may build on."""
    route = agent.routes[step.route]
    messages = [
        ChatMessage(
            role="system", content=route.backend.prompt or f"{_persona(agent)} {route.description}"
        )
    ]
    results = [one for one in task.steps if one.state is StepState.DONE and one.result]
    if not results and earlier:
        results = [one for one in earlier[0].steps if one.route == step.route and one.result]
    for one in results[-2:]:
        share = (budget - _tokens(messages[0].content, step.text)) // (2 * len(results[-2:]))
        messages.append(ChatMessage(role="user", content=_clipped(one.text, share // 2)))
        messages.append(ChatMessage(role="assistant", content=_clipped(one.result, share)))
    facts = "".join(f"\n{slot.name}: {value(ENGLISH, slot)}" for slot in step.facts)
    request = _documented(passages, budget) + step.text + facts
    return [*messages, ChatMessage(role="user", content=request)]
