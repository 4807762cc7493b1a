import random

from gofish import Request, View


class MyBot:
    def choose(self, view: View) -> Request:
        # One more makes a book. Can you find a better rule?
        triples = [r for r in view.legal if view.copies(r.rank) == 3]
        return random.choice(triples or view.legal)
