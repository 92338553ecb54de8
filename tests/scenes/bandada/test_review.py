from game.scenes.bandada.results.review import Review
from tests.scenes.bandada.playing import sit


def test_a_shared_screen_says_that_hints_ignore_bonus_cards_and_so_does_the_review(driver):
    sit(driver, bonus=True)
    driver.click("hint")
    driver.settle()
    assert "ignoring bonus cards" in driver.text
    sit(driver, bonus=True, until=lambda table: table.is_over)
    driver.app.push(Review(driver.app, driver.app.scene.sitting))
    driver.settle()
    assert "Hints ignored bonus cards" in driver.text
