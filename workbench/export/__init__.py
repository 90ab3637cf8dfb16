"""Pictures, worksheets and animations, through the same painters as the screen."""
