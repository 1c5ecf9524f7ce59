# shellcheck shell=bash
# Source this from the top of the checkout. It fetches llama.cpp and a small model, once, and tells the tests where
# they are. It needs micromamba, and the packages in requirements/ci.txt in $VENV (.venv by default).

llama_cache="${XDG_CACHE_HOME:-$HOME/.cache}/companion-ci"
export LLAMA_SERVER="$llama_cache/llama/bin/llama-server"
export LLAMA_MODEL="$llama_cache/SmolLM2-135M-Instruct-Q8_0.gguf"

mkdir -p "$llama_cache" || return
if ! "$LLAMA_SERVER" --version >/dev/null 2>&1; then
    rm -rf "$llama_cache/llama" # whatever an interrupted install left
    micromamba create --yes --quiet --prefix "$llama_cache/llama" \
        --override-channels --channel conda-forge 'llama.cpp=*=cpu*' || return
fi
if [ ! -s "$LLAMA_MODEL" ]; then
    "${VENV:-.venv}/bin/python" .ci/llama_model.py "$LLAMA_MODEL" || return
fi
unset llama_cache
