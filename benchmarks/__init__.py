"""Speed and memory figures. Each `bench_*.py` module has `measure(data)`; see `measuring.py`."""
