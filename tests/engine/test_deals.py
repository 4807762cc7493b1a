"""Deal numbers are a promise: these decks may never change."""

import pytest

from gofish import Game
from gofish.engine.shuffle import Random

FROZEN = {
    (0, 13): "QH 10C 3C JC 4H 7C QC 3D 4S AC 3H 2H 9H 2S KH 10H 8H AD 8C 2C 7H 2D JH 6H 5D 9D"
    " 6C 4D 10D KC 3S 6S JD 5C 7S 6D AH 7D 10S QD QS 5S KD 8S KS AS 9C JS 5H 8D 4C 9S",
    (42, 13): "2H 8C 4C 10S JC AC 7H 7D 6H 2C QH 10C 7S JH 8S 5D 4H JS 5H 4D 5S AD 9D 2S 5C 9C"
    " KS KC 8D 4S 9S KD AS QC QD JD 6C 7C QS 10H 8H 2D KH 6D 6S 3S AH 9H 10D 3C 3H 3D",
    (2**32 - 1, 13): "8S 4H 9D JD 3D JS 8D 3S AH 3H 2S 8H KD 7D QD 9H 5C 5D 4S 4D 6S KS AC JH 2H"
    " 6C 3C AD 6D 7S JC 10C KH 2D 5H QS 10H 10S AS QC 9C QH 2C 7C KC 9S 5S 7H 6H 10D 4C 8C",
    (42, 6): "6C 3C 5D AC 2S 5H 5C 6S 3S 2H 2C 4C 6D 4S 4H 2D 5S AD AS 3H 3D 6H AH 4D",
}


@pytest.mark.parametrize(("seed", "ranks"), FROZEN)
def test_a_deal_number_names_one_deck(seed, ranks):
    for rules, players in (("classic", 2), ("pairs", 3)):
        game = Game(rules, players, seed=seed, house={"ranks": ranks})
        assert game.record()["deck"] == FROZEN[seed, ranks].split()


def test_the_generator_is_splitmix64():
    chance = Random(0)
    assert [chance.bits(), chance.bits()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]
