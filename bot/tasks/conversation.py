"""An issue as it stands on GitHub now, and buildmedic's part in it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial

from bot.answer.compose import with_builds
from bot.answer.failures import latest_failure
from bot.github.errors import NotFound
from bot.github.tracker import History
from bot.memory.remembering import remember
from bot.records.tracker import Comment, Role
from bot.render import markers
from bot.render.comment import render_comment
from bot.render.repro import section
from bot.store import issues, repos, runs, sightings, threads
from bot.store.threads import Thread
from bot.tasks.commands.parsing import talk_in
from bot.tasks.context import Context
from bot.tasks.repro.section import can_reproduce, links
from classifiers.diagnosis import Diagnosis


class Conversation:
    """Events come late, twice and out of order, so every job starts by reading this afresh."""

    def __init__(self, context: Context, number: int) -> None:
        self.context = context
        self.number = number
        self.issue = context.tracker.issue(number)
        self.comments = context.tracker.comments(number)
        repos.save(context.store, context.repo)
        stored = threads.get(context.store, context.repo.id, number)
        self.is_new = stored is None
        self.thread = stored or Thread(has_gaps=True)
        self._roles: dict[str, Role] = {}

    def save(self) -> None:
        threads.save(self.context.store, self.context.repo.id, self.number, self.thread)

    def remember(self) -> None:
        """Keep a copy of the issue and its comments."""
        store, repo_id, issue = self.context.store, self.context.repo.id, self.issue
        if not issue.by_bot:
            known = issues.diagnosis(store, repo_id, issue.number)
            diagnosis = known or self.context.diagnose(issue.title, issue.body)
            with store.transaction():
                remember(store, repo_id, issue, diagnosis, self.comments)
                sightings.visited(store, repo_id, issue.number)

    @contextmanager
    def reloading(self) -> Iterator[None]:
        """For a change that is made to the stored answer, and not to the one in `thread`."""
        store = self.context.store
        with store.transaction():
            self.save()
            yield
            stored = threads.get(store, self.context.repo.id, self.number) or self.thread
        self.thread.answer, self.thread.fingerprint = stored.answer, stored.fingerprint

    def role_of(self, login: str) -> Role:
        if login not in self._roles:
            try:
                role = self.context.tracker.role_of(login)
            except NotFound:  # if it lasts, the account is no more
                is_vouched_for = any(c.by_maintainer for c in self.comments if c.author == login)
                if self.context.client.can_wait or is_vouched_for:
                    raise
                role = Role.STRANGER
            self._roles[login] = max(role, Role.REPORTER) if login == self.issue.author else role
        return self._roles[login]

    @cached_property
    def history(self) -> History:
        try:
            return self.context.tracker.history(self.number)
        except self.context.client.refusals:
            return History()

    def own_comment(self, key: str = markers.TRIAGE) -> Comment | None:
        marked = (c for c in self.comments if markers.key_of(c.body) == key)
        return next(filter(self.context.github.wrote, marked), None)

    def own_comments(self, key_start: str) -> list[Comment]:
        marked = (c for c in self.comments if (markers.key_of(c.body) or "").startswith(key_start))
        return list(filter(self.context.github.wrote, marked))

    @property
    def comment_was_overruled(self) -> bool:
        """Whether a person has edited or deleted the bot's comment."""
        comment = self.own_comment()
        return markers.was_edited(comment.body) if comment else self.thread.comment_id is not None

    @property
    def replies(self) -> list[Comment]:
        """What people have said, and the bot's own posts."""
        wrote = self.context.github.wrote
        return talk_in([it for it in self.comments if not it.by_bot or wrote(it)])

    @property
    def shown_diagnosis(self) -> Diagnosis:
        """Of the error that the bot's answer shows; without one, of the reporter's latest."""
        context, answer = self.context, self.thread.answer
        if answer and answer.stance == "diagnosis":
            return answer.diagnosis
        if known := issues.diagnosis(context.store, context.repo.id, self.number):
            return known
        threshold = context.sources.threshold(self.issue)
        return latest_failure(context.sources, self.issue, self.replies, threshold).diagnosis

    def show(self) -> None:
        """Make the one comment say what is stored for the issue."""
        context = self.context
        answer, diagnosis = self.thread.answer, self.shown_diagnosis
        on_issue = runs.on_issue(context.store, context.repo.id, self.number)
        if answer and answer.stance == "diagnosis" and on_issue:
            answer = self.thread.answer = with_builds(answer, on_issue)
        text = render_comment(
            answer,
            takes_commands=context.github.is_app,
            can_reproduce=bool(answer) and can_reproduce(context, diagnosis),
            run_section=section(on_issue, diagnosis.keys, links(context)),
        )
        body = markers.marked(markers.TRIAGE, text)
        comment = self.own_comment()
        if comment is None:
            self._post("comment", body)
        elif comment.body.split() != body.split():
            self.edit(comment, body)
        if comment := self.own_comment():
            self.thread.comment_id = comment.id
        self.save()

    def edit(self, comment: Comment, body: str) -> None:
        def edit() -> None:
            edited = self.context.tracker.edit_comment(comment, body)
            self.comments[self.comments.index(comment)] = edited

        self.context.act(self.number, "edit", body.partition("\n")[2], edit)

    def reply(self, key: str, text: str) -> None:
        """Post a new comment, once for each key."""
        if self.own_comment(key) is None:
            self._post("reply", markers.marked(key, text))

    def react(self, comment: Comment, reaction: str) -> None:
        """A command stands even if GitHub won't take the reaction to it."""
        react = partial(self.context.tracker.react, comment.id, reaction)
        with suppress(*self.context.client.refusals):
            self.context.act(self.number, "react", reaction, react)

    def _post(self, action: str, body: str) -> None:
        def post() -> None:
            self.comments.append(self.context.tracker.add_comment(self.number, body))

        self.context.act(self.number, action, body.partition("\n")[2], post)
