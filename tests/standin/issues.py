"""Issues, pull requests and comments, and what can be done to them.

Every act takes the login of whoever does it, and sends the webhook that GitHub would.
"""

import copy
import re
import time
from dataclasses import dataclass

from tests.standin import payloads
from tests.standin.accounts import User
from tests.standin.basics import Refusal, atomic, invalid, timestamp

LONGEST_BODY = 65_536
CLOSING_WORDS = re.compile(r"\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)", re.IGNORECASE)


@dataclass
class Reaction:
    id: int
    user: User
    content: str
    created_at: str


@dataclass
class IssueEvent:
    id: int
    event: str
    actor: User
    created_at: str
    label: str | None = None
    commit_id: str | None = None
    state_reason: str | None = None


class Post:
    """What issues and comments share: an author, a body and reactions."""

    def __init__(self, repo, who, body, at):
        self.repo, self.github = repo, repo.github
        self.id = self.github.next_id()
        self.author = self.github.user(who)
        self.body = body
        self.created_at = self.updated_at = timestamp(at)
        self.reactions = []

    @atomic
    def react(self, who, content, *, at=None):
        """React, once for each person and content. No webhook tells of it."""
        user = self.github.user(who)
        for reaction in self.reactions:
            if (reaction.user, reaction.content) == (user, content):
                return reaction
        self.reactions.append(Reaction(self.github.next_id(), user, content, timestamp(at)))
        return self.reactions[-1]


class Comment(Post):
    def __init__(self, issue, who, body, at):
        super().__init__(issue.repo, who, body, at)
        self.issue = issue
        self.edits = 0

    def __repr__(self):
        return f"<Comment by {self.author.login}: {self.body!r}>"

    @atomic
    def edit(self, who, body, *, at=None):
        changes = {"body": {"from": self.body}}
        self.body = body
        self.edits += 1
        self.updated_at = self.issue.updated_at = timestamp(at)
        self.announce("edited", who, changes=changes)

    @atomic
    def delete(self, who):
        self.issue.comments.remove(self)
        del self.repo.comments[self.id]
        self.announce("deleted", who)

    def announce(self, action, who, **fields):
        fields |= {"issue": payloads.issue(self.issue), "comment": payloads.comment(self)}
        self.repo.announce("issue_comment", who, action=action, **fields)


class Issue(Post):
    is_pull = False

    def __init__(self, repo, who, title, body, at):
        super().__init__(repo, who, body or None, at)
        self.number = repo.next_number()
        self.title = title
        self.state = "open"
        self.state_reason = self.closed_at = self.closed_by = self.duplicate_of = None
        self.locked = False
        self.labels = []
        self.comments = []
        self.events = []
        self.mentioned_by = []  # (the issue or pull request that names this one, who, when)

    def __repr__(self):
        return f"<{type(self).__name__} {self.repo.full_name}#{self.number}: {self.title!r}>"

    @property
    def url(self):
        kind = "pull" if self.is_pull else "issues"
        return f"{self.repo.url}/{kind}/{self.number}"

    @property
    def bot_comments(self):
        return [comment for comment in self.comments if comment.author.type == "Bot"]

    @atomic
    def comment(self, who, body, *, at=None):
        if self.locked and not self.repo.allows(self.github.user(who), "write"):
            raise Refusal(403, "Unable to create comment because issue is locked.")
        comment = Comment(self, who, body, at)
        self.comments.append(comment)
        self.repo.comments[comment.id] = comment
        self.updated_at = comment.created_at
        self.cross_reference(comment)
        comment.announce("created", who)
        return comment

    @atomic
    def edit(self, who, *, title=None, body=None, at=None):
        changes = {}
        for name, text in (("title", title), ("body", body)):
            before = getattr(self, name) or ""
            if text not in (None, before):
                changes[name] = {"from": before}
                setattr(self, name, text or None)
        if changes:
            self.updated_at = timestamp(at)
            self.announce("edited", who, changes=changes)

    @atomic
    def close(self, who, *, reason="completed", commit=None, at=None):
        if self.state == "open":
            self.state, self.state_reason = "closed", None if self.is_pull else reason
            self.closed_at, self.closed_by = timestamp(at), self.github.user(who)
            self._record("closed", who, at, commit_id=commit, state_reason=self.state_reason)
            self.announce("closed", who)

    @atomic
    def reopen(self, who, *, at=None):
        if self.state == "closed":
            self.state, self.state_reason = "open", "reopened"
            self.closed_at = self.closed_by = self.duplicate_of = None
            self._record("reopened", who, at)
            self.announce("reopened", who)

    @atomic
    def lock(self, who, *, at=None):
        self.locked = True
        self._record("locked", who, at)
        self.announce("locked", who)

    @atomic
    def label(self, who, name, *, at=None):
        label = self.repo.find_label(name) or self.repo.create_label(name)
        if label.name not in self.labels:
            self.labels.append(label.name)
            self._record("labeled", who, at, label=label.name)
            self.announce("labeled", who, label=payloads.label(self.repo, label))

    @atomic
    def unlabel(self, who, name, *, at=None):
        label = self.repo.find_label(name)
        if label is None or label.name not in self.labels:
            raise Refusal(404, "Label does not exist")
        self.labels.remove(label.name)
        self._record("unlabeled", who, at, label=label.name)
        self.announce("unlabeled", who, label=payloads.label(self.repo, label))

    @atomic
    def delete(self, who):
        self._leave(None)
        self.announce("deleted", who)

    @atomic
    def transfer(self, who, repo, *, at=None):
        """Move to another repository, and return the issue as it is there."""
        moved = Issue(repo, self.author.login, self.title, self.body, self.created_at)
        moved.state, moved.closed_at, moved.updated_at = self.state, self.closed_at, timestamp()
        for comment in map(copy.copy, self.comments):
            comment.id, comment.repo, comment.issue = self.github.next_id(), repo, moved
            moved.comments.append(comment)
            repo.comments[comment.id] = comment
        moved._record("transferred", who, at)
        repo.issues[moved.number] = moved
        self._leave(moved)
        new = {"new_issue": payloads.issue(moved), "new_repository": payloads.repository(repo)}
        self.announce("transferred", who, changes=new)
        old = {"old_issue": payloads.issue(self), "old_repository": payloads.repository(self.repo)}
        moved.announce("opened", who, changes=old)
        return moved

    @atomic
    def lag(self, seconds, *, is_new=False):
        """For a while, reads show the issue as it is now, or a new one not at all.

        A write to it through the API ends that, as whoever writes is then served by the primary.
        """
        old = copy.copy(self)
        old.labels, old.events = list(self.labels), list(self.events)
        old.comments = list(map(copy.copy, self.comments))
        self.repo.replicas[self.number] = None if is_new else old, time.monotonic() + seconds

    def cross_reference(self, post):
        """Leave a trace on each issue that a post here names, by number or by link."""
        prose = re.sub(r"(`+).*?\1", "", post.body or "", flags=re.DOTALL)
        link = re.escape(self.repo.url) + "/(?:issues|pull)/"
        for number in re.findall(rf"(?:(?<![\w&/])#|{link})(\d{{1,9}})\b", prose):
            named = self.repo.issues.get(int(number), self)
            if named is not self and all(source is not self for source, *_ in named.mentioned_by):
                named.mentioned_by.append((self, post.author, post.created_at))

    def announce(self, action, who, **fields):
        self.repo.announce("issues", who, action=action, issue=payloads.issue(self), **fields)

    def _record(self, event, who, at, **details):
        self.updated_at = timestamp(at)
        actor = self.github.user(who)
        event = IssueEvent(self.github.next_id(), event, actor, self.updated_at, **details)
        self.events.append(event)

    def _leave(self, new_home):
        del self.repo.issues[self.number]
        self.repo.departed[self.number] = new_home
        for comment in self.comments:
            del self.repo.comments[comment.id]


class Pull(Issue):
    is_pull = True

    def __init__(self, repo, who, title, body, files, at):
        super().__init__(repo, who, title, body, at)
        self.files = files
        self.base = repo.head
        self.head = repo.git.commit(self.base, files, self.author, title, self.created_at)
        repo.git.refs[f"refs/pull/{self.number}/head"] = self.head
        self.merged_at = self.merge_commit = None

    @atomic
    def merge(self, who, *, at=None):
        """Squash onto the default branch, close the issues that it fixes, and return the commit."""
        message = f"{self.title} (#{self.number})"
        self.merge_commit = self.repo.push(who, self.files, message=message, at=at)
        self.merged_at = timestamp(at)
        self._record("merged", who, at, commit_id=self.merge_commit)
        self.close(who, at=self.merged_at)
        for number in CLOSING_WORDS.findall(self.body or ""):
            if fixed := self.repo.issues.get(int(number)):
                fixed.close(who, at=at)
        return self.merge_commit

    def announce(self, action, who, **fields):
        fields |= {"number": self.number, "pull_request": payloads.pull(self)}
        self.repo.announce("pull_request", who, action=action, **fields)


def checked_body(resource, body):
    """The API's limit. People's acts skip it, since incoming bodies don't always obey it."""
    if len(body or "") > LONGEST_BODY:
        raise invalid(resource, "body", f"Body is too long (maximum is {LONGEST_BODY} characters)")
    return body
