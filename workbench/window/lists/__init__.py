"""The tab of a collection. A text of several cases opens as one too."""
