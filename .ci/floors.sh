#!/bin/bash
# Holds the figures of docs/model.md, where the labelled corpus lies beside the checkout.
set -euo pipefail
shared=../shared
[ -d $shared/corpus ] || { echo "No corpus in $shared: the figures are not checked."; exit 0; }

score() {
    .venv/bin/python $shared/score.py "$shared/corpus/$1.jsonl.xz" \
        --command '.venv/bin/buildmedic triage {} --json' "${@:2}"
}

# Each bound leaves room for one report, since rounding differs between processors.
score issues-check --at-least cause_line=0.94 --at-least kind=0.857 \
    --at-least right_when_it_speaks=0.90 --at-least speaks=0.741 --at-most false_comments=0.037 \
    --at-least build_precision=0.921 --at-least build_recall=0.94 \
    --at-least version_precision=0.959 --at-least version_recall=0.903
score retold --at-least fix=0.79 --at-least cause_line=0.979
score ci-logs --at-least cause_line=0.785
