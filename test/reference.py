"""Writes docs/parameters.md from the declarations. `make docs` runs it; a test checks for drift."""

from dataclasses import fields
from pathlib import Path

from ceaa_agent.model.settings import SETTINGS, NodeSettings, ProcessSettings
from ceaa_agent.ros.topology import GraphOptions

PAGE = Path(__file__).parents[1] / "docs/parameters.md"
OPENING = """\
# Options and parameters

To set a node's parameters, put them in a ROS parameter file such as this `params.yaml`.
A node reads them once, when it starts.

```yaml
/**/slm:
  ros__parameters:
    threads: 4
```

```sh
ceaa up --params-file params.yaml
ros2 launch ceaa_agent edge.launch.py params_file:=params.yaml    # the same, in a ROS 2 workspace
```

`make docs` writes this page from `ceaa_agent/model/settings.py` and `ceaa_agent/ros/topology.py`.

## Environment variables

| Variable | Meaning | Default |
|---|---|---|
| `CEAA_DATA_DIR` | Used if `data_dir` is not given. | `~/.local/share/ceaa_agent/agents/NAME` |
| `CEAA_CACHE_DIR` | Models and fitted classifiers. | `~/.cache/ceaa_agent` |
| `XDG_DATA_HOME`, `XDG_CACHE_HOME` | Move those two defaults. | |
| `CEAA_NETWORK` | `local`, `isolated` or `lan`, for `ros2 run` and the Python client. | `local` |

## Launch options

Write them as `name:=value` for `ros2 launch`, and as `--name value`, with hyphens, for `ceaa up`.

| Name | Default | Meaning |
|---|---|---|
"""


def shown(default):
    return f"`{str(default).lower()}`" if default != "" else ""


def section(title, settings, skipped=()):
    lines = ["", f"## {title}", "", "| Name | Default | Range | Meaning |", "|---|---|---|---|"]
    for name, schema in settings.model_json_schema()["properties"].items():
        limits = ", ".join(schema.get("enum", ()))
        if "minimum" in schema:
            limits = f"{schema['minimum']:.10g} to {schema['maximum']:.10g}"
        if name not in skipped:
            lines.append(
                f"| `{name}` | {shown(schema['default'])} | {limits} | {schema['description']} |"
            )
    return lines


def page():
    lines = [
        f"| `{o.name}` | {shown(o.default)} | {o.metadata['help']} |" for o in fields(GraphOptions)
    ]
    lines += section("Every node", ProcessSettings)
    lines += section("Every lifecycle node", NodeSettings, ProcessSettings.model_fields)
    for node, settings in SETTINGS.items():
        lines += section(f"`{node}`", settings, NodeSettings.model_fields)
    return OPENING + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page())
