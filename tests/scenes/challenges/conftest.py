import pytest


@pytest.fixture(autouse=True)
def clipboard(driver, monkeypatch):
    driver.app.change_settings(reduced_motion=True)
    held = [""]
    monkeypatch.setattr("pygame.scrap.put_text", held.append)
    monkeypatch.setattr("pygame.scrap.get_text", lambda: held[-1])
    return held
