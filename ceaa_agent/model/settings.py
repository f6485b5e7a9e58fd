"""Every node's parameters, declared once. The ROS descriptors and the docs come from here."""

import posixpath
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

AUTO, NONE = "auto", "none"


class ProcessSettings(BaseModel):
    model_config = ConfigDict(extra="forbid")

    hang_s: float = Field(
        15.0,
        ge=0.0,
        le=3600.0,
        description="A node stopped this long, or stuck four times as long, restarts. Zero: never.",
    )


class NodeSettings(ProcessSettings):
    agent: str = Field("", description="An agent file, a CSV of examples, or a shipped agent.")
    data_dir: str = Field(
        "", description="Holds all that users store. Empty gives each agent its own."
    )
    autostart: bool = Field(True, description="Configure and activate without a manager.")
    slm_node: str = Field("slm", description="The slm node to use; /other/slm shares one.")


class PerceptionSettings(NodeSettings):
    max_text_length: int = Field(
        4000, ge=1, le=100_000, description="Characters past which an utterance is rejected."
    )
    max_entities: int = Field(
        5000, ge=10, le=1_000_000, description="Observations that the blackboard holds."
    )


class ThinkSettings(NodeSettings):
    max_open_turns: int = Field(
        32, ge=1, le=200, description="Turns waiting or under way before the answer is busy."
    )
    max_user_turns: int = Field(8, ge=1, le=200, description="The same limit for one user.")
    max_repairs: int = Field(
        3, ge=0, le=20, description="Failed checks that a task may repair before it fails."
    )
    prompt_tokens: int = Field(
        1200, ge=200, le=100_000, description="Estimated tokens of a chat or task prompt."
    )
    use_routing: bool = Field(True, description="False never chooses a service (for evaluation).")
    use_memory: bool = Field(True, description="False keeps no facts (for evaluation).")


class MemorySettings(NodeSettings):
    vault_key_file: str = Field(
        "", description="The vault's key. Empty means vault.key in the data directory."
    )
    extraction: bool = Field(
        True, description="Extract links, and facts said in passing, with LangMem."
    )
    use_langmem: bool = Field(
        True, description="False leaves facts in passing to the parser, and extracts no links."
    )
    extraction_in_step: bool = Field(
        False, description="Each turn waits for all extraction, as it does under use_sim_time."
    )
    conversation_hours: float = Field(
        12.0, ge=0.001, le=8760.0, description="Silence after which a conversation has ended."
    )
    retention_days: float = Field(
        90.0, ge=0.001, le=36500.0, description="How long transcripts and episodes are kept."
    )
    trace_megabytes: float = Field(
        32.0, ge=0.0, le=100_000.0, description="Stored traces; the oldest go first."
    )


class SlmSettings(NodeSettings):
    model: str = Field("", description="A catalogue name, a GGUF file, or a hub name.")
    routing_model: str = Field("", description="A second, smaller model that serves routing.")
    context_tokens: int = Field(4096, ge=512, le=131_072, description="For live generation.")
    cache_type: Literal["auto", "f16"] = Field(
        "auto", description="auto keeps a large model's key-value cache for generation in 8 bits."
    )
    max_tokens: int = Field(420, ge=1, le=8192, description="The most that one reply generates.")
    threads: int = Field(0, ge=0, le=256, description="CPU threads. Zero takes up to six cores.")
    gpu: Literal["auto", "required", "never"] = Field(
        "auto", description="required refuses to start without GPU offload."
    )
    gpu_layers: int = Field(-1, ge=-1, le=1000, description="Layers to offload; -1 means all.")
    check_memory: bool = Field(True, description="Refuse a model that free memory cannot hold.")
    max_waiting: int = Field(32, ge=1, le=200, description="Prompts that may wait before busy.")


class DispatchSettings(NodeSettings):
    backends: Literal["auto", "enabled", "disabled", "topic"] = Field(
        "auto",
        description="auto stops them if a bag gives /clock; topic sends all to action_request.",
    )
    acknowledge_s: float = Field(
        2.0, ge=0.05, le=600.0, description="How long a server has to take a request."
    )
    approval_s: float = Field(120.0, ge=0.1, le=86400.0, description="How long a proposal stands.")


class VoiceSettings(NodeSettings):
    microphone: str = Field(
        AUTO,
        description="Part of a device's name, or none. auto takes the default, if there is one.",
    )
    speaker: str = Field(AUTO, description="The same, for the speaker.")
    audio_topic: str = Field(
        "", description="A topic of audio_common_msgs/AudioData, heard in place of the microphone."
    )
    user: str = Field(
        "default",
        min_length=1,
        description="Who speaks into the microphone. Until this is set, no secret is kept or told.",
    )
    session: str = Field("default", min_length=1, description="The microphone's conversation.")
    wake_name: str = Field(
        "", max_length=60, description="If set, a request must begin or end with this name."
    )
    recogniser: str = Field(
        "", description="A Whisper on the hub, or a CTranslate2 folder. Empty means its base size."
    )
    spoken_language: str = Field("", description="A code such as es. Empty means the agent's.")
    speaking_voice: str = Field(
        "", description="A Piper voice by name or file, or none. Only English has a default."
    )
    pause_s: float = Field(0.8, ge=0.3, le=5.0, description="The silence that ends an utterance.")
    barge_in: bool = Field(True, description="False heeds only a stop phrase while it speaks.")
    echo_cancellation: bool = Field(
        True, description="Turn it off for a headset, or a microphone that has its own."
    )
    publish_microphone: bool = Field(
        False, description="Puts the microphone's sound on voice/microphone, for a bag."
    )
    voice_threads: int = Field(1, ge=1, le=64, description="CPU threads to hear, and to speak.")


class VisionSettings(NodeSettings):
    camera: str = Field(
        "/camera/image_raw",
        min_length=1,
        description="A topic of sensor_msgs/Image or CompressedImage.",
    )
    depth: str = Field("", description="A topic of depth images that are aligned with the camera.")
    camera_info: str = Field(
        "", description="The camera's CameraInfo. Empty means camera_info beside its topic."
    )
    detections: str = Field(
        "", description="A topic of vision_msgs detections, taken in place of our own detector's."
    )
    vlm: Literal["smolvlm-500m", "smolvlm-256m", "none"] = Field(
        "smolvlm-500m", description="The vision-language model that answers free questions."
    )
    frame_interval_s: float = Field(
        1.0,
        ge=0.0,
        le=3600.0,
        description="Between looks at the camera. Zero looks only when asked.",
    )
    max_frame_age_s: float = Field(
        3.0, ge=0.1, le=3600.0, description="A camera that is silent for longer has gone quiet."
    )
    max_key_frames: int = Field(
        50_000, ge=0, le=1_000_000, description="In the index; the oldest go first. Zero: none."
    )
    vision_threads: int = Field(1, ge=1, le=64, description="CPU threads of each vision model.")

    def topics(self) -> dict[str, str]:
        """Those that it reads, by their parameters. CameraInfo matters only for positions."""
        named = self.model_dump(include={"camera", "depth", "detections"})
        if self.depth or self.detections:
            folder = posixpath.dirname(self.camera.removesuffix("/compressed"))
            named["camera_info"] = self.camera_info or posixpath.join(folder, "camera_info")
        return {part: topic for part, topic in named.items() if topic}


class GatewaySettings(ProcessSettings):
    port: int = Field(8080, ge=1, le=65535, description="The HTTP port.")
    host: str = Field("127.0.0.1", description="Any address but loopback needs tokens_file.")
    tokens_file: str = Field("", description="Lines of a token and, optionally, its one user.")
    allowed_hosts: str = Field("", description="More Host names to accept, between commas.")
    allowed_origins: str = Field("", description="More origins to accept, between commas.")
    max_body_bytes: int = Field(262_144, ge=1024, le=1 << 26, description="Larger gets 413.")
    requests_per_second: float = Field(
        100.0, ge=0.01, le=1e6, description="For each token or address; more gets 429."
    )
    burst: int = Field(200, ge=1, le=1_000_000, description="Requests allowed at once.")
    max_event_streams: int = Field(
        64, ge=1, le=10_000, description="Open at once for each token or address; more gets 429."
    )


SETTINGS: dict[str, type[BaseModel]] = {
    "perception": PerceptionSettings,
    "think_router": ThinkSettings,
    "memory": MemorySettings,
    "slm": SlmSettings,
    "action_dispatch": DispatchSettings,
    "voice": VoiceSettings,
    "vision": VisionSettings,
    "gateway": GatewaySettings,
}
