"""The fits in config/fitted/ are what today's examples and code give."""

import re

import numpy as np
from harness import MODEL, ceaa

from ceaa_agent.learning import shipped
from ceaa_agent.model.paths import cache_dir
from training.fits.shipping import refit

STALE = "is out of date. Run: make fits"


def test_no_shipped_fit_is_stale():
    """With the smallest model. What makes its fits stale does the same to the others'."""
    made = refit(["smollm2-135m"], ["english"])
    assert len(made) == 17
    for name, arrays in made.items():
        assert (shipped.folder() / f"{name}.npz").is_file(), f"{name} {STALE}"
        stored = shipped.load(name)
        assert stored.keys() == arrays.keys(), f"{name} {STALE}"
        for key, fresh in arrays.items():
            assert stored[key].shape == fresh.shape, f"{name} {STALE}"
            if fresh.dtype.kind != "f":
                assert np.array_equal(stored[key], fresh), f"{name} {STALE}"
            elif fresh.size > 1:  # processors round the models' integers differently
                old, new = stored[key].astype(float), fresh.astype(float)
                assert np.linalg.norm(old - new) < 0.3 * np.linalg.norm(new), f"{name} {STALE}"


def test_a_first_set_up_learns_only_the_agent(tmp_path, monkeypatch):
    ceaa("setup", "--no-fit", "--model", MODEL)
    for fetched in ("models", "encoders"):
        (tmp_path / fetched).symlink_to(cache_dir() / fetched)
    monkeypatch.setenv("CEAA_CACHE_DIR", str(tmp_path))
    told = ceaa("setup", "--agent", "service_robot", "--model", MODEL).stderr
    [(learned, passes)] = set(re.findall(r"Fitting (.+?): .*?\| \d+/(\d+)", told))
    assert (learned, int(passes) <= 300) == ("the agent's examples", True)
    assert [file.name for file in (tmp_path / "fitted").iterdir()] == ["agents"]


def test_set_up_uses_the_model_and_threads_of_a_parameter_file(tmp_path):
    file = tmp_path / "params.yaml"
    file.write_text(f"slm: {{ros__parameters: {{model: {MODEL}, threads: 1, gpu: never}}}}")
    told = ceaa("setup", "--agent", "service_robot", "--params-file", file).stderr
    assert "(1 threads)" in told and f"is set up with {MODEL}." in told
