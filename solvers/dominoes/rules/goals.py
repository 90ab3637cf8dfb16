"""What is asked of the solutions: an objective to meet, or a question to answer."""

from typing import Literal

from solvers.dominoes.rules.base import GroupRule
from solvers.dominoes.rules.measures import MeasureName


class Objective(GroupRule, frozen=True, tag="objective"):
    measure: MeasureName
    goal: Literal["smallest", "largest"]


class DominoQuestion(GroupRule, frozen=True, tag="which_dominoes"):
    pass


class ValueQuestion(GroupRule, frozen=True, tag="what_value"):
    measure: MeasureName
