"""The disk, threads, settings and the display: what any desktop program needs."""
