"""The forms beside a jigsaw."""
