"""`ceaa chat`."""

import contextlib
import json
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import TimeoutError as FutureTimeout

import click
from pydantic import BaseModel

from ceaa_agent.cli import options as shared
from ceaa_agent.cli.files import agent_encoding
from ceaa_agent.cli.lines import Line, answer_lines, content_of, picture_in, status_of
from ceaa_agent.model.errors import BadInput, CeaaError
from ceaa_agent.model.files import validate
from ceaa_agent.model.presence import NodeState, Presence
from ceaa_agent.model.speech import MAX_SOUND_BYTES, PAUSE_MS, nobody_spoke
from ceaa_agent.model.turn import ChunkType, Kind, Reply, ReplyChunk, Status, Utterance
from ceaa_agent.model.values import Attachment
from ceaa_agent.ros import wiring
from ceaa_agent.ros.client import LEARNERS, Client
from ceaa_agent.ros.topology import GraphOptions

BACKGROUND_AFTER_S = 1.0  # an action that runs longer gives the prompt back
CACHED_FIT_S = 3.0  # a fit that ends so soon is waited for


class _Said(BaseModel):
    text: str
    user: str
    session: str
    request_id: str = ""
    question_id: str = ""
    attachments: list[Attachment] = []


class _Spoken(_Said):
    audio: str


def _take_turn(client: Client, line: Line) -> Line:
    image = picture_in(line) if "image" in line else None
    if "audio" not in line:
        return client.say(**dict(validate(_Said, line, "The line")), image=image).to_json()
    if line.get("text"):
        raise BadInput("The line has both text and audio.")
    said = validate(_Spoken, line | {"text": ""}, "The line")
    heard = client.transcribe(content_of(said.audio, "sound", MAX_SOUND_BYTES), user=said.user)
    fields: Line = dict(said) | {"text": heard.text}
    del fields["audio"]
    if heard.text:
        reply = client.say(**fields, extras=heard.extras, image=image)
    else:
        reply = nobody_spoke(Utterance(**fields))
    return reply.to_json() | {"heard": heard.text}


def _footer(reply: Reply) -> str:
    parts = [reply.route or reply.kind.value]
    parts += [reply.status.value] * (reply.status is not Status.OK)
    parts += [f"by {reply.decided_by}"] * bool(reply.decided_by)
    return click.style(f"  [{', '.join(parts)}, {reply.latency_ms:.0f} ms]", dim=True)


class _Terminal:
    def __init__(self, client: Client, user: str, session: str, image: str = "") -> None:
        self._client, self._user, self._session = client, user, session
        self._picture = client.show(picture_in({"image": image}), user=user) if image else {}
        self._spoken: set[str] = set()
        self._learning = False
        client.listen(wiring.REPLY, self._notice)
        client.listen(wiring.UTTERANCE, self._overhear)

    def _overhear(self, said: Utterance) -> None:
        """Shows what the voice node heard this user say."""
        if PAUSE_MS in said.extras and (said.user, said.session) == (self._user, self._session):
            self._spoken.add(said.request_id)
            click.echo(f"\rheard> {said.text}\nyou> ", nl=False)

    def _notice(self, reply: Reply) -> None:
        is_for_user = reply.user == self._user or "public" in reply.extras
        if reply.request_id in self._spoken or (reply.kind is Kind.NOTICE and is_for_user):
            self._spoken.discard(reply.request_id)
            self._interject(reply)

    def _interject(self, reply: Reply) -> None:
        click.echo(
            f"\r{click.style('agent>', fg='green')} {reply.text}{_footer(reply)}\nyou> ", nl=False
        )

    def run(self) -> None:
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (gives input() editing and history)
        click.secho("Say something. Ctrl-C cancels a reply; Ctrl-D leaves.", dim=True)
        self._follow_learning()
        while True:
            try:
                text = input("you> ")
            except (EOFError, KeyboardInterrupt):
                click.echo()
                return
            if text.strip():
                self.turn(text)
                if progress := self._progress():
                    click.secho(f"       ({progress})", dim=True)

    def _follow_learning(self) -> None:
        """Says that a first fit is under way, and when it has ended."""
        deadline = time.monotonic() + CACHED_FIT_S
        while self._client.unready(LEARNERS) and time.monotonic() < deadline:
            time.sleep(0.02)
        if NodeState.FITTING not in [self._client.peers[name].presence.state for name in LEARNERS]:
            return
        self._learning = True
        self._client.health()  # starts following the diagnostics
        click.secho("It is still learning, and until then is slower and errs more.", fg="yellow")
        for name in LEARNERS:
            self._client.peers[name].listeners.append(self._on_presence)

    def _on_presence(self, *_presences: Presence) -> None:
        if self._learning and not self._client.unready(LEARNERS):
            self._learning = False
            click.echo(
                f"\r{click.style('It has finished learning.', fg='yellow')}\nyou> ", nl=False
            )

    def _progress(self) -> str:
        health = self._client.health() if self._learning else {}
        learners = [one for name, one in health.items() if name in LEARNERS]
        return "; ".join(one.message for one in learners if one.level == "warning")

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
        utterance.extras, self._picture = self._picture, {}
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
def _own_graph(options: GraphOptions, *, fitted: bool) -> Iterator[None]:
    """Runs a graph whose log stays out of the chat, and is shown only if it cannot start."""
    from ceaa_agent.ros.graph import Graph

    with tempfile.TemporaryFile("w+") as log:
        graph = Graph(options, log=log, fitted=fitted)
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
@click.option("--image", default="", help="A picture file that TEXT, or the first turn, is about.")
@shared.as_json
@agent_encoding
@shared.graph_options(
    "namespace",
    "network",
    "agent",
    "model",
    "data_dir",
    "params_file",
    "gateway_port",
    "voice",
    "vision",
    "camera",
)
def chat(
    options: GraphOptions,
    text: str | None,
    user: str,
    session: str,
    starts: bool,
    image: str,
    as_json: bool,
) -> None:
    """Talk to the agent: one TEXT, a conversation in the terminal, or JSON Lines."""
    if not starts and (
        options.agent
        or options.model
        or options.data_dir
        or options.params_file
        or options.gateway_port
        or options.voice
        or options.vision
        or options.camera
    ):
        raise click.UsageError(
            "The agent, model, data, gateway, voice and vision options need --up."
        )
    if image and as_json and text is None:
        raise click.UsageError("With JSON Lines, give image in a line.")
    # A person would sooner begin; a script needs the same answers each time.
    fitted = as_json or text is not None or not sys.stdin.isatty()
    with (
        _own_graph(options, fitted=fitted) if starts else contextlib.nullcontext(),
        shared.connect(options, fitted=fitted) as client,
    ):

        def answer(line: Line) -> Line:
            return _take_turn(client, {"user": user, "session": session} | line)

        def refuse(error: CeaaError) -> Line:
            return Reply(
                status=status_of(error), text=str(error), user=user, session=session
            ).to_json()

        if as_json and text is None:
            answer_lines(answer, refuse)
        elif as_json:
            click.echo(json.dumps(answer({"text": text} | ({"image": image} if image else {}))))
        elif text is None:
            _Terminal(client, user, session, image).run()
        else:
            _Terminal(client, user, session, image).turn(text)
