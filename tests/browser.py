"""What the tests of pages share."""

import shutil

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
# The least contrast of any text with what is behind it, as WCAG defines it.
LEAST_CONTRAST = """() => {
  const light = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(c => c / 255)
    .map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
    .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
  const behind = (it, colour = getComputedStyle(it).backgroundColor) =>
    colour.endsWith(", 0)") ? behind(it.parentElement) : colour;
  return Math.min(...[...document.querySelectorAll("main *")].map(it => {
    const ratio = light(getComputedStyle(it).color) / light(behind(it));
    return Math.max(ratio, 1 / ratio);
  }));
}"""
