from game.cli.program import _parser
from game.rules.duel import Faces, Handicap, Mode
from game.storage.content.offer import read_offer
from tests.scenes.duel.steps import go, start, start_against_level


def test_two_clicks_start_a_race_between_mouse_and_keyboard(driver):
    driver.click("duel")
    driver.click("Start")
    table = driver.app.scene
    driver.wait(1)
    hidden = driver.text
    driver.press("e", "a", 0, 0)
    go(driver)
    assert [player.seat for player in table.live.players] == ["mouse", "keyboard"]
    assert not table.builders[1].board.earlier
    top = table.builders[0].board.cubes[0].top.upper()
    assert top in driver.text.split(" | ")
    assert top not in hidden.split(" | ")


def test_house_rules_mix_the_modes(driver):
    table = start(driver, "house", more=(("duel_faces", 1), "duel_every_pair"))
    assert table.live.state.setup.mode == Mode(Faces.FIXED, True, True, True)
    assert all(part in driver.text for part in ("Theme: ", "Best: 0 cubes", "Rhymes: +0"))


def test_set_up_swaps_devices_sets_handicaps_and_remembers(driver, launch):
    longer = (("min_length", 0), 1)
    table = start(
        driver, more=(("duel_cards", -1), "Devices", "swap", "Cubes and help", longer, longer)
    )
    setup = table.live.state.setup
    assert [player.seat for player in table.live.players] == ["keyboard", "mouse"]
    assert (setup.handicaps[0].min_length, setup.cards) == (4, 7)
    again = launch()
    again.click("duel")
    assert again.app.scene.choices.new_sitting(11).match.setup == setup


def test_set_up_tells_when_both_devices_work_together(driver):
    for target in ("duel", "More", "Devices"):
        driver.click(target)
    driver.press(*"hello")
    assert "If the touchpad stops" in driver.text
    x, y = driver.find("Move the pointer here")
    for number, letter in enumerate("hello"):
        driver.move((x + number, y))
        driver.key(letter)
        driver.wait()
    assert "Both work at the same time." in driver.text


def test_starting_a_match_keeps_the_one_that_was_left(driver):
    begun = []
    for opponents in ("Two people race", "Practice alone"):
        table = start(driver, opponents)
        driver.press(table.builders[-1].board.cubes[0].top, "escape")
        driver.click("Leave the table")
        begun.insert(0, table.live.sitting.id)
    assert [save.id for save in driver.app.profile.matches.unfinished()] == begun


def test_the_computer_does_not_inherit_the_second_players_handicap(driver):
    for target in (
        "duel",
        "More",
        "Cubes and help",
        (("min_length", 1), -1),
        ("familiar_only", 1),
        ("child", 1),
        "Done",
        "Back",
    ):
        driver.click(target)
    table = start_against_level(driver)
    assert table.live.state.setup.handicaps[1] == Handicap()


def test_a_seed_deals_the_same_themes_here_as_on_the_command_line(driver, tmp_path):
    (tmp_path / "aardvarks.txt").write_text("cat\ndog\n")
    profile = driver.app.profile
    profile.content.add(read_offer(tmp_path / "aardvarks.txt"))
    options = _parser().parse_args(["duel", "--mode", "themed", "--seed", "11"])
    typed = options.sit_down(options, profile).match
    chosen = start(driver, "themed").live.sitting.match
    assert (typed.setup, typed.seed) == (chosen.setup, chosen.seed)
    assert "aardvarks" in typed.setup.themes


def test_one_click_on_child_gives_eight_cubes_and_all_the_help(driver):
    table = start(driver, ("child", 0))
    child, parent = table.live.players
    assert table.live.state.setup.handicaps == (
        Handicap(hand=8, hints=True, forgiven=True),
        Handicap(),
    )
    assert (child.find_letters, child.mark_words, parent.find_letters) == (True, True, False)
    assert (len(table.builders[0].layout.slots), "Hint" in driver.text) == (8, True)


def test_a_hand_follows_a_person_to_either_seat_and_pins_give_both_the_assist(driver):
    for target in ("duel", "More", "Cubes and help", *[(("hand", 0), 1)] * 2, "Done"):
        driver.click(target)
    assert "12 cubes, 2 pinned" in driver.text
    driver.click(("name", 0))
    driver.click("Player 2")
    sitting = driver.app.scene.choices.new_sitting(1)
    assert [each.pins for each in sitting.match.setup.handicaps] == [0, 2]
    assert [player.find_letters for player in sitting.players] == [True, True]
    driver.click("as-rolled")
    assert driver.app.scene.choices.new_sitting(1).match.setup.handicaps == (Handicap(), Handicap())


def test_a_free_choice_of_level_is_under_more_and_starts_with_fresh_words(driver):
    for target in ("duel", "Against the computer"):
        driver.click(target)
    assert ("Pecking Order" in driver.text, "Easy" in driver.text) == (True, False)
    for target in ("More", "Choose the level myself", "Done", ("duel_level", -1), "Start"):
        driver.click(target)
    live = go(driver).live
    assert (live.players[1].level, live.state.setup.fresh_words) == ("expert", True)


def test_two_people_start_without_fresh_words(driver):
    assert not start(driver).live.state.setup.fresh_words
