"""A picture as input. With no window in which to check the reading, a doubt is an error."""

from solvers.core.cases import Case
from solvers.core.control import Control
from solvers.core.errors import PuzzleError
from solvers.core.words import counted
from workbench.cli.status import complain
from workbench.pictures import decoding, reader

_MOST_NAMED = 20


def read_picture(name: str, data: bytes, accept_doubts: bool) -> Case:
    transcript = reader.transcribe(reader.prepared(decoding.decode(data)), Control())
    if doubts := transcript.doubts:
        named = [transcript.sentence(doubt) for doubt in doubts[:_MOST_NAMED]]
        if more := len(doubts) - len(named):
            named.append(f"And {more:,} more.")
        report = f"It seems to be {transcript.summary}, with {counted(len(doubts), 'doubt')}."
        report = " ".join([report, *named])
        if not accept_doubts:
            raise PuzzleError(
                f"{report} Open it in the window to correct it, or add --accept-doubts."
            )
        complain(f"{name}: {report}")
    return transcript.case()
