"""Pictures as a page can hold them: upright, small, and with nothing but the picture in them."""

import base64
import io
import re
import warnings
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final
from xml.etree import ElementTree

from rollick.core.errors import BadInput

if TYPE_CHECKING:
    from PIL import Image

# Pixels along the longer side, for about 200 to the inch on a poster.
CENTRE: Final = 2400
PHOTO: Final = 640

MAX_PICTURE_BYTES: Final = 20 * 2**20
_MAX_SVG_BYTES: Final = 2**20  # it cannot be shrunk
_MAX_PIXELS: Final = 40_000_000  # to decode. A JPEG is decoded at a fraction of its size.
_MAX_PNG_PIXEL_BYTES: Final = 0.5  # past this it is a photograph, and better as a JPEG
_FORMATS: Final = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
_SVG: Final = "{http://www.w3.org/2000/svg}"
_ACTIVE: Final = {"script", "foreignobject", "iframe", "handler", "set", "animate"}

# Its warnings are of sizes that are refused here, and of flaws in a camera's notes.
warnings.filterwarnings("ignore", module=r"PIL\.")


@dataclass(frozen=True)
class Picture:
    media_type: str
    content: bytes

    @property
    def encoded(self) -> str:
        return base64.b64encode(self.content).decode()


def read_picture(content: bytes, source: str, side: int, most_pixels: int = _MAX_PIXELS) -> Picture:
    """At most `side` pixels each way. Raises BadInput, which names it as `source`."""
    if content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        return _drawing(content, source)
    from PIL import Image, UnidentifiedImageError  # megabytes that few servers have a use for

    too_big = BadInput(f"{source} is too big: it has too many pixels. Save a smaller copy.")
    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as image:
            image.draft(None, (side, side))
            if image.width * image.height > most_pixels:
                raise too_big
            return _shrunk(image, side)
    except Image.DecompressionBombError:
        raise too_big from None
    except UnidentifiedImageError:
        raise _no_image(content, source) from None
    except BadInput:
        raise
    except Exception:  # a decoder may raise anything at a damaged file
        raise BadInput(f"{source} is a damaged image, and cannot be read. Save it again.") from None


def _no_image(content: bytes, source: str) -> BadInput:
    if content[4:8] == b"ftyp" and content[8:12] in (b"heic", b"heix", b"mif1", b"avif"):
        return BadInput(f"{source} is a HEIC or AVIF image. Export it as a JPEG, and use that.")
    return BadInput(f"{source} is not an image. Use a JPEG, PNG, WebP, GIF or SVG picture.")


def _shrunk(image: "Image.Image", side: int) -> Picture:
    """Only pixels and their colours are copied, so where a photo was taken stays private."""
    from PIL import ImageOps

    drawn = image.format in ("PNG", "GIF")
    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA") else None
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I;16"):
        image = image.convert("I").point(lambda level: level / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((side, side))
    image.info.clear()
    clear = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    if clear or drawn:
        image.save(file := io.BytesIO(), "PNG", icc_profile=profile, compress_level=3)
        if file.tell() <= _MAX_PNG_PIXEL_BYTES * side * side:
            return Picture("image/png", file.getvalue())
    if clear:
        image.save(file := io.BytesIO(), "WEBP", quality=85, icc_profile=profile or b"")
        return Picture("image/webp", file.getvalue())
    image.convert("RGB").save(file := io.BytesIO(), "JPEG", quality=85, icc_profile=profile)
    return Picture("image/jpeg", file.getvalue())


def _drawing(content: bytes, source: str) -> Picture:
    """A browser runs nothing in an SVG that it shows as an image, but it may be opened alone."""
    if len(content) > _MAX_SVG_BYTES:
        raise BadInput(f"{source} is too big: an SVG image may be 1 MB. Save it as a PNG.")
    try:
        root = ElementTree.fromstring(content)
        if root.tag != f"{_SVG}svg":
            raise _no_image(content, source)
        for element in list(root.iter()):
            element[:] = [child for child in element if _local(child.tag) not in _ACTIVE]
            element.attrib = {k: v for k, v in element.attrib.items() if _is_inert(_local(k), v)}
        size = [re.fullmatch(r"([\d.]+)(px)?", root.get(key, "")) for key in ("width", "height")]
        if size[0] and size[1]:  # without a viewBox it would not scale
            root.attrib.setdefault("viewBox", f"0 0 {size[0][1]} {size[1][1]}")
        cleaned = ElementTree.tostring(root)
    except (ElementTree.ParseError, RecursionError, LookupError, ValueError):
        raise _no_image(content, source) from None
    if len(cleaned) > _MAX_SVG_BYTES:
        raise BadInput(f"{source} is too big as an SVG image. Save it as a PNG.")
    return Picture("image/svg+xml", cleaned)


def _local(name: str) -> str:
    return name.rpartition("}")[2].lower()


def _is_inert(attribute: str, value: str) -> bool:
    if attribute in ("href", "src"):
        return value.startswith(("#", "data:image/png", "data:image/jpeg"))
    return not attribute.startswith("on")
