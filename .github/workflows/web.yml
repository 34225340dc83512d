# Tests the site, and publishes it from main once the repository has named its address.
name: Web

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask web test
        env:
          CHROMIUM: /usr/bin/google-chrome
      - run: cargo xtask web
        env:
          LIANLIANKAN_SITE: ${{ vars.LIANLIANKAN_SITE }}
          LIANLIANKAN_ANDROID_CERT_SHA256: ${{ vars.LIANLIANKAN_ANDROID_CERT_SHA256 }}
          APPLE_DEVELOPMENT_TEAM: ${{ vars.APPLE_DEVELOPMENT_TEAM }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web
          # For .well-known.
          include-hidden-files: true

  pages:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main' && vars.LIANLIANKAN_SITE
    needs: site
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: deploy
