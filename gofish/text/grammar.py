"""Gender and case, which English can do without and a translation adds for itself.

A translation may end in marks: `reinas @f`, `Könige @m @dat=Königen`. A sentence that takes it in
can then agree with it, as in `{cards:f=las|los} {cards}`, or ask for a form, as in `{cards:dat}`.
"""

from collections.abc import Mapping

MARK = " @"


class Phrase(str):
    marks: Mapping[str, str] = {}

    @classmethod
    def of(cls, text: str, marks: Mapping[str, str]) -> "Phrase":
        phrase = cls(text)
        phrase.marks = marks
        return phrase

    @classmethod
    def read(cls, translation: str) -> "Phrase":
        text, *marks = translation.split(MARK)
        return cls.of(text, {name: form for name, _, form in (m.partition("=") for m in marks)})

    def format(self, *_: object, **fields: object) -> "Phrase":
        """What has no marks, such as a person's name, takes the last choice and its own form."""
        fields = {
            k: each if isinstance(each, Phrase) else Phrase(each) for k, each in fields.items()
        }
        marks = {name: form.format(**fields) for name, form in self.marks.items()}
        return Phrase.of(super().format(**fields), marks)

    def __format__(self, wanted: str) -> str:
        *choices, otherwise = wanted.split("|")
        if not choices:
            return self.marks.get(wanted) or str(self)
        for choice in choices:
            mark, _, text = choice.partition("=")
            if mark in self.marks:
                return text
        return otherwise
