"""Drawing on a grid of cells: cards, tiles, graphs and their colours."""
