"""What can be measured of a group."""

from typing import Literal

# "number" may not begin with 0; "digits" is the same number with leading zeros allowed.
MeasureName = Literal["sum", "product", "number", "digits", "pips"]
