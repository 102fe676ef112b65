name: Publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      tin:
        description: Also make the files for a tin of this size
        type: choice
        options: [none, a6, a5, a4]
        default: none
      game:
        description: The game in that tin
        type: choice
        options: [kings-gambit, untitled-card-game, kill-the-king]
        default: kings-gambit

permissions:
  contents: read

jobs:
  test:
    # Not the latest, because newer releases rename the package of WebKit's driver.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      # An owner who changes only site.toml, or presses Run workflow, has changed no code.
      - name: Test, if the code has changed
        if: github.event_name != 'workflow_dispatch'
        env:
          BEFORE: ${{ github.event.before || github.event.pull_request.base.sha }}
        run: |
          git diff --quiet "$BEFORE" HEAD -- . ':!site.toml' && exit
          sudo apt-get update -qq
          sudo apt-get install -qq --no-install-recommends webkit2gtk-driver xvfb
          make test

  zip:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - name: Fetch fonts, if site.toml has letters that ours lack
        run: |
          grep -qP '[^\x{0}-\x{52f}\x{2000}-\x{206f}]' site.toml || exit 0
          sudo apt-get update -qq
          sudo apt-get install -qq fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
      - name: Build the site for any host
        run: make site
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: site
      # This fails for an owner who has a host of their own, and no GitHub Pages.
      - id: pages
        if: inputs.tin && inputs.tin != 'none'
        uses: actions/configure-pages@v6
        continue-on-error: true
      - name: Make the files for the tin
        if: inputs.tin && inputs.tin != 'none'
        env:
          GAME: ${{ inputs.game }}
          TIN: ${{ inputs.tin }}
          PAGES_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          url=$(.venv/bin/python -c 'import pathlib, candlebre.tools.config as c; print(c.load(pathlib.Path("site.toml")).url)')
          url=${url:-${PAGES_URL:+$PAGES_URL/}}
          .venv/bin/candlebre print "$GAME" tin.zip --tin "$TIN" --config site.toml --url "$url"
          .venv/bin/python -m zipfile -e tin.zip tin
      - if: inputs.tin && inputs.tin != 'none'
        uses: actions/upload-artifact@v7
        with:
          name: tin
          path: tin

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - id: pages
        uses: actions/configure-pages@v6
      - name: Fetch fonts, if site.toml has letters that ours lack
        run: |
          grep -qP '[^\x{0}-\x{52f}\x{2000}-\x{206f}]' site.toml || exit 0
          sudo apt-get update -qq
          sudo apt-get install -qq fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
      - name: Build the site for GitHub Pages
        run: make site ARGS="--url $SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
