from dataclasses import replace

import pytest

from game.rivals.bandada import play_out
from game.rules.bandada import Setup
from game.scenes.bandada.model.decks import decks_on_offer
from game.self_test.sights.migration import end_stop
from game.storage.deck_writer import deck_text
from game.storage.decks import DeckFile, standard_deck
from game.storage.own_deck import OwnDeck
from game.storage.sitting import HUMAN, Player, Sitting

UNPLAYED = "It has yet to finish a game in your flock."


def finish(driver, deck, name="Player 1"):
    """Gives a bird of the flock, and what the album should say of it."""
    match = play_out(Setup(deck, solo=True), ["greedy"], 1)
    driver.app.profile.matches.finish(Sitting(match, (Player(name, HUMAN),)))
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
    assert story in says(driver, ("name", 0), "Ann")
    assert story in says(driver, "All the birds", bird.name)


def test_a_copy_of_our_bird_scores_in_its_own_decks_album(driver):
    deck = standard_deck()
    own = OwnDeck.new(driver.app.profile, DeckFile("", deck.birds, deck.bonuses))
    bird, story = finish(driver, own.cards.deck())
    assert UNPLAYED in says(driver, "Cards", bird.name)
    assert story in says(driver, "My deck", bird.name)


@pytest.mark.parametrize("has_id", [True, False])
def test_a_deck_keeps_its_album_when_it_is_renamed_and_the_next_copy_has_its_own(driver, has_id):
    profile, cards = (
        driver.app.profile,
        DeckFile("x", standard_deck().birds, standard_deck().bonuses),
    )
    if has_id:
        OwnDeck.new(profile, cards)
    else:
        profile.content.change().write("My deck.toml", deck_text(cards).encode())
    bird, story = finish(driver, decks_on_offer(driver.app)["My deck"])
    OwnDeck.open(profile, "My deck.toml").rename("Owls")
    OwnDeck.new(profile, cards)
    assert story in says(driver, "Cards", "Owls", bird.name)
    assert UNPLAYED in says(driver, "My deck", bird.name)


def test_a_players_deck_with_the_name_of_ours_stays_out_of_our_album(driver):
    deck = standard_deck()
    birds = tuple(replace(bird, fact="It is ours.") for bird in deck.birds)
    bird, _ = finish(driver, replace(deck, birds=birds))
    assert driver.app.profile.records.results()[0].own_deck == deck.name
    assert UNPLAYED in says(driver, "Cards", bird.name)


def test_a_companion_says_where_it_has_flown(driver):
    end_stop(driver.app, "standard", 1)
    companion = end_stop(driver.app, "standard", 1).match.state.table.flocks[0][0]
    assert "flown with you to: Old Orchard." in says(driver, "Cards", companion.name)
