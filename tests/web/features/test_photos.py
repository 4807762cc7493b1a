"""A teacher's photos: taken in, kept, carried by file and backup, and refused."""

import json
from base64 import b64decode

import pytest

from tests.helpers.decks import DRAW, add_photo, camera_file, new_deck

WORDS = "mum\ndad\nRex\nhome"
STORED = """
    const done = arguments[0];
    const opening = indexedDB.open("gofish:photos");
    opening.onsuccess = () => {
        const all = opening.result.transaction("photos").objectStore("photos").getAll();
        all.onsuccess = () => done(all.result);
        opening.result.close();
    };
"""
TOP_AND_FOOT = """
    const image = document.querySelector("#deck .samples .photo");
    const pen = new OffscreenCanvas(1, 2).getContext("2d");
    pen.drawImage(image, 0, 0, 1, 2);
    const [r, , b, , r2, , b2] = pen.getImageData(0, 0, 1, 2).data;
    const colours = [r > b, r2 > b2].map((isRed) => (isRed ? "red" : "blue"));
    return [image.naturalWidth, image.naturalHeight, ...colours];
"""
PASTE_A_PICTURE = """
    const clipboardData = new DataTransfer();
    const bytes = Uint8Array.from(atob(arguments[1]), (each) => each.charCodeAt());
    clipboardData.items.add(new File([bytes], "image.jpg", { type: "image/jpeg" }));
    arguments[0].dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
"""
NO_ROOM = (
    'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }'
)
BLOCKED = 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") }'


def report(page):
    return page.text("dialog[open] .pending")


def with_a_photo(page, folder):
    add_photo(new_deck(page.open(), WORDS), camera_file(page, folder))
    page.find("#deck .samples .photo[src]")
    return page


def downloaded(page, folder, name):
    return page.until(lambda: next(folder.glob(name), None))


def test_a_photo_is_upright_small_and_bare_and_goes_once_nothing_uses_it(page, tmp_path):
    with_a_photo(page, tmp_path)
    page.until(lambda: page.run("return document.querySelector('#deck .samples .photo').complete"))
    assert page.run(TOP_AND_FOOT) == [450, 600, "red", "blue"]
    (address,) = page.run_async(STORED)
    assert not [each for each in (b"Exif", b"GPS") if each in b64decode(address.split(",")[1])]
    assert "base64" not in page.run("return JSON.stringify(localStorage)")

    page.run(PASTE_A_PICTURE, page.find("#face-2-0"), page.run(DRAW, 40, 30))
    page.find("[data-row='2'] .photo[src]")
    page.press("delete-row")
    page.until(lambda: len(page.run_async(STORED)) == 1)
    page.press("undo")
    page.until(lambda: len(page.run_async(STORED)) == 2)
    page.press("delete_deck")
    page.click("#question [data-action=confirm]")
    page.until(lambda: page.run_async(STORED) == [])


def test_a_file_and_a_backup_carry_photos_and_a_face_without_its_photo_shows_its_word(
    page, origin, downloads
):
    with_a_photo(page, downloads).press("export-deck")
    deck = downloaded(page, downloads, "go-fish-deck.json")
    photos = list(json.loads(deck.read_text())["photos"].values())
    assert photos == page.run_async(STORED)
    page.press("close")
    page.open_sheet("backup")
    page.press("backup")
    backup = downloaded(page, downloads, "go-fish-backup.json")

    page.clear_storage(origin)
    page.open().open_sheet("backup")
    page.upload("restore", backup)
    page.click("#question [data-action=confirm]")
    page.open_sheet("decks")
    page.click("dialog [data-own-deck]")
    assert page.find("#deck .samples .photo[src]").get_attribute("src") == photos[0]

    page.run_async("indexedDB.deleteDatabase('gofish:photos').onsuccess = arguments[0]")
    page.reload().open_sheet("decks")
    page.click("dialog [data-own-deck]")
    page.click('dialog [name="deck:captions-0"]')
    assert page.find("#deck .samples .stand-in").text == "mum"
    page.upload("deck_file", deck)
    page.find("#deck .samples .photo[src]")


def test_what_is_no_photo_is_named_and_changes_nothing(page, tmp_path):
    before = with_a_photo(page, tmp_path).stored("decks"), page.run_async(STORED)
    deck = {"format": "gofish-deck", "version": 1, "rows": []}
    files = {
        "notes.txt": (b"mum", "is not a picture"),
        "iphone.heic": (b"\0\0\0\x18ftypheic", "cannot read that picture"),
        "huge.jpg": (bytes(25_000_001), "limit of 25 MB"),
        "wide.svg": (
            b'<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>',
            "110 megapixels",
        ),
    }
    for name, (contents, message) in files.items():
        (tmp_path / name).write_bytes(contents)
        add_photo(page, tmp_path / name)
        page.until(lambda message=message: message in report(page))
    (file := tmp_path / "deck.json").write_text(
        json.dumps(deck | {"photos": {f"photo-{0:016}": "data:image/svg+xml,<svg/>"}})
    )
    page.upload("deck_file", file)
    page.until(lambda: "A photo in that file is damaged" in report(page))
    assert (page.stored("decks"), page.run_async(STORED)) == before


@pytest.mark.parametrize(("fault", "message"), [(NO_ROOM, "no room"), (BLOCKED, "does not let")])
def test_storage_that_will_not_take_a_photo_is_named_and_the_deck_stays(
    page, tmp_path, fault, message
):
    page.before_load(fault)
    before = new_deck(page.open(), WORDS).stored("decks")
    add_photo(page, camera_file(page, tmp_path, 40, 30))
    page.until(lambda: message in report(page))
    assert page.stored("decks") == before
