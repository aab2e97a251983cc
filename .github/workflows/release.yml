# A tag such as v1.2.0 runs the tests on each system and drafts a release with their packages.
# Started by hand, it does all but the draft.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  windows:
    runs-on: windows-2025
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo test --locked --no-fail-fast
      - run: cargo build --release --locked --no-default-features
      - run: target/release/deruijter.exe simulate --players 4 --matches 100
      - uses: actions/upload-artifact@v6
        with:
          name: windows-program
          path: target/release/deruijter.exe
          if-no-files-found: error

  # The Windows packages are made here too, with the NSIS that CI tries under Wine.
  linux:
    needs: windows
    runs-on: ubuntu-24.04
    # Debian 12, because the binary needs a C library as new as the one it was built with.
    container: rust:1.95.0-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$PWD"
      - name: The tag is the crate's version
        if: github.ref_type == 'tag'
        run: grep -F "version = \"${GITHUB_REF_NAME#v}\"" <(sed '/^\[dependencies\]/q' Cargo.toml)
      - run: apt-get update && apt-get install -y --no-install-recommends dpkg-dev help2man jq librsvg2-bin nsis zip
      - run: cargo test --locked --no-fail-fast
      - run: packaging/linux/deb && packaging/linux/archive
      - run: target/release/deruijter simulate --players 4 --matches 100
      - uses: actions/download-artifact@v7
        with:
          name: windows-program
          path: target
      - run: packaging/windows/installer target/deruijter.exe && packaging/windows/zip target/deruijter.exe
      - uses: actions/upload-artifact@v6
        with:
          name: packages-linux-and-windows
          path: target/dist/*
          if-no-files-found: error

  windows-installer:
    needs: linux
    runs-on: windows-2025
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages-linux-and-windows
      - name: Install, and run what was installed
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item *-setup.exe).FullName /S
          & "$env:LOCALAPPDATA\Programs\De Ruijter\deruijter.exe" simulate --players 4 --matches 100 | Out-Null

  macos:
    runs-on: macos-26
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update --target x86_64-apple-darwin
      - run: cargo test --locked --no-fail-fast
      - name: One program for Apple silicon and Intel
        run: |
          cargo build --release --locked --no-default-features --target aarch64-apple-darwin --target x86_64-apple-darwin
          lipo -create -output target/deruijter target/*-apple-darwin/release/deruijter
      - name: Make the disk image, and run what is on it
        run: |
          dmg=$(packaging/macos/dmg target/deruijter)
          hdiutil attach -readonly -nobrowse -mountpoint "$RUNNER_TEMP/disk" "$dmg"
          "$RUNNER_TEMP/disk/De Ruijter.app/Contents/MacOS/deruijter" simulate --players 4 --matches 100
      - uses: actions/upload-artifact@v6
        with:
          name: packages-macos
          path: target/dist/*.dmg
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [windows-installer, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: packages-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- deruijter* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag \
            --title "De Ruijter ${GITHUB_REF_NAME#v}" deruijter* SHA256SUMS
