"""The parser and one agent's heads."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ceaa_agent.learning.cache import Progress
from ceaa_agent.learning.linear import Array
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import Busy, Unavailable
from ceaa_agent.model.labels import CONDITION_ACTS, Act, Role
from ceaa_agent.model.language_model import Encoder, LanguageModel
from ceaa_agent.nlu import probing
from ceaa_agent.nlu.examples import Example, own_examples, wording
from ceaa_agent.nlu.intents import Prediction
from ceaa_agent.nlu.parse import Clause, Parse, joined
from ceaa_agent.nlu.parser import Parser
from ceaa_agent.nlu.routes import RouteHead
from ceaa_agent.nlu.slots import SlotHead


@dataclass(frozen=True)
class Engine:
    parser: Parser
    model: LanguageModel
    examples: Sequence[Example]
    by_wording: dict[tuple[str, ...], Example]
    routes: RouteHead
    slots: SlotHead

    @classmethod
    def fit(cls, agent: Agent, parser: Parser, encoder: Encoder, model: LanguageModel) -> "Engine":
        """Without the language model."""
        examples = own_examples(agent, parser)
        by_wording = {wording(example.clause): example for example in examples}
        by_wording.pop((), None)
        slots = SlotHead(agent, examples, parser)
        parser.rest()
        routes = RouteHead(agent, examples, encoder, model)
        return cls(parser, model, examples, by_wording, routes, slots)

    def with_model(self, progress: Progress) -> "Engine":
        identity = self.model.identity()
        states = probing.probe_examples(self.model, self.routes.texts_to_probe, progress)
        routes, slots = self.routes.with_model(identity, states), self.slots.with_model(states)
        return replace(self, routes=routes, slots=slots)

    def example_of(self, clause: Clause) -> Example | None:
        return self.by_wording.get(wording(clause))

    def predict(self, parse: Parse, method: str = "cascade", reworded: str = "") -> Prediction:
        """What the whole turn is. `reworded` has its command with the usual names of its things."""
        if parse.main.act is not Act.COMMAND or self.example_of(parse.whole):
            return self.predict_clause(parse.whole, method)
        # A condition or a remark speaks of other things, but a remark may also tell what is wanted.
        asked = joined([one for one in parse.clauses if one.act not in CONDITION_ACTS])
        texts = [asked.said(range(len(asked.words)))]
        texts += [text for clause in parse.of(Act.COMMAND)[:2] for text in _texts(clause)]
        return self.routes.predict(parse.main, [reworded] if reworded else texts, method)

    def predict_clause(self, clause: Clause, method: str = "cascade") -> Prediction:
        if example := self.example_of(clause):
            others = self.routes.predict(clause, [clause.text], "encoder").ranking
            return Prediction.of({one: float(one == example.label) for one, _ in others}, "encoder")
        return self.routes.predict(clause, _texts(clause), method)

    def slot_odds(self, route: str, clause: Clause) -> Array:
        """With the language model's states if the clause has had a pass."""
        return self.slots.log_odds(route, clause, clause.passes.get(clause.text))

    def look_closer(self, route: str, clause: Clause) -> bool:
        """Makes a pass over the clause. False if that would tell its slots nothing new."""
        if clause.text not in clause.passes and self.slots.can_use_model(route):
            with contextlib.suppress(Unavailable, Busy):
                if self.model.identity() == self.routes.fitted_for:
                    return bool(probing.probe(self.model, clause, clause.text))
        return False


def _texts(clause: Clause) -> list[str]:
    """A command is also tried without the spans that speak of other things."""
    if clause.act is not Act.COMMAND:
        return [clause.text]
    bare = clause.without(Role.TIME, Role.REJECTED, Role.MESSAGE)
    return [clause.text, bare or clause.text]
