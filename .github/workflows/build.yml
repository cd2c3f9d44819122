name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.os }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs a C library as new as its builder's, so the release comes from Debian 12.
          - { os: ubuntu-24.04, container: "python:3.11-bookworm", python: "3.11", release: true }
          - { os: ubuntu-latest, python: "3.13", release: false }
          - { os: windows-latest, python: "3.13", release: true, program: labyrinth.com, options: --installer }
          - { os: macos-latest, python: "3.13", release: true, program: labyrinth }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          # The check of a git install clones this checkout.
          fetch-depth: 0
      - name: Let the container's user clone the checkout
        if: matrix.container
        run: git config --system --add safe.directory '*'
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - name: Test, lint, build and play
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Test, build and try the commands
        if: runner.os != 'Linux'
        run: |
          python -m pip install -e ".[dev]"
          python -m pytest -n auto
          python -m build.package ${{ matrix.options }}
          python -m build.smoke commands dist/labyrinth/${{ matrix.program }}
      - uses: actions/upload-artifact@v4
        if: matrix.release
        with:
          name: labyrinth-solitaire-${{ runner.os }}
          path: dist/labyrinth-solitaire[-_]*
          if-no-files-found: error
