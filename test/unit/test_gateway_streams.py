"""What streams do in the cases that a real graph seldom produces."""

import asyncio
import json
from concurrent.futures import Future

import pytest

from ceaa_agent.gateway import turns
from ceaa_agent.gateway.access import Caller
from ceaa_agent.gateway.completions import Completion, CompletionRequest, raise_if_not_begun
from ceaa_agent.gateway.events import END, MAX_BACKLOG, Events
from ceaa_agent.model.action import Behaviour
from ceaa_agent.model.errors import BadInput, Busy
from ceaa_agent.model.turn import Kind, Reply, ReplyChunk, Status, Utterance


def test_a_stream_that_is_not_read_ends_and_stops_growing():
    events = Events(max_streams=1)
    with events.listen(Caller("a"), "") as queue:
        for _ in range(3 * MAX_BACKLOG):
            events.behaviour(Behaviour(state="thinking"))
        held = [queue.get_nowait() for _ in range(queue.qsize())]
    assert held.index(END) == MAX_BACKLOG == len(held) - 1


def test_a_user_hears_general_notices_but_not_the_default_users_turns():
    events = Events(max_streams=1)
    with events.listen(Caller("a"), "ada") as queue:
        events.behaviour(Behaviour(state="thinking"))
        events.reply(Reply(user="ada", text="asked for"))
        events.reply(Reply(kind=Kind.NOTICE, text="the default user's own"))
        public = {"public": "true"}
        events.reply(Reply(kind=Kind.NOTICE, text="one\n\nevent: action_request", extras=public))
        _, notice = (queue.get_nowait() for _ in range(queue.qsize()))
    assert notice.startswith(b"event: notice\n") and notice.count(b"\n") == 3


def test_a_cancel_that_overtook_its_utterance_is_sent_again(monkeypatch):
    monkeypatch.setattr(turns, "CANCEL_EVERY_S", 0)

    class LateAgent:
        reply, cancels = Future(), 0

        def send(self, _utterance, _on_chunk):
            return self.reply

        def cancel(self, **_address):
            self.cancels += 1
            if self.cancels == 3:
                self.reply.set_result(Reply(status=Status.CANCELLED))

    async def leave_at_once(agent):
        waiting = turns.Turns(agent)
        with waiting.follow(Utterance(text="Hello")):
            pass
        for _ in range(100):
            await asyncio.sleep(0)
        return len(waiting), agent.cancels

    assert asyncio.run(leave_at_once(LateAgent())) == (0, 3)


@pytest.mark.parametrize(
    ("pieces", "final", "shown"),
    [
        ([" Hi", " there", "\n"], "Hi there", "Hi there"),
        (["Hi"], "Hi. Back to your request.", "Hi. Back to your request."),
        (["Once upon"], "Cancelled.", "Once upon\n\nCancelled."),
    ],
)
def test_deltas_end_with_the_final_text(pieces, final, shown):
    async def read():
        updates = asyncio.Queue()
        for update in [*(ReplyChunk(text=piece) for piece in pieces), Reply(text=final)]:
            updates.put_nowait(update)
        completion = Completion(CompletionRequest(messages=[{"role": "user"}]))
        progress = ReplyChunk(type="progress", text="Working.")
        return [event async for event in completion.events(progress, updates)]

    chunks = [json.loads(event[6:]) for event in asyncio.run(read()) if b"{" in event]
    assert "".join(chunk["choices"][0]["delta"].get("content", "") for chunk in chunks) == shown


def test_a_completion_never_invites_acting_twice():
    messages = [{"role": "user", "content": "Open it."}, {"role": "assistant", "content": "Done."}]
    with pytest.raises(BadInput):
        CompletionRequest(messages=messages).utterance(Caller("a"))
    with pytest.raises(Busy):
        raise_if_not_begun(Reply(status=Status.BUSY))
    for status in (Status.FAILED, Status.UNAVAILABLE):
        raise_if_not_begun(Reply(status=status))
