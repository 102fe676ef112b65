"""The templates at the top of the checkout, such as index.html."""

import base64
import hashlib
import re


def fill(template: str, **values: str) -> str:
    """Replace each {{name}}. A value is never searched for names itself."""
    return re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], template)


def policy_hashes(*scripts: str) -> str:
    """What lets these inline scripts past the Content-Security-Policy."""
    digests = (hashlib.sha256(script.encode()).digest() for script in scripts)
    return " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)
