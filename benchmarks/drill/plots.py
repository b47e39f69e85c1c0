"""One telling of a story: its repository, its words, and what its people are owed so far."""

from dataclasses import replace

from benchmarks.drill.oracle import Ending, marked, name_of, thread_of

MAINTAINER = "maintainer"
LAG_SECONDS = 0.5  # a third of the time for which a 404 is doubted, at the drill's pace of retries
# A story yields nothing to go on once it has what it is owed, or else one of these.
NEXT_ROUND, LAST_ROUND = "next round", "last round"


class Plot:
    def __init__(self, story, repo, drill):
        self.name, self.repo, self._drill = story.__name__, repo, drill
        self.reporter = f"reporter-{len(drill.plots)}"
        self.endings = {}  # by issue
        self.waits_for = None
        self.is_over = False
        self._steps = story(self)

    def word(self):
        return self._drill.words.new(self.repo)

    def opens(self, report):
        issue = self.repo.open_issue(self.reporter, *report)
        self._may_lag(issue, is_new=True)
        return issue

    def on(self, issue):
        """For acting on it. Now and then the replicas learn of the act late."""
        self._may_lag(issue)
        return issue

    def commands(self, issue, command):
        return self.on(issue).comment(MAINTAINER, f"/medic {command}")

    def moves(self, issue):
        """To its owner's other repository. GitHub moves a private issue only to a private one."""
        (other,) = set(self._drill.repos_of(self.repo.owner)) - {self.repo}
        if must_hide := self.repo.private and not other.private:
            other.set_private(MAINTAINER)
        self._drill.words.at_home[other] |= marked(thread_of(issue))
        self._drill.count("transfers")
        moved = self.on(issue).transfer(MAINTAINER, other)
        self.endings[moved] = self.endings.pop(issue)
        if must_hide:
            other.set_private(MAINTAINER, False)

    def deletes(self, issue):
        self._drill.count("deleted issues")
        self.on(issue).delete(MAINTAINER)
        del self.endings[issue]

    def deletes_comment(self, comment, who=MAINTAINER):
        self._drill.count("deleted comments")
        self.on(comment.issue)
        comment.delete(who)

    def takes_back(self, *words):
        self._drill.words.taken_back[self.repo].update(words)

    def expects(self, issue, **changes):
        self.endings[issue] = replace(self.endings.get(issue, Ending()), **changes)

    def flaws(self):
        return [
            f"{self.name}, {name_of(issue)}: {flaw}"
            for issue, ending in self.endings.items()
            for flaw in ending.flaws(issue)
        ]

    @property
    def is_ready(self):
        return not (self.is_over or self.waits_for or self.flaws())

    def step(self):
        try:
            self.waits_for = next(self._steps)
        except StopIteration:
            self.is_over = True

    def _may_lag(self, issue, is_new=False):
        if self._drill.chance.random() < 0.2:
            self._drill.count("acts that replicas showed late")
            issue.lag(LAG_SECONDS, is_new=is_new)
