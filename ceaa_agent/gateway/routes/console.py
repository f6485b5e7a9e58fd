"""The console's files."""

from pathlib import Path

from fastapi import APIRouter, Response

from ceaa_agent.gateway.refusals import Refusal

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_TYPES[".svg"] = "image/svg+xml"
# Listed once, so that no path is ever built from a request.
_FILES = {
    file.name: file
    for file in (Path(__file__).parents[1] / "console").iterdir()
    if file.suffix in _TYPES
}
router = APIRouter(include_in_schema=False)


@router.get("/")
def page() -> Response:
    return asset("index.html")


@router.get("/console/{name}")
def asset(name: str) -> Response:
    if name not in _FILES:
        raise Refusal(404, "The console has no such file.")
    return Response(_FILES[name].read_bytes(), media_type=_TYPES[_FILES[name].suffix])
