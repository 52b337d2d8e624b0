from tests.scenes.staging import Scene

STRIP = {"rules": "vegas-strip", "stack": 5000}
QUICK = STRIP | {"index_set": "none"}
SCENES = {
    "worth": Scene("k w", STRIP),
    "worth-compared": Scene("k w v s b", QUICK | {"sit_out_below": -1}),
    "worth-large": Scene("k w v b up up", QUICK, size=(140, 38)),
}
