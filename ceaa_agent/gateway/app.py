"""Puts the routes, their error answers and the guard together."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

from ceaa_agent.gateway.access import Access
from ceaa_agent.gateway.guard import Guard
from ceaa_agent.gateway.link import Link
from ceaa_agent.gateway.pictures import has_vision
from ceaa_agent.gateway.refusals import Json, Refusal, refuse
from ceaa_agent.gateway.routes import (
    audio,
    chat_completions,
    console,
    insight,
    memories,
    teaching,
    turns,
    world,
)
from ceaa_agent.gateway.shapes import Problem
from ceaa_agent.model.errors import BadInput, CeaaError
from ceaa_agent.model.files import describe
from ceaa_agent.model.settings import GatewaySettings


def build_app(link: Link, access: Access, settings: GatewaySettings) -> ASGIApp:
    api = FastAPI(
        title="ceaa_agent",
        version="1",
        description="Talk to an on-device agent, and see what it is thinking.",
        docs_url=None,  # both pages load from a CDN
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        responses={"default": {"model": Problem, "description": "A refusal or a failure."}},
    )
    api.state.link = link
    for module in (turns, audio, world, memories, insight, teaching, chat_completions):
        api.include_router(module.router, prefix="/v1")
    api.include_router(console.router)
    for kind in (CeaaError, RequestValidationError, HTTPException, Exception):
        api.add_exception_handler(kind, _answer_error)
    description = api.openapi()  # FastAPI keeps and serves this same object
    description["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    description["security"] = [{"token": []}, {}]
    guarded = Guard(api, access, settings, lambda: has_vision(link.client))
    if not access.origins:
        return guarded
    return CORSMiddleware(
        guarded,
        allow_origins=access.origins,
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["*"],
        expose_headers=["Retry-After"],
    )


async def _answer_error(request: Request, error: Any) -> Json:
    if isinstance(error, RequestValidationError):
        error = BadInput(describe(error))  # type: ignore[arg-type]  # it has the same errors()
    elif isinstance(error, HTTPException):
        error = Refusal(error.status_code, f"{error.detail}.", error.headers)
    elif not isinstance(error, CeaaError):
        error = CeaaError(f"Internal error ({type(error).__name__}).")
    return refuse(error, request.scope["path"])
