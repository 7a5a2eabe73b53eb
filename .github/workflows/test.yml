name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      # The script installs with micromamba whatever the runner lacks.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /home/runner/.local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/dsh-atelier
            ~/.cargo/registry
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/harness/**', 'scripts/env.sh') }}
      - run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk bubblewrap
      - run: scripts/test
