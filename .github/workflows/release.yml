# Builds a wheel for each system and the web page, and attaches them to a draft release. Nothing goes to a registry.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Build
        run: |
          python -m pip install -r .ci/wheel-requirements.txt
          bash .ci/wheel dist
      - name: Install it, and grade a file
        run: |
          python -m pip install --no-index dist/*.whl
          grade submit exercises/ex3/solution.py
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.os }}
          path: dist/*.whl
  site:
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/setup-node@v6
        with:
          node-version: "20"
          package-manager-cache: false
      - name: Build
        env:
          GRADE_RELEASES_URL: ${{ github.server_url }}/${{ github.repository }}/releases
        run: |
          .ci/site dist/site
          cd dist && python3 -m zipfile -c grade-site.zip site
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: dist/grade-site.zip
  draft:
    if: github.ref_type == 'tag'
    needs: [wheel, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "" dist/*.whl dist/grade-site.zip
