"""Cut-outs laid out on sheets, for the printed kits and for printing from the page."""
