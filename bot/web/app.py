"""Puts the service together."""

from fastapi import FastAPI

from bot.jobs.service import Jobs
from bot.tasks.context import Runtime
from bot.web import logs, status, webhook


def create_app(runtime: Runtime, jobs: Jobs) -> FastAPI:
    app = FastAPI(title="buildmedic", openapi_url=None)
    app.state.runtime = runtime
    app.state.intake = jobs.intake
    app.state.jobs = jobs
    app.include_router(webhook.router)
    app.include_router(status.router)
    app.include_router(logs.router(runtime.settings))
    return app
