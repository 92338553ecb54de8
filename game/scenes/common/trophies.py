"""The art of the three trophies."""

GOLD_CUP, SILVER_CUP, BRONZE_CUP = CUPS = ("trophy", "trophy-silver", "trophy-bronze")

TROPHIES = {"gold": GOLD_CUP, "silver": SILVER_CUP, "bronze": BRONZE_CUP}
"""The trophy of each medal."""
