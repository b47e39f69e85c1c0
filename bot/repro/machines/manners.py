"""Which releases of a compiler could have printed a log, for a report that names none."""

import re2

# The warnings that -Werror so often trips over, by the release that brought them.
_WARNINGS = {
    6: "misleading-indentation|nonnull-compare|shift-negative-value|terminate",
    7: "implicit-fallthrough|format-truncation|format-overflow|stringop-overflow|int-in-bool",
    8: "class-memaccess|stringop-truncation|cast-function-type|catch-value|multistatement-macros",
    9: "deprecated-copy|address-of-packed-member|redundant-move|pessimizing-move",
    11: "stringop-overread|array-parameter|vla-parameter|mismatched-new-delete",
    12: "use-after-free|dangling-pointer|array-compare|infinite-recursion",
    13: "dangling-reference|enum-int-mismatch|self-move",
    14: "template-id-cdtor|calloc-transposed-args|alloc-size\\]",
    15: "unterminated-string-initialization|template-body",
}
_SINCE = [
    *((release, rf"\[-W(?:error=)?(?:{names})") for release, names in _WARNINGS.items()),
    (9, r"(?m)^\d+ \| "),  # the numbers beside the source
    (14, r"error: .*\[-W(?:implicit-function-declaration|int-conversion|incompatible-pointer-t)"),
]
_UNTIL: list[tuple[int, str]] = [
    (7, r"In file included from \S+:\d+:0[:,]"),
    (8, r"(?m): error: .*\n[^|\n]+\n[~ ]*\^[~ ]*$"),  # the source without them
]
_OF_CLANG = {
    10: "deprecated-copy|misleading-indentation|range-loop-construct",
    13: "unused-but-set-|reserved-identifier",
    14: "bitwise-instead-of-logical|unaligned-access",
    15: "deprecated-non-prototype|array-parameter|deprecated-builtins|unqualified-std-cast",
    16: "enum-constexpr-conversion|single-bit-bitfield-constant|cast-function-type-strict",
    18: "vla-cxx-extension|switch-default|nan-infinity-disabled",
    19: "missing-template-arg-list-after-template-kw|cast-function-type-mismatch",
    20: "nontrivial-memcall",
    21: "character-conversion|uninitialized-const-pointer|unterminated-string-initialization",
}
_SINCE_CLANG = [
    *((release, rf"\[(?:-Werror,)?-W(?:{names})") for release, names in _OF_CLANG.items()),
    (15, r"call to undeclared (?:library )?function|is deprecated in all versions of C"),
    (17, r"(?m)^\d+ \| "),
]
_SIGNS = {"gcc": (_SINCE, _UNTIL), "clang": (_SINCE_CLANG, [])}


def release_like(compiler: str, log: str, assumed: int) -> int:
    """The release nearest to the assumed one that speaks as the log does."""
    since, until = _SIGNS[compiler]
    oldest = max((release for release, sign in since if re2.search(sign, log)), default=0)
    newest = min((release for release, sign in until if re2.search(sign, log)), default=assumed)
    return max(oldest, min(assumed, newest))
