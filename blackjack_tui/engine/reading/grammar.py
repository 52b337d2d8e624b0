"""Every phrase that we can place, and the `codes` that it means.

A phrase is written in the plain words of `words`, without their filler. `[x]` is optional,
`(x|y)` is either, and `(!x)` must not follow. `N` is a number, which the meaning takes as `{0}`
or `{1}`. The other capitals are in `PARTS`. The longest phrase that fits is the one read.

A meaning `A|B` is a switch: a no before, after or inside the phrase turns A into B.
"""

from blackjack_tui.engine.reading.codes import LACKING, NOTE, UNCLEAR

PARTS = {
    "TO": "(-|to|:|/)",
    "THEN": "[,] [-|to|/|and|or]",
    # The number before is not the start of the next rule, as in `RSA 4D` and `RSA 3:2`.
    "ALONE": "(!d (!#)|deck|cc|card|%|table|spot|TO # (!d|deck|%|TO))",
    "ORMORE": "[or more|and more]",
    "DOUBLE": "(double|dd) [down] [restricted|limit] [to]",
    "TOTALS": "[2 card] [hard] [hand] [total|value]",
    "HANDS": "[max|total] [to] [make|form] [max|total]",
    "MONEY": "($ # [k]|# [k] $ (!#))",
    "AMOUNT": "(MONEY|# [k] ALONE)",
    "UNDER": "[showing|shows|under] [upcard|card]",
    "TENS": "(10 [value] [card] [or face [card]]|face card)",
    "TOOK": "(get|deal|hit|limit [to])",
    "SURRENDER": "(es|esr|early surrender|surrender [,] early|surrender before peek [bj])",
}

_DECKS = {
    "N (d|deck)": "{0}D",
    "# 52 card deck": LACKING,
    "N [52 card] deck [52 card]": "{0}D",
    "[number|num|no|nb] deck [count|number] [,] N ALONE": "{0}D",
    "sd": "1D",
    "dd|double deck": "2D",
    "# (-|to|or) # deck|(4|6) / (6|8) deck|multi [ple] deck|multideck": f"{UNCLEAR} 4D 6D 8D",
    "infinite deck": LACKING,
}
_DEALER = {
    "h 17|hs 17|hso 17|dhs 17|hit [all|any] [soft|s] 17|soft 17 [,] [no] hit": "H17|S17",
    "s 17|ss 17|stand [all|any] [soft|hard (and|or) soft|soft (and|or) hard] 17 ORMORE": "S17|H17",
    "soft 17 [,] [no] stand|stand [all] 17 [,] including soft [17]": "S17|H17",
    "(hit|stand) (or|,) (hit|stand) soft 17 [,] hit": "H17",
    "(hit|stand) (or|,) (hit|stand) soft 17 [,] stand": "S17",
    "hit [to] 16 [or less]|hit [to|until] 17 [,] [and] stand hard 17": NOTE,
    "stand hard 17 ORMORE [(and|or) soft 18 ORMORE]|stand soft 18 ORMORE": NOTE,
    "peek [hole card] [bj] [UNDER (ace THEN TENS|TENS THEN ace)] [bj]": "PEEK|NHC",
    "ahc|(american|us) [hole card|peek]|[get|deal] (hole card|hc) [,] [no] peek [bj]": "PEEK|NHC",
    "[get|deal] (hole card|hc) [deal]": "PEEK|NHC",
    "peek [bj] UNDER (ace|TENS ALONE) [bj]": LACKING,
    "enhc|nhc|hole card european|european (hole card|peek)": "NHC|PEEK",
    "european [,] no (hole card|peek)|no hole (!card)|np": "NHC",
    "obo": "OBO|ALL",
    "[lose] original bet [lose] [bj]|bj get original bet": "ORIGINAL|ALL",
    "lose all [bet] [double (and|or) split] [bet] [bj]|bj get all [bet]|all (!#|ace)": "ALL",
    "bb [,] 1|obbo|(busted|bust) bet , 1|original and busted bet": LACKING,
}
_DOUBLING = {
    "doa [2 ALONE]|da 2|d 2|DOUBLE [,] (any|all) [original] [2 ALONE|2 card] [hand|total]": "DOA",
    "DOUBLE [original] 2 card|any 2 card|DOUBLE any card|DOUBLE any 2 card total": "DOA",
    "(d|do|DOUBLE [,] TOTALS) (8 [THEN 9 THEN 10] THEN 11|8 ORMORE)": "D8",
    "(d|do|DOUBLE [,] TOTALS) (9 [THEN 10] THEN 11|9 ORMORE|911)|reno": "D9",
    "(d|do|DOUBLE [,] TOTALS) (10 THEN 11|10 ORMORE|1011)": "D10",
    "(d|do|DOUBLE [,] TOTALS) 11": "D11",
    "d 3|da 3|dan|dax|dba|DOUBLE [any] (3|2 or 3) ORMORE card|DOUBLE any 2 or more card": "D3|D2",
    "DOUBLE [,] (any (number|amount) card|any time|anytime|after hit|more than 2 card)": "D3|D2",
    "da": f"{UNCLEAR} DOA D3",
    "soft double|DOUBLE soft [hand|total]": "SOFT|NSOFT",
    "das|ds|ddas|dos|DOUBLE [no] after [pair] split|DOUBLE split [hand|pair]": "DAS|NDAS",
    "ndas|nds": "NDAS|DAS",
    "(das|DOUBLE after split) [,] no [split] ace (!resplit|hit|get|1|split|once)": "DAS NDSA",
    "dsa|DOUBLE [after] split ace (!resplit|hit|get|1|once)|split ace [no] double": "DSA|NDSA",
    "ndsa": "NDSA",
    "double": f"{NOTE}|{LACKING}",
    "d 4|da 4|dh 2|ndd|ddd|ddr|ds 10|redouble|double rescue": f"{LACKING}|{NOTE}",
}
_SPLITTING = {
    "sp N": "SP{0}",
    "spl N": "SPL{0}",
    "(split|resplit) [any] [pair] [,] HANDS N hand [total|max]": "SP{0}",
    "(split|resplit|rs) [pair] to N ALONE|resplit [limit] [max] (!1|2|3) N ALONE": "SP{0}",
    "max [number] [split] hand [after split] [,] N|split (hand|num hand) [limit] N": "SP{0}",
    "(max|to) N [split] hand [after split]|N hand (max|split|after split)": "SP{0}",
    "split [any] [pair] [,] HANDS N time|max [number] split [,] N ALONE": "SPL{0}",
    "[max|to] N split [max] (!ace|hand)": "SPL{0}",
    "(split|resplit) [any] [pair] HANDS (# time|once|twice) [,] HANDS N hand [total]": "SP{0}",
    "split [any] [pair] once": "SP2",
    "split [any] [pair] twice|resplit [pair] (once|1 time)|1 resplit (!ace)": "SP3",
    "split [any] [pair] thrice|resplit [pair] HANDS 3 time|rs 4 ALONE": "SP4",
    "resplit [pair] HANDS (twice|2 time)|(rs|resplit) (2|3) ALONE": f"{UNCLEAR} SP3 SP4",
    "rs|resplit [any] [pair]|pair [no] resplit": "RESPLIT|SP2",
    "nrs|nrsp": "SP2",
    "rsa|resplit [split] ace|[split] ace [no] (resplit|split again)|split ace again": "RSA|NRSA",
    "nrsa|split ace (once|1 time)|ace [split] (once|1 time)|ace [split] [to] 2 hand": "NRSA|RSA",
    "resplit [any] [pair] [,] no ace (!resplit|split)": "RESPLIT NRSA",
    "(split|resplit) [any] [pair] HANDS N hand [,] no ace (!resplit|split)": "SP{0} NRSA",
    "(split|resplit) [any] [pair] HANDS N hand [,] (including ace|ace including)": "SP{0} RSA",
    "resplit [any] [pair] [,] (including ace|ace including)": "RESPLIT RSA",
    "(rsa|(split|resplit) ace|ace (split|resplit)) HANDS N (hand|ALONE (!time))": "ACES{0}",
    "spa N|(split ace|ace split) HANDS N time": "SPA{0}",
    "(rsa|resplit ace) HANDS 3 time": "SPA3",
    "hsa|dtsa|hit [after] [split] ace|[split] ace [no] hit|hit split ace": "HSA|NHSA",
    "nhsa|[split] ace [,] [TOOK] 1 [more] card [each] [hand|ace]": "NHSA|HSA",
    "[TOOK] 1 [more] card [deal] [each|after] [split] ace|1 card each [hand]": "NHSA|HSA",
    "ace [split] once [and] [TOOK] 1 card [each]|split ace once [and] [TOOK] 1 card": "NRSA NHSA",
    "(hit (or|and|,) resplit|resplit (or|and) hit) split ace": "RSA HSA|NRSA NHSA",
    "(hit (or|and) resplit|resplit (or|and) hit) ace": "RSA HSA|NRSA NHSA",
    "[split] ace [no] (hit (or|and) resplit|resplit (or|and) hit)": "RSA HSA|NRSA NHSA",
    "(hit (or|and) double|double (or|and) hit) [after] split ace": "HSA DSA|NHSA",
    "split ace [no] (hit (or|and) double|double (or|and) hit)": "HSA DSA|NHSA",
    "split [any|all] [pair|ace|unlike 10|10 value card|card same value]": f"{NOTE}|{LACKING}",
    "nsa|unlimited (split|resplit)|(split|resplit) unlimited": LACKING,
}
_SURRENDER = {
    "ls|lsr|late surrender|surrender [,] late|surrender after peek [bj]": "LS|NLS",
    "(ls|late surrender) (ace|any [card|upcard|2 card])": "LS",
    "surrender [any [card|upcard|2 card]]": "SURRENDER|NS",
    "ns|nsr|nsur|nsurr": "NS",
    "nls|nlsr": "NLS",
    "[full] SURRENDER [any [card|upcard]|ace THEN 10|10 THEN ace (!resplit|split|get)]": "ES|NES",
    "nes": "NES",
    "SURRENDER ([2 TO] TENS [[,] no ace]|[any [card|upcard]] [,] no ace (!resplit|split))": "ES10",
    "SURRENDER [2 TO] TENS [,] [and] late ace": "ES10 LS",
    "(ls|lsr|[late] surrender) ([2 TO] 10 ALONE|[any [card]] [,] no ace (!resplit|split))": LACKING,
    "esa|SURRENDER ace (!resplit|split|get|1|once)|surrender after (double|split|hit)": LACKING,
}
_PAYING = {
    "[bj] [pay] N (:|-|to) N [bj (!pay|#)] [pay (!#|bj)]|(bj [pay]|pay) [,] N [TO] N": "{0}:{1}",
    "(bj [pay]|pay) [,] 1.5 [time|TO 1]": "3:2",
    "(bj [pay]|pay) [,] 1.4 [time|TO 1]": "7:5",
    "(bj [pay]|pay) [,] 1.2 [time|TO 1]": "6:5",
    "(bj [pay]|pay) [,] (even [money]|evens|1.0)|even money bj|21 e": "1:1",
    "bj pay (double (!after|any|#)|2.0)": "2:1",
    "even money": f"{UNCLEAR} 3:2 1:1",
    "N (cc|card (charlie|trick) [auto] [win] [pay (1 TO 1|even money)]|card [auto] win)": "{0}CC",
    "N card [no (bust|busting)] [auto] win [auto|once]|charlie [,] N [card]": "{0}CC",
    "charlie|cc": f"{UNCLEAR} 5CC 6CC 7CC|NCC",
    "(suited|diamond) bj|bj suited|# card 21|777|678|7 - 7 - 7|6 - 7 - 8": f"{LACKING}|{NOTE}",
    "push 22|22 (p|push|pushes)|spanish [21]|sp 21|sf 21|super fun [21]": f"{LACKING}|{NOTE}",
    "de|dx|double exposure|switch|free bet|pontoon|win ties|col|ante": f"{LACKING}|{NOTE}",
}
_SHUFFLING = {
    "[pen|deal] N % [deck|shoe] [pen (!#)|deal]|deck pen N %|pen [,] N %": "{0}%",
    "(shuffle [once|after]|cut card) N % [shoe|card|deck] [deal]": "{0}%",
    "[deck] pen [,] N ALONE|N pen (!#)": "PEN{0}",
    "[pen] N / N [deck (!#)] [pen (!#)|deal]": "{0}/{1}",
    "(pen|deal) N [out] N deck|N [deck] [out] N deck (pen|deal)": "{0}/{1}",
    "cut N [deck] ALONE|cut N deck|N deck cut (!#|card)|N cut (!#|card)": "CUT{0}",
    "cut half deck|half deck cut": "CUT0.5",
    "N deck deal (!shoe|face|faceup|hand|out|#)|deal N deck (!shoe)": "DEALT{0}",
    "csm|continuous shuffle [machine]|shuffle continuous": f"CSM|{NOTE}",
    "shuffle [after|before] each (round|hand|deal)": f"CSM|{NOTE}",
}
_TABLES = {
    "house": "house",
    "[las] vegas strip": "vegas-strip",
    "[[las] vegas] downtown [[las] vegas]": "downtown",
    "atlantic city": "atlantic-city",
    "european": "european",
}
_NOTES = {
    "[table] [bet] [min|max|limit|min [,] max] [bet] MONEY [TO AMOUNT] [min|max] (!bet #)": NOTE,
    "[table] [bet] (min|max|limit|bet|min [,] max) [bet] AMOUNT [TO AMOUNT]": NOTE,
    "AMOUNT [TO AMOUNT] [table] (min|max|limit) [bet]|# TO MONEY|# (-|to) BIG": NOTE,
    "(high|low) limit [room]|[# ] table|# spot|bj|21 ALONE|custom|practice|casino": NOTE,
    "[estimated] [house|casino] edge [these] [,] [#] [%]|(he|ha|rtp|ev) # %|# % (rtp|he)": NOTE,
    "# % [house] edge": NOTE,
    "insurance [pay] [2 TO 1]|ins": f"{NOTE}|{LACKING}",
    "1 card double|double get 1 card|double less": NOTE,
    "[deal] (shoe|pitch|pitched|hand held|handheld) [deal]|hand (deal|shuffle)": f"{NOTE}|{NOTE}",
    "[card] [deal] (faceup|face down|facedown|fu|fd)|burn [#] card": f"{NOTE}|{NOTE}",
    "asm|auto shuffle [machine]|machine shuffle|shuffle (hand|machine)|ro (6|7)": f"{NOTE}|{NOTE}",
    "nm|nms|nme|nmse|mse|(mid (shoe|deck|round)|midshoe|mid) [entry]": f"{NOTE}|{NOTE}",
    "smoking|nonsmoking|smoke free|live|online|coupons|comps|progressive": f"{NOTE}|{NOTE}",
    "[SIDEBET] side bet|SIDEBET": f"{NOTE}|{NOTE}",
}
PARTS["SIDEBET"] = (
    "(21 [,] 3|lucky (ladies|lucky)|perfect pair|royal match|super (7|sevens)|match|buster"
    "|bust it|blazing 7|kings bounty|over [,] under [13]|o , u|ou|ll|rm|pp|top 3|trilux)"
)

PHRASES = (
    _DECKS | _DEALER | _DOUBLING | _SPLITTING | _SURRENDER | _PAYING | _SHUFFLING | _TABLES | _NOTES
)
