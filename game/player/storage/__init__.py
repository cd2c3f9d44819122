"""Keeps the player's files: atomically, with a last good copy, and off the thread that draws.

A move waits up to 6 ms for the previous move's write, and not at all once the disk has fallen behind. A
second thread forces the last good copy to the disk.
"""
