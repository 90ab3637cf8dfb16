"""One file for Linux, which installs the program for its user and starts it."""
