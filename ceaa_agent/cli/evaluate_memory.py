"""The commands of `ceaa eval` that measure memory."""

from pathlib import Path

import click

from ceaa_agent.cli import options as shared
from ceaa_agent.cli.evaluation_options import (
    GRAPH,
    HALVES,
    half_option,
    in_passes,
    method_option,
    passes_option,
    protect,
    reported,
    resume_option,
    sample_option,
)
from ceaa_agent.cli.files import file_encoding
from ceaa_agent.evaluation.results import Evaluation, mean_by_stage
from ceaa_agent.evaluation.running import Checkpoint, TraceLog, private_graph, sample, setting
from ceaa_agent.evaluation.suites import documents as document_runs
from ceaa_agent.evaluation.suites import locomo as locomo_runs
from ceaa_agent.evaluation.suites import memory as memory_scoring
from ceaa_agent.model.agent import load_agent
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.trace import Trace
from ceaa_agent.model.turn import Reply
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.topology import GraphOptions

EXTRACTION_WARM_UPS = 4
_SETTINGS = {"parser": {"use_langmem": False}, "unextracted": {"extraction": False}}


@click.command()
@click.argument("file", type=Path)
@method_option("managed", "parser", "unextracted", "paper")
@click.option("--settle", is_flag=True, help="Let extraction finish before each turn.")
@passes_option
@file_encoding
@sample_option
@resume_option
@reported
@shared.graph_options(*GRAPH)
def memory(
    options: GraphOptions,
    file: Path,
    methods: tuple[str, ...],
    settle: bool,
    passes: bool,
    encoding: str,
    count: int,
    resume: Path | None,
) -> Evaluation:
    """Score memory on JSON Lines of scenarios, or of write and read pairs."""
    protect(options, file)
    scenarios = sample(memory_scoring.read_scenarios(file, encoding=encoding), count)
    checkpoint = Checkpoint(resume, options, scenarios, *(["settled"] if settle else []))
    evaluation = Evaluation(title=f"Memory on {file.name}", setting=setting(options))
    for method in methods:
        own = {"extraction_in_step": True} if settle else {}
        own |= _SETTINGS.get(method, {})
        with private_graph(options, memory=own) as (_, client):
            player = memory_scoring.Player(memory_method(method, client, options), scenarios)
            done = checkpoint.each(method, scenarios, player.play, memory_scoring.Played)
        evaluation.memory.append(memory_scoring.score(method, scenarios, done))
    if passes:
        evaluation.tables.append(in_passes(options, evaluation.memory))
    return evaluation


def memory_method(method: str, client: Client, options: GraphOptions) -> memory_scoring.Say:
    traces = TraceLog(client)

    def say(text: str, user: str, session: str) -> tuple[Reply, Trace | None]:
        reply = client.say(text, user=user, session=session)
        return reply, traces.take(reply.turn_id)

    chosen: memory_scoring.Say = say
    if method == "paper":
        from ceaa_agent.evaluation.baselines.paper_way import PaperWay
        from ceaa_agent.slm.encoder import SentenceEncoder

        encoder = SentenceEncoder(load_agent(agent_path(options.agent)).encoder)
        chosen = PaperWay(client.model(), encoder).say
    for text in (
        "The rope is in the loft.",
        "The rope is in the cellar now.",
        "Where is the rope?",
    ):
        chosen(text, "warm-up", "warm-up")  # evaluates the cached prefixes
    if method == "managed":  # and that of extraction, which each question waits for a while
        say("Tell me a riddle, my cousin Otis keeps goats.", "warm-up", "warm-up")
        for _ in range(EXTRACTION_WARM_UPS):
            say("Who keeps goats?", "warm-up", "warm-up")
    return chosen


@click.command()
@click.argument("file", type=Path)
@click.option(
    "--answers",
    type=click.Choice(["quote", "persona"], case_sensitive=False),
    help="By default, as the agent answers.",
)
@half_option("--articles", "Those that are asked about, by their index, which starts at 0.")
@file_encoding
@sample_option
@resume_option
@reported
@shared.graph_options(*GRAPH)
def documents(
    options: GraphOptions,
    file: Path,
    answers: str | None,
    half: str,
    encoding: str,
    count: int,
    resume: Path | None,
) -> Evaluation:
    """Score answers from documents, on JSON in SQuAD's format."""
    protect(options, file)
    articles = document_runs.read_articles(file, encoding=encoding)
    asked = document_runs.questions_on(articles, range(len(articles))[HALVES[half]])
    if not (questions := sample(asked, count)):
        raise BadInput(f"{file}: the articles that are asked about have no question")
    agent = document_runs.agent_for(options, answers)
    checkpoint = Checkpoint(resume, options, agent, articles, questions)
    with document_runs.player_for(agent, document_runs.added(articles), options) as player:
        played = checkpoint.each("documents", questions, player.play, document_runs.Played)
    return Evaluation(
        title=f"Documents in {file.name}",
        setting=setting(options) | {"answers": agent.answers, "articles": half},
        tables=[document_runs.score(played)],
        stage_ms={"a question": mean_by_stage([one.trace for one in played])},
        failures=document_runs.failures(played),
    )


@click.command()
@click.argument("file", type=Path)
@file_encoding
@sample_option
@resume_option
@reported
@shared.graph_options(*GRAPH)
def locomo(
    options: GraphOptions, file: Path, encoding: str, count: int, resume: Path | None
) -> Evaluation:
    """Score answers about a long conversation, on JSON with sessions and questions."""
    protect(options, file)
    given = locomo_runs.read_conversation(file, encoding=encoding)
    questions = sample(given.questions, count)
    checkpoint = Checkpoint(resume, options, given, count)
    with private_graph(options, memory={"extraction": False}) as (_, client):
        player = locomo_runs.Player(client, given.sessions)
        played = checkpoint.each("locomo", questions, player.play, locomo_runs.Played)
    return Evaluation(
        title=f"The conversation in {file.name}",
        setting=setting(options),
        tables=[locomo_runs.score(played)],
        stage_ms={"a question": mean_by_stage([one.trace for one in played])},
        failures=locomo_runs.failures(played),
    )
