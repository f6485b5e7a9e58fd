"""The route service's methods `keywords` and `json`, as baselines. No turn uses them."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial

from ceaa_agent.language.words import terms
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.language_model import ChatMessage, LanguageModel, Prompt
from ceaa_agent.model.turn import RouteAnswer

CONVERSATION = "conversation"
INVALID = "invalid"


def by_keywords(agent: Agent, text: str) -> RouteAnswer:
    """The route whose examples share the most telling words with the text."""
    texts = {name: [route.description, *route.sentences] for name, route in agent.routes.items()}
    texts |= {"": agent.examples.chat} if agent.refuse else {}
    counts = {name: Counter(t for one in all_ for t in terms(one)) for name, all_ in texts.items()}
    scores: dict[str, float] = defaultdict(float)
    for term in terms(text):
        holders = [name for name, count in counts.items() if term in count]
        for name in holders:
            scores[name] += math.log(1 + len(counts) / len(holders)) * math.log(
                1 + counts[name][term]
            )
    if not scores:
        return RouteAnswer(route="" if agent.refuse else next(iter(counts)), decided_by="keywords")
    name, score = max(scores.items(), key=lambda pair: pair[1])
    return RouteAnswer(
        route=name, label=name, confidence=score / sum(scores.values()), decided_by="keywords"
    )


def by_written_decision(agent: Agent, model: LanguageModel, text: str) -> RouteAnswer:
    """The paper's way: the model writes a JSON decision with a reason."""
    services = {
        name: (route.description, route.sentences[0]) for name, route in agent.routes.items()
    }
    if agent.refuse:
        services[CONVERSATION] = ("Greetings, small talk and anything else.", "Hello, who are you?")
    listing = "\n".join(f"- {name}: {description}" for name, (description, _) in services.items())
    system = f"Choose the service for the user's message. Reply in JSON.\nServices:\n{listing}"
    messages = [ChatMessage(role="system", content=system)]
    for name, (description, example) in list(services.items())[:12]:
        decision = json.dumps({"route": name, "reason": description})
        messages += [
            ChatMessage(role="user", content=example),
            ChatMessage(role="assistant", content=decision),
        ]
    schema = {
        "type": "object",
        "properties": {"route": {"enum": list(services)}, "reason": {"type": "string"}},
        "required": ["route", "reason"],
    }
    messages.append(ChatMessage(role="user", content=text))
    prompt = Prompt(
        messages=messages,
        cache_key="written decision",
        json_schema=json.dumps(schema),
        max_tokens=120,
    )
    try:
        name = json.loads(model.generate(prompt).text)["route"]
    except ValueError:
        return RouteAnswer(label=INVALID, decided_by="json")
    return RouteAnswer(
        route=name if name in agent.routes else "", label=name, confidence=1.0, decided_by="json"
    )


def routers(agent: Agent, model: LanguageModel) -> dict[str, Callable[[str], RouteAnswer]]:
    """By the names that the route service knows them."""
    return {
        "keywords": partial(by_keywords, agent),
        "json": partial(by_written_decision, agent, model),
    }
