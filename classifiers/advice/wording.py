"""Our own words about an error: Markdown that is safe to post."""

from dataclasses import dataclass

from classifiers.diagnosis import Fix


@dataclass(frozen=True)
class Wording:
    title: str = ""
    explanation: str = ""
    fixes: tuple[Fix, ...] = ()
    check: str | None = None
    changes_toolchain: bool = False  # so that the build's cache has to be cleared
    is_meant: bool = False  # the code stops here by design, which is nobody's fault
    turns_on: tuple[str, ...] = ()  # the tools whose versions decide between its fixes

    @property
    def has_remedy(self) -> bool:
        return any(not fix.is_guess for fix in self.fixes)
