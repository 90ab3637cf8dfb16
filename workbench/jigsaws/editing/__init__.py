"""What the mouse and the keys do on a jigsaw's board."""
