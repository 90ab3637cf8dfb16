"""The installer for Windows, built on Linux and checked under Wine."""
