grade:
  image: {{ "python:3" if wheel and extension != "rs" else "rust:1" }}
{%- if wheel %}
  variables:
    GRADE_WHEEL_URL: "{{ wheel }}"
{%- elif url %}
  variables:
    GRADE_GIT_URL: "{{ url }}"
{%- else %}
  # Set GRADE_GIT_URL, the git URL of grade, in the project's or the group's CI/CD variables.
{%- endif %}
{%- if not wheel %}
  cache:
    key: grade
    paths: [.grade/]
    when: always
{%- endif %}
{%- set package = "python3-venv" if wheel and extension == "rs" else package %}
{%- if package %}
  before_script:
    - apt-get update -qq && apt-get install -y -qq {{ package }}
{%- endif %}
  script:
    - |
{%- if wheel %}
      root="$HOME/.grade"
      python3 -I -m venv "$root"
      "$root/bin/pip" install --quiet --no-index "$GRADE_WHEEL_URL"
{%- else %}
      : "${GRADE_GIT_URL:?is not set. Ask your instructor for the git URL of grade}"
      # GitLab caches only inside the checkout. Nothing that was committed there may run.
      git ls-files -z .grade | xargs -0 -r rm -f
      root="$PWD/.grade"
      (cd "$HOME" && cargo install --locked --root "$root" --git "$GRADE_GIT_URL" grade)
{%- endif %}
      "$root/bin/grade" check --lang {{ lang }} --format junit --output report.xml{% if own_course %} --exercises course{% endif %}
  artifacts:
    when: always
    reports:
      junit: report.xml
