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
    - name: Install buildmedic
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        "$PYTHON" -m pip install --quiet --disable-pip-version-check --upgrade --target "$RUNNER_TEMP/uv" uv==0.13.15
        "$PYTHON" -m venv --clear --without-pip "$RUNNER_TEMP/buildmedic"
        grep -Eiv '^(scikit-learn|scipy)==' requirements.txt |
          "$RUNNER_TEMP/uv/bin/uv" pip install --quiet --no-deps --python "$RUNNER_TEMP/buildmedic" -r -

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
