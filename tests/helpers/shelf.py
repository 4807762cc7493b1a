"""Lists to make decks of, and what the editor's dialog shows of them."""

TYPED = '1. gato\tcat\n2. 3+4\t7\n3. قطة\t猫\n4. <b>"&\t{0}\n5. a, b|c\t%s\n6. 🐟\tthe end.\n'
ROWS = [
    ["gato", "cat"],
    ["3+4", "7"],
    ["قطة", "猫"],
    ['<b>"&', "{0}"],
    ["a, b|c", "%s"],
    ["🐟", "the end."],
]
CLOTHES = "sock\ndress\ncoat\nscarf\nxyzzy"
PHOTO, OTHER_PHOTO = f"photo-{1:016}", f"photo-{2:016}"


def sheet(tab):
    return tab.screen["sheet"]


def grid(tab):
    return [
        [cell["emoji"] + cell["word"] for cell in row]
        for row in sheet(tab)["rows"][: sheet(tab)["filled"]]
    ]


def titles(tab):
    return [each["title"] for each in tab.sheet("decks")["own"]]


def at(tab, kind, row, text="", column=0):
    return tab.send(kind, row=row, column=column, text=text)


def photos_kept(tab):
    return tab.effects("keep_photos")[-1]["photos"]
