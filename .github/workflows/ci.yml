name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [24, 20]
    # Debian, for its Chromium, Firefox and nginx.
    container: node:${{ matrix.node }}-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      # The checkout belongs to the runner's user, and the package test clones it as root.
      - run: git config --global --add safe.directory '*'
      # Firefox refuses to run as root while HOME belongs to another user, as the runner's /github/home does.
      - run: chown root "$HOME"
      - run: bash .ci/run
