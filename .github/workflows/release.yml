# A tag such as v0.3.0 gives a draft release with a wheel and a plain binary for each platform.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --release --out wheels
      - name: Install the wheel, hunt with it, and take its binary
        run: |
          python3 -m venv installed
          installed/bin/pip install --no-index wheels/*.whl
          test "$(installed/bin/gridiff --version)" = "gridiff ${GITHUB_REF_NAME#v}"
          installed/bin/gridiff hunt delivery examples/solutions/delivery/right.py --cases 200
          mkdir release
          cp wheels/*.whl release/
          tar -czf "release/gridiff-$GITHUB_REF_NAME-$TARGET.tar.gz" LICENSE-APACHE LICENSE-MIT -C installed/bin gridiff
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: release

  draft:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*
        env:
          GH_TOKEN: ${{ github.token }}
