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
          - { os: windows-latest, python: "3.13", release: true, program: labyrinth/labyrinth.com, options: --installer }
          # Apple's own processors, then Intel's.
          - { os: macos-latest, python: "3.13", release: true, program: Labyrinth Solitaire.app/Contents/MacOS/labyrinth }
          - { os: macos-15-intel, python: "3.13", release: true, program: Labyrinth Solitaire.app/Contents/MacOS/labyrinth }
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
      - name: Test
        if: runner.os != 'Linux'
        timeout-minutes: 30
        run: |
          python -m pip install -e ".[dev]"
          python -m pytest -n auto -o faulthandler_timeout=300
      - name: Build, and try the commands
        if: runner.os != 'Linux'
        timeout-minutes: 15
        run: |
          python -m build.package ${{ matrix.options }}
          python -m build.smoke commands "dist/${{ matrix.program }}"
      - uses: actions/upload-artifact@v4
        if: matrix.release
        with:
          name: labyrinth-solitaire-${{ runner.os }}-${{ runner.arch }}
          path: dist/labyrinth-solitaire[-_]*
          if-no-files-found: error
