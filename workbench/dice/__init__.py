"""The dice painter, editor and inspector."""
