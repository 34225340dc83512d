"""Holds the game's Java calls to published descriptions of Android's API."""
