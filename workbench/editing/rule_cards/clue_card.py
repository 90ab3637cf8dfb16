"""The one card that stands, in play, for all the clues that are written on the board."""

from collections.abc import Sequence

from solvers.core.checks import Check, Verdict, all_hold, verdict_of
from workbench.desk.desk import AnyDesk
from workbench.editing.check_list import CheckCard
from workbench.widgets.basics import label


class ClueCard(CheckCard):
    keeps_detail_line = True

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.meanings = label(role="muted")
        self.body.addWidget(self.meanings)

    def put(self, checks: Sequence[Check], meanings: Sequence[str]) -> None:
        self.setHidden(not checks)
        if not checks:
            return
        broken = [each for each in checks if each.verdict is Verdict.BROKEN]
        met = sum(each.verdict is Verdict.HOLDS for each in checks)
        detail = f"{len(broken):,} broken" if broken else f"{met:,} of {len(checks):,} met"
        cells = tuple(cell for each in broken or checks for cell in each.cells)
        verdict = verdict_of(broken, all_hold(checks))
        self.show_check(Check("Every clue on the board is met", verdict, detail, cells))
        self.meanings.setText("\n".join(f"{each}." for each in dict.fromkeys(meanings)))
