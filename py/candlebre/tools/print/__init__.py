"""The games as PDFs: kits for a home printer, and files for a manufacturer."""
