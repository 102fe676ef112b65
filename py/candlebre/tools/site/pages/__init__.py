"""The pages that are built with the site, so that they work before Python starts."""
