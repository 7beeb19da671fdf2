name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Lint, test, bundle and play
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python play.py --test
      - name: Bundle
        if: runner.os != 'Linux'
        shell: bash
        run: |
          python -m pip install --editable ".[dev]"
          python tools/bundle.py
      - uses: actions/upload-artifact@v4
        with:
          name: war-${{ runner.os }}
          path: dist/war-*
