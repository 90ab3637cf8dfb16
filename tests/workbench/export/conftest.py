import pytest

from workbench import examples
from workbench.cli import main


@pytest.fixture
def export(qapp, tmp_path):
    def run(name, *arguments, status=0):
        inputs = [
            f"--example={each}" if each in examples.names() else each
            for each in map(str, arguments)
        ]
        assert main(["export", *inputs, "-o", str(tmp_path / name)]) == status
        return tmp_path / name

    return run
