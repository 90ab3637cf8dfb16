"""Marks faces with a question mark, and keeps the question's card in step with them."""

from msgspec.structs import replace

from solvers.dice.editing import face_edits
from solvers.dice.editing.edits import for_rules, revise
from solvers.dice.model import (
    FACE_NAMES,
    QUERY,
    DiceDocument,
    DicePuzzle,
    FaceRegion,
    Rule,
    spot_of,
)
from solvers.rules.cards.goals import Question, ValueQuestion
from solvers.rules.edits import validate_count
from solvers.rules.groups import Groups, Site
from solvers.rules.in_force import regions_in

_ONE = "Which number is on the face with the question mark?"
_COLOUR = "Which colour is on the face with the question mark?"
_SEVERAL = "What do the faces with a question mark add up to?"
_USUAL = (_ONE, _COLOUR, _SEVERAL, "")
_MARKED = Groups(regions=(QUERY,))


def marked(puzzle: DicePuzzle) -> tuple[Site, ...]:
    return next((region.sites for region in puzzle.regions if region.name == QUERY), ())


def region_of(name: str, sites: tuple[Site, ...]) -> FaceRegion:
    return FaceRegion(name, tuple((*spot_of(site), FACE_NAMES[site[0]]) for site in sites))


def question_about(faces: int, coloured: bool = False) -> ValueQuestion:
    return ValueQuestion(
        _MARKED, "sum", wording=_SEVERAL if faces > 1 else _COLOUR if coloured else _ONE
    )


def mark(document: DiceDocument, site: Site) -> DiceDocument:
    """Asks about this face too. Colours have no total, so there it takes the mark from another.

    The loose dice would hide the mark, and are lifted. Any other question is switched off.
    """
    document = face_edits.set_given(for_rules(replace(document, arrangement=())), site, None)
    others = () if document.puzzle.colours else marked(document.puzzle)
    return _asking(document, tuple(dict.fromkeys((*others, site))))


def has_own_wording(puzzle: DicePuzzle) -> bool:
    return any(_is_about_marks(rule) and rule.wording not in _USUAL for rule in puzzle.rules)


def _is_about_marks(rule: Rule) -> bool:
    return isinstance(rule, ValueQuestion) and rule.groups == _MARKED


def unmark(document: DiceDocument, site: Site) -> DiceDocument:
    """Takes the mark off a face, if it has one. With the last mark goes its question."""
    sites = marked(document.puzzle)
    return _asking(document, tuple(s for s in sites if s != site)) if site in sites else document


def _asking(document: DiceDocument, sites: tuple[Site, ...]) -> DiceDocument:
    puzzle = document.puzzle
    regions = [region_of(QUERY, sites) if each.name == QUERY else each for each in puzzle.regions]
    regions += [] if any(each.name == QUERY for each in regions) else [region_of(QUERY, sites)]
    usual, rules = question_about(len(sites), bool(puzzle.colours)), list[Rule]()
    for rule in puzzle.rules:
        if _is_about_marks(rule):
            # An author's own wording is never lost, even with the last mark.
            own = rule.wording not in _USUAL
            rules += [replace(rule, on=bool(sites))] if own else [usual] if sites else []
        elif isinstance(rule, Question) and sites and QUERY not in regions_in(rule):
            rules.append(replace(rule, on=False))
        else:
            rules.append(rule)
    if sites and not any(isinstance(rule, Question) and rule.on for rule in rules):
        rules.append(usual)
    validate_count(len(rules))
    kept = tuple(each for each in regions if sites or each.name != QUERY)
    return revise(document, regions=kept, rules=tuple(rules))
