"""The whole interface, without a browser."""
