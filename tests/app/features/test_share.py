"""The link that shares a deal."""

from urllib.parse import parse_qsl, urlsplit

from tools.local_storage import Storage
from tools.tab import Tab


def test_a_shared_link_gives_the_same_deal_and_rules():
    tab = Tab().choose(rules="full", players=3, ranks=9, turn_to_asked="on", first=2)
    parameters = dict(parse_qsl(urlsplit(tab.sheet("share")["link"]).query))
    friend = Tab(Tab(Storage()).choose(lucky_draw="off").storage, **parameters)
    assert friend.inside.saved.game.record() == tab.inside.saved.game.record()
