"""The artwork of the sheet of faces. It runs during the build, never in the browser."""
