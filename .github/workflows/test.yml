name: Test and release

on:
  push:
  pull_request:
  release:
    types: [published]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo test --locked

  attach:
    if: github.event_name == 'release'
    needs: test
    permissions:
      contents: write
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo install --locked --path . --root built
      - run: |
          archive="hangman-$RUNNER_OS-$RUNNER_ARCH.tar.gz"
          built/bin/hangman licenses > built/bin/NOTICES.txt
          tar -czf "$archive" -C built/bin .
          gh release upload "$GITHUB_REF_NAME" "$archive"
        env:
          GH_TOKEN: ${{ github.token }}
