"""Cards, decks and hands, which every card game is built on."""
