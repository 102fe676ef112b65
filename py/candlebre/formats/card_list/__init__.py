"""Lists of cards as people keep them: typed, or in a spreadsheet.

`table` divides the text into cells. `columns` guesses what each column holds, from its cells and
from `headings`. `reader` reads each row, with `line` for the cards in one cell. `words` is their
vocabulary. A guess that may be wrong gives a warning, and one that cannot be made waits for the
designer's choice.
"""
