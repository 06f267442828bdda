# Runs .ci/run on every change. What passes on main is published on GitHub Pages, and what passes under a tag such as
# v0.2.0 becomes a release. In the repository's settings, set Pages to deploy from Actions.
name: Checks

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: rust:1.95-bookworm
      # Browsers need more shared memory than a container has by default.
      options: --shm-size 2g
    env:
      # Firefox won't run as root in another user's home.
      HOME: /root
      STORMBOOK_CACHE: /root/.cache/stormbook
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ${{ env.STORMBOOK_CACHE }}
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/tools.sh', 'scripts/install-*') }}
      - run: .ci/run
      # The very files that were tested are the ones that are published.
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist
          include-hidden-files: true

  pages:
    needs: check
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    needs: check
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: dist
      - run: scripts/release-notes "$GITHUB_REF_NAME" >notes.md
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md dist/stormbook.html dist/stormbook-*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
