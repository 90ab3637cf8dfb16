name: Tests and bundles

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The tests of layout were written for DejaVu.
      - if: runner.os == 'Windows'
        run: choco install dejavufonts --yes --no-progress
      - if: runner.os == 'macOS'
        run: brew install --cask font-dejavu
      - name: Test, as root so that missing system packages are installed
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" python dev.py test
      - name: Test
        if: runner.os != 'Linux'
        run: python dev.py test

  bundle:
    if: github.ref_type == 'tag'
    strategy:
      fail-fast: false
      matrix:
        system: [windows, linux]
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:12
      # The Linux check mounts folders into a root of its own.
      options: --privileged --init
    steps:
      - name: Install what fetches and starts the build
        run: apt-get update && apt-get install --yes ca-certificates git python3-venv
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Refuse a tag that is not the program's version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import workbench; print(workbench.__version__)')"
      - run: python3 dev.py bundle ${{ matrix.system }} --check
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  release:
    needs: [test, bundle]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Draft a release with both bundles
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "Puzzle Workbench $GITHUB_REF_NAME" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
