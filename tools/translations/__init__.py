"""The translations of the screens: extracting, checking and compiling them."""
