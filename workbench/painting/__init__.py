"""What every family's painter draws with, on screen and on paper."""
