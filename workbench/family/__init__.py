"""What a family provides to the application, and how each part is found."""
