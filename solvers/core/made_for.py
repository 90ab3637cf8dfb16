"""What an author's words about a solution were written for, so that they cannot outlive it."""

from typing import Annotated

from msgspec import Meta

from solvers.core.values import Value

_Digest = Annotated[str, Meta(max_length=64)]


class MadeFor(Value, frozen=True):
    """Digests of a puzzle and of its answer. The words hold while either is still the same."""

    puzzle: _Digest
    answer: _Digest = ""  # empty if it was not known
    question: _Digest = ""  # for a key: its `{answer}` stays true while this digest is unchanged
