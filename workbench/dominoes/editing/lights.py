"""The numbers of a grid whose cells are lit."""

from solvers.core.words import listed


class Lights:
    def __init__(self) -> None:
        self.numbers: tuple[int, ...] = ()  # These are the last two numbers asked for.

    def toggle(self, number: int) -> None:
        others = tuple(each for each in self.numbers if each != number)
        self.numbers = others if number in self.numbers else (*others[-1:], number)

    def put_out(self) -> bool:
        """Puts out every light, and says whether any was lit."""
        lit, self.numbers = self.numbers, ()
        return bool(lit)

    @property
    def tip(self) -> str:
        numbers = listed(f"{each}s" for each in self.numbers)
        return f"The {numbers} are lit. Click one, type the number or press Esc to put them out."
