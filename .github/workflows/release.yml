# A tag such as v0.1.0 is checked, built for each system, and drafted as a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default --no-self-update
      - run: git config --global --add safe.directory '*'
      # For KataGo, which the tests compare the network's engine with.
      - uses: mamba-org/setup-micromamba@v2
      # The public records are not in the repository, and with CI set their tests refuse to skip.
      - run: env -u CI scripts/test
      - run: scripts/check-dependencies
      - run: scripts/check-install

  build:
    strategy:
      matrix:
        include:
          # A binary needs the glibc that it was built on, or a newer one. The container has 2.35.
          - { runner: ubuntu-24.04, name: linux-x86_64, container: "buildpack-deps:jammy" }
          - { runner: ubuntu-24.04-arm, name: linux-arm64, container: "buildpack-deps:jammy" }
          - { runner: macos-latest, name: macos-arm64 }
          - { runner: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      PACKAGE: dango-${{ github.ref_name }}-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - name: Install rustup in the container
        if: matrix.container
        run: |
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo install --locked --path . --root installed
      - name: Try the binary and pack it
        run: |
          mkdir "$PACKAGE" archives
          cp installed/bin/dango* README*.md LICENSE-* "$PACKAGE"
          test "$("$PACKAGE/dango" --version)" = "dango ${GITHUB_REF_NAME#v}"
          "$PACKAGE/dango" network --folder "$PACKAGE"
          "$PACKAGE/dango" match bot:level=3 random --games 2
          { "$PACKAGE/dango" licenses; node scripts/notices.js; } > "$PACKAGE/NOTICES.txt"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archives/$PACKAGE.zip" "$PACKAGE"
          else
            tar -czf "archives/$PACKAGE.tar.gz" "$PACKAGE"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: archives/*

  publish:
    needs: [check, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum dango-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" dango-* SHA256SUMS --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
