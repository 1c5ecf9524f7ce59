"""A request for one side of something: "describe the tower falling", "what does the stew taste like?"."""

import re

from companion.language.prompt_parts import PLEASANTRY, PLEASE, WHO, called, written_as
from companion.language.scan import Scan
from companion.world.ideas import Suggest

_NO_VERB = r"(?:some|any|no|every)?thing|during|[^aeiouy ]+ing\b"
_NO_VERB += r"|(?<!storm )(?<!fog )(?<!mist )(?<!sky )(?<!smoke )clearing\W*$"
_NO_VERB += r"|(?:build|ceil|paint|wedd|rail|even|morn|dwell|writ|carv|draw|lightn|pudd|earr|vik)ing\W*$"
_PARTICLES = "up|down|out|in|on|off|away|past|apart|open|shut|over|by|back|a?round|through|closer|home|ashore|overhead"
_PARTICLES += "|outside|nearby|quiet|silent|dark|cold|wild|wrong|fire|low|again|them|us"
_PARTICLES += "|lit|aground|free|loose|alive|still|mad|red|black|white|green|upstairs|downstairs|inside|below|above"
_DOING = rf"(?:\w+ly )?(?!{_NO_VERB})[a-z]{{2,}}ing(?= \w+ | (?:{_PARTICLES}|\w+ly)\b|$)"
_CHANGED = (
    r"now(?: that)? it(?:['’]s| is| has been) |after the (?:fire|blaze|flood|explosion|earthquake)$"
    r"|(?<=, )\w+e[dn]$|burn(?:t|ed)[ -](?:out|down)$"
)
_AT_A_TIME = (
    r"(?:at (?:midnight|twilight|daybreak|nightfall|first light|rush hour|closing time)|in full swing|on market day"
    r"|at (?:night|dusk|dawn|sunset|sunrise)|on an? \w+ (?:morning|day|night|evening)"
    r"|after (?:dark|hours|closing|every\w+ .+|the (?:raid|attack|siege|riot|massacre|bombing))"
    r"|in the (?:middle|midst|thick) of .+|(?:through|out of) the (?:\w+ )?(?:window|porthole)s?"
    r"|(?:by|in the) moonlight|looking \w+"
    r"|(?:seen )?(?:from (?:a distance|afar|above|far .+|the (?:roof|hill|air|ridge)\w*)"
    r"|in the distance|on the horizon)"
    r"|in (?:the|a) (?:\w+ )?(?:rain|snow|fog|mist|storm|blizzard))$"
)
_SCENE = (
    rf"(?i){PLEASANTRY}(?:describe|narrate|{PLEASE} (?:an? )?description of) "
    r"(?:(?P<how>how) )?(?P<subject>.+?)(?<!\bthe)(?<!\ba),? "
    rf"(?P<about>(?(how)(?!reacts|looks|sounds|smells|feels)\w+s\b"
    rf"|(?:{_DOING}|{_CHANGED}|(?:as|when|while|during) |{_AT_A_TIME}|with .+ [a-z]{{2,}}ing\b)).*)"
)
_NO_DEED = re.compile(
    r"(?i)(?:^| )(?:of|in|for|with|the|an?|his|her|their|this|that"
    r"|old|new|upper|upstairs|top|floor|dark|narrow|\w+['’]s)$"
)
_SENSES = {"sound": "sound|noise", "smell": "smell|scent|stench|stink|reek|aroma|odou?r"}
_SENSES |= {"taste": "taste|flavou?r", "touch": "feel|texture|touch|cold|hot|warm|rough|smooth"}
_SENSE = rf"(?P<sense>(?!cold|hot|warm|rough|smooth)(?:{'|'.join(_SENSES.values())}))s?"
_DESCRIBE = rf"{PLEASANTRY}(?:describe|narrate|{PLEASE}(?: an? description of)?)"
_SENSED = (
    rf"(?i){_DESCRIBE} (?:the|an?) (?:\w+ )?{_SENSE} (?:of|from|in|inside) (?P<source>.+)",
    rf"(?i){_DESCRIBE} the {_SENSE} (?:that )?(?P<source>.+?) makes?(?: when .+| as .+)?",
    rf"(?i){_DESCRIBE} how (?P<sense>cold|hot|warm|rough|smooth) (?P<source>.+) (?:is|are|feels?)",
    rf"(?i)(?:{_DESCRIBE} |{PLEASANTRY})(?:what|how) (?:(?:does|do|would|might) )?(?P<source>.+?) {_SENSE}"
    r"(?: like)?(?: to (?:the )?touch)?",
)
_FACE = rf"(?i){_DESCRIBE} (?:({WHO})['’]s (?:face|expression)|the look on ({WHO})['’]s face) ((?:when|as) .+)"
_NO_SOURCE = re.compile(
    r"(?i)(?:it|there|this|that|here|the air|(?:the|this) (?:place|room))$|(?:i|we|you|they|s?he|can)\b"
)
_A_CLAUSE = re.compile(r"\wing\b| (?:of|on|in|at|against|through|under|over) ")


def description_in(scan: Scan) -> Suggest | None:
    return _a_sense(scan) or _a_look(scan) or _a_happening(scan)


def _a_sense(scan: Scan) -> Suggest | None:
    """As in "describe the sound of the monks chanting", but not "how does Mara feel?"."""
    found = next(filter(None, (re.fullmatch(each, scan.line.rstrip("?.!")) for each in _SENSED)), None)
    if not found or _NO_SOURCE.match(found["source"]) or found["source"].endswith(" and"):
        return None
    sense = next(sense for sense, words in _SENSES.items() if re.fullmatch(words, found["sense"].lower()))
    source = found["source"] if _A_CLAUSE.search(found["source"]) else called(scan, *found.span("source"))
    if sense == "sound" and scan.line[: found.start("source")].endswith(" from "):
        source = f"a sound from {found['source']}"
    if sense in ("taste", "touch"):
        somebody = source in scan.named("person", "foe", "player") and not re.search("['’]s? ", found["source"])
        if found["sense"].lower() == "feel" and (
            somebody or not re.search(r"like|touch|feel of|describe|['’]s ", scan.line)
        ):
            return None
        source = found["source"]
    return Suggest("description", source, sense)


def _a_look(scan: Scan) -> Suggest | None:
    """The look of a stranger, or on somebody's face at some news."""
    line = scan.line.rstrip("?.!")
    if found := re.fullmatch(_FACE, line):
        subject = called(scan, *found.span(1 if found[1] else 2))
        return None if subject in scan.named("player") else Suggest("reaction", subject, found[3])
    found = re.fullmatch(rf"(?i){_DESCRIBE} (the \w+(?: \w+)?)", line)
    if found and scan.situation.private and (person := written_as(scan.state, found[1])):
        return Suggest("description", person.id)
    found = re.fullmatch(rf"(?i){PLEASANTRY}what (?:does|do|would) ((?:the|an?|this) .+) look like", line)
    strange = found and scan.situation.private and not scan.mentions and not _NO_SOURCE.match(found[1])
    return Suggest("description", found[1]) if found and strange else None


def _a_happening(scan: Scan) -> Suggest | None:
    """As in "describe the tower falling"."""
    if hour := re.fullmatch(rf"(?i){_DESCRIBE} (the (?:first|last) \w+ of (?:dawn|dusk|morning))\W*", scan.line):
        return Suggest("description", hour[1])
    if hour := re.fullmatch(rf"(?i){_DESCRIBE} (the sun(?:rise|set)) (?:over|on|behind) .+", scan.line):
        return Suggest("description", hour[1])
    found = re.fullmatch(_SCENE, scan.line.rstrip("?.!"))
    if not found or _NO_DEED.search(found["subject"]) or found["subject"] == "the view":
        return None
    about = f"as it {found['about']}" if found["how"] else found["about"]
    return Suggest("description", called(scan, *found.span("subject")), about)
