"""King's Gambit"""
