"""The web app manifest. The page writes its own from this, for its language and its game."""

from typing import TypedDict

from tools.site.labels import labels

ICON_SIZES = (192, 512)


class AppIcon(TypedDict):
    src: str
    sizes: str
    purpose: str


class Manifest(TypedDict):
    display: str
    background_color: str
    theme_color: str
    icons: list[AppIcon]


MANIFEST = Manifest(
    display="standalone",
    background_color="#63cdd3",
    theme_color="#147d8f",
    icons=[
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in ICON_SIZES
    ],
)


def plain_manifest() -> dict[str, object]:
    """For the site's own file, which names no game."""
    english = labels()
    named = {"name": english["title"], "description": english["description"]}
    return {**named, "start_url": "./", **MANIFEST}
