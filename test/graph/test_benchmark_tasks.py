"""A sample of the task scripts in benchmarks/, with the small model."""

import json

from harness import MODEL, ROOT, ceaa

FILES = [ROOT / f"benchmarks/tasks_{name}.yaml" for name in ("robot", "home", "warehouse")]
SCRIPTS_A_FILE = 10
LEAST_COMPLETED = 27


def test_most_scripts_are_completed_and_no_call_is_wrong(tmp_path):
    params = tmp_path / "params.yaml"
    params.write_text("/**/slm: {ros__parameters: {threads: 1, max_tokens: 32}}")
    flags = ["--model", MODEL, "--params-file", params, "--configuration", "both", "--repeats", 1]
    done = ceaa("eval", "tasks", *FILES, "--sample", SCRIPTS_A_FILE, "--json", *flags)
    run = json.loads(done.stdout)
    failures = "\n".join(f"{one['said']} -> {one['got']}" for one in run["failures"])
    assert run["completed"]["total"] == len(FILES) * SCRIPTS_A_FILE
    assert run["completed"]["right"] >= LEAST_COMPLETED, failures
    assert run["invalid_calls"] == 0, failures
    assert "Synchronise" not in done.stderr  # the scripts play in a year of their own
