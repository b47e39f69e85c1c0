"""A repository, and what can be done to it. Acts take the login of whoever does them."""

import itertools
from dataclasses import dataclass

from tests.standin import payloads
from tests.standin.accounts import ROLES, Installation, User
from tests.standin.basics import atomic, found, invalid, timestamp
from tests.standin.git import History
from tests.standin.issues import Issue, Pull


@dataclass
class Label:
    id: int
    name: str
    color: str
    description: str | None


@dataclass
class Release:
    id: int
    tag: str
    author: User
    body: str
    prerelease: bool
    published_at: str


class Repo:
    def __init__(self, github, full_name, files, private, default_branch, at):
        owner, self.name = full_name.split("/")
        self.github = github
        self.id = github.next_id()
        self.owner = github.user(owner, type="Organization")
        self.private = private
        self.default_branch = default_branch
        self.created_at = timestamp(at)
        self.installation = None
        self.roles = {}
        self.custom_roles = {}  # the names of those that an organisation has based on a role
        self.private_members = set()
        self.issues = {}  # by number, pull requests included
        self.departed = {}  # number: the issue in its new repository, or None when deleted
        self.replicas = {}  # number: what reads still show of the issue, and until when
        self.comments = {}  # by id
        self.labels = {}  # by name
        self.releases = []
        self.job_logs = {}
        self.next_number = itertools.count(1).__next__
        self.git = History()
        first = self.git.commit(None, files, self.owner, "Start", self.created_at)
        self.git.refs[f"refs/heads/{default_branch}"] = first

    def __repr__(self):
        return f"<Repo {self.full_name}>"

    @property
    def full_name(self):
        return f"{self.owner.login}/{self.name}"

    @property
    def url(self):
        return f"{self.github.web_url}/{self.full_name}"

    @property
    def api_url(self):
        return f"{self.github.api_url}/repos/{self.full_name}"

    @property
    def clone_url(self):
        return f"{self.url}.git"

    @property
    def head(self):
        return self.git.refs[f"refs/heads/{self.default_branch}"]

    def grant(self, login, role, *, private_member=False, custom_name=None):
        if role not in ROLES:
            raise ValueError(f"{role!r} is not one of {', '.join(ROLES)}")
        user = self.github.user(login)
        self.roles[user] = role
        self.custom_roles[user] = custom_name
        if private_member:
            self.private_members.add(user)

    def role(self, user):
        return "admin" if user == self.owner else self.roles.get(user, "stranger")

    def allows(self, user, role):
        return ROLES.index(self.role(user)) >= ROLES.index(role)

    def association(self, user):
        if user == self.owner:
            return "OWNER"
        if user in self.private_members:
            return "CONTRIBUTOR"
        if self.allows(user, "maintain"):
            return "MEMBER"
        return "COLLABORATOR" if self.allows(user, "read") else "NONE"

    @atomic
    def open_issue(self, who, title, body="", *, labels=(), at=None):
        issue = self._open(Issue(self, who, title, body, at))
        for name in labels:
            issue.label(who, name, at=at)
        return issue

    @atomic
    def open_pull(self, who, title, body="", *, files=None, at=None):
        return self._open(Pull(self, who, title, body, files or {}, at))

    def find_label(self, name):
        return next((it for it in self.labels.values() if it.name.lower() == name.lower()), None)

    @atomic
    def create_label(self, name, color="ededed", description=None):
        if self.find_label(name):
            raise invalid("Label", "name", code="already_exists")
        if not 0 < len(name) <= 50:
            raise invalid("Label", "name", "name is too long (maximum is 50 characters)")
        if len(description or "") > 100:
            raise invalid("Label", "description", "description is too long")
        if len(color) != 6 or color.strip("0123456789abcdefABCDEF"):
            raise invalid("Label", "color")
        self.labels[name] = Label(self.github.next_id(), name, color, description)
        return self.labels[name]

    @atomic
    def push(self, who, files, *, branch=None, message="Update files", at=None):
        """Commit {path: text, bytes, or None to remove}, and return the commit's hash."""
        ref = f"refs/heads/{branch or self.default_branch}"
        before = self.git.refs.get(ref)
        author = self.github.user(who)
        commit = self.git.commit(before or self.head, files, author, message, timestamp(at))
        self.git.refs[ref] = commit
        self.announce("push", who, **payloads.push(self, ref, before, commit))
        return commit.sha

    @atomic
    def tag(self, name, ref=None):
        commit = found(self.git.resolve(ref)) if ref else self.head
        self.git.refs[f"refs/tags/{name}"] = commit
        return commit.sha

    @atomic
    def release(self, who, tag, *, body="", prerelease=False, at=None):
        """Publish a release. A new tag goes on the default branch."""
        self.git.refs.setdefault(f"refs/tags/{tag}", self.head)
        author = self.github.user(who)
        release = Release(self.github.next_id(), tag, author, body, prerelease, timestamp(at))
        self.releases.append(release)
        self.announce("release", who, action="published", release=payloads.release(self, release))
        return release

    @atomic
    def rename(self, who, name):
        changes = {"repository": {"name": {"from": self.name}}}
        self.name = name
        self.github.repo_names[self.full_name.lower()] = self
        self.announce("repository", who, action="renamed", changes=changes)

    @atomic
    def set_private(self, who, private=True):
        self.private = private
        self.announce("repository", who, action="privatized" if private else "publicized")

    @atomic
    def install(self, who=None, *, at=None):
        """Let the App in. The repositories of one owner share an installation."""
        installations = self.github.installations
        existing = next((it for it in installations.values() if it.account == self.owner), None)
        self.installation = existing or Installation(
            self.github.next_id(), self.owner, timestamp(at)
        )
        installations[self.installation.id] = self.installation
        self.installation.repos.append(self)
        self.installation.updated_at = timestamp(at)
        self._announce_access("added" if existing else "created", who)
        return self.installation

    @atomic
    def uninstall(self, who=None):
        """Shut the App out. The installation ends with its last repository."""
        self.installation.repos.remove(self)
        if not self.installation.repos:
            del self.github.installations[self.installation.id]
        self._announce_access("removed" if self.installation.repos else "deleted", who)
        self.installation = None

    def add_job_log(self, text):
        """Store the log of an Actions job, and return the address of the job's page."""
        run, job = self.github.next_id(), self.github.next_id()
        self.job_logs[job] = text.encode()
        return f"{self.url}/actions/runs/{run}/job/{job}"

    def announce(self, event, who, **fields):
        if self.installation and event in self.github.app.events:
            fields["repository"] = payloads.repository(self)
            fields["installation"] = payloads.node("Installation", self.installation.id)
            self._send(event, who, fields)

    def _announce_access(self, action, who):
        listed = [payloads.repository_name(self)]
        installation = payloads.installation(self.github, self.installation)
        fields = {"action": action, "installation": installation}
        if action in ("created", "deleted"):
            self._send("installation", who, fields | {"repositories": listed})
        else:
            fields |= {"repository_selection": "selected", "requester": None}
            fields |= {"repositories_added": [], "repositories_removed": []}
            self._send(
                "installation_repositories", who, fields | {f"repositories_{action}": listed}
            )

    def _send(self, event, who, fields):
        sender = self.github.user(who) if who else self.owner
        self.github.webhooks.send(event, fields | {"sender": payloads.user(self.github, sender)})

    def _open(self, issue):
        self.issues[issue.number] = issue
        issue.cross_reference(issue)
        issue.announce("opened", issue.author.login)
        return issue
