"""What an open collection holds, as one frozen value, and the edits that give another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from dataclasses import replace as changed
from functools import cached_property
from itertools import count

from msgspec.structs import replace

from solvers.core.cases import Case, Expected, in_words
from solvers.core.document import AnyDocument
from solvers.core.series import Series
from solvers.formats.collection import Collection, Damaged, Member, refuse_too_many
from solvers.titles import title_of, titles_of
from workbench.desk.case_results import Inquiry

_keys = count()


@dataclass(frozen=True)
class Row:
    member: Member
    # Rows with the same puzzle share one, so that renaming or undoing solves nothing again.
    inquiry: Inquiry | None = field(compare=False)  # None if the member is damaged
    case: Case | None = field(default=None, compare=False)  # as it was read from a text
    name: str = field(default="", compare=False)  # what that text's list calls it
    to_play: bool = False  # whether it opens as an example does, with its answers hidden
    key: int = field(default_factory=lambda: next(_keys))  # the same through every edit

    @property
    def document(self) -> AnyDocument | None:
        return None if isinstance(self.member, Damaged) else self.member

    @property
    def reading(self) -> Case | None:
        """How the row was read from a text, for as long as its puzzle is the one that was read."""
        case, document = self.case, self.document
        if case is None or document is None:
            return None
        same = case.document.puzzle is document.puzzle or case.document.puzzle == document.puzzle
        return case if same else None

    @property
    def expected(self) -> Expected | None:
        return self.inquiry.case.expected if self.inquiry else None

    @property
    def title(self) -> str:
        if isinstance(self.member, Damaged):
            return self.member.title.strip() or "Damaged puzzle"
        as_read = self.reading is not None and self.reading.document.title == self.member.title
        return self.name if as_read else title_of(self.member)

    @property
    def identity(self) -> object:
        """What a copy shares with its original."""
        return self.member.title, self.document and self.document.puzzle

    @cached_property
    def saved(self) -> Member:
        """The member as it is saved. A file has no field for an expected answer, so it is noted."""
        if self.document is None or self.expected is None:
            return self.member
        lines = [self.document.notes, f"Expected answer: {in_words(self.expected)}"]
        return replace(self.document, notes="\n".join(filter(None, lines)))

    def holding(self, document: AnyDocument) -> "Row":
        """This row after an edit to its document."""
        row = changed(self, member=document)
        if self.document and self.document.puzzle == document.puzzle:
            return row
        return changed(row, inquiry=Inquiry(row.reading or Case(document, "")))

    def titled(self, title: str) -> "Row":
        if self.document is None or title == self.document.title:
            return self
        return changed(self, member=replace(self.document, title=title))

    def copy(self) -> "Row":
        return changed(self, key=next(_keys))


def rows_of(members: Iterable[Member], to_play: bool = False) -> list[Row]:
    return [
        Row(each, None if isinstance(each, Damaged) else Inquiry(Case(each, "")), to_play=to_play)
        for each in members
    ]


def rows_read(cases: Sequence[Case]) -> list[Row]:
    named = zip(cases, titles_of(cases), strict=True)
    return [Row(case.document, Inquiry(case), case, name) for case, name in named]


@dataclass(frozen=True)
class Contents:
    title: str
    rows: tuple[Row, ...]

    @cached_property
    def collection(self) -> Collection:
        return Collection(self.title, tuple(row.saved for row in self.rows))

    def place(self, key: int) -> int | None:
        return next((place for place, row in enumerate(self.rows) if row.key == key), None)

    def row(self, key: int) -> Row | None:
        place = self.place(key)
        return None if place is None else self.rows[place]

    def with_row(self, new: Row) -> "Contents":
        return self._with(new if row.key == new.key else row for row in self.rows)

    def extended(self, rows: Sequence[Row]) -> "Contents":
        """The contents with more rows at the end. A copy of one that is there is numbered."""
        refuse_too_many(len(self.rows) + len(rows))
        series = Series(row.member.title for row in (*self.rows, *rows))
        present, added = {row.identity for row in self.rows}, []
        for row in rows:
            is_copy = row.identity in present
            added.append(
                row.copy().titled(series.take(row.member.title)) if is_copy else row.copy()
            )
            present.add(row.identity)
        return self._with([*self.rows, *added])

    def duplicated(self, keys: set[int]) -> "Contents":
        """The contents with a numbered copy below each of these rows."""
        refuse_too_many(len(self.rows) + len(keys))
        series, rows = Series(row.member.title for row in self.rows), []
        for row in self.rows:
            rows.append(row)
            if row.key in keys:
                rows.append(row.copy().titled(series.take(row.member.title)))
        return self._with(rows)

    def without(self, keys: set[int]) -> "Contents":
        return self._with(row for row in self.rows if row.key not in keys)

    def moved(self, keys: set[int], gap: int) -> "Contents":
        """The contents with these rows gathered in the gap that has `gap` rows above it."""
        above = [row for row in self.rows[:gap] if row.key not in keys]
        below = [row for row in self.rows[gap:] if row.key not in keys]
        return self._with([*above, *(row for row in self.rows if row.key in keys), *below])

    def _with(self, rows: Iterable[Row]) -> "Contents":
        return Contents(self.title, tuple(rows))
