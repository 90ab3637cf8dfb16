"""What a list's results come to: the line below its title, and the columns that apply."""

from collections import Counter
from collections.abc import Sequence

from solvers.core.cases import summary_of
from solvers.core.words import capital, counted
from solvers.uniqueness import Uniqueness
from workbench.desk.contents import Row
from workbench.window.lists.row_model import ANSWER, CHECK, EXPECTED, GRADE, UNIQUE


class Summary:
    def __init__(self, rows: Sequence[Row], answers_hidden: bool) -> None:
        self._hidden, self._count = answers_hidden, len(rows)
        self._noun = "case" if rows and all(row.case for row in rows) else "puzzle"
        asked = [(place, row.inquiry) for place, row in enumerate(rows) if row.inquiry]
        # Each result is read once, since the job's thread may set it meanwhile.
        results = [(place, each.case.expected, each.result) for place, each in asked]
        final = [(place, wanted, each) for place, wanted, each in results if each and each.final]
        self._damaged, self._waiting = len(rows) - len(asked), len(asked) - len(final)
        self._judged = Counter(each.uniqueness for _, _, each in final)
        self._checks = [each.matches for _, wanted, each in final if wanted is not None]
        self.mismatches = [place for place, _, each in final if each.matches is False]
        self.columns = {UNIQUE}
        if any(wanted is not None for _, wanted, _ in results):
            self.columns |= {ANSWER, EXPECTED, CHECK}
        if any(each.answer for _, _, each in final):
            self.columns.add(ANSWER)
        if any(each.grade for _, _, each in final):
            self.columns.add(GRADE)
        if answers_hidden:
            self.columns = set()

    @property
    def words(self) -> str:
        sentences = [f"{counted(self._count, self._noun)}."]
        if self._damaged:
            sentences.append(f"{self._damaged:,} {'is' if self._damaged == 1 else 'are'} damaged.")
        if self._hidden:
            return " ".join([*sentences, "Answers are hidden."])
        if self._checks:
            sentences.append(summary_of(self._checks))
        elif self._judged:
            sentences.append(self._uniqueness())
        if self._waiting:
            sentences.append(f"Working: {self._waiting:,} to go…")
        return " ".join(sentences)

    def _uniqueness(self) -> str:
        if self._judged[Uniqueness.UNIQUE] == self._count > 1:
            return "All are unique."
        parts = [
            f"{self._judged[each]:,} {each.value if each else 'unfinished'}"
            for each in (*Uniqueness, None)
            if self._judged[each]
        ]
        return capital(", ".join(parts)) + "."
