name: buildmedic
description: Finds the error in a build or install issue, and says what it means and what to try.
branding:
  icon: plus-square
  color: green

inputs:
  token:
    description: "The workflow's GITHUB_TOKEN, with `issues: write`."
    default: ${{ github.token }}
  llm-url:
    description: A chat-completions endpoint. With llm-model, it turns the adviser on.
  llm-model:
    description: The name of the model at that endpoint.
  llm-key:
    description: The endpoint's key, from a secret.
  llm-tokens:
    description: The most tokens of one request with its reply. By default 20000.

runs:
  using: composite
  steps:
    # The job's own environment is left alone, so each step shows this Python its library.
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        update-environment: false

    # This step has no token. The two largest packages are left out: only training uses them.
    # uv is quicker, but reads none of pip's settings. Where those name a source, pip installs.
    - name: Install buildmedic
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        export PIP_DISABLE_PIP_VERSION_CHECK=1
        venv=$RUNNER_TEMP/buildmedic
        "$PYTHON" -m venv --clear --without-pip "$venv"
        grep -Eiv '^(scikit-learn|scipy)==' requirements.txt >"$venv/wanted.txt"
        sources=$("$PYTHON" -m pip config list | grep -E '^[^=]*(index|links|cert|proxy|trusted)' || :)
        if [ -n "$sources${REQUESTS_CA_BUNDLE:-}${CURL_CA_BUNDLE:-}" ]; then
          "$PYTHON" -m pip --python "$venv" install --quiet --no-compile --no-deps -r "$venv/wanted.txt"
        else
          "$PYTHON" -m pip install --quiet --upgrade --target "$RUNNER_TEMP/uv" uv==0.13.15
          UV_SYSTEM_CERTS=1 "$RUNNER_TEMP/uv/bin/uv" pip install --quiet --no-deps --python "$venv" -r "$venv/wanted.txt"
        fi

    # The event is read from GITHUB_EVENT_PATH, so none of its text passes through a shell.
    - name: Triage
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        BUILDMEDIC_GITHUB_TOKEN: ${{ inputs.token }}
        BUILDMEDIC_GITHUB_API_URL: ${{ github.api_url }}
        BUILDMEDIC_GITHUB_WEB_URL: ${{ github.server_url }}
        BUILDMEDIC_LLM_URL: ${{ inputs.llm-url }}
        BUILDMEDIC_LLM_MODEL: ${{ inputs.llm-model }}
        BUILDMEDIC_LLM_KEY: ${{ inputs.llm-key }}
        BUILDMEDIC_LLM_TOKENS: ${{ inputs.llm-tokens }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        "$RUNNER_TEMP/buildmedic/bin/python" -m bot.cli action
