name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20.19
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  # The committed bundle, as `uses:` runs it: nothing is installed or built.
  action:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: bindings
        uses: ./
        with:
          provider: upcloudltd/upcloud@5.10.0
          baseline: 5.9.0
          current-version: 14.9.0
          offline: true
          comment: false
      - run: test "$NEXT" = 15.0.0
        env:
          NEXT: ${{ steps.bindings.outputs.next-version }}
