"""A repository, who may do what in it, and the caller's own account and budget."""

from tests.standin import payloads
from tests.standin.basics import Refusal, found
from tests.standin.routing import REPO, route

LEGACY_PERMISSIONS = {"triage": "read", "maintain": "write"}
RIGHTS = {"pull": "read", "triage": "triage", "push": "write", "admin": "admin"}


@route(f"GET {REPO}", needs="metadata:read")
def get_repository(request):
    return payloads.repository(request.repo)


@route(f"GET {REPO}/collaborators/{{username}}/permission", needs="metadata:read")
def get_permission(request, username):
    repo = request.repo
    if not request.caller.reaches(repo):
        raise Refusal(403, "Must have push access to view collaborator permission.")
    user = found(request.github.users.get(username.lower()))
    role = repo.role(user)
    if role == "stranger":
        role = "none" if repo.private else "read"
    name = repo.custom_roles.get(user) or role
    rights = {right: repo.allows(user, least) for right, least in RIGHTS.items()}
    return {
        "permission": LEGACY_PERMISSIONS.get(role, role),
        "role_name": name,
        "user": payloads.user(request.github, user) | {"role_name": name, "permissions": rights},
    }


@route("GET /user")
def get_own_account(request):
    if request.caller.kind == "anonymous":
        raise Refusal(401, "Requires authentication")
    if request.caller.kind != "user":
        raise Refusal(403, "Resource not accessible by integration")
    return {
        **payloads.user(request.github, request.caller.user),
        **dict.fromkeys(("name", "company", "blog", "location", "email", "hireable", "bio")),
        **dict.fromkeys(("public_repos", "public_gists", "followers", "following"), 0),
        **dict.fromkeys(("created_at", "updated_at"), request.github.app.created_at),
    }


@route("GET /rate_limit")
def get_rate_limit(request):
    core = request.github.budget(request.caller).figures()
    search = {"limit": 30, "remaining": 30, "used": 0, "reset": core["reset"]}
    return {"rate": core, "resources": {"core": core, "search": search}}
