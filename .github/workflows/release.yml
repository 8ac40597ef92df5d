name: Release

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  # Each program waits only for the tests on its own system.
  # It needs nothing installed: no glibc on Linux, and no Visual C++ runtime on Windows.
  program:
    permissions:
      contents: write
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux, os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { name: mac, os: macos-latest, target: universal-apple-darwin }
          - { name: windows, os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: cargo test --locked
      - if: matrix.name == 'linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - run: cat LICENSE-MIT crates/lists/data/licenses/* THIRD-PARTY-LICENSES.txt > NOTICES.txt
        shell: bash
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: hangman
          target: ${{ matrix.target }}
          archive: hangman-${{ matrix.name }}
          include: NOTICES.txt
          build-tool: cargo
          locked: true
          token: ${{ github.token }}

  single-file:
    permissions:
      contents: write
      pages: read
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # Without a published site the file works too, but makes no links.
      - uses: actions/configure-pages@v6
        id: pages
        continue-on-error: true
      - run: rustup update stable
      - run: cargo test --locked
      - run: scripts/build-site
        env:
          HANGMAN_SITE: ${{ steps.pages.outputs.base_url && format('{0}/', steps.pages.outputs.base_url) }}
      - run: gh release upload "$GITHUB_REF_NAME" target/site/hangman.html
        env:
          GH_TOKEN: ${{ github.token }}
