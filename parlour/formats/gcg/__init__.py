"""GCG: Scrabble games to and from Quackle, Macondo, MAGPIE and Woogles."""
