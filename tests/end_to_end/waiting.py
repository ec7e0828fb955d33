"""Waiting for something to happen, on a machine of any speed."""

import time

PATIENCE_SECONDS = 60


def wait_for(what, look):
    """Returns the first true value that `look` gives."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.01)
    return found
