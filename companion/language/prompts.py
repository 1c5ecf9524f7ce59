"""A request for something to say, in any words: "something Priya might say while begging", "a closing for tonight"."""

import re

from companion.engine.questions import Text
from companion.language.prompt_parts import MOODS, WHO, called, suggestion
from companion.language.scan import Scan
from companion.world.ideas import Suggest, Wanted
from companion.world.looking import written_of

_PLEASANTRY = r"(?:(?:ok(?:ay)?|so|now|right|please|hey|quick|and)\W+)*(?:(?:can|could|would|will) you (?:please )?)?"
_PLEASE = (
    r"(?:(?:give|get|find|write|read|tell) (?:me|us)|remind (?:us|the players|everyone)"
    r"|throw in|gimme|suggest|invent|come up with|think of|make up|write|narrate|how about"
    r"|(?:i|we) (?:need|want|could use)|i['’]d like|(?:can|could) (?:i|we) (?:have|get)|any ideas (?:for|on))"
)
_SOME = r"(?:an?|some|another|three|two|any|a few)"
_ASKED = rf"{_PLEASANTRY}{_PLEASE} (?!to )(?:[\w-]+,? ){{0,4}}?"
_OPENERS = "something|what|how|describe|set the scene|last |previously|end |close |wrap |open |start |name |recap"
_WHAT_IS = r"(?:what(?:['’]s| is| would be) (?=an? ))?"
_IMPLIED = rf"{_PLEASANTRY}(?:{_WHAT_IS}(?:{_SOME}|the \w+['’]s) (?:[\w-]+,? ){{0,3}}?|(?={_OPENERS}))"
_OF = r"(?= (?:for|from|of|to|about|on|that|going|here|in|at|if|when|while|with|involving|during|as|now)\b|,|\W*$)"
_LAST_WORDS = rf"({WHO})['’]s? (?:last|dying|final) words\W*$"
_EVENING = r"\b(?:session|tonight|night|evening|game|story|adventure|episode)"
_SIGNS: dict[Wanted, str] = {
    "last time": rf"(?:last time|previously)(?: on\b| recap| passage|{_OF})|what happened last (?:time|session|week)"
    r"|recap (?:of )?(?:the )?last (?:time|session|week)",
    "opening": rf"(?:opening|opener|intro(?:duction)?)\b(?=.*(?:{_EVENING}|read|start|begin|fight|battle|scene))"
    rf"|(?:open|start) (?:the |this )?{_EVENING}|(?:transition|segue){_OF}"
    r"|set the scene\b",
    "closing": rf"(?:closing|ending)\b(?=.*(?:{_EVENING}|read|end|finish|narration|line|image|words))"
    rf"|(?:closing|outro|cliff-?hanger|epilogue|(?:victory|defeat) (?:narration|passage|description)){_OF}"
    rf"|(?:how (?:should|shall|do|could) (?:i|we) )?(?:end|close|finish|wrap up) (?:the |this |tonight's )?{_EVENING}"
    r"(?:['’]s session)?(?= (?:on|with)\b|\?)|something to (?:end|close|finish) (?:on|with|the)",
    "line": r"(?:line|dialogue|taunt|quip|retort|greeting|last words|parting shot)s?"
    r"(?: of dialogue)?(?= (?:for|from)\b)"
    rf"|something (?:\w+ )?(?:for |that )?{WHO} (?:to|might|would|could|can) (?:say|shout|yell|whisper|mutter)"
    rf"|something (?:\w+ )?(?:that )?(?:an?|the|[A-Z])[\w' .-]{{2,40}}? (?:says|shouts|whispers|mutters)\b"
    rf"|what (?:would|might|could) {WHO} (?:say|shout|tell)"
    rf"|what (?:does|do) {WHO} (?:say|shout|whisper|mutter|murmur|announce)(?: \w|\W*$)"
    rf"|how (?:would|might|does|do) {WHO} (?:greet|answer|respond|reply)",
    "reaction": rf"how (?:would|might|does|do|will) {WHO} (?:react|take (?:it|that|the))|reactions? (?:from|of|for)\b"
    rf"|describe how {WHO} react",
    "consequence": rf"(?:consequence|fallout|setback|cost)s?{_OF}"
    r"|what (?:would|does|might|will) (?:it|that|this|fail\w+) cost"
    r"|what(?:['’]s| is) the (?:fallout|cost|consequence|price of)|what (?:happens|goes wrong) (?:if|because)",
    "complication": rf"(?:complication|twist)s?{_OF}|what (?:goes|could go|might go|can go) wrong"
    r"|something (?:that )?(?:goes|to go) wrong",
    "rumour": r"(?:rumou?rs?|gossip)\b|what (?:rumou?rs|gossip)|what (?:do|are) (?:people|the locals) say",
    "name": rf"(?:name|title)s?(?= for\b)|name(?= (?:the|this|an?) )|what(?:['’]s| is| are) {WHO} called",
    "next": r"what (?:happens|could happen|might happen|should happen|comes) (?:next|now|after|when|then|as|while)"
    rf"|what (?:does|do|would|might|will) (?!(?:i|we|you|it|that|this)\b){WHO} do\b(?= next| now| then|\W*$)",
    "description": rf"(?:description|detail)s?{_OF}|describe\b(?=.*\b(?:{MOODS})\b)"
    r"|what (?:does|do) [\w' ]{2,30}? see (?:in|on|through|under|behind|when)\b"
    r"|something (?:creepy|eerie|spooky|sinister|unsettling) (?:that |to )?happen"
    r"|what (?:does|do) [\w' ]{2,40}? (?:smell|sound)s?(?: and \w+)? like"
    r"|what (?:might|could|would|do|does|can) [\w' ]{2,30}? (?:find|hear|smell)\b"
    r"|what(?:['’]s| is) the (?:weather|view)"
    rf"|what (?:sounds?|smells?) |what(?:['’]s| is) inside |what (?:does|do) {WHO} look like .*(?:{MOODS})",
}
_PIECE = rf"(?i){_PLEASANTRY}(?:(?P<asked>{_PLEASE} )(?!to )|(?={_SOME} |the \w+['’]s ))(?P<piece>.+)"
_A_LITTLE = re.compile(r"^(?:a few|an?|some|three) (?:lines?|words|bit|piece|snatch|scrap|verse) of (?:an? )?")
_A_STATEMENT = re.compile(
    r"^[A-Z].*[.!]$|^(?:Two|Three|Some) (?!.* (?:for|from|about) )(?:\S+ ){5}"
    r"|^(?:(?! (?:that|who|when|as|about|because|if) ).)*? (?:is|are|was|were|has) "
)
_NO_VERB = r"\w*thing|(?:build|ceil|paint|wedd|clear|land|rail|even|morn|dwell|writ|carv|draw)ing\W*$"
_PARTICLES = "up|down|out|in|off|away|past|apart|open|shut|over"
_DOING = rf"(?:\w+ly )?(?!{_NO_VERB})[a-z]{{2,}}ing(?= \w+ | (?:{_PARTICLES}|\w+ly)\b|$)"
_CHANGED = (
    r"now(?: that)? it(?:['’]s| is| has been) |after the (?:fire|blaze|flood|explosion|earthquake)$"
    r"|(?<=, )\w+e[dn]$|burn(?:t|ed)[ -](?:out|down)$"
)
_SCENE = (
    rf"(?i){_PLEASANTRY}(?:describe|narrate|{_PLEASE} (?:an? )?description of) "
    r"(?:(?P<how>how) )?(?P<subject>.+?)(?<!\bthe)(?<!\ba),? "
    rf"(?P<about>(?(how)(?!reacts|looks|sounds|smells|feels)\w+s\b"
    rf"|(?:{_DOING}|{_CHANGED}|(?:as|when|while) |with .+ [a-z]{{2,}}ing\b)).*)"
)
_NO_DEED = re.compile(r"(?i)(?:^| )(?:the|an?|his|her|their|this|that|old|new|\w+['’]s)$")
_WHOSE = re.compile(
    r" (?:from|by|(?:for|to)(?!.* (?:from|by) )) (?!say)(.+?)"
    r"(?= (?:to|about|as|when|while|before|after|during|[io]n|at|over) |,|\W*$)"
)
_WRITTEN = re.compile(r"(?i)what(?:['’]s| is) (?:written|carved|scrawled|scratched|printed) (?:on|in|over) (.+?)\W*")


def may_be_a_prompt(line: str) -> bool:
    return ":" not in line and bool(re.match(f"{_ASKED}|{_IMPLIED}|{_LAST_WORDS}", line, re.IGNORECASE))


def prompt_in(scan: Scan) -> Suggest | None:
    return _a_happening(scan) or _by_its_kind(scan) or _for_a_gm(scan) or _a_piece(scan)


def _a_happening(scan: Scan) -> Suggest | None:
    """As in "describe the tower falling"."""
    found = re.fullmatch(_SCENE, scan.line.rstrip("?.!"))
    if not found or _NO_DEED.search(found["subject"]):
        return None
    about = f"as it {found['about']}" if found["how"] else found["about"]
    return Suggest("description", called(scan, *found.span("subject")), about)


def _by_its_kind(scan: Scan) -> Suggest | None:
    """Only a GM may leave out the "give me", and not where the rest could be the answer to a question."""
    question = scan.situation.question
    for wanted, sign in _SIGNS.items():
        answering = isinstance(question, Text) or (question and wanted in ("complication", "consequence"))
        opening = f"(?:{_ASKED}|{_IMPLIED})" if scan.situation.private and not answering else _ASKED
        found = re.match(f"{opening}(?={sign})", scan.line, re.IGNORECASE)
        if found and (made := suggestion(scan, wanted, found.end())):
            return made
    return None


def _for_a_gm(scan: Scan) -> Suggest | None:
    """Somebody's last words, or what is written on a thing that the world does not hold."""
    if not scan.situation.private:
        return None
    if found := re.match(rf"(?i)(?:{_PLEASE} )?{_LAST_WORDS}", scan.line):
        return Suggest("line", called(scan, *found.span(1)), "dying")
    things = (scan.state.world[key] for key in scan.named("thing"))
    if (found := _WRITTEN.fullmatch(scan.line)) and not any(each.description or each.facts for each in things):
        facts = (fact.text for each in scan.entities("place") for fact in each.facts)
        return (
            None
            if set(facts).intersection(written_of(scan.state, found[1]))
            else Suggest("piece", about=f"the writing: {found[1]}")
        )
    return None


def _a_piece(scan: Scan) -> Suggest | None:
    """As in "a toast from the mayor", but not "A scream from the cellar." or "an injury" as a foe's reaction."""
    situation, line = scan.situation, scan.line
    if not (found := re.fullmatch(_PIECE, line)):
        return None
    implied = situation.private and not _A_STATEMENT.search(line) and (not situation.question or " from " in line)
    piece = _A_LITTLE.sub("some ", found["piece"].rstrip("?.!"))
    if not ((found["asked"] or implied) and situation.is_a_piece(piece)):
        return None
    known = next(iter(scan.named("person", "foe", "player", "thing", "place")), "")
    whose = _WHOSE.search(line.partition(" that ")[0])
    return Suggest("piece", called(scan, *whose.span(1)) if whose else known, piece)
