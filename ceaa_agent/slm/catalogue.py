"""Finds, fetches and remembers models. Only the `fetch_` functions use the network."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.hub import Refused, download, list_files
from ceaa_agent.model.paths import cache_dir


@dataclass(frozen=True)
class Source:
    repository: str
    file: str = ""  # a GGUF in the repository; empty for a checkpoint that we convert
    quantisation: str = ""
    parts: tuple[str, ...] = ("model.safetensors",)  # of a checkpoint, beside CHECKPOINT_FILES


def _qwen(size: str) -> Source:
    file = f"qwen2.5-{size.lower()}-instruct-q4_k_m.gguf"
    return Source(f"Qwen/Qwen2.5-{size}-Instruct-GGUF", file)


MODELS = {
    "qwen2.5-0.5b": _qwen("0.5B"),
    "qwen2.5-1.5b": _qwen("1.5B"),
    "qwen2.5-3b": _qwen("3B"),
    "smollm2-135m": Source("HuggingFaceTB/SmolLM2-135M-Instruct", quantisation="Q8_0"),
    "smollm2-360m": Source("HuggingFaceTB/SmolLM2-360M-Instruct", quantisation="Q8_0"),
    "smollm2-1.7b": Source("HuggingFaceTB/SmolLM2-1.7B-Instruct", quantisation="Q4_0"),
    "smollm3-3b": Source(
        "HuggingFaceTB/SmolLM3-3B",
        quantisation="Q4_0",
        parts=("chat_template.jinja", *(f"model-0000{n}-of-00002.safetensors" for n in (1, 2))),
    ),
}
LICENCE_NOTES = {"qwen2.5-3b": "has the Qwen Research License, which forbids commercial use"}
DEFAULT_MODEL, FALLBACK_MODEL = "qwen2.5-1.5b", "smollm2-1.7b"
CHECKPOINT_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json")
ENCODERS = {
    "english": "Xenova/all-MiniLM-L6-v2",
    "multilingual": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
PARSER_BASE = "multilingual"  # the parser is a low-rank update of this encoder
JUDGE_BASE = "deepset/tinyroberta-squad2"  # and memory's judge of this model
ENCODER_WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.safetensors")


def _choice_file() -> Path:
    return cache_dir() / "default_model"


def default_model() -> str:
    return _choice_file().read_text().strip() if _choice_file().exists() else DEFAULT_MODEL


def _source(name: str) -> Source:
    if name.lower() in MODELS:
        return MODELS[name.lower()]
    repository, _, file = name.partition(":")
    if repository.count("/") != 1 or repository.endswith(".gguf") or name[0] in "./~":
        raise BadInput(
            f"Model {name!r} is not a file, a hub name (owner/repository[:file.gguf]) "
            f"or one of {', '.join(MODELS)}."
        )
    return Source(repository, file)


def _location(name: str) -> Path:
    if Path(name).expanduser().is_file():
        return Path(name).expanduser().absolute()
    _source(name)
    stem = name.lower().removesuffix(".gguf").replace("/", "--").replace(":", "--")
    return cache_dir() / "models" / f"{stem}.gguf"


def model_path(name: str = "") -> Path:
    """The GGUF of a model that is on the device."""
    path = _location(name or default_model())
    if not path.is_file():
        option = f" --model {name}" if name else ""
        raise BadInput(f"The model is not on this device. Run: ceaa setup{option}")
    return path


def catalogue_name(path: Path) -> str:
    """Empty for a model that is not in the catalogue."""
    return next((name for name in MODELS if _location(name) == path), "")


def fetch_model(name: str, say: Callable[[str], None], *, converts: bool = True) -> Path:
    """Puts a model on the device. The default falls back if refused, and that choice is kept.

    Without `converts` it needs no llama.cpp, and a checkpoint stays in the hub's cache.
    """
    if name or _choice_file().exists():
        return _fetch(name or default_model(), say, converts)
    chosen = DEFAULT_MODEL
    try:
        path = _fetch(chosen, say, converts)
    except Refused as refusal:
        chosen = FALLBACK_MODEL
        say(f"{refusal} Taking {chosen} as the default instead.")
        path = _fetch(chosen, say, converts)
    _choice_file().write_text(chosen)
    return path


def _fetch(name: str, say: Callable[[str], None], converts: bool) -> Path:
    from filelock import FileLock

    if note := LICENCE_NOTES.get(name.lower()):
        say(f"{name} {note}.")
    target = _location(name)
    if target.is_file():
        return target
    source = _source(name)
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.with_suffix(".lock")):
        if target.is_file():
            return target
        say(f"Fetching {source.repository}")
        if source.quantisation:
            files = [download(source.repository, file) for file in CHECKPOINT_FILES + source.parts]
            if converts:
                from ceaa_agent.slm.convert import convert

                say(f"Converting to GGUF ({source.quantisation})")
                convert(files[0].parent, target, source.quantisation)
        else:
            download(source.repository, source.file or _pick_gguf(source.repository), target)
    return target


def _pick_gguf(repository: str) -> str:
    files = [file for file in list_files(repository) if file.endswith(".gguf")]
    preferred = [file for file in files if "q4_k_m" in file.lower()] or files
    if len(preferred) != 1:
        choices = ", ".join(files) or "it has none"
        raise BadInput(f"Name one GGUF file, as {repository}:FILE ({choices}).")
    return preferred[0]


def _encoder_folder(name: str) -> Path:
    if name not in ENCODERS and Path(name).expanduser().is_dir():
        return Path(name).expanduser()
    return cache_dir() / "encoders" / ENCODERS.get(name, name).replace("/", "--")


def encoder_weights(name: str) -> tuple[Path, Path]:
    """The folder and the weights file of an encoder that is on the device."""
    folder = _encoder_folder(name)
    for weights in ENCODER_WEIGHTS:
        if (folder / weights).is_file():
            return folder, folder / weights
    raise BadInput(
        f"The encoder {name!r} is not on this device. Run ceaa setup with the same --agent."
    )


def parser_base() -> Path:
    return _base(PARSER_BASE, "The parser's encoder")


def judge_base() -> Path:
    return _base(JUDGE_BASE, "The model of memory's judge")


def _base(name: str, what: str) -> Path:
    """The weights that a shipped update is added to."""
    path = _encoder_folder(name) / ENCODER_WEIGHTS[-1]
    if not path.is_file():
        raise BadInput(f"{what} is not on this device. Run: ceaa setup")
    return path


def fetch_bases(say: Callable[[str], None]) -> None:
    """In safetensors, also where the hub offers ONNX, which cannot be updated."""
    from filelock import FileLock

    from ceaa_agent.learning.tokenizing import SENTENCEPIECE_FILE

    cache_dir().mkdir(parents=True, exist_ok=True)
    with FileLock(cache_dir() / "encoders.lock"):
        for name in (PARSER_BASE, JUDGE_BASE):
            folder, repository = _encoder_folder(name), ENCODERS.get(name, name)
            if not (folder / ENCODER_WEIGHTS[-1]).is_file():
                say(f"Fetching {repository}")
                _download_encoder(repository, folder, ENCODER_WEIGHTS[-1])
        if not (path := _encoder_folder(PARSER_BASE) / SENTENCEPIECE_FILE).is_file():
            download(ENCODERS[PARSER_BASE], SENTENCEPIECE_FILE, path)


def fetch_encoder(name: str, say: Callable[[str], None]) -> None:
    from filelock import FileLock

    folder, repository = _encoder_folder(name), ENCODERS.get(name, name)
    if not _has_weights(folder):
        with FileLock(cache_dir() / "encoders.lock"):
            if not _has_weights(folder):
                say(f"Fetching {repository}")
                _fetch_encoder(repository, folder)


def _has_weights(folder: Path) -> bool:
    return any((folder / weights).is_file() for weights in ENCODER_WEIGHTS)


def _fetch_encoder(repository: str, folder: Path) -> None:
    offered = list_files(repository)
    weights = next((file for file in ENCODER_WEIGHTS if file in offered), None)
    if weights is None:
        raise BadInput(f"{repository} has none of {', '.join(ENCODER_WEIGHTS)}.")
    _download_encoder(repository, folder, weights)


def _download_encoder(repository: str, folder: Path, weights: str) -> None:
    for file in ("config.json", "tokenizer.json", weights):  # weights last: they mark completion
        download(repository, file, folder / file)
