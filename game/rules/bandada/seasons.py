"""Migration's seasons. Each has one twist, which `wording.twist_text` puts into words."""

from enum import Enum


class Season(Enum):
    SPRING = "spring"
    """A bird also scores as it is drafted, as it does with two players."""
    SUMMER = "summer"
    """The place scores double."""
    AUTUMN = "autumn"
    """Every way in has a gale: weather that changes a whole colour."""
    WINTER = "winter"
    """Nothing scores in the first round."""


SEASONS = tuple(Season)
"""The seasons in the order that a player opens them."""
