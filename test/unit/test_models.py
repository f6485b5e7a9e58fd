"""Other architectures and chat templates, in tiny GGUF files with random weights."""

import contextlib
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import gguf
import numpy as np
import pytest

from ceaa_agent.cli import doctor
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.language_model import ChatMessage, Prompt, TokenProbeRequest
from ceaa_agent.model.settings import SlmSettings
from ceaa_agent.nlu.probing import FRAME
from ceaa_agent.ros.topology import GraphOptions
from ceaa_agent.slm import catalogue, hardware
from ceaa_agent.slm.template import ChatTemplate

pytest.importorskip("llama_cpp")
import llama_cpp

from ceaa_agent.slm import weights
from ceaa_agent.slm.engine import Engine, memory_needed

WIDTH, HEADS, LAYERS = 128, 2, 4
CONTROL = ["<|im_start|>", "<|im_end|>"]
TURNS = "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
CHATML = TURNS + "<|im_start|>assistant\n"
ATTENTION = {
    **dict.fromkeys(("attn_norm", "ffn_norm"), (WIDTH,)),
    **dict.fromkeys(("attn_q", "attn_k", "attn_v", "attn_output"), (WIDTH, WIDTH)),
    **dict.fromkeys(("ffn_gate", "ffn_up", "ffn_down"), (WIDTH, WIDTH)),
}
LAYER = {
    "llama": ATTENTION,
    "qwen2": ATTENTION | dict.fromkeys(("attn_q.bias", "attn_k.bias", "attn_v.bias"), (WIDTH,)),
    "qwen3": ATTENTION | dict.fromkeys(("attn_q_norm", "attn_k_norm"), (WIDTH // HEADS,)),
    "mamba": {
        "attn_norm": (WIDTH,),
        "ssm_in": (4 * WIDTH, WIDTH),
        "ssm_conv1d": (2 * WIDTH, 4),
        "ssm_x": (2 + 2 * 16, 2 * WIDTH),
        "ssm_dt": (2 * WIDTH, 2),
        "ssm_a.": (2 * WIDTH, 16),
        "ssm_out": (WIDTH, 2 * WIDTH),
        **dict.fromkeys(("ssm_conv1d.bias", "ssm_dt.bias", "ssm_d."), (2 * WIDTH,)),
    },
}


def tiny(path, architecture, template=CHATML, *, head_size=0, merges=()):
    writer, random = gguf.GGUFWriter(path, architecture), np.random.default_rng(0)
    is_mamba = architecture == "mamba"
    writer.add_context_length(2048)
    writer.add_embedding_length(WIDTH)
    writer.add_block_count(LAYERS)
    writer.add_feed_forward_length(0 if is_mamba else WIDTH)
    writer.add_head_count(0 if is_mamba else HEADS)
    writer.add_layer_norm_rms_eps(1e-5)
    layer_shapes = LAYER[architecture]
    if head_size:
        writer.add_key_length(head_size)
        writer.add_value_length(head_size)
        layer_shapes = layer_shapes | {"attn_output": (WIDTH, HEADS * head_size)}
        layer_shapes |= dict.fromkeys(("attn_q", "attn_k", "attn_v"), (HEADS * head_size, WIDTH))
        layer_shapes |= dict.fromkeys(("attn_q_norm", "attn_k_norm"), (head_size,))
    if is_mamba:
        writer.add_ssm_conv_kernel(4)
        writer.add_ssm_inner_size(2 * WIDTH)
        writer.add_ssm_state_size(16)
        writer.add_ssm_time_step_rank(2)
    letters = [chr(code) for code in range(33, 127)] + ["Ġ", "Ċ"]  # and a space and a line end
    merged = [part for merge in merges for part in (*merge.split(), merge.replace(" ", ""))]
    tokens = list(dict.fromkeys([*letters, *merged, "in", *CONTROL]))
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("qwen2")
    writer.add_token_list(tokens)
    kinds = gguf.TokenType
    writer.add_token_types([kinds.CONTROL if one in CONTROL else kinds.NORMAL for one in tokens])
    writer.add_token_merges([*merges, "i n"])
    writer.add_eos_token_id(len(tokens) - 1)
    if template:
        writer.add_chat_template(template)
    shapes = {"token_embd": (len(tokens), WIDTH), "output_norm": (WIDTH,)}
    for layer in range(LAYERS):
        shapes |= {f"blk.{layer}.{name}": shape for name, shape in layer_shapes.items()}
    for name, shape in shapes.items():
        whole = name.rstrip(".") if name.endswith((".", ".bias")) else f"{name}.weight"
        writer.add_tensor(whole, random.normal(0, 0.15, shape).astype(np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return SlmSettings(model=str(path), threads=1, max_tokens=8)


@pytest.mark.parametrize("architecture", ["llama", "qwen2", "qwen3"])
def test_it_probes_and_generates_alike_with_a_cached_prefix(tmp_path, architecture):
    engine = Engine(tiny(tmp_path / "m.gguf", architecture))
    try:
        first, other, again = engine.probe(FRAME, ["open it", "shut it", "open it"])
        assert np.allclose(first, again, atol=1e-2) and not np.allclose(first, other, atol=1e-2)
        prompt = Prompt(messages=[ChatMessage(role="user", content="Hello.")])
        fresh, cached = engine.generate(prompt), engine.generate(prompt)
        assert fresh.generated_tokens and fresh.text == cached.text and cached.cached_tokens
    finally:
        engine.close()


def test_a_head_size_that_the_file_states_sizes_the_cache(tmp_path):
    tiny(tmp_path / "own.gguf", "qwen3", head_size=128)
    tiny(tmp_path / "derived.gguf", "qwen3")
    sizes = [
        weights.cache_shape(tmp_path / name).head_size for name in ("own.gguf", "derived.gguf")
    ]
    assert sizes == [128, WIDTH // HEADS]


def test_no_space_breaks_the_first_character_of_a_probed_text(tmp_path):
    """As in Qwen's vocabulary, a space merges with the first of the three bytes of 开."""
    engine = Engine(tiny(tmp_path / "m.gguf", "qwen2", merges=["Ġ å", "å ¼", "å¼ Ģ"]))
    try:
        request = TokenProbeRequest(**vars(FRAME), texts=["开开", "on"], token_depths=[0.5])
        chinese, english = engine.probe_tokens(request)
        assert chinese.spans.tolist() == [[0, 1], [1, 2]]
        assert len(english.spans) == len(" on")
    finally:
        engine.close()


def test_doctor_names_a_jetsons_offline_cores_and_its_locked_gpu(tmp_path, monkeypatch):
    (offline := tmp_path / "offline").write_text("4-5\n")
    monkeypatch.setattr(hardware, "OFFLINE_CORES", offline)
    monkeypatch.setattr(hardware, "GPU_MEMORY", offline)
    monkeypatch.setattr(hardware.os, "access", lambda *_: False)
    for name in ("is_jetson", "has_nvidia_gpu"):
        monkeypatch.setattr(doctor, name, lambda: True)
    monkeypatch.setattr(weights, "gpu_available", lambda: False)
    monkeypatch.setattr(doctor.subprocess, "run", lambda *_, **__: SimpleNamespace(returncode=0))
    assert "4-5 are offline" in doctor.CHECKS["runtimes"](GraphOptions()).text
    assert "usermod -aG video" in doctor.CHECKS["GPU"](GraphOptions()).remedy


def test_a_licence_for_research_alone_is_pointed_out(tmp_path, monkeypatch):
    monkeypatch.setenv("CEAA_CACHE_DIR", str(tmp_path))
    (tmp_path / "models").mkdir()
    (tmp_path / "models/qwen2.5-3b.gguf").touch()
    told = []
    catalogue.fetch_model("qwen2.5-3b", told.append)
    assert "forbids commercial use" in told[0]


@pytest.fixture
def batches(monkeypatch):
    """How many sequences each pass of llama.cpp held."""
    sizes, decode = [], llama_cpp.llama_decode

    def counting(context, batch):
        sizes.append(len({batch.seq_id[row][0] for row in range(batch.n_tokens)}))
        return decode(context, batch)

    monkeypatch.setattr(llama_cpp, "llama_decode", counting)
    return sizes


def at_once(engine, work, items):
    """A reply that holds the model's thread keeps them back until all have been queued."""
    entered = threading.Event()

    def hold(_text):
        if not entered.is_set():
            entered.set()
            while engine.scheduler.waiting <= len(items):
                threading.Event().wait(0.001)

    with ThreadPoolExecutor(len(items) + 1) as pool:
        pool.submit(engine.generate, asking("Hello.", "holder", max_tokens=1), hold)
        assert entered.wait(30)
        return list(pool.map(work, items))


def asking(text, key, **fields):
    return Prompt(messages=[ChatMessage(role="user", content=text)], cache_key=key, **fields)


def test_probes_of_several_users_share_a_batch_and_give_the_same(tmp_path, batches):
    texts = ["open it", "shut the door", "up"]
    with contextlib.closing(Engine(tiny(tmp_path / "m.gguf", "qwen2"))) as engine:

        def read(text):
            request = TokenProbeRequest(**vars(FRAME), token_depths=[0.5], texts=[text])
            return engine.probe_tokens(request)[0]

        alone = [read(text) for text in texts]
        assert max(batches) == 1
        together = at_once(engine, read, texts)
    assert max(batches) > 1
    for first, second in zip(alone, together, strict=True):
        assert all(np.allclose(a, b, atol=2e-2) for a, b in zip(first, second, strict=True))


@pytest.mark.parametrize(
    ("keys", "words", "shared"),
    [("abcdef", 1, True), ("aaaaaa", 1, False), ("abcdef", 60, False)],
    ids=["users", "one conversation", "no room for two"],
)
def test_replies_share_batches_where_they_can_and_say_the_same(
    tmp_path, batches, keys, words, shared
):
    settings = tiny(tmp_path / "m.gguf", "llama").model_copy(update={"context_tokens": 512})
    prompts = [asking(f"{number}abc " * words, key) for number, key in enumerate(keys)]
    with contextlib.closing(Engine(settings)) as engine:
        alone = [engine.generate(prompt).text for prompt in prompts]
        together = [reply.text for reply in at_once(engine, engine.generate, prompts)]
    assert together == alone and len(set(alone)) > 1
    assert (max(batches) > 1) == shared


def test_a_large_cache_is_kept_in_eight_bits_unless_the_owner_objects(tmp_path, monkeypatch):
    settings = tiny(tmp_path / "m.gguf", "llama")
    wide = settings.model_copy(update={"cache_type": "f16"})
    assert memory_needed(settings) == memory_needed(wide)
    monkeypatch.setattr(weights, "LARGE_CACHE_BYTES", 0)
    assert memory_needed(settings) < memory_needed(wide)
    kinds, init = [], llama_cpp.llama_init_from_model

    def noting(model, given):
        kinds.append(given.type_k)
        return init(model, given)

    monkeypatch.setattr(llama_cpp, "llama_init_from_model", noting)
    with contextlib.closing(Engine(settings)) as engine:
        assert engine.generate(asking("Hello.", "")).generated_tokens
    assert kinds == [llama_cpp.GGML_TYPE_Q8_0, llama_cpp.GGML_TYPE_F16]  # a probe's is exact


def test_a_cancelled_reply_gives_its_place_up(tmp_path):
    with contextlib.closing(Engine(tiny(tmp_path / "m.gguf", "llama"))) as engine:
        whole, stop = engine.generate(asking("Hello.", "a")), threading.Event()
        cut = engine.generate(asking("Hello.", "a"), lambda _text: stop.set(), stop)
        assert cut.cancelled and cut.generated_tokens < whole.generated_tokens
        assert engine.generate(asking("Hello.", "a")).text == whole.text


@pytest.mark.parametrize(
    ("architecture", "template", "reason"),
    [
        ("mamba", CHATML, "recurrent"),
        ("qwen2", "", "no chat template"),
        ("qwen2", "{% for m in messages %}", "cannot be read"),
        ("qwen2", "{{ raise_exception('Tools only.') }}", "Tools only"),
        ("qwen2", "Hello.", "leaves the user's words out"),
    ],
    ids=range(5),
)
def test_a_model_that_cannot_be_driven_is_refused_when_it_loads(
    tmp_path, architecture, template, reason
):
    with pytest.raises(BadInput, match=reason):
        Engine(tiny(tmp_path / "m.gguf", architecture, template))


@pytest.mark.parametrize(
    ("ending", "rendered"),
    [
        ("{% if enable_thinking is false %}<think></think>{% endif %}", "<think></think>"),
        ("<think>\n", "<think>\n\n</think>\n\n"),
        ("{% generation %}Hi{% endgeneration %}", "Hi"),
        ("{% for n in [1, 2] %}{{ n }}{% break %}{% endfor %}", "1"),
        ("{{ strftime_now('%Y') }}", "2025"),
    ],
)
def test_templates_as_makers_write_them_and_no_thinking_aloud(ending, rendered):
    template = ChatTemplate(CHATML + ending, bos="", eos="")
    assert template.render([{"role": "user", "content": "Hi"}]).endswith(f"assistant\n{rendered}")


def test_a_template_that_drops_the_system_message_is_found_out():
    users_only = "{% for m in messages if m.role == 'user' %}{{ m.content }}{% endfor %}"
    assert not ChatTemplate(users_only, bos="", eos="").takes_system
    assert ChatTemplate(CHATML, bos="", eos="").takes_system


def test_a_model_can_be_downloaded_before_llama_cpp_is_built(tmp_path, monkeypatch):
    fetched = []
    monkeypatch.setenv("CEAA_CACHE_DIR", str(tmp_path))
    monkeypatch.setitem(sys.modules, "ceaa_agent.slm.convert", None)
    monkeypatch.setattr(catalogue, "download", lambda _repository, file: fetched.append(file))
    catalogue.fetch_model("smollm2-135m", print, converts=False)
    assert "model.safetensors" in fetched
    with pytest.raises(BadInput, match="ceaa setup"):
        catalogue.model_path("smollm2-135m")
