from tests.scenes.staging import Scene, some_play

SPLITS = "8s 7d 8h Tc 8d 3d Kh 8c 4c 2d Ts Ac 5s"
THREE = "Ks 4d Ah 9c Qd 7s 7c Td 3h"
CROWDED = (
    "Ts Td 8s 8h 8d 7c Tc 6d Th 9c 8c 8s 8h Qc Kh Th"
    " 8d 9s Td Kc Js 9h Qd 3c 5d 2h 4s 6c 9c Kd 3s 3d 2d"
)
FULL_TABLE = {"bots": 4, "seat": 3, "hands": 3, "count": "hi-lo", "bet": 25}
SCENES = {
    "lobby": Scene(""),
    "table": Scene("enter h", {"cards": "Ts 4d 3h 9c 2d"}),
    "hint": Scene("enter h t", {"cards": "Ts 4d 3h 9c 2d"}),
    "large": Scene("enter h t", {"seed": 3}, (120, 38), some_play),
    "full-large": Scene("enter enter s", {"bots": 4, "seed": 5}, (140, 42)),
    "lobby-large": Scene("", size=(140, 42), before=some_play),
    "vast": Scene("enter h s", {"cards": "Ts 4d 3h 9c 2d 9s"}, (200, 50)),
    "blackjack": Scene("enter", {"cards": "As 9d Kh 9c", "bet": 135}),
    "tray": Scene("enter s backspace 8 8 8 7 6 ] left 9", {"cards": "Ts 9d Qh 9c", "coach": "off"}),
    "three-spots": Scene("enter s h", {"cards": THREE, "hands": 3, "bet": 35}),
    "crowded": Scene("enter k p p s s s p s s p", {"cards": CROWDED, **FULL_TABLE}),
    "crowded-result": Scene("enter k p p s s s p s s p s s", {"cards": CROWDED, **FULL_TABLE}),
    "splits": Scene("enter p p d p h h", {"cards": SPLITS}),
    "broke": Scene("enter h", {"cards": "Ts 6d 6h 9c Kd", "stack": 200, "bet": 200}),
    "both-right": Scene("enter t", {"cards": "8 T 7 T"}),
    "insurance": Scene("enter", {"cards": "Ts Ad 9h 7c"}),
    "result": Scene("enter i d", {"cards": "6s Ad 5h 7c Kd"}),
    "chart": Scene("enter c", {"cards": "As 9d 7h 9c"}),
    "indices": Scene("c i down"),
    "settings": Scene("o down"),
    "help": Scene("?"),
    "rules": Scene("r"),
    "glossary": Scene("? 3"),
    "go-to": Scene("ctrl+p"),
    "bet": Scene("enter s b", {"cards": "Ts 4d 3h 9c 2d 9s"}),
    "reset": Scene("g x"),
    "korean": Scene("enter p p d p h h", {"cards": SPLITS, "language": "ko"}),
    "daylight": Scene("enter h t", {"cards": "Ts 4d 3h 9c 2d", "theme": "daylight"}),
    "no-color": Scene("enter p p d p h h", {"cards": SPLITS}, no_color=True),
}
