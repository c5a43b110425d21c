import shutil
from urllib.parse import urlsplit

from tests.browser.driving import BOTS, DEAL, ONE_ROUND, expect, guest, play, sit
from tests.support.service import kill


def test_an_open_table_goes_back_with_a_restore(visitor, service):
    data, backup, server = service.folder / "data", service.folder / "backup", service.serve()
    page = guest(visitor(base_url=server.url))
    sit(page, bots=BOTS, rules=ONE_ROUND, deals=[DEAL])
    expect(page.locator("#hand .card")).to_have_count(13)
    # Nothing is written but the sweeper's pulse, so this plain copy misses no move.
    shutil.copytree(data, backup)
    play(page, "2C")
    expect(page.locator("#hand .legal").first).to_be_visible()

    kill(server)
    shutil.rmtree(data)
    backup.rename(data)
    service.serve(port=urlsplit(server.url).port)

    expect(page.locator("#hand .card")).to_have_count(13)
    play(page, "2C")
