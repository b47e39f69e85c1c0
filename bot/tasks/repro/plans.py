"""Makes the plan for an issue, from all that the service knows of it."""

from bot.answer.compose import proposed_fixes
from bot.planning import Request, make_plan
from bot.planning.case import Case
from bot.records.claims import Claim
from bot.records.repro import Plan
from bot.settings.builds import BuildSettings
from bot.tasks.conversation import Conversation


def plan_for(conversation: Conversation, request: Request) -> Plan:
    context, issue, shown = conversation.context, conversation.issue, conversation.thread.answer
    sources = context.sources
    facts, fixes = proposed_fixes(sources, issue, conversation.replies, shown)
    if request.own_only:
        fixes = list(filter(_may_run_unasked, fixes))
    brought = (r.created_at for r in conversation.replies if shown and r.id == shown.reply_id)
    case = Case(facts, fixes, next(brought, issue.created_at), sources.clone)
    prefix = BuildSettings.load().image_prefix
    return make_plan(case, request, private=context.repo.private, image_prefix=prefix)


def _may_run_unasked(fix: Claim) -> bool:
    """Neither a language model's word may, nor a pull request, which is anybody's code."""
    return fix.basis != "adviser" and not (fix.action and fix.action.ref.startswith("#"))
