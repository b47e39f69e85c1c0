"""Comments on issues, and reactions."""

from tests.standin import payloads
from tests.standin.basics import found, invalid
from tests.standin.endpoints.issues import (
    ISSUE,
    find_issue,
    require_triage,
    sort_key,
    updated_since,
)
from tests.standin.issues import checked_body
from tests.standin.routing import REPO, Reply, paged, route

COMMENT = f"{REPO}/issues/comments/{{comment_id}}"


def _find_comment(request, comment_id):
    comment = found(request.repo.comments.get(comment_id))
    if request.method != "GET":
        request.repo.replicas.pop(comment.issue.number, None)
    return comment


def _text(request):
    if not request.body.get("body", "").strip():
        raise invalid("IssueComment", "body", "Body cannot be blank")
    return checked_body("IssueComment", request.body["body"])


@route(f"GET {ISSUE}/comments", needs="issues:read")
def list_comments(request, issue_number):
    comments = updated_since(request, find_issue(request, issue_number).comments)
    return paged(request, comments, payloads.comment)


@route(f"GET {REPO}/issues/comments", needs="issues:read")
def list_repository_comments(request):
    comments = updated_since(request, request.repo.comments.values())
    if "sort" in request.query:  # without it, GitHub ignores the direction
        comments.sort(key=sort_key(request), reverse=request.query.get("direction") == "desc")
    return paged(request, comments, payloads.comment)


@route(f"POST {ISSUE}/comments", needs="issues:write")
def create_comment(request, issue_number):
    comment = find_issue(request, issue_number).comment(request.caller.user.login, _text(request))
    return Reply(payloads.comment(comment), 201)


@route(f"GET {COMMENT}", needs="issues:read")
def get_comment(request, comment_id):
    return payloads.comment(_find_comment(request, comment_id))


@route(f"PATCH {COMMENT}", needs="issues:write")
def update_comment(request, comment_id):
    comment = _find_comment(request, comment_id)
    require_triage(request, comment.author)
    comment.edit(request.caller.user.login, _text(request))
    return payloads.comment(comment)


@route(f"DELETE {COMMENT}", needs="issues:write")
def delete_comment(request, comment_id):
    comment = _find_comment(request, comment_id)
    require_triage(request, comment.author)
    comment.delete(request.caller.user.login)
    return Reply(status=204)


def _find_post(request, issue_number=None, comment_id=None):
    if comment_id is None:
        return find_issue(request, issue_number)
    return _find_comment(request, comment_id)


@route(f"GET {ISSUE}/reactions", needs="issues:read")
@route(f"GET {COMMENT}/reactions", needs="issues:read")
def list_reactions(request, **which):
    content = request.query.get("content")
    reactions = [
        it for it in _find_post(request, **which).reactions if content in (None, it.content)
    ]
    return paged(request, reactions, lambda it: payloads.reaction(request.github, it))


@route(f"POST {ISSUE}/reactions", needs="issues:write")
@route(f"POST {COMMENT}/reactions", needs="issues:write")
def create_reaction(request, **which):
    post = _find_post(request, **which)
    if request.body.get("content") not in payloads.REACTIONS:
        raise invalid("Reaction", "content")
    before = len(post.reactions)
    reaction = post.react(request.caller.user.login, request.body["content"])
    status = 201 if len(post.reactions) > before else 200
    return Reply(payloads.reaction(request.github, reaction), status)
