"""The steps that turn SCOWL, WordNet and CMUdict into the tables of `assets/languages/en/words`."""
