"""The decks that a teacher can copy from. Each language has its own words for them."""

from gofish.app.storage.own_deck import OwnDeck, Play
from gofish.decks.words import Words, from_link
from gofish.text.catalogue import _, language


def starters() -> list[OwnDeck]:
    # Translators: each word must fit the deck's question, so give it an article if it needs one.
    clothes = _(
        "🧦 socks,👕 T-shirt,👖 jeans,👗 dress,🧥 coat,🧢 cap,🧣 scarf,🧤 gloves,👟 shoes,👢 boots"
    )
    # Translators: do not translate, but choose words with that sound, and their pictures.
    s_words = _(
        "☀️ sun,🧦 sock,🧼 soap,🥪 sandwich,🍲 soup,🥗 salad,🦕 dinosaur,🚌 bus,🏠 house,🐭 mouse"
    )
    tens = ",".join(f"{number}|{10 - number}" for number in range(6))
    the = _("Do you have the _?")
    return [
        _starter("clothes", _("Clothes in pictures"), clothes, the, Play(who="1")),
        _starter("s", _("Words with an s sound"), s_words, the, Play(who="1"), say_first=True),
        _starter("ten", _("Make ten"), tens, usual_sentences()[0], Play()),
    ]


def usual_sentences() -> tuple[str, str, str]:
    return _("Do you have _?"), _("Yes, here you are!"), _("No, go fish!")


def _starter(
    key: str, name: str, rows: str, say: str, play: Play, say_first: bool = False
) -> OwnDeck:
    yes, no = usual_sentences()[1:]
    voices = language(), language()
    words = Words(from_link(rows), voices, say=say, say_yes=yes, say_no=no, say_first=say_first)
    return OwnDeck(f"starter-{key}", name, words, play)
