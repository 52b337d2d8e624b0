from blackjack_tui.readers.ramps import read_ramp
from tests.scenes.staging import Scene

STRIP = {"rules": "vegas-strip", "stack": 15_000}
QUICK = STRIP | {"index_set": "none"}
HIGH = {"ramp": read_ramp("100000, +1:3x1000000"), "limits": (1, 10**6), "stack": 10**9}
SCENES = {
    "worth": Scene("k w b", STRIP),
    "worth-compared": Scene("k w v s b", QUICK | {"sit_out_below": -1}),
    "worth-large": Scene("k w v b down down down", QUICK, size=(140, 38)),
    "worth-high-stakes": Scene("k w", QUICK | HIGH | {"language": "ko"}),
}
