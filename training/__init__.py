"""Makes the weights in `resources/reading/`. It sees only pictures that it draws itself."""
