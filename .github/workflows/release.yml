name: Release

# A run by hand builds and tests everything, and publishes nothing unless it is on a tag.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, macos-26-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: cargo test --locked
      - name: Build and test the command, the C library and the wheel
        run: PYTHON=python bash .ci/release dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist

  javascript:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - name: Build the package, and test it in Node.js and in browsers
        run: |
          bash .ci/web
          mkdir dist
          npm pack --ignore-scripts --pack-destination dist ./crates/paixing-js
      - uses: actions/upload-artifact@v7
        with:
          name: javascript
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: [native, javascript]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
