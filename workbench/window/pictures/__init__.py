"""What the window does with a picture that carries no puzzle."""
