from blackjack_tui.readers.ramps import read_ramp
from tests.scenes.staging import Scene

STRIP = {"rules": "vegas-strip", "stack": 15_000, "limits": (25, 2000)}
QUICK = STRIP | {"index_set": "none"}
HIGH = {"ramp": read_ramp("100000, +1:3x1000000"), "limits": (1, 10**6), "stack": 10**9}
SCENES = {
    "worth": Scene("k w b", STRIP),
    "worth-compared": Scene("k w b v", QUICK | {"leave_below": -1}),
    "worth-details": Scene("k w b d down", QUICK),
    "worth-help": Scene("k w ?", QUICK),
    "worth-large": Scene("k w v b down down down", QUICK, size=(140, 38)),
    "worth-high-stakes": Scene("k w", QUICK | HIGH | {"language": "ko"}),
}
