"""The window's commands for opening, saving, recovering and exporting."""
