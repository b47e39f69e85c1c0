"""Remakes docs/replay.png from the made-up tracker: `make picture`."""

import subprocess
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser import CHROMIUM

ROOT = Path(__file__).parents[2]


def main():
    with TemporaryDirectory() as folder, sync_playwright() as driver:
        file, tracker = Path(folder, "replay.html"), ROOT / "examples/made-up-tracker.jsonl"
        subprocess.run([sys.executable, "-m", "bot.cli", "replay", tracker, "-o", file], check=True)
        browser = driver.chromium.launch(executable_path=CHROMIUM, args=["--disable-lcd-text"])
        page = browser.new_page(viewport={"width": 1160, "height": 1400})
        page.goto(file.as_uri())
        card = page.locator("article:visible").first.bounding_box()
        clip = {"x": 0, "y": 0, "width": 1160, "height": card["y"] + card["height"] + 14}
        picture = Image.open(BytesIO(page.screenshot(clip=clip)))
    picture.quantize().save(ROOT / "docs/replay.png", optimize=True)  # 256 colours keep it small


if __name__ == "__main__":
    main()
