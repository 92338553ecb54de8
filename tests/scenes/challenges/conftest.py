import pytest


@pytest.fixture(autouse=True)
def clipboard(driver, monkeypatch):
    driver.app.change_settings(reduced_motion=True)
    held = [""]
    monkeypatch.setattr("pygame.scrap.put_text", held.append)
    monkeypatch.setattr("pygame.scrap.get_text", lambda: held[-1])
    return held


@pytest.fixture(autouse=True)
def one_deal_round_the_table(monkeypatch):
    monkeypatch.setattr("game.scenes.challenges.round_the_table.new_seed", lambda: 7)
