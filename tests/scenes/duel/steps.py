"""Getting from one of Duel's screens to the next."""


def reach(driver, kind):
    driver.until(lambda: isinstance(driver.app.scene, kind))
    driver.wait(1)
    return driver.app.scene


def start(driver, *choices, seed=11):
    """From the title screen to Go."""
    for target in ("duel", *choices, "seed"):
        driver.click(target)
    driver.type(str(seed))
    driver.click("OK")
    driver.click("Start")
    return go(driver)


def go(driver):
    table = driver.app.scene
    driver.until(lambda: table.racing or table.covered)
    driver.wait()
    return table
