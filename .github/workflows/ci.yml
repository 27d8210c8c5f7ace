name: ci
on: [push, pull_request, workflow_dispatch]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  # Debian, because Ubuntu has Chromium only as a snap.
  linux:
    strategy:
      fail-fast: false
      matrix:
        script: [run, release]
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          # The courses of earlier releases are taken from the history.
          fetch-depth: 0
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - run: |
          git config --global --add safe.directory '*'
          .ci/${{ matrix.script }}
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: cargo test --no-fail-fast
