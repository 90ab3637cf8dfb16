"""One sweep of the cells, in one order.

A state is the cells covered ahead, the pieces used, and the residual of each tally. The states
of a layer are kept in columns: words of bits for cells and pieces, and an index for each tally.
"""

from collections import defaultdict
from collections.abc import Generator, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Generic, TypeAlias

import numpy as np

from solvers.core.bits import bits
from solvers.core.document import Placement
from solvers.rules.running import Pending, Residual
from solvers.search.cover_options import NoSweep
from solvers.search.sweep.inputs import Event
from solvers.search.sweep.merging import alike
from solvers.search.sweep.paths import Array, CellSteps
from solvers.search.sweep.plan import Plan

# With these a sweep stays under about 600 MB.
MOST_IN_LAYER = 36_000_000  # steps, times the numbers that each holds while it is merged
MOST_STEPS = 16_000_000  # in all the layers
_BATCH = 400_000  # pairs of a state and a move that are tried at once
_LEARNT = 25  # table entries worked out between two chances to pause for the window
_SPARSE = 6  # pairs tried for each that fits
_WORTH_TRAPS = 2000  # states in a layer, from which it pays to look for traps
_WORD = 36  # bits: a word and the rank of a state fit in 63
_UNKNOWN, _DEAD = -2, -1

BitColumn: TypeAlias = tuple[str, int]
Column: TypeAlias = BitColumn | Pending

# By word: the bits to look at, and what they must not be.
_Traps: TypeAlias = dict[BitColumn, list[tuple[int, int]]]

_Test: TypeAlias = tuple[Array, Array, Array]
_NAMED: BitColumn = ("names", 0)  # how many of the plan's names have appeared


@dataclass
class _Field:
    """Where the used copies of one piece are counted."""

    word: BitColumn
    unit: int
    mask: int
    full: int
    needed: bool


@dataclass
class _Moves(Generic[Placement]):
    """The moves at one cell. The first is to pass it by, because it is covered."""

    placements: list[Placement | None] = field(default_factory=lambda: [None])
    # By word: a move fits if `word & mask` is at most its limit, and then adds to the word.
    tests: dict[BitColumn, _Test] = field(default_factory=dict)
    events: dict[Pending, tuple[list[Event], Array]] = field(default_factory=dict)
    naming: Array | None = None  # the names that must have appeared before, and that have after


class Run(Generic[Placement]):
    def __init__(self, plan: Plan[Placement], order: Sequence[int]) -> None:
        self._plan, self._order = plan, order
        self.layers: list[CellSteps[Placement]] = []
        self.effort = 0.0  # about a microsecond each, but the same on every run
        self.steps = 0
        self._size = 1
        self._pace = 0.0  # the effort of the latest layers
        self._columns: dict[Column, Array] = {}  # one that is missing is 0 throughout
        self._residuals: dict[Pending, list[Residual]] = {}
        self._bits: dict[int, tuple[BitColumn, int]] = {}
        self._slots = list(range(len(order)))[::-1]  # those free for cells, lowest last
        self._fields: dict[Hashable, _Field] = {}
        self._passed: set[int] = set()
        self._begun = 0.0
        self.work = self._work()

    @property
    def outlook(self) -> float:
        """A guess at the effort of the whole sweep."""
        pace = max(self._pace, self.effort - self._begun)
        return self.effort + pace * (len(self._order) - len(self.layers)) / 2

    @property
    def ends(self) -> list[tuple[int, ...]]:
        """When the work is done: the kept values of each last state."""
        kept = self._plan.kept
        rows, column = self._residuals.get(kept, [kept]), self._column(kept)
        return [row.parts for index in column.tolist() if isinstance(row := rows[index], Pending)]

    def _work(self) -> Generator[None, None, None]:
        plan, inputs = self._plan, self._plan.inputs
        turn = {cell: index for index, cell in enumerate(self._order)}
        starting: list[list[int]] = [[] for _ in turn]
        for place, cells in enumerate(inputs.covers):
            if plan.options[place]:
                starting[min(map(turn.__getitem__, cells))].append(place)
        on: list[list[Pending]] = [[] for _ in turn]
        closing: list[list[Pending]] = [[] for _ in turn]
        for tally in (*plan.tallies, plan.kept):
            cells = list(bits(tally.cells))
            for cell in cells:
                on[cell].append(tally)
            if tally is not plan.kept:
                closing[max(map(turn.__getitem__, cells))].append(tally)
        spent = self._count_pieces(starting)
        for index, cell in enumerate(self._order):
            if not self._size:
                return
            self._begun = self.effort
            word, bit = self._bit(cell)
            covered = (self._column(word) & bit).all()
            moves = self._moves([] if covered else starting[index], on)
            yield from self._take(cell, moves, closing[index], spent[index])
            self._pace = max(self.effort - self._begun, self._pace / 2)
            self._begun = self.effort
            yield

    def _count_pieces(self, starting: list[list[int]]) -> list[list[_Field]]:
        """Gives each piece a field. Returns, for each cell, the fields that no later cell uses."""
        cover_options, options = self._plan.inputs.cover_options, self._plan.options
        last: dict[Hashable, int] = {}
        for index, places in enumerate(starting):
            for place in places:
                pieces = cover_options.places[place].pieces
                last.update(dict.fromkeys(map(pieces.__getitem__, options[place]), index))
        if not cover_options.needed <= last.keys():
            self._size = 0
        room = sum(map(bool, starting))
        spent: list[list[_Field]] = [[] for _ in starting]
        word = shift = 0
        for piece, index in last.items():
            copies = cover_options.stock[piece]
            if copies >= room and piece not in cover_options.needed:
                continue
            if shift + copies.bit_length() > _WORD:
                word, shift = word + 1, 0
            mask = (1 << copies.bit_length()) - 1
            self._fields[piece] = _Field(
                ("pieces", word),
                1 << shift,
                mask << shift,
                copies << shift,
                piece in cover_options.needed,
            )
            spent[index].append(self._fields[piece])
            shift += copies.bit_length()
        return spent

    def _bit(self, cell: int) -> tuple[BitColumn, int]:
        if cell not in self._bits:
            word, shift = divmod(self._slots.pop(), _WORD)
            self._bits[cell] = ("cells", word), 1 << shift
        return self._bits[cell]

    def _moves(self, places: list[int], on: list[list[Pending]]) -> _Moves[Placement]:
        plan, inputs = self._plan, self._plan.inputs
        moves = _Moves[Placement]()
        size = 1 + sum(len(plan.options[place]) for place in places)
        tests: defaultdict[BitColumn, list[list[int]]] = defaultdict(
            lambda: [[0] * size for _ in range(3)]
        )
        told: defaultdict[Pending, list[Event]] = defaultdict(lambda: [()] * size)
        for place in places:
            options, first = plan.options[place], len(moves.placements)
            span, laid = slice(first, first + len(options)), inputs.cover_options.places[place]
            moves.placements += map(laid.placements.__getitem__, options)
            for word, bit in map(self._bit, inputs.covers[place]):
                mask, _, adds = tests[word]
                mask[span] = adds[span] = [mask[first] | bit] * len(options)
            for move, option in enumerate(options, first):
                if counter := self._fields.get(laid.pieces[option]):
                    mask, limit, adds = tests[counter.word]
                    mask[move], adds[move] = counter.mask, counter.unit
                    limit[move] = counter.full - counter.unit
            for tally in dict.fromkeys(t for each in inputs.covers[place] for t in on[each]):
                told[tally][span] = map(inputs.events(tally, place).__getitem__, options)
        for word, rows in tests.items():
            mask_of, limit_of, add_of = np.array(rows, np.int64)
            moves.tests[word] = mask_of, limit_of, add_of
        for tally, events in told.items():
            kinds = dict(zip(dict.fromkeys(events), count()))
            moves.events[tally] = list(kinds), np.array([kinds[each] for each in events])
        if plan.names:
            shown = (
                inputs.cover_options.places[at].shown[each]
                for at in places
                for each in plan.options[at]
            )
            moves.naming = np.array([(0, 0), *map(plan.naming, shown)]).T
        self.effort += 100 + size * (0.5 + 0.3 * len(told))
        return moves

    def _take(
        self, cell: int, moves: _Moves[Placement], closing: list[Pending], spent: list[_Field]
    ) -> Iterator[None]:
        """Makes the next layer."""
        own_word, own_bit = self._bits.pop(cell)
        self._slots.append(own_word[1] * _WORD + own_bit.bit_length() - 1)
        tables = {
            tally: _Table(self._plan, self._residuals.get(tally, [tally]), *events)
            for tally, events in moves.events.items()
        }
        needed: list[Column] = [own_word, *moves.tests, *tables]
        if self._plan.names:
            needed.append(_NAMED)
        self._columns |= {key: self._column(key) for key in needed}
        sources, chosen, size = [], [], 0
        traps = self._traps(cell, moves)
        rows = max(_BATCH // len(moves.placements), 1)
        rows *= _SPARSE if self._plan.inputs.has_large_pieces else 1
        most_steps = MOST_STEPS * (1 if self._plan.tallies else 2)  # Residuals take the rest.
        for first in range(0, self._size, rows):
            source, move = self._fitting(
                moves, slice(first, first + rows), own_word, own_bit, traps
            )
            for tally, table in tables.items():
                pairs = table.pairs(self._columns[tally][source], move)
                for learnt in table.learn(pairs):
                    self.effort += learnt
                    yield
                lives = np.flatnonzero(table.after[pairs] != _DEAD)
                source, move = source[lives], move[lives]
                self.effort += 25 + 0.02 * len(pairs)
            for counter in (each for each in spent if each.needed):
                used = self._word_after(counter.word, moves, source, move) & counter.mask
                lives = np.flatnonzero(used == counter.full)
                source, move = source[lives], move[lives]
            sources.append(source.astype(np.int32))
            chosen.append(move.astype(np.int32))
            size += len(move)
            if size * (len(self._columns) + 8) > MOST_IN_LAYER or self.steps + size > most_steps:
                raise NoSweep
            yield
        source, move = np.concatenate(sources), np.concatenate(chosen)
        forgotten = defaultdict(int, {own_word: own_bit})
        for counter in spent:
            forgotten[counter.word] |= counter.mask
        columns: dict[Column, Array] = {}
        for key, column in self._columns.items():
            if not isinstance(key, Pending):
                columns[key] = self._word_after(key, moves, source, move) & ~forgotten[key]
            elif key in closing:
                self._residuals.pop(key, None)
            elif key in tables:
                columns[key] = tables[key].after[tables[key].pairs(column[source], move)]
                self._residuals[key] = list(tables[key].residuals)
            else:
                columns[key] = column[source]
            self.effort += 5 + 0.015 * size
            yield
        firsts, target = alike(list(columns.values()), size)
        self._columns = {key: column[firsts] for key, column in columns.items()}
        self._size, self.steps = len(firsts), self.steps + size
        self.layers.append(CellSteps(source, move, target, self._size, moves.placements))
        self.effort += 60 + 0.06 * size

    def _fitting(
        self, moves: _Moves[Placement], batch: slice, own: BitColumn, own_bit: int, traps: _Traps
    ) -> tuple[Array, Array]:
        """Each state of the batch with each move that it has room and pieces for."""
        covered = self._columns[own][batch] & own_bit != 0
        free, passed = (np.nonzero(each)[0] + batch.start for each in (~covered, covered))
        if not len(free):
            return passed, np.zeros_like(passed)
        tests = list(moves.tests.items())
        if self._plan.inputs.has_large_pieces:
            source, move = self._with_room(moves, free, traps)
            tests = [each for each in tests if each[0][0] != "cells"]
        else:
            source, move = self._all_pairs(moves, free, tests)
        self.effort += 0.01 * len(move) * (1 + len(tests))
        for word, (mask, limit, _) in tests:
            lives = np.flatnonzero(self._columns[word][source] & mask[move] <= limit[move])
            source, move = source[lives], move[lives]
        if not len(passed):
            return source, move
        order = (source := np.concatenate([passed, source])).argsort(kind="stable")
        return source[order], np.concatenate([np.zeros_like(passed), move])[order]

    def _all_pairs(
        self, moves: _Moves[Placement], free: Array, tests: list[tuple[BitColumn, _Test]]
    ) -> tuple[Array, Array]:
        """The pairs that pass some of the tests, which are taken off the list."""
        fits = np.ones((len(free), len(moves.placements) - 1), bool)
        # Test all pairs at once while many still fit, and after that only those that do.
        while tests and np.count_nonzero(fits) * _SPARSE > fits.size:
            word, (mask, limit, _) = tests.pop(0)
            fits &= self._columns[word][free, None] & mask[1:] <= limit[1:]
            self.effort += 0.003 * fits.size
        if moves.naming is not None:
            fits &= self._columns[_NAMED][free, None] >= moves.naming[0][1:]
        pairs = np.flatnonzero(fits)
        row = pairs // max(fits.shape[1], 1)
        return free[row], pairs - row * fits.shape[1] + 1

    def _with_room(
        self, moves: _Moves[Placement], free: Array, traps: _Traps
    ) -> tuple[Array, Array]:
        """The pairs whose piece has room. States that cover the same cells are judged as one."""
        tests = [each for each in moves.tests.items() if each[0][0] == "cells"]
        new = np.zeros(len(free), bool)
        new[0] = True
        for word, _ in tests:
            column = self._columns[word][free]
            new[1:] |= column[1:] != column[:-1]
        heads = free[new]
        head, move = self._all_pairs(moves, heads, tests)
        for word, (mask, limit, _) in tests:
            lives = np.flatnonzero(self._columns[word][head] & mask[move] <= limit[move])
            head, move = head[lives], move[lives]
        for word, patterns in traps.items():
            after, dead = self._word_after(word, moves, head, move), np.zeros(len(move), bool)
            for seen, shut in patterns:
                dead |= after & seen == shut
            head, move = head[~dead], move[~dead]
        # Each state takes the moves of its head, which stand together.
        firsts = np.append(head.searchsorted(heads), len(head))
        kind = new.cumsum() - 1
        ways = np.diff(firsts)[kind]
        ends = ways.cumsum()
        places = np.arange(ends[-1]) + (firsts[kind] - ends + ways).repeat(ways)
        self.effort += 30 + 0.02 * len(free) + 0.01 * len(places)
        return free.repeat(ways), move[places]

    def _traps(self, cell: int, moves: _Moves[Placement]) -> _Traps:
        """Bit patterns of a free cell that is shut in. Large pieces leave one in most states."""
        self._passed.add(cell)
        traps: _Traps = defaultdict(list)
        if self._size >= _WORTH_TRAPS and self._plan.inputs.has_large_pieces:
            for each, (word, bit) in self._bits.items():
                ahead = [c for c in self._plan.inputs.beside[each] or () if c not in self._passed]
                there = [self._bits.get(other, (None, 0)) for other in ahead]
                lonely = self._plan.inputs.beside[each] is not None
                if lonely and word in moves.tests and all(own == word for own, _ in there):
                    shut = sum(other for _, other in there)
                    traps[word].append((shut | bit, shut))
        return traps

    def _column(self, key: Column) -> Array:
        if key in self._columns:
            return self._columns[key]
        return np.zeros(self._size, np.int32 if isinstance(key, Pending) else np.int64)

    def _word_after(
        self, word: BitColumn, moves: _Moves[Placement], source: Array, move: Array
    ) -> Array:
        before: Array = self._column(word)[source]
        if word == _NAMED and moves.naming is not None:
            return np.asarray(np.maximum(before, moves.naming[1][move]))
        return before + moves.tests[word][2][move] if word in moves.tests else before


class _Table:
    """What each event makes of each residual of one tally, worked out when first needed."""

    def __init__(
        self, plan: Plan[Placement], before: list[Residual], events: list[Event], of_move: Array
    ) -> None:
        if len(before) * len(events) > MOST_IN_LAYER // 4:
            raise NoSweep
        self._plan, self._before, self._events, self._of_move = plan, before, events, of_move
        self.after = np.full(len(before) * len(events), _UNKNOWN, np.int32)
        self.residuals: dict[Residual, int] = {}

    def pairs(self, residual: Array, move: Array) -> Array:
        pairs: Array = residual * len(self._events) + self._of_move[move]
        return pairs

    def learn(self, pairs: Array) -> Iterator[float]:
        """Works out the entries that these pairs need, yielding the effort of each small step."""
        needed = np.zeros(len(self.after), bool)
        needed[pairs] = True
        missing = np.flatnonzero(needed & (self.after == _UNKNOWN))
        after, residuals, work = self._plan.after, self.residuals, self._plan.inputs.residuals
        for first in range(0, len(missing), _LEARNT):
            some, terms, found = missing[first : first + _LEARNT], work.terms, []
            for pair in some.tolist():
                before, event = divmod(pair, len(self._events))
                residual = after(self._before[before], self._events[event])
                found.append(
                    _DEAD if residual == 0 else residuals.setdefault(residual, len(residuals))
                )
            self.after[some] = found
            yield len(some) + work.terms - terms
