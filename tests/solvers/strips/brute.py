"""The oracle: tries each number against each tiling, and shares no code with the search."""

from functools import cache
from itertools import product

FONT = {
    "0": "XXX X.X X.X X.X XXX",
    "1": "..X ..X ..X ..X ..X",
    "2": "XXX ..X XXX X.. XXX",
    "3": "XXX ..X XXX ..X XXX",
    "4": "X.X X.X XXX ..X ..X",
    "5": "XXX X.. XXX ..X XXX",
    "6": "XXX X.. XXX X.X XXX",
    "7": "XXX ..X ..X ..X ..X",
    "8": "XXX X.X XXX X.X XXX",
    "9": "XXX X.X XXX ..X XXX",
}


def picture(number):
    return tuple(".".join(FONT[digit].split()[row] for digit in str(number)) for row in range(5))


@cache
def tilings(width):
    """Found by covering the first free cell, with no assumption about blocks."""

    def cover(free):
        if not free:
            yield ()
            return
        row, column = min(free, key=lambda cell: cell[::-1])
        for down, right in ((1, 0), (0, 1)):
            cells = tuple((row + down * i, column + right * i) for i in range(5))
            if free.issuperset(cells):
                yield from ((cells, *rest) for rest in cover(free.difference(cells)))

    return list(cover(frozenset(product(range(5), range(width)))))


def either_way(line):
    return min(line, line[::-1])


def cut(rows, tiling):
    return ["".join(rows[row][column] for row, column in cells) for cells in tiling]


def layouts(strips, rows, pins=()):
    """The tilings that show the rows. A pin is its squares and their cells, in reading order."""
    wanted = sorted(map(either_way, strips))
    present = set(wanted)

    lines = {}

    def line(cells):
        if cells not in lines:
            lines[cells] = either_way("".join([rows[row][column] for row, column in cells]))
        return lines[cells]

    return [
        tiling
        for tiling in tilings(len(strips))
        if all(line(cells) in present for cells in tiling)
        and sorted(map(line, tiling)) == wanted
        and all(cells in tiling and cut(rows, [cells]) == [squares] for squares, cells in pins)
    ]


def candidates(strips):
    """Every number of the right length, largest first."""
    digits = (len(strips) + 1) // 4
    return range(10**digits - 1, 10 ** (digits - 1) - 1 if digits > 1 else -1, -1)


def numbers(strips, pins=()):
    return (number for number in candidates(strips) if layouts(strips, picture(number), pins))


def largest(strips):
    return next(numbers(strips), -1)


def fewest_recoloured(strips, rows):
    """Over every tiling and every way to deal the strips to its places."""

    def distance(strip, line):
        return min(sum(a != b for a, b in zip(s, line, strict=True)) for s in (strip, strip[::-1]))

    def deal(lines):
        costs = {0: 0}
        for line in lines:
            distances = [distance(strip, line) for strip in strips]
            after = {}
            for used, cost in costs.items():
                for index, more in enumerate(distances):
                    if not used >> index & 1:
                        key = used | 1 << index
                        after[key] = min(after.get(key, 999), cost + more)
            costs = after
        return min(costs.values())

    return min(deal(cut(rows, tiling)) for tiling in tilings(len(strips)))
