"""A link as a notebook shows it."""

from base64 import b64encode
from html import escape

from ...locales import LANGUAGES, Text
from .qr import qr_code

_PIXELS_A_MODULE = 5


class LinkText(str):
    """A link as plain text. As a cell's last line, it shows as a link with its QR code."""

    language = LANGUAGES[0]

    def _repr_html_(self) -> str:
        text = f'<code style="word-break:break-all;user-select:all">{escape(self)}</code>'
        if self.startswith("#"):
            return f"<p>{text}</p><p>{self._say('link.no-site')}</p>"
        way = f'<a href="{escape(self)}" target="_blank">{self._say("link.try")}</a>'
        return f"<p>{text}</p><p>{way}</p>{self._picture()}"

    def _picture(self) -> str:
        if not (code := qr_code(self)):
            return f"<p>{self._say('share.no-qr')}</p>"
        size = code["size"]
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}">'
            f'<rect width="{size}" height="{size}" fill="#fff"/>'
            f'<path d="{code["path"]}" shape-rendering="crispEdges"/></svg>'
        )
        # The code is an image, so that it can be copied to a slide.
        source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
        return (
            f'<img src="{source}" width="{size * _PIXELS_A_MODULE}" alt="{self._say("share.qr")}">'
        )

    def _say(self, key: str) -> str:
        return escape(Text(key).say(self.language))
