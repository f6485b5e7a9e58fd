import numpy as np
from in_process import learn, previews

from ceaa_agent.learning.linear import KernelRidge
from ceaa_agent.memory.offline import NoModel
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.turn import RouteRequest

LAMP = ["switch on the lamp", "lamp off", "make the light brighter"]
TEA = ["brew some tea", "put the kettle on", "I'd like a cup of green tea"]


def agent(lamp=LAMP, tea=TEA, **fields):
    routes = {
        "lamp": {"description": "Lights.", "examples": lamp},
        "chat": {"description": "Tea.", "examples": tea},
    }
    return Agent(name="home", routes=routes, **fields)


class CountingModel(NoModel):
    def __init__(self, encoder):
        self.encoder, self.passes = encoder, 0
        self.name = f"counting {np.random.default_rng().random()}"

    def identity(self):
        return self.name

    def probe(self, frame, texts):
        return self.encoder.encode(texts)

    def probe_tokens(self, request):
        self.passes += len(request.texts)
        found = map(self.encoder.encode_tokens, request.texts)
        return [one._replace(whole=np.tile(one.whole, len(request.depths))) for one in found]


def route(learners, text):
    return previews(learners).route(RouteRequest(text=text))


def test_held_out_scores_equal_a_real_refit():
    rows = np.random.default_rng(1).normal(size=(12, 5))
    kernel, targets = rows @ rows.T, np.eye(3)[np.arange(12) % 3]
    held_out = KernelRidge(kernel, targets, 0.3).held_out(np.arange(12) // 2)
    dual = KernelRidge(kernel[2:, 2:], targets[2:], 0.3).dual
    assert np.allclose(held_out[:2], kernel[:2, 2:] @ dual)


def test_one_more_example_costs_few_passes_and_only_a_doubt_costs_one(encoder):
    model = CountingModel(encoder)
    learn(agent(), encoder, model).refit()
    first, model.passes = model.passes, 0
    learners = learn(agent(tea=[*TEA, "a pot of oolong"]), encoder, model)
    learners.refit()
    assert 1 <= model.passes < first / 5
    model.passes = 0
    assert (route(learners, "what can you do?").label, model.passes) == ("abilities", 0)
    assert (route(learners, "принеси чай").decided_by, model.passes) == ("slm", 1)


def test_three_examples_serve_and_a_route_may_share_an_intents_name(encoder):
    texts = ("brew me a black tea", "Hello there!", "book a flight to Oslo")
    learners = learn(agent(), encoder)
    answers = [route(learners, text).route for text in texts]
    assert answers == ["chat", "", ""]


def test_a_closed_set_always_names_a_service(encoder):
    learners = learn(agent(refuse=False), encoder)
    assert route(learners, "book a flight to Oslo").route in ("lamp", "chat")


def test_confusable_routes_are_warned_of(encoder):
    twin = agent(tea=["switch the lamp on", "the lamp off", "make that light brighter"])
    warnings = " ".join(learn(twin, encoder).reader.engine.routes.warnings())
    assert "examples look like" in warnings and '"the lamp off"' in warnings
