"""The Embed dialog."""

TITLE = "Embed in a web page"
SHOW = "Show"
ALL_GAMES, THIS_POSITION = "All the games", "This position"
THEME = "Theme"
THEMES = {"": "As on this site", "light": "Light", "dark": "Dark"}
COLOURS = {"accent": "Button colour", "background": "Background"}
PICK = {"accent": "Pick the button colour", "background": "Pick the background"}
NOT_A_COLOUR = "{text} is passed over. A colour is a code such as #c9a227."
BACKGROUND_DECIDES = "With a background, the theme follows it."
WAITS_SWITCH = "Wait for a tap", "Your page loads only a picture until a visitor presses Play."
PREVIEW = "Preview"
CODE = "Paste this where your site takes HTML"
COPY = "Copy"
LINK, COPY_LINK = "Or use a plain link", "Copy link"
IN_WORDPRESS = (
    "In WordPress, paste the link on a line of its own. It then shows the games from the start, "
    "in this site’s own colours."
)
