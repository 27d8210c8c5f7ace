name: grade
on: [push, pull_request, workflow_dispatch]
permissions:
  contents: read
env:
{%- if wheel %}
  GRADE_WHEEL_URL: "{{ wheel }}"
{%- elif url %}
  GRADE_GIT_URL: "{{ url }}"
{%- else %}
  # Write the git URL of grade here, or set this variable in this repository's own settings.
  GRADE_GIT_URL: {% raw %}${{ vars.GRADE_GIT_URL }}{% endraw %}
{%- endif %}
jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      # grade is installed before the checkout, so that no file in this repository steers that.
{%- if wheel %}
      - name: Install grade
        run: |
          python3 -I -m venv "$HOME/.grade"
          "$HOME/.grade/bin/pip" install --quiet --no-index "$GRADE_WHEEL_URL"
{%- else %}
      - name: Find the newest grade
        id: newest
        run: |
          : "${GRADE_GIT_URL:?is not set. Ask your instructor for the git URL of grade}"
          commit=$(git ls-remote "$GRADE_GIT_URL" HEAD | cut -f1)
          echo "commit=${commit:?could not be read from $GRADE_GIT_URL}" >> "$GITHUB_OUTPUT"
{%- raw %}
      - uses: actions/cache/restore@v5
        id: cache
        with:
          path: ~/.grade
          key: grade-${{ runner.os }}-${{ runner.arch }}-${{ steps.newest.outputs.commit }}
      - name: Install grade
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          cd "$HOME"
          cargo install --locked --root "$HOME/.grade" --git "$GRADE_GIT_URL" grade
      # Saved at once: a job that fails, as this one does until all is solved, saves nothing later.
      - uses: actions/cache/save@v5
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          path: ~/.grade
          key: ${{ steps.cache.outputs.cache-primary-key }}
{%- endraw %}
{%- endif %}
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Grade
        run: |
          "$HOME/.grade/bin/grade" check --lang {{ lang }}{% if own_course %} --exercises course{% endif %}
