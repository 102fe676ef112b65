"""A game being played: its seats, its turns and the computer's jobs. It knows no screen."""
