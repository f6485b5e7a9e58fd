"""What a user's own program has: the documented topics, the gateway and the commands."""

import time

import httpx
from harness import until

from ceaa_agent import msg


def subscribe(client, topic, kind, callback=None):
    """A list that fills with the topic's messages."""
    messages = []
    client.node.create_subscription(kind, topic, callback or messages.append, 100)
    until(lambda: client.node.count_publishers(f"{client.node.get_namespace()}/{topic}"))
    return messages


def publisher(client, topic, kind):
    made = client.node.create_publisher(kind, topic, 100)
    until(made.get_subscription_count)
    return made


class Body:
    """Serves every `topic` backend. An action of a route in `lasting` goes on until cancelled."""

    def __init__(self, client, lasting=()):
        self.requests, self.cancelled, self.lasting = [], [], set(lasting)
        self._results = publisher(client, "action_result", msg.ActionResult)
        subscribe(client, "action_cancel", msg.Cancel, self._cancel)
        subscribe(client, "action_request", msg.ActionRequest, self._serve)
        time.sleep(1)  # until the publishers have found these too

    def _serve(self, request):
        self.requests.append(request)
        self._answer(request.action_id, msg.ActionResult.STATUS_ACCEPTED)
        if request.route not in self.lasting:
            self._answer(request.action_id, msg.ActionResult.STATUS_SUCCEEDED)

    def _cancel(self, cancel):
        self.cancelled.append(cancel.action_id)
        self._answer(cancel.action_id, msg.ActionResult.STATUS_CANCELLED)

    def _answer(self, action_id, status):
        self._results.publish(msg.ActionResult(action_id=action_id, status=status))

    def done_for(self, user):
        return [
            (one.route, {slot.name: slot.text for slot in one.slots})
            for one in self.requests
            if one.user == user
        ]

    def is_acting_for(self, user):
        return any(
            one.user == user and one.route in self.lasting and one.action_id not in self.cancelled
            for one in self.requests
        )


def gateway(graph):
    address = f"http://127.0.0.1:{graph.options['gateway_port']}/v1"
    until(lambda: graph.client.node.count_publishers(f"/{graph.namespace}/gateway/presence"))
    return httpx.Client(base_url=address, timeout=90, trust_env=False)


def on_disk(folder):
    """All the bytes under it, in lower case."""
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file()).lower()
