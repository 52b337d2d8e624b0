"""Names for the kinds of array that the simulator passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Reals = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]
Rows = Ints | slice
"""Some of the shoes in play. One that is named twice is still dealt only one card."""
ALL = slice(None)
