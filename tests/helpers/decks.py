"""What the page's tests do in the editor of a deck."""

import struct
from base64 import b64decode

PASTE = "arguments[0].focus(); document.execCommand('insertText', false, arguments[1])"
# Red on the left and blue on the right.
DRAW = """
    const [width, height] = arguments;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d");
    Object.assign(pen, { fillStyle: "red" }).fillRect(0, 0, width / 2, height);
    Object.assign(pen, { fillStyle: "blue" }).fillRect(width / 2, 0, width, height);
    return canvas.toDataURL("image/jpeg").split(",")[1];
"""


def new_deck(page, text):
    page.open_sheet("decks")
    page.press("new-deck")
    page.run(PASTE, page.find("textarea[data-paste]"), text)
    page.find("#deck .samples")
    return page


def camera_file(page, folder, width=1600, height=1200):
    """As a phone saves it: on its side, with a note to turn it clockwise, and a place."""
    pixels = b64decode(page.run(DRAW, width, height))
    turned = struct.pack(">IH HHIHH I", 8, 1, 0x112, 3, 1, 6, 0, 0)
    exif = b"Exif\0\0MM\0*" + turned + b"GPS 52.52N 13.40E"
    file = folder / "photo.jpg"
    file.write_bytes(
        pixels[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + pixels[2:]
    )
    return file


def add_photo(page, file):
    page.all("input[type=file][data-photo]")[0].send_keys(str(file))
