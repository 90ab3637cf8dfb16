"""What every family's editor and inspector are built from."""
