"""One small world, under either game."""

WORLD = {
    "here": "the pump room",
    "places": {
        "the pump room": {
            "description": "Green tiles, and three pumps under dust sheets.",
            "facts": ["The clock stopped at ten past four."],
            "secrets": ["A zither is bricked up in the wall."],
            "approaches": [
                {
                    "do": "read the maintenance log",
                    "with": "investigation",
                    "reveals": "The drain was opened by a quartermaster.",
                    "finds": ["the undercroft"],
                    "against": "Swimmer",
                }
            ],
        },
        "the kiosk": {"description": "The prices are thirty years old."},
        "the undercroft": {"hidden": True, "description": "Xanthic water laps at the steps."},
    },
    "people": {
        "Mrs Kettle": {
            "at": "the pump room",
            "pronouns": "she",
            "aliases": ["the caretaker"],
            "description": "Small and upright, with a glass eye.",
            "wants": "to lock up and go home",
            "facts": ["She has had the keys since the lido opened."],
            "secrets": ["She pawned the jubilee trophy."],
            "topics": {"the gala": "It was the last good day we had, dear.", "the brass whistle": "That was Alf's."},
        },
        "Yevgenia": {"hidden": True, "at": "the pump room", "description": "Wrapped in vermilion towels."},
        "Swimmer": {"at": "the undercroft"},
    },
    "things": {
        "the brass whistle": {"at": "the kiosk", "description": "Bitten nearly through."},
        "the boiler": {"at": "the pump room", "fixed": True},
        "the obsidian bead": {"at": "the undercroft"},
    },
}
SECRETS = ("zither", "quartermaster", "xanthic", "jubilee", "vermilion", "kelp")
HIDDEN_NAMES = ("undercroft", "yevgenia", "obsidian", "swimmer")

CAIN = {
    "system": "cain",
    "characters": {"Mara": {"pronouns": "she", "skills": {"investigation": 2}, "gear": ["a torch"]}},
    "foes": {"Swimmer": {"kind": "anomaly", "description": "Hung with kelp.", "traumas": ["Nobody came"]}},
    "world": WORLD,
    "conflict": {"at": "the undercroft"},
}
SOLAR = {
    "system": "solar",
    "characters": {
        "Mara": {
            "pronouns": "she",
            "abilities": {"investigation": {"rank": 2, "pool": "reason"}, "dueling": 1},
            "weapons": {"a torch": 1},
        }
    },
    "foes": {"Swimmer": {"description": "Hung with kelp."}},
    "world": WORLD,
}
GAMES = {"cain": CAIN, "solar": SOLAR}
SUCCESS = {"cain": "6 6", "solar": "+ + +"}
FAILURE = {"cain": "1 1", "solar": "- - -"}
