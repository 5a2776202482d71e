"""A channel as a phone shows it, drawn by SimCord in the system's Chromium."""

import os
import shutil
import sys
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

WIDTH = 390
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_FLAGS = ["--disable-background-networking", "--disable-component-update", "--no-pings"]


def find_chromium():
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _NAMES
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    sys.exit(f"Found no {' or '.join(names)}. Install Chromium, or set CHROMIUM to its path.")


@asynccontextmanager
async def chromium():
    path = find_chromium()
    async with async_playwright() as playwright:
        # Containers allow no sandbox, and it opens nothing but SimCord's page.
        browser = await playwright.chromium.launch(
            executable_path=path, args=_FLAGS, chromium_sandbox=False
        )
        try:
            yield browser
        finally:
            await browser.close()


class _Lent:
    """The one browser for all pictures, which SimCord would close after the first."""

    def __init__(self, browser):
        self.version, self.new_context = browser.version, browser.new_context

    async def close(self):
        pass


async def draw(browser, env, shot, path):
    async with env.preview(
        shot.viewer.channel,
        viewers=[shot.viewer.member],
        layout="channel",
        width=WIDTH,
        height=shot.height,
        locale="de",
    ) as preview:
        # SimCord has no setting for this, and would ask for a browser of Playwright's own.
        preview._capture_manager._browser = _Lent(browser)
        form = shot.form and shot.form.result
        await preview.screenshot(path, target=form, mode="viewport")
