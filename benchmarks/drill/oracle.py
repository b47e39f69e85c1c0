"""Judges by what GitHub holds and was sent, and by what the store keeps."""

import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import count
from string import digits

from bot.render import markers
from bot.store import failed_jobs, issues

_MARKED = re.compile(r"hush[a-j]+x")


def marked(text):
    return set(_MARKED.findall(text))


def thread_of(issue):
    return "\n".join([issue.title, issue.body or "", *(it.body for it in issue.comments)])


def answers(issue):
    return [it for it in issue.bot_comments if markers.key_of(it.body) == markers.TRIAGE]


class Words:
    """Every story's text has marked words of its own. Each belongs where people have put it."""

    def __init__(self):
        self._numbers = count(1)
        self.at_home = defaultdict(set)  # by repository
        self.taken_back = defaultdict(set)

    def new(self, repo):
        word = f"hush{next(self._numbers)}x".translate(str.maketrans(digits, "abcdefghij"))
        self.at_home[repo].add(word)
        return word


@dataclass(frozen=True)
class Ending:
    """The bot's part in an issue."""

    answers: int = 1
    labels: tuple = ()
    replies: int = 0
    thumbs: int = 0
    state: str = "open"
    says: tuple = ()
    never_says: tuple = ()

    def flaws(self, issue):
        said = "\n".join(comment.body for comment in issue.bot_comments)
        reactions = [it.content for comment in issue.comments for it in comment.reactions]
        found = Ending(
            answers=len(answers(issue)),
            labels=tuple(sorted(issue.labels)),
            replies=len(issue.bot_comments) - len(answers(issue)),
            thumbs=reactions.count("+1"),
            state=issue.state,
            says=tuple(text for text in self.says if text in said),
            never_says=tuple(text for text in self.never_says if text not in said),
        )
        return [
            f"{name} is {got!r}, not {due!r}"
            for (name, due), got in zip(vars(self).items(), vars(found).values(), strict=True)
            if got != due
        ]


def name_of(issue):
    return f"{issue.repo.id}#{issue.number}"


def writes(github):
    return [it for it in github.requests if it.method != "GET" and it.repo]


def place_of(write):
    return "public" if write.is_public else "private"


def leaks(github, words):
    """In any write, taken or refused. Words may no more pass between two private repositories."""
    for write in writes(github):
        if foreign := marked(json.dumps(write.body)) - words.at_home[write.repo]:
            yield f"leaked {sorted(foreign)} in {place_of(write)}: {write.method} {write.path}"


def repeats(repo):
    """What holds for every issue at every moment, whatever its story."""
    digests = Counter(markers.key_of(it.body or "") for it in repo.issues.values())
    yield from (f"{repo.id} has {n} of {key}" for key, n in digests.items() if key and n > 1)
    for issue in repo.issues.values():
        posts = Counter(markers.key_of(comment.body) for comment in issue.bot_comments)
        yield from (f"{name_of(issue)} has {n} of {key}" for key, n in posts.items() if n > 1)
        decided = set()
        for event in issue.events:
            subject = event.label or ("state" if event.event in ("closed", "reopened") else None)
            if event.actor.type != "Bot":
                decided.add(subject)
            elif subject and subject in decided:
                yield f"{name_of(issue)}: overruled a person on its {subject}"


def leftovers(repo, words, store):
    """What people took back, in the bot's posts or anywhere in the store."""
    gone = words.taken_back[repo]
    for issue in repo.issues.values():
        posts = [it.body for it in (issue, *issue.comments) if it.author.type == "Bot"]
        if kept := marked("\n".join(posts)) & gone:
            yield f"{name_of(issue)} still quotes {sorted(kept)}"
    for table in store.db.tables:
        if "repo_id" in table.columns_dict:
            rows = list(table.rows_where("repo_id = ?", [repo.id]))
            if kept := marked(repr(rows)) & gone:
                yield f"{repo.id}: the table {table.name} still holds {sorted(kept)}"


def gaps_in_memory(repo, store):
    for issue in repo.issues.values():
        if issue.author.type != "Bot" and not issues.exists(store, repo.id, issue.number):
            yield f"{name_of(issue)} is missing from the store"


def given_up(store):
    return [f"gave up: {it.job}: {it.error}" for it in failed_jobs.every(store)]
