"""Turns a webhook event into jobs. Only ids are kept: tasks read text and names afresh."""

from dataclasses import asdict, replace

from bot import config
from bot.github.payloads import Json, is_bot, login, repo_in_event
from bot.memory import project
from bot.records.jobs import Job
from bot.records.tracker import Repo, timestamp
from bot.render import markers
from bot.tasks.clones import fetch_job
from bot.tasks.lag import change_in

_MOST_COMMITS_LISTED = 2048  # by a push event
_MOST_PATHS_IN_A_JOB = 100
_REPORTS = ("opened", "edited", "reopened")
_CHANGES_OF_STATE = ("closed", "reopened")
_WORTH_A_LOOK = (*_REPORTS, "closed", "labeled", "unlabeled", "unlocked")


def jobs_for_delivery(guid: str, event: str, payload: Json) -> list[Job]:
    """A delivery keeps its GUID when it is repeated or recovered, and so runs nothing twice."""
    return [replace(job, key=f"{guid}-{job.task}") for job in jobs_for(event, payload)]


def jobs_for(event: str, payload: Json) -> list[Job]:
    action = payload.get("action", "")
    installation = int((payload.get("installation") or {}).get("id", 0))
    if event in ("installation", "installation_repositories"):
        return _installation_jobs(action, installation, payload)
    if not payload.get("repository"):
        return []
    repo = repo_in_event(payload["repository"], installation)
    match event, action:
        case ("issues" | "issue_comment", _) if "pull_request" in payload["issue"]:
            return []
        case "issues", "deleted" | "transferred":
            return [Job("erase", repo, {"number": int(payload["issue"]["number"])})]
        case "issues", _:
            return _issue_jobs(action, repo, payload)
        case "issue_comment", _:
            return _comment_jobs(repo, payload)
        case "push", _ if _is_to_default_branch(payload):
            return [*_push_jobs(repo, payload), fetch_job(repo)]
        case "push", _ if payload["ref"].startswith("refs/tags/"):
            return [Job("release_published", repo, queue="background"), fetch_job(repo)]
        case "push", _:
            return [fetch_job(repo)]
        case "pull_request", "opened" | "edited" | "synchronize" | "closed" | "reopened":
            number = int(payload["pull_request"]["number"])
            fetches = [fetch_job(repo, behind=True)] if action in ("opened", "synchronize") else []
            return [Job("pull_changed", repo, {"number": number}, "background"), *fetches]
        case "release", "published" | "edited" | "deleted":
            return [Job("release_published", repo, queue="background")]
        case "repository", "deleted":
            return [Job("erase", repo)]
        case "repository", _:
            return [Job("update_repo", repo)]
    return []


def _installation_jobs(action: str, installation: int, payload: Json) -> list[Job]:
    if action in ("created", "added"):
        rows = payload.get("repositories") or payload.get("repositories_added") or []
        added = [asdict(repo_in_event(row, installation)) for row in rows]
        return [Job("install", args={"added": added, "at": timestamp()})]
    if action in ("unsuspend", "new_permissions_accepted"):
        return [Job("sweep", queue="background")]
    if action == "removed":
        ids = [int(row["id"]) for row in payload["repositories_removed"]]
        return [Job("uninstall", args={"installation": installation, "repo_ids": ids})]
    return [Job("uninstall", args={"installation": installation})] if action == "deleted" else []


def _issue_jobs(action: str, repo: Repo, payload: Json) -> list[Job]:
    by_bot = is_bot(payload.get("sender"))
    if by_bot and action == "edited" and not is_bot(payload["issue"].get("user")):
        return [_visit(repo, payload, "reply")]  # it may have taken a secret out
    # What a bot does gets no answer, but an issue that a stale-bot closed is still closed.
    if action not in (_CHANGES_OF_STATE if by_bot else _WORTH_A_LOOK):
        return []
    if "old_issue" in (payload.get("changes") or {}):
        return [_visit(repo, payload, "transfer")]
    return [_visit(repo, payload, "report" if action in _REPORTS and not by_bot else "other")]


def _comment_jobs(repo: Repo, payload: Json) -> list[Job]:
    comment, by_bot = payload["comment"], is_bot(payload.get("sender"))
    is_an_answer = markers.key_of(comment.get("body") or "") == markers.TRIAGE
    if payload["action"] == "deleted" and is_an_answer and is_bot(comment.get("user")):
        return [_visit(repo, payload, "removal", int(comment["id"]))]
    if by_bot and is_bot(comment.get("user")):
        return []
    by_reporter = login(comment.get("user")) == login(payload["issue"].get("user"))
    comment_id = None if by_bot else int(comment["id"])  # a bot's edit asks for nothing
    return [_visit(repo, payload, "reply" if by_reporter else "other", comment_id)]


def _visit(repo: Repo, payload: Json, reason: str, comment_id: int | None = None) -> Job:
    args = {
        "number": int(payload["issue"]["number"]),
        "reason": reason,
        "actor": login(payload.get("sender")),
        "comment_id": comment_id,
        "change": change_in(payload),
    }
    return Job("visit", repo, args)


def _is_to_default_branch(push: Json) -> bool:
    return bool(push["ref"] == f"refs/heads/{push['repository'].get('default_branch')}")


def _push_jobs(repo: Repo, payload: Json) -> list[Job]:
    paths = {
        path
        for commit in payload.get("commits", ())
        for change in ("added", "modified", "removed")
        for path in commit.get(change, ())
    }
    is_partial = payload.get("forced") or len(payload.get("commits", ())) >= _MOST_COMMITS_LISTED
    jobs = []
    if is_partial or not paths.isdisjoint(config.PATHS):
        jobs.append(Job("check_config", repo))
    yaml_files = sorted(path for path in paths if path.endswith((".yml", ".yaml")))
    is_vague = is_partial or len(yaml_files) > _MOST_PATHS_IN_A_JOB
    if is_vague or yaml_files:
        jobs.append(Job("base_changed", repo, {"paths": None if is_vague else yaml_files}))
    if is_partial or any(map(project.matters, paths)):
        jobs.append(Job("files_changed", repo, queue="background"))
    return jobs
