"""Issues, their events and their timeline."""

import time

from tests.standin import payloads
from tests.standin.basics import Refusal, found, invalid, not_found, timestamp
from tests.standin.issues import checked_body
from tests.standin.routing import REPO, Reply, page_size, paged, paged_by_cursor, route

ISSUE = f"{REPO}/issues/{{issue_number}}"
DEEPEST_PAGE = 1000  # items; past them only the cursor works
LONGEST_TITLE = 256


def find_issue(request, number):
    repo = request.repo
    if request.method != "GET":
        repo.replicas.pop(number, None)
    old, until = repo.replicas.get(number, (None, 0))
    if time.monotonic() < until:
        return found(old)
    if number not in repo.departed:
        return found(repo.issues.get(number))
    moved = repo.departed[number]
    if moved is None:
        raise Refusal(410, "This issue was deleted")
    if not request.caller.sees(moved.repo):
        raise not_found()
    rest = request.path.rpartition(f"/issues/{number}")[2]
    location = f"{moved.repo.api_url}/issues/{moved.number}{rest}"
    raise Refusal(301, "Moved Permanently", headers={"Location": location}, url=location)


def require_triage(request, author=None):
    """People need a role to change what others wrote. An App's permissions are checked earlier."""
    caller = request.caller
    has_role = caller.user == author or request.repo.allows(caller.user, "triage")
    if caller.kind == "user" and not has_role:
        raise Refusal(403, "Must have admin rights to Repository.")


def updated_since(request, posts):
    since = timestamp(request.query["since"]) if "since" in request.query else ""
    return [post for post in posts if post.updated_at >= since]


def in_state(request, issues):
    state = request.query.get("state", "open")
    return [issue for issue in issues if state in ("all", issue.state)]


def sort_key(request):
    sort = request.query.get("sort")
    if sort == "comments":
        return lambda issue: [len(issue.comments), issue.id]
    return lambda post: [post.updated_at if sort == "updated" else post.created_at, post.id]


def label_names(labels):
    return [label if isinstance(label, str) else label["name"] for label in labels]


def replace_labels(issue, who, names):
    wanted = {name.lower() for name in names}
    for name in [name for name in issue.labels if name.lower() not in wanted]:
        issue.unlabel(who, name)
    for name in names:
        issue.label(who, name)


@route(f"GET {REPO}/issues", needs="issues:read")
def list_issues(request):
    query = request.query
    if "after" not in query and int(query.get("page", 1)) * page_size(request) > DEEPEST_PAGE:
        raise Refusal(422, "Pagination with the page parameter is not supported for large datasets")
    issues = in_state(request, updated_since(request, request.repo.issues.values()))
    if "creator" in query:
        issues = [it for it in issues if it.author.login.lower() == query["creator"].lower()]
    if "labels" in query:
        wanted = {name.strip().lower() for name in query["labels"].split(",")}
        issues = [it for it in issues if wanted <= set(map(str.lower, it.labels))]
    return paged_by_cursor(
        request,
        issues,
        payloads.issue,
        key=sort_key(request),
        descending=query.get("direction") != "asc",
        parameter="after",
    )


@route(f"POST {REPO}/issues", needs="issues:write")
def create_issue(request):
    asked = request.body
    if not 0 < len(asked.get("title", "")) <= LONGEST_TITLE:
        raise invalid("Issue", "title")
    issue = request.repo.open_issue(
        request.caller.user.login,
        asked["title"],
        checked_body("Issue", asked.get("body")),
        labels=label_names(asked.get("labels", [])),
    )
    return Reply(payloads.issue(issue), 201)


@route(f"GET {ISSUE}", needs="issues:read")
def get_issue(request, issue_number):
    issue = find_issue(request, issue_number)
    closed_by = issue.closed_by and payloads.user(request.github, issue.closed_by)
    return payloads.issue(issue) | {"closed_by": closed_by}


@route(f"PATCH {ISSUE}", needs="issues:write")
def update_issue(request, issue_number):
    issue, asked, who = find_issue(request, issue_number), request.body, request.caller.user.login
    require_triage(request, issue.author)
    original = _original(request, asked.get("duplicate_issue_id"))
    issue.edit(who, title=asked.get("title"), body=checked_body("Issue", asked.get("body")))
    if "labels" in asked:
        replace_labels(issue, who, label_names(asked["labels"]))
    if asked.get("state") == "closed" and issue.state == "open":
        issue.duplicate_of = original
        issue.close(who, reason=asked.get("state_reason") or "completed")
    elif asked.get("state") == "open":
        issue.reopen(who)
    return get_issue(request, issue_number)


def _original(request, issue_id):
    if issue_id is None:
        return None
    for repo in request.github.repos.values():
        for issue in repo.issues.values():
            if issue.id == issue_id:
                return issue
    raise invalid("Issue", "duplicate_issue_id")


@route(f"GET {ISSUE}/events", needs="issues:read")
def list_events(request, issue_number):
    issue = find_issue(request, issue_number)
    return paged(request, issue.events, lambda event: payloads.issue_event(issue, event))


@route(f"GET {REPO}/issues/events", needs="issues:read")
def list_repository_events(request):
    events = [(issue, event) for issue in request.repo.issues.values() for event in issue.events]
    events.sort(key=lambda pair: (pair[1].created_at, pair[1].id), reverse=True)
    return paged(
        request,
        events,
        lambda pair: payloads.issue_event(*pair) | {"issue": payloads.issue(pair[0])},
    )


@route(f"GET {ISSUE}/timeline", needs="issues:read")
def list_timeline(request, issue_number):
    issue = find_issue(request, issue_number)
    entries = [
        {
            "event": "cross-referenced",
            "actor": payloads.user(request.github, actor),
            "created_at": at,
            "updated_at": at,
            "source": {"type": "issue", "issue": payloads.issue(source)},
        }
        for source, actor, at in issue.mentioned_by
    ]
    for comment in map(payloads.comment, issue.comments):
        entries.append(comment | {"event": "commented", "actor": comment["user"]})
    entries += [payloads.issue_event(issue, event) for event in issue.events]
    entries.sort(key=lambda entry: (entry["created_at"], entry.get("id", 0)))
    return paged(request, entries)
