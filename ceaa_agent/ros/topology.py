"""The one list of nodes and options, for the launch file and `ceaa up`. It needs no dependency."""

from dataclasses import dataclass, field
from typing import Any

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.paths import absolute_if_present, chosen_data_dir

CORE_NODES = ("slm", "memory", "think_router", "action_dispatch", "perception")
GATEWAY, VOICE, VISION = "gateway", "voice", "vision"
OPTIONAL_NODES = (VOICE, VISION)
# The others go on without it when it falls silent. For any other node they wait, until it answers
# or is restarted, because its work may have effects.
DISPENSABLE = "slm"
# Set by `ceaa up` to its own id. It holds standard input open: if that closes, it has died.
SUPERVISED_VARIABLE = "CEAA_SUPERVISED"
RUN_VARIABLE = "CEAA_RUN"  # new with each launch, and the same for a node that is respawned
RESPAWN_DELAY_S = 0.5
EXIT_CANNOT_START = 78  # starting again would fail in the same way, so the graph stops


def _option(default: Any, description: str) -> Any:
    return field(default=default, metadata={"help": description})


@dataclass
class GraphOptions:
    agent: str = _option("", "An agent file, a CSV of examples, or the name of a shipped agent.")
    model: str = _option("", "A catalogue name, a GGUF file, or a hub name.")
    routing_model: str = _option("", "A second, smaller model that serves routing.")
    data_dir: str = _option("", "Holds all that users store. Empty gives each agent its own.")
    namespace: str = _option("ceaa", "The namespace of the nodes and their topics.")
    params_file: str = _option("", "A ROS parameter file. The other options override it.")
    network: str = _option(
        "local", "local stays on loopback; isolated also ignores your DDS settings; lan opens DDS."
    )
    gateway_port: int = _option(0, "Starts the HTTP gateway on this port.")
    use_sim_time: bool = _option(False, "Follows /clock, as a simulator needs.")
    nodes: str = _option("", "The nodes to start on this host, between commas. Empty means all.")
    slm_node: str = _option("", "Uses this running slm node, such as /other/slm, and starts none.")
    voice: bool = _option(False, "With hearing and speech. What they lack is installed first.")
    vision: bool = _option(False, "With sight. What it lacks is installed first.")
    camera: str = _option("", "The camera's topic. Empty means /camera/image_raw.")
    managed: bool = _option(False, "The nodes wait for a lifecycle manager, such as Nav2's.")

    def node_parameters(self) -> dict[str, dict[str, Any]]:
        """The nodes to start, each with the parameters that these options set."""
        chosen = [name.strip() for name in self.nodes.split(",") if name.strip()]
        if stray := set(chosen) - set(known := (*CORE_NODES, GATEWAY, *OPTIONAL_NODES)):
            raise BadInput(f"nodes: {stray.pop()!r} is not one of {', '.join(known)}.")
        names = chosen or [name for name in CORE_NODES if name != "slm" or not self.slm_node]
        names += [name for name in OPTIONAL_NODES if getattr(self, name)]
        if self.camera and VISION not in names:
            raise BadInput("camera: it needs the option vision too.")
        common = {
            "agent": absolute_if_present(self.agent),
            "data_dir": self.data_dir and str(chosen_data_dir(self.data_dir)),
            "slm_node": self.slm_node,
            "use_sim_time": self.use_sim_time,
        }
        models = {
            key: absolute_if_present(getattr(self, key)) for key in ("model", "routing_model")
        }
        own = {"slm": models, VISION: {"camera": self.camera}}
        parameters = {name: common | own.get(name, {}) for name in names}
        if self.gateway_port or GATEWAY in chosen:
            parameters[GATEWAY] = {"port": self.gateway_port}
        parameters = {name: {k: v for k, v in one.items() if v} for name, one in parameters.items()}
        for name in parameters.keys() - {GATEWAY} if self.managed else ():
            parameters[name]["autostart"] = False
        return parameters
