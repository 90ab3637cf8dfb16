"""The base of whatever is saved."""

import msgspec


class Value(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A frozen, saved value. Unknown fields are refused, so that none is silently lost."""
