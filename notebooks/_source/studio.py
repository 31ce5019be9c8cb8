"""Makes a notebook's still pictures, as PNG in base64.

JupyterLab shows no SVG in a notebook that it has not been told to trust.
"""

import io
from base64 import b64encode
from collections.abc import Iterable
from typing import Any

import numpy as np
from PIL import Image
from playwright.sync_api import Browser, Locator

from bonsai_widget.art.palette import INK, PAPER
from notebooks._source.camera import Camera
from notebooks._source.pictures import drawings
from notebooks._source.source import Source

# The banner above a board's picture, which people would otherwise click.
_STILL = {
    "en": "This is only a picture, until the notebook has run.",
    "zh": "笔记本运行之前，这里只是一张图片。",
}
#: The colours of a notebook's pictures: fewer where there are many, to stay under 500 KB.
_COLOURS = {"3-solo": 32}
_USUAL_COLOURS = 96


class Studio:
    """A page on which one notebook's pictures are laid out and photographed."""

    def __init__(self, browser: Browser, camera: Camera, source: Source) -> None:
        self._page = browser.new_page(viewport={"width": 1000, "height": 900})
        self._camera = camera
        self._language = source.language
        self._colours = _COLOURS.get(source.file.stem, _USUAL_COLOURS)

    def illustration(self, name: str) -> str:
        return self._shoot(drawings(name, self._language))

    def chart(self, spec: dict[str, Any]) -> str:
        return self._shoot([self._camera.svg(spec, width=760)])

    def widget(self, shown: Locator, still: str | None) -> str:
        """A photograph of a widget on a page, or the illustration `still` in its place."""
        if still:
            return self._shoot(drawings(still, self._language), _STILL[self._language])
        photo = b64encode(shown.screenshot(animations="disabled")).decode()
        return self._shoot([f'<img src="data:image/png;base64,{photo}">'], _STILL[self._language])

    def _shoot(self, row: Iterable[str], banner: str = "") -> str:
        style = f"background:{INK};color:{PAPER};font:15px/30px sans-serif;text-align:center"
        self._page.set_content(
            f'<main lang="{self._language}" style="width:fit-content;background:{PAPER}">'
            f'<div style="{style}">{banner}</div>'
            f'<div style="display:flex;align-items:end">{"".join(row)}</div></main>'
        )
        image = Image.open(io.BytesIO(self._page.locator("main").screenshot())).convert("RGB")
        file = io.BytesIO()
        _in_few_colours(image, self._colours).save(file, "png", optimize=True)
        return b64encode(file.getvalue()).decode()

    def close(self) -> None:
        self._page.close()


def _in_few_colours(image: Image.Image, count: int) -> Image.Image:
    """The picture in a few of its own colours. Pillow's methods average, which tints the paper."""
    pixels = np.asarray(image).astype(np.int32) @ [1 << 16, 1 << 8, 1]
    packed, where, uses = np.unique(pixels, return_inverse=True, return_counts=True)
    colours = (packed[:, None] >> [16, 8, 0] & 255).astype(np.float32)
    palette: list[Any] = []
    nearest, error = np.zeros(len(colours), np.uint8), np.full(len(colours), 1e6)
    while len(palette) < count and error.any():
        palette.append(colours[(error * np.sqrt(uses)).argmax()])
        distance = np.square(colours - palette[-1]).sum(axis=1)
        nearest[distance < error] = len(palette) - 1
        error = np.minimum(error, distance)
    result = Image.fromarray(nearest[where].reshape(pixels.shape))
    result.putpalette(np.array(palette, np.uint8).tobytes())
    return result
