#!/bin/bash
# Installs llama-server and a small model in ~/.cache/buildmedic, and prints that folder:
#
#     export LLAMA_HOME=$(tests/llama/install.sh)
set -euo pipefail
exec 3>&1 1>&2

here=$(cd "$(dirname "$0")" && pwd)
home=${XDG_CACHE_HOME:-$HOME/.cache}/buildmedic/llama
if [ ! -x "$home/bin/llama-server" ]; then
    micromamba create -qy -p "$home" -c conda-forge 'llama.cpp=*=cpu*'
fi
if [ ! -f "$home/model.gguf" ]; then
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    python3 -m venv "$scratch/venv"
    "$scratch/venv/bin/pip" install -q --no-compile gguf huggingface_hub ml_dtypes safetensors
    "$scratch/venv/bin/python" "$here/convert.py" "$scratch/model.gguf"
    mv "$scratch/model.gguf" "$home/model.gguf"
fi
echo "$home" >&3
