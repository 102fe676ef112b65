"""Kill The King!"""
