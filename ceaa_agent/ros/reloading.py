"""Lets a node take an edited agent file without ending its process."""

from typing import Any

from ceaa_agent.model.agent import Agent, load_agent
from ceaa_agent.model.data_directory import data_dir_of
from ceaa_agent.model.errors import BadInput, CeaaError
from ceaa_agent.model.paths import agent_path
from ceaa_agent.ros import wiring
from ceaa_agent.ros.remote import error_message


def without_examples(agent: Agent) -> object:
    """Only the learners use those. The order of routes and slots counts, so it is JSON."""
    return agent.model_dump_json(exclude={"examples": True, "routes": {"__all__": {"examples"}}})


class Reloader:
    """Runs on the executor's thread, so nothing else of the node does meanwhile."""

    def __init__(self, node: Any) -> None:
        self._node = node
        self._checked: Agent | None = None
        self.pinned: Agent | None = None  # what `build` is to use in place of the file
        service = wiring.reload_of(node.get_name())
        node.create_service(service.interface, service.name, self._serve, qos_profile=wiring.CALLS)

    def _serve(self, request: Any, response: Any) -> Any:
        try:
            if not self._node.active:
                raise CeaaError(f"The {self._node.get_name()} node is not active.")
            if request.apply:
                self._apply()
            else:
                self._check()
        except Exception as error:
            response.error = error_message(error)
        return response

    def _check(self) -> None:
        self._checked = None
        agent = load_agent(agent_path(self._node.settings.agent))
        chosen = self._node.settings.data_dir
        if (own := data_dir_of(self._node.agent, chosen)) != data_dir_of(agent, chosen):
            raise BadInput(
                "An agent's name chooses its data directory, so a new name needs a restart. "
                f"To keep the memories, move {own} to {data_dir_of(agent, chosen)} before it."
            )
        self._node.check_agent(agent)
        self._checked = agent

    def _apply(self) -> None:
        node, new, self._checked = self._node, self._checked, None
        if new is None:
            raise BadInput("Another reload was under way. Try again.")
        old = node.agent
        if node.depends_on(new) == node.depends_on(old):
            node.agent = new
            node.adopt_examples()
            return
        node.check_agent(new)
        node.trigger_deactivate()
        node.trigger_cleanup()
        if failure := self._build(new):
            self._build(old)
            raise BadInput(failure)

    def _build(self, agent: Agent) -> str:
        self.pinned = agent
        self._node.trigger_configure()
        self.pinned = None
        if not self._node.failure:
            self._node.trigger_activate()
        return str(self._node.failure)
