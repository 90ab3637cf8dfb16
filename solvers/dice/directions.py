"""Says how to turn a die, by the moves of the inspector's card: its net, Spin and Spin back."""

from solvers.core.words import capital
from solvers.dice.letters import Names
from solvers.dice.model import TOP, DicePuzzle, Die, Lie
from solvers.dice.tipping import brought_up, spun

# The net labels every face but its top.
_NET_LABELS = ("", "below", "S", "N", "E", "W")
_SPINS = ("", "Spin", "Spin twice", "Spin back")


def turning_words(puzzle: DicePuzzle, wrong: Die, right: Die) -> str:
    names, look, now = Names(puzzle), puzzle.look(right), puzzle.look(wrong)
    die, lying = names.die(wrong.at), names.lying(look, right.which)
    for face in range(6):
        turn = brought_up(wrong.turn, face)
        for spin in _SPINS:
            if puzzle.look(Lie(turn, wrong.which).at(wrong.at)) == look:
                chosen = f"the face by “{_NET_LABELS[face]}”"
                if now.count(now[face]) == 1:
                    chosen = names.value(now[face])
                clicks = [] if face == TOP else [f"click {chosen} on its net"]
                clicks += [f"click {spin}"] if spin else []
                return f"{capital(die)} needs {lying}. Select it, and {' and then '.join(clicks)}."
            turn = spun(turn)
    if puzzle.dice:
        return f"Take off {die}, and lay die {right.which + 1} there with {lying}."
    return f"{capital(die)} is of the wrong hand. Click Switch hand, and turn it to have {lying}."
