import pytest

from tests.storage.playing import alone


@pytest.fixture
def people(driver):
    driver.click("bandada")
    return driver.app.profile.people


def do(driver, *targets):
    for target in targets:
        driver.click(target)


def enter(driver, name):
    driver.type(name)
    driver.press("return")


def names(people):
    return [person.name for person in people]


def test_somebody_new_types_a_name_picks_a_bird_and_has_the_seat(driver, people):
    do(driver, ("name", 0), "Someone new")
    enter(driver, "Ann")
    do(driver, ("face", "toucan"), "Done")
    assert (people.seated[0].name, people.seated[0].face) == ("Ann", "toucan")
    assert "Ann" in driver.text and "Start" in driver.text


def test_a_known_name_in_another_case_is_that_person(driver, people):
    ann = people.add("Ann")
    do(driver, ("name", 0), "Someone new")
    enter(driver, "ann")
    assert (people.seated[0], len(people.all()), "Start" in driver.text) == (ann, 3, True)


def test_naming_player_1_keeps_what_they_played_and_a_joiner_in_the_name(driver, people):
    driver.app.profile.matches.finish(alone("Player 1"))
    do(driver, ("name", 0), "Give Player 1 a name")
    enter(driver, name := "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627\u200d")
    do(driver, "Done")
    assert driver.app.profile.records.results(people.seated[0].id)[0].names == (name,)


@pytest.mark.parametrize(("answer", "results"), [("Keep them apart", 0), ("Merge them", 1)])
def test_giving_somebody_a_known_name_offers_a_merge(driver, people, answer, results):
    driver.app.profile.matches.finish(alone("Player 1"))
    ann = people.add("Ann")
    do(driver, ("name", 0), "change")
    enter(driver, "ANN")
    do(driver, answer)
    assert driver.app.profile.records.count(ann.id) == results


def test_two_people_are_merged_under_the_real_name(driver, people):
    people.seat(0, people.add("Ann"))
    do(driver, ("name", 0), "change", "merge", "Player 1", "Merge them")
    assert names(people.all()) == ["Player 2", "Ann"]


def test_removing_asks_first_and_enter_alone_keeps_the_person(driver, people):
    people.seat(0, people.add("Ann"))
    do(driver, ("name", 0), "change", "remove")
    driver.press("return")
    assert "Ann" in names(people.all())
    do(driver, "remove", "Remove them")
    assert names(people.all()) == names(people.seated) == ["Player 1", "Player 2"]


def test_a_crowd_is_chosen_from_by_page_and_by_key(driver, people):
    for number in range(12):
        people.add(f"Guest {number}")
    do(driver, ("name", 0), ("page", 1), "Guest 10", ("name", 0))
    driver.press("right", "return")
    assert people.seated[0].name == "Guest 11"
