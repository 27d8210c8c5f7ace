grade:
  image: rust:1
{%- if url %}
  variables:
    GRADE_GIT_URL: "{{ url }}"
{%- else %}
  # Set GRADE_GIT_URL, the git URL of grade, in the project's or the group's CI/CD variables.
{%- endif %}
  cache:
    key: grade
    paths: [.grade/]
    when: always
  script:
    - |
      : "${GRADE_GIT_URL:?is not set. Ask your instructor for the git URL of grade}"
      # GitLab caches only inside the checkout. Nothing that was committed there may run.
      git ls-files -z .grade | xargs -0 -r rm -f
      root="$PWD/.grade"
      (cd "$HOME" && cargo install --locked --root "$root" --git "$GRADE_GIT_URL" grade)
      "$root/bin/grade" check --lang {{ lang }} --format junit --output report.xml{% if own_course %} --exercises course{% endif %}
  artifacts:
    when: always
    reports:
      junit: report.xml
