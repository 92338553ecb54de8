"""Getting from one of Duel's screens to the next."""


def reach(driver, kind):
    driver.until(lambda: isinstance(driver.app.scene, kind))
    driver.wait(1)
    return driver.app.scene


def start(driver, *choices, more=(), seed=11):
    """From the title screen to Go. `more` are the choices to make under More."""
    for target in ("duel", *choices):
        driver.click(target)
    for target in ("More",) * ("Done" not in driver.text) + (*more, "The match", "seed"):
        driver.click(target)
    driver.type(str(seed))
    driver.click("OK")
    driver.click("Done")
    driver.click("Start")
    return go(driver)


def go(driver):
    table = driver.app.scene
    driver.until(lambda: table.racing or table.covered)
    driver.wait()
    return table


def start_against_level(driver, *choices, **options):
    """The free choice of level is switched on under More."""
    driver.app.remember(duel_free_level=True)
    return start(driver, "Against the computer", *choices, **options)


def make_child(driver, seat=0, hand=8):
    help_ = ("duel_find_letters", "duel_mark_words", "duel_hints", "duel_forgiven")
    person = driver.app.seated[seat].id
    driver.app.profile.people.remember(person, duel_hand=hand, **dict.fromkeys(help_, True))
