"""The workshop: a designer's own cards and house rules, and whether they are fair."""
