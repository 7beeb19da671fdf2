name: Test, build and play

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # A bundle runs only where glibc is as new as the one that its Python was compiled for, so it is
    # built on Debian 12, which is older than the runner.
    container: python:3.13-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - name: Lint, test, build and play
        run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/war-*

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-26, macos-26-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Test
        run: python play.py --test
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Build
        run: |
          python -m pip install --editable ".[bundle]"
          python tools/bundle.py
      - name: Install and play
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName /S -Wait
          python .ci/battles.py "$env:LOCALAPPDATA\Programs\War\War.exe"
      - name: Open the disk image and play
        if: runner.os == 'macOS'
        run: |
          # hdiutil fails at random on GitHub's Macs, so it gets five tries.
          attach() { sleep "$1" && hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/War"; }
          attach 0 || attach 10 || attach 20 || attach 30 || attach 40
          python .ci/battles.py "$RUNNER_TEMP/War/War.app/Contents/MacOS/War"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/war-*

  release:
    if: github.ref_type == 'tag'
    needs: [linux, others]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the builds, if their version is the tag's
        run: |
          # If no build has the tag's version, ls fails the job before a release is made.
          ls "war-${TAG#v}"-*
          gh release view "$TAG" || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" "war-${TAG#v}"-* --clobber
