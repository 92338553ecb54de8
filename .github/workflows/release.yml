# A tag such as v1.0.0 builds the three programs, tests each on its own system, and drafts a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux-and-windows:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # Debian 12, for its Wine 8.
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install Wine and a virtual screen
        run: |
          apt-get update -qq
          apt-get install -qq --no-install-recommends binutils wine wine64 xvfb xauth libenchant-2-2
      - name: Build
        run: |
          python -m tools.build_executable linux windows
          tar -C dist -czf dist/birds-and-bananas-linux.tar.gz birds-and-bananas
      - run: xvfb-run -a dist/birds-and-bananas self-test
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/*.tar.gz # An archive, because a download loses the right to be run.
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/*.exe

  test-on-windows:
    needs: linux-and-windows
    runs-on: windows-latest
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - name: Run the self-test
        run: |
          trap 'cat report.txt' EXIT
          ./birds-and-bananas.exe self-test --report report.txt
          grep -q 'All is well' report.txt
          grep -q 'Enchant: suggestions work' report.txt

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    continue-on-error: true # It has never been run, so it must not hold up the other two.
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: python -m tools.build_executable macos
      - name: Run the self-test, and pack the app
        run: |
          "dist/Birds & Bananas.app/Contents/MacOS/birds-and-bananas" self-test
          ditto -c -k --keepParent "dist/Birds & Bananas.app" dist/birds-and-bananas-macos.zip
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/*.zip

  release:
    needs: [test-on-windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes birds-and-bananas*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
