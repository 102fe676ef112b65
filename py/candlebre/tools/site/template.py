"""The templates at the top of the checkout, such as index.html."""

import base64
import hashlib
import re


def fill(template: str, **values: str) -> str:
    """Replace each {{name}}. A value is never searched for names itself."""
    return re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], template)


def digest(content: bytes) -> str:
    """As a Content-Security-Policy and Subresource Integrity both write it."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def policy_hashes(*scripts: str) -> str:
    """What lets these inline scripts past the Content-Security-Policy."""
    return " ".join(f"'{digest(script.encode())}'" for script in scripts)
