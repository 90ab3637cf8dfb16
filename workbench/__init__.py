"""The Puzzle Workbench application. Its public interface is the command line."""

__version__ = "2.0.0"
__all__ = ["__version__"]
