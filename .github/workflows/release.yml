# Runs the tests on every change. A tag such as v1.1.0 also makes a draft release, and publishes the image.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      image: node:20-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  packages:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package
      - name: Check that the tag names this version
        run: test "$(build/release/loftwire --version)" = "loftwire ${GITHUB_REF_NAME#v}"
      - run: scripts/package windows
      - uses: mamba-org/setup-micromamba@v2
      - run: for package in c python wasm; do scripts/package "$package"; done
      - name: Gather the packages
        run: |
          mkdir packages
          cp build/release/*.deb build/windows/*-setup.exe build/windows/*.zip packages
          cp build/c/*.zip build/python/*.whl build/wasm/*.tgz build/wasm/range.html packages
          cd packages && sha256sum -- * > ../SHA256SUMS && mv ../SHA256SUMS .
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: packages

  release:
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - name: Build and publish the image
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker build --tag "$image:${GITHUB_REF_NAME#v}" --tag "$image:latest" .
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker push --all-tags "$image"
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --verify-tag --title "Loftwire ${GITHUB_REF_NAME#v}"
