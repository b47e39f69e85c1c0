"""Makes the plan for an issue, from all that the service knows of it."""

from bot.answer.compose import proposed_fixes
from bot.planning import Request
from bot.planning.case import Case
from bot.planning.gaps import Planner
from bot.records.claims import Claim
from bot.records.gaps import Filling
from bot.records.repro import Outcome, Plan, Run
from bot.render.repro import closing_reply, proposal
from bot.repro.errors import Unsupported
from bot.repro.machines import compiler_of, filled
from bot.settings.builds import BuildSettings
from bot.tasks.conversation import Conversation
from bot.tasks.repro.lifecycle import show
from bot.tasks.repro.section import links


def plan_for(conversation: Conversation, request: Request) -> Plan:
    return planner_for(conversation, request).plan()


def planner_for(conversation: Conversation, request: Request) -> Planner:
    context, issue, shown = conversation.context, conversation.issue, conversation.thread.answer
    sources = context.sources
    facts, fixes = proposed_fixes(sources, issue, conversation.replies, shown)
    if request.own_only:
        fixes = list(filter(_may_run_unasked, fixes))
    brought = (r.created_at for r in conversation.replies if shown and r.id == shown.reply_id)
    case = Case(facts, fixes, next(brought, issue.created_at), sources.clone)
    prefix = BuildSettings.load().image_prefix
    return Planner(case, request, context.repo.private, prefix)


def plan_run(run: Run, planner: Planner, filling: Filling | None = None) -> Run:
    """The run with its plan: queued, or else waiting for approval, or ended as unsupported."""
    try:
        plan = planner.plan(filling)
    except Unsupported as reason:
        outcome = Outcome.without_a_build("unsupported", reason)
        return run.model_copy(update={"state": "done", "outcome": outcome})
    state = "proposed" if plan.by_reporter or plan.by_adviser else "queued"
    return run.model_copy(update={"state": state, "plan": plan})


def told_of(conversation: Conversation, run: Run) -> str:
    """The reply for a stored run that doesn't start. The comment shows an unsupported one too."""
    if plan := run.plan:
        recipe = plan.recipe
        return proposal(plan, filled(recipe), compiler_of(recipe), links(conversation.context))
    show(conversation)
    return closing_reply(run, links(conversation.context), None)


def _may_run_unasked(fix: Claim) -> bool:
    """Neither a language model's word may, nor a pull request, which is anybody's code."""
    return fix.basis != "adviser" and not (fix.action and fix.action.ref.startswith("#"))
