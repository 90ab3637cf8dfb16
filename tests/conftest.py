import gc
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, settings

from tests import fonts

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure(config):
    folder = TemporaryDirectory(prefix="puzzle-workbench-fonts-", ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    fonts.hide_other_fonts(Path(folder.name))


def pytest_collection_finish():
    # Thousands of collected tests would otherwise be walked through by every full collection.
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_terminal_summary(terminalreporter):
    if missing := fonts.missing_packages():
        terminalreporter.write_line(
            f"Layouts were not tested in every font. Install {', '.join(missing)}, "
            "or the same fonts from another source."
        )
