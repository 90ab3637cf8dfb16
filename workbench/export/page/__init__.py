"""The web page on which a reader plays a puzzle. Its script is in `resources/page`."""
