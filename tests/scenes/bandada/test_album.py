from dataclasses import replace

from game.rivals.bandada import play_out
from game.rules.bandada import Setup
from game.self_test.sights.migration import end_stop
from game.storage.decks import DeckFile, standard_deck
from game.storage.own_deck import OwnDeck
from game.storage.sitting import HUMAN, Sitting, seated

UNPLAYED = "It has yet to finish a game in your flock."


def finish(driver, deck, name="Player 1"):
    """Gives a bird of the flock, and what the album should say of it."""
    match = play_out(Setup(deck, solo=True), ["greedy"], 1)
    driver.app.profile.finish(Sitting(match, seated((name, "Bo"), (HUMAN,))))
    bird = match.state.table.flocks[0][0]
    lines = [line for event in match.state.table.log for line in getattr(event, "birds", ())]
    points = sum(line.tally.points for line in lines if getattr(line, "bird", None) == bird)
    return bird, f"It has scored {points} points for you in 1 game."


def says(driver, *targets):
    for target in targets:
        driver.click(target)
    return driver.text


def test_each_player_sees_what_a_bird_has_scored_for_them(driver):
    bird, story = finish(driver, standard_deck(), "Ann")
    assert UNPLAYED in says(driver, "Cards", bird.name)
    assert story in says(driver, ("album", 1))
    assert story in says(driver, "All the birds", bird.name)


def test_a_copy_of_our_bird_scores_in_its_own_decks_album(driver):
    deck = standard_deck()
    OwnDeck.new(driver.app.profile, DeckFile("", deck.birds, deck.bonuses))
    bird, story = finish(driver, replace(deck, name="My deck"))
    assert UNPLAYED in says(driver, "Cards", bird.name)
    assert story in says(driver, "My deck", bird.name)


def test_a_players_deck_with_the_name_of_ours_stays_out_of_our_album(driver):
    deck = standard_deck()
    birds = tuple(replace(bird, fact="It is ours.") for bird in deck.birds)
    bird, _ = finish(driver, replace(deck, birds=birds))
    assert driver.app.profile.records.results[0].own_deck == deck.name
    assert UNPLAYED in says(driver, "Cards", bird.name)


def test_a_companion_says_where_it_has_flown(driver):
    end_stop(driver.app, "standard", 1)
    companion = end_stop(driver.app, "standard", 1).match.state.table.flocks[0][0]
    assert "flown with you to: Old Orchard." in says(driver, "Cards", companion.name)
