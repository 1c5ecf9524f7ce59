"""Markdown notes, as people keep them."""

import pytest

from companion import CompanionError
from companion.content.vault import outlining, report
from companion.world.entities import World
from companion.world.outline import AddWorld, PersonOutline

KETTLE = """---
aliases:
  - the caretaker
pronouns: she/her
location: "[[The Pump Room#Door|her post]]"
voice: Short sentences.
wants: To lock up.
cssclasses: [wide]
---
# Mrs Kettle

![[kettle.png|200]]

Small and **upright**, like [her mother](Old%20Kettle.md),
with a ==glass eye==. ^eye

- She has the keys to [[Places/The Pump Room#Door]].
- She dislikes [[Mr Pike|the manager]]. #feud

```dataview
LIST FROM #npc
```

## Secrets

- She opened the drain.
"""
ROOM = {"Places/The Pump Room.md": "Green tiles."}


@pytest.fixture
def vault(tmp_path):
    def write(notes, encoding="utf-8"):
        for name, text in notes.items():
            (file := tmp_path / "lido" / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(text.encode(encoding))
        return tmp_path / "lido"

    return write


@pytest.fixture
def read(vault):
    return lambda notes, **options: outlining.outlined(vault(notes, **options), World())


def told(result):
    return "\n".join(report.summary(result, done=True))


def imported(game, folder):
    result = outlining.outlined(folder, world_of(game))
    assert game.game.order(AddWorld(result.outline)).ok
    return result


def world_of(game):
    return game.game._campaign.log.state.world


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", " \r\n")])
def test_a_note_becomes_a_person(read, encoding, ending):
    result = read({"NPCs/Mrs Kettle.md": KETTLE.replace("\n", ending), **ROOM}, encoding=encoding)
    assert result.outline.people["Mrs Kettle"] == PersonOutline(
        aliases=("the caretaker",),
        description="Small and upright, like her mother, with a glass eye.",
        facts=("She has the keys to The Pump Room.", "She dislikes the manager."),
        secrets=("She opened the drain.",),
        at="The Pump Room",
        pronouns="she",
        voice="Short sentences.",
        wants="to lock up",
    )
    assert "embeds are not read, in Mrs Kettle.md" in told(result)


@pytest.mark.parametrize(
    ("file", "text", "section"),
    [
        ("Pike.md", "---\ntype: NPC\n---", "people"),
        ("Pike.md", "---\ntags: #lido #npc\n---", "people"),
        ("Pike.md", '---\n{"tags": ["world/location"]}\n---', "places"),
        ("Pike.md", "#item #lido", "things"),
        ("Pike.md", "%% type:: item %%", "things"),
        ("Pike.md", "**Pronouns**:: he/him", "people"),
        ("02 Minor NPCs/Harbour Town/Pike.md", "", "people"),
        ("NPCs/Pike.md", "---\ntags: [location/docks]\n---", "people"),
        ("Locations/Pike.md", "---\ntype: lighthouse\n---", "places"),
        ("Locations/Pike.md", "---\ntype: thing\n---", "things"),
        ("People/pike.md", "# Pike\nTall.", "people"),
    ],
)
def test_what_a_note_is_about(read, file, text, section):
    assert list(getattr(read({file: text}).outline, section)) == ["Pike"]


@pytest.mark.parametrize(
    "text",
    [
        "---\nlocation: [[The Pump Room]]\n---",
        "---\ncurrentLocation:\n  - '[[The Pump Room]]'\n---",
        "---\nat: pump room\n---",
        "location:: [there](../Places/The%20Pump%20Room.md#Door)",
        "Tall. [location:: [[The Pump Room|there]]]",
        "- **Location:** [[The Pump Room]]",
        "> [!infobox]\n> | | |\n> |---|---|\n> | **Location** | [[The Pump Room|there]] |",
    ],
)
def test_where_someone_is(read, text):
    assert read({"NPCs/Pike.md": text, **ROOM}).outline.people["Pike"].at == "The Pump Room"


@pytest.mark.parametrize(
    "text",
    [
        "## Secrets\n- POISON",
        "# GM Notes\nPOISON",
        "# Pike's secret\nPOISON",
        "##Secrets\n- POISON",
        "## For the DM\n### Appearance\nPOISON",
        "## Backstory\n- POISON",
        "## What he knows\n- POISON",
        "## What the players don't know\n- POISON",
        "## Description #secret\nPOISON",
        "Secrets\n-------\n- POISON",
        "**Secrets**\n- POISON",
        "**Plot hooks:**\n\n- POISON",
        "GM only\n\n- POISON",
        "GM: read this.\n\n- POISON",
        "Do not tell the players any of this.\n\n- POISON",
        "- Secrets\n\t- POISON",
        "- Plot hooks\n\t- POISON",
        "- **Weakness:** iron\n  - POISON",
        "- He has a secret.\n  - POISON",
        "- Secretly, POISON",
        "- POISON #gm",
        "- POISON %%secret%%",
        "- POISON (GM only)",
        "- [ ] POISON",
        "- **Weakness:** POISON",
        "Tall. He is actually POISON.",
        "Tall.\n\nPOISON",
        "Tall.\n\n---\n\n- POISON",
        "> [!secret]\n> POISON",
        "> [!secret] He has the POISON",
        "> [!secret] POISON",
        "> [!quote|gm]\n> POISON",
        "> [!quote]-\n> POISON",
        "> [!secret]\n> ## Description\n> POISON",
        "> [!note]\n> **Appearance**\n> POISON",
        "## Description\nPOISON\n#secret",
        "GM only\n# Pike\n## Description\nPOISON",
        "# Secrets\n# Pike\nPOISON",
        "**He has the POISON**",
        "Secretly he is old.\nAge: POISON",
        "## Secrets\n### Pike\nPOISON",
        "> [!note]\n> - POISON",
        "> [!secret]\n> One.\nPOISON",
        "> [!secret]\n> %%\n> one\n>\n> %%\n> POISON",
        "> [!quote]\n> > [!gm]\n> > POISON",
        "> [!quote]\n> Tall.\n> [!secret]\n> POISON",
        "Tall. %%POISON%%",
        "%%\n## Description\n\nPOISON\n%%",
        "%% never closed\n\n- POISON",
        "%% GM only below %%\n## Description\nPOISON",
        "```mermaid\n%% one\n```\nTall. %% POISON %%",
        "Tall. <!-- POISON -->",
        "Tall. ||POISON||",
        ">!POISON!<",
        "Tall.^[POISON]",
        "Tall. ~~POISON~~",
        'Tall. <span class="secret">POISON</span>',
        '<div class="gm"><div>One.</div>\n\nPOISON</div>',
        "<details><summary>More</summary>\n\n- POISON\n</details>",
        ":::secret\nPOISON\n:::",
        "secret:: POISON",
        "Tall. (secret:: POISON)",
        "secrets::\n- POISON",
        "## Secrets\nwants:: POISON",
        "## Secrets\naliases:: POISON",
        "| Secret | |\n|---|---|\n| Occupation | POISON |",
        "---\nsecrets: [POISON]\n---",
        "---\ngm:\n  description: POISON\n---",
        "---\nmotivation: POISON\n---",
        "---\nwants: secretly, POISON\n---",
        "---\ngm_only: true\ndescription: POISON\n---",
        "---\ntags:\n  - #secret\n---\nPOISON",
        "---\npublish: false\n---\nPOISON",
    ],
)
def test_what_a_gm_would_keep_back_is_a_secret(read, text):
    pike = read({"NPCs/Pike.md": text}).outline.people["Pike"]
    assert "POISON" not in str((pike.description, pike.facts, pike.aliases, pike.voice, pike.wants))
    assert "POISON" in str(pike.secrets)


def test_open_text_resumes_after_a_secret(read):
    text = "> [!secret]\n> One.\n\nTall. %%Two.%%\n\n## GM\nThree.\n\n## Known facts\n- He limps.\n\nHe hums."
    pike = read({"NPCs/Pike.md": text}).outline.people["Pike"]
    assert (pike.description, pike.facts) == ("Tall.", ("He limps.", "He hums."))
    assert set(pike.secrets) == {"One.", "Two.", "Three."}


def test_what_is_hidden_is_not_named_in_the_open(read):
    result = read(
        {
            "Places/The Old Drain.md": "---\nhidden: yes\n---\nThe old drain is dark.",
            "GM/NPCs/Eel.md": "Thin.",
            "NPCs/Pike.md": "- He sleeps in [[The Old Drain]].\n- He pays Eel.\n- He likes eel pie.",
        }
    )
    drain, people = result.outline.places["The Old Drain"], result.outline.people
    assert (drain.hidden, drain.description) == (True, "The old drain is dark.")
    assert people["Eel"] == PersonOutline(secrets=("Thin.",), hidden=True)
    assert people["Pike"].facts == ("He likes eel pie.",)


def test_all_that_is_left_out_is_named_with_its_reason(read):
    reasons = {
        "Shopping.md": ("Milk.", ": Nothing says what this is"),
        "Sessions/One.md": ("We met.", ": This is marked as a session"),
        "NPCs/NPCs.md": ("- [[Pike]]", ": This seems to be a list"),
        "NPCs/Blank.md": ("\n# {{title}}", ", line 2: This is a template"),
        "NPCs/Broken.md": ("---\nhidden: true\nvoice: low: slow\n---", ", line 3: There is a second colon"),
        "NPCs/Open.md": ("---\nhidden: true\nTall.", ", line 1: The properties that start here"),
        "NPCs/Word.md": ("PK\x03\x04", ": This is a workbook"),
        "People/Pike.md": ("Short.", ": "),
    }
    others = {"NPCs/Pike.md": "---\n\nat: '[[The Pmup Room]]'\n---", "z_Templates/NPC.md": "", ".obsidian/x.md": ""}
    result = read({name: text for name, (text, _) in reasons.items()} | others | ROOM)
    summary = told(result).replace("\\", "/")
    assert list(result.outline.people) == ["Pike"]
    assert all(name + reason in summary for name, (_, reason) in reasons.items())
    assert "z_Templates: This is a folder of templates" in summary
    assert "Pike.md, line 3: There is no place called The Pmup Room" in summary
    assert "Did you mean The Pump Room?" in summary
    assert ".obsidian" not in summary


def test_a_line_is_still_counted_after_a_comment(read):
    assert "Pike.md, line 5:" in told(read({"NPCs/Pike.md": "%%\none\n%%\n\nlocation:: [[Nowhere]]"}))


def test_too_many_notes_are_refused(read, monkeypatch):
    monkeypatch.setattr(outlining, "ENTITIES", 2)
    with pytest.raises(CompanionError, match=r"C\.md: A world holds at most 2 "):
        read({f"NPCs/{name}.md": "" for name in "ABC"})


@pytest.mark.parametrize("system", ["cain", "solar"])
def test_importing_again_adds_only_what_is_new(table, vault, system):
    game = table({"system": system, "characters": {"Mara": {}}, "place": "the kiosk"})
    folder = vault({"NPCs/Mrs Kettle.md": KETTLE, "Items/Whistle.md": "owner:: [[Mara]]", **ROOM})
    imported(game, folder)
    assert game.state["scene"]["carried"] == {"Mara": ["Whistle"]}
    game.say("Mrs Kettle is here")
    game.say("rename Mrs Kettle to Agnes")
    assert told(imported(game, folder)) == "Nothing is new in 3 notes."
    vault({"NPCs/Mrs Kettle.md": KETTLE + "- She kept the plug.\n"})
    assert imported(game, folder).outline.people == {"Agnes": PersonOutline(secrets=("She kept the plug.",))}
    assert game.state["scene"]["people"] == ["Agnes"]


def test_text_that_is_moved_to_the_secrets_is_no_longer_open(table, vault):
    game = table({"system": "cain"})
    imported(game, vault({"NPCs/Pike.md": "A poisoner.\n- He has the plug."}))
    imported(game, vault({"NPCs/Pike.md": "## Secrets\nA poisoner.\n- He has the plug."}))
    pike = world_of(game).called("Pike")
    assert (pike.description, pike.open_facts, len(pike.facts)) == ("", [], 2)
