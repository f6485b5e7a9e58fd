"""`ceaa chat`."""

import contextlib
import json
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import TimeoutError as FutureTimeout

import click
from pydantic import BaseModel

from ceaa_agent.cli import options as shared
from ceaa_agent.cli.files import agent_encoding
from ceaa_agent.cli.lines import Line, answer_lines, status_of
from ceaa_agent.model.errors import CeaaError
from ceaa_agent.model.files import validate
from ceaa_agent.model.turn import ChunkType, Kind, Reply, ReplyChunk, Status, Utterance
from ceaa_agent.model.values import Attachment
from ceaa_agent.ros import wiring
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.graph import Graph
from ceaa_agent.ros.topology import GraphOptions

BACKGROUND_AFTER_S = 1.0  # an action that runs longer gives the prompt back


class _Said(BaseModel):
    text: str
    user: str
    session: str
    request_id: str = ""
    question_id: str = ""
    attachments: list[Attachment] = []


def _footer(reply: Reply) -> str:
    parts = [reply.route or reply.kind.value]
    parts += [reply.status.value] * (reply.status is not Status.OK)
    parts += [f"by {reply.decided_by}"] * bool(reply.decided_by)
    return click.style(f"  [{', '.join(parts)}, {reply.latency_ms:.0f} ms]", dim=True)


class _Terminal:
    def __init__(self, client: Client, user: str, session: str) -> None:
        self._client, self._user, self._session = client, user, session
        client.listen(wiring.REPLY, self._notice)

    def _notice(self, reply: Reply) -> None:
        if reply.kind is Kind.NOTICE and (reply.user == self._user or "public" in reply.extras):
            self._interject(reply)

    def _interject(self, reply: Reply) -> None:
        click.echo(
            f"\r{click.style('agent>', fg='green')} {reply.text}{_footer(reply)}\nyou> ", nl=False
        )

    def run(self) -> None:
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (gives input() editing and history)
        click.secho("Say something. Ctrl-C cancels a reply; Ctrl-D leaves.", dim=True)
        while True:
            try:
                text = input("you> ")
            except (EOFError, KeyboardInterrupt):
                click.echo()
                return
            if text.strip():
                self.turn(text)

    def turn(self, text: str) -> None:
        streamed, acting, attached = [""], [False], [True]

        def show(chunk: ReplyChunk) -> None:
            if not attached[0]:
                return
            if chunk.type is ChunkType.PROGRESS:
                acting[0] = True
                click.secho(f"       {chunk.text}", dim=True)
                return
            click.echo(
                ("" if streamed[0] else click.style("agent> ", fg="green")) + chunk.text, nl=False
            )
            streamed[0] += chunk.text

        utterance = Utterance(text=text, user=self._user, session=self._session)
        pending, waits = self._client.send(utterance, show), 0
        while not pending.done():
            try:
                pending.exception(BACKGROUND_AFTER_S)
            except KeyboardInterrupt:
                self._client.cancel(
                    user=self._user, session=self._session, request_id=utterance.request_id
                )
            except FutureTimeout:
                waits += acting[0]
                if waits > 2 and sys.stdin.isatty():
                    attached[0] = False
                    pending.add_done_callback(lambda done: self._interject(done.result()))
                    return
        attached[0], reply, shown = False, pending.result(), streamed[0].strip()
        opening = "\n" * bool(shown) + click.style("agent> ", fg="green")
        rest = (
            reply.text[len(shown) :]
            if shown and reply.text.startswith(shown)
            else opening + reply.text
        )
        click.echo(rest + _footer(reply))


@contextlib.contextmanager
def _own_graph(options: GraphOptions) -> Iterator[None]:
    """Runs a graph whose log stays out of the chat, and is shown only if it cannot start."""
    with tempfile.TemporaryFile("w+") as log:
        graph = Graph(options, log=log)
        click.secho("Starting the agent…", dim=True, err=True)
        try:
            graph.start()
        except CeaaError:
            log.seek(0)
            click.echo(log.read(), err=True, nl=False)
            raise
        try:
            log.seek(0)
            for line in log:
                click.secho(line.partition("]: ")[2].rstrip() or line.rstrip(), dim=True, err=True)
            yield
        finally:
            graph.stop()


@click.command()
@click.argument("text", required=False)
@shared.user
@click.option("--session", default="default", show_default=True, help="Names the conversation.")
@click.option("--up", "starts", is_flag=True, help="Start a graph for this chat, as ceaa up does.")
@shared.as_json
@agent_encoding
@shared.graph_options(
    "namespace", "network", "agent", "model", "data_dir", "params_file", "gateway_port"
)
def chat(
    options: GraphOptions, text: str | None, user: str, session: str, starts: bool, as_json: bool
) -> None:
    """Talk to the agent: one TEXT, a conversation in the terminal, or JSON Lines."""
    if not starts and (
        options.agent
        or options.model
        or options.data_dir
        or options.params_file
        or options.gateway_port
    ):
        raise click.UsageError("The agent, model, data and gateway options need --up.")
    with (
        _own_graph(options) if starts else contextlib.nullcontext(),
        shared.connect(options) as client,
    ):

        def answer(line: Line) -> Line:
            said = validate(_Said, {"user": user, "session": session} | line, "The line")
            return client.say(**dict(said)).to_json()

        def refuse(error: CeaaError) -> Line:
            return Reply(
                status=status_of(error), text=str(error), user=user, session=session
            ).to_json()

        if as_json and text is None:
            answer_lines(answer, refuse)
        elif as_json:
            click.echo(json.dumps(answer({"text": text})))
        elif text is None:
            _Terminal(client, user, session).run()
        else:
            _Terminal(client, user, session).turn(text)
