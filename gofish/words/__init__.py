"""Every sentence that a person reads, chosen from facts. Only this package uses the catalogue.

A sentence is whole: it has named placeholders for names, cards and numbers, and is never
put together from fragments, because other languages order and inflect them differently.
"""
