# Every push runs the tests on each system, with the versions that the executables carry.
name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install a virtual screen, a dictionary and fonts
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --no-install-recommends xvfb xauth xdotool openbox \
            x11-xkb-utils libenchant-2-2 hunspell-en-us fontconfig fonts-dejavu-core fonts-wqy-microhei
      - run: python -m pip install --require-hashes -r requirements.lock
      - name: Lint
        if: runner.os == 'Linux'
        run: ruff check && ruff format --check && mypy && lint-imports
      - run: python -m pytest
