"""Live play between two devices, through a relay. docs/live-protocol.md describes it."""
