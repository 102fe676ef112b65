"""The interface as pure Python: it runs and is tested without a browser."""
