"""Lists of cards as people keep them: typed, or in a spreadsheet."""
