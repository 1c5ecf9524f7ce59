"""A request for something to say, in any words: "something Priya might say while begging", "a closing for tonight"."""

import re
from dataclasses import replace

from companion.engine.questions import Text
from companion.language.description_prompts import description_in
from companion.language.prompt_parts import MOODS, PLEASANTRY, PLEASE, WHO, called, suggestion
from companion.language.scan import Scan
from companion.world.ideas import Suggest, Wanted
from companion.world.looking import written_of

_SOME = r"(?:an?|some|another|three|two|any|a few)"
_ASKED = rf"{PLEASANTRY}{PLEASE} (?!to )(?:[\w-]+,? ){{0,4}}?"
_OPENERS = "something|what|how|describe|set the scene|last |previously|end |close |wrap |open |start |name |recap"
_WHAT_IS = r"(?:what(?:['’]s| is| would be) (?=an? ))?"
_IMPLIED = rf"{PLEASANTRY}(?:{_WHAT_IS}(?:{_SOME}|the \w+['’]s) (?:[\w-]+,? ){{0,3}}?|(?={_OPENERS}))"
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
    r"(?:['’]s session)?(?= (?:on|with)\b|\?)"
    r"|something (?:\w+ )?to (?:end|close|finish) (?:on|with|the)",
    "line": r"(?:line|dialogue|taunt|quip|retort|greeting|last words|parting shot)s?"
    r"(?: of dialogue)?(?= (?:for|from)\b)"
    rf"|something (?:\w+ )?(?:for |that )?{WHO} (?:to|might|would|could|can) (?:say|shout|yell|whisper|mutter)"
    rf"|something (?:\w+ )?(?:that )?(?:an?|the|[A-Z])[\w' .-]{{2,40}}? (?:says|shouts|whispers|mutters)\b"
    rf"|what (?:would|might|could) {WHO} (?:say|shout|tell)"
    rf"|what (?:does|do) {WHO} (?:say|shout|yell|scream|cry|whisper|mutter|murmur|announce)(?: \w|\W*$)"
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
    r"|something (?:creepy|eerie|spooky|sinister|unsettling) (?:(?:that |to )?happen|(?:on|in|about) the )"
    r"|what (?:does|do) [\w' ]{2,40}? (?:smell|sound)s?(?: and \w+)? like"
    r"|what (?:might|could|would|do|does|can) [\w' ]{2,30}? (?:find|hear|smell)\b"
    r"|what(?:['’]s| is) the (?:weather|view)"
    rf"|what (?:sounds?|smells?) |what(?:['’]s| is) inside |what (?:does|do) {WHO} look like .*(?:{MOODS})",
}
_PIECE = rf"(?i){PLEASANTRY}(?:(?P<asked>{PLEASE} )(?!to )|(?={_SOME} |the \w+['’]s ))(?P<piece>.+)"
_A_LITTLE = re.compile(r"^(?:a few|an?|some|three) (?:lines?|words|bit|piece|snatch|scrap|verse) of (?:an? )?")
_A_STATEMENT = re.compile(
    r"^[A-Z].*[.!]$|^(?:Two|Three|Some) (?!.* (?:for|from|about) )(?:\S+ ){5}"
    r"|^(?:(?! (?:that|who|when|as|about|because|if) ).)*? (?:is|are|was|were|has) "
)
_WHOSE = re.compile(
    r" (?:from|by|(?:for|to)(?!.* (?:from|by) )) (?!say)(.+?)"
    r"(?= (?:to|about|as|when|while|before|after|during|[io]n|at|over) |,|\W*$)"
)
_WRITTEN = re.compile(r"(?i)what(?:['’]s| is) (?:written|carved|scrawled|scratched|printed) (?:on|in|over) (.+?)\W*")
_CONTENTS = re.compile(r"(?i)what(?:['’]s| is) in (the [\w'’ ]*(?:drawer|pocket|bag|box|cupboard|locker|crate)s?)\W*")
_THE_CATCH = re.compile(r"(?i)(?:(?:so|and|ok)\W+)?what(?:['’]?s| is) the catch\W*")
_WRAP_UP = re.compile(
    rf"(?i){PLEASANTRY}(?:let['’]?s |time to |help me )?wrap (?:it |things )?up"
    r"(?: (?:the |this |for (?:the )?|tonight['’]s )?(?:session|tonight|night|evening))?(?:,? please)?\W*"
)
_OPENING_AT = re.compile(rf"(?:{PLEASE} )?an opening (?:at|for|in|on) (.+?)\??")
_RECAP = re.compile(r"(?i)(?!.*\b(?:last|previous))(?:\S+ ){0,6}recap\b")
_TONE = re.compile(
    r"(?i)\b(?:something|an?) (?:\w+ly )?(\w+)(?: note\b| closing| ending| image| to (?:end|close|finish)|\W*$)"
)
_SET_IN = re.compile(
    r"(?i)\b(?:scene|session|opening|intro|tonight) (?:in|at|on|for|inside|aboard) (?!dawn|dusk)([^,;]+?)"
    r"\W*(?:,|$| at (?:night|dusk|dawn)| in the (?:rain|snow|fog))"
)


def may_be_a_prompt(line: str) -> bool:
    opened = re.match(f"{_ASKED}|{_IMPLIED}|{_LAST_WORDS}", line, re.IGNORECASE)
    return ":" not in line and bool(opened or _WRAP_UP.fullmatch(line))


def prompt_in(scan: Scan) -> Suggest | None:
    if _RECAP.match(scan.line):
        return None
    if _THE_CATCH.fullmatch(scan.line):  # the oracle has said that there is one
        return Suggest("complication")
    return description_in(scan) or _by_its_kind(scan) or _for_a_gm(scan) or _a_piece(scan)


def _by_its_kind(scan: Scan) -> Suggest | None:
    """Only a GM may leave out the "give me", and not where the rest could be the answer to a question."""
    question = scan.situation.question
    for wanted, sign in _SIGNS.items():
        answering = isinstance(question, Text) or (question and wanted in ("complication", "consequence"))
        opening = f"(?:{_ASKED}|{_IMPLIED})" if scan.situation.private and not answering else _ASKED
        found = re.match(f"{opening}(?={sign})", scan.line, re.IGNORECASE)
        if found and (made := suggestion(scan, wanted, found.end())):
            return _staged(scan, made)
    return None


def _staged(scan: Scan, made: Suggest) -> Suggest:
    """With where an opening is set, or the tone of a closing."""
    if made.wanted == "closing" and not made.about and (tone := _TONE.search(scan.line)):
        return made if tone[1] in ("closing", "ending", "outro") else replace(made, about=tone[1].lower())
    where = _SET_IN.search(scan.line) if made.wanted == "opening" else None
    if where and not re.search(rf"(?i){_EVENING}|\b(?:me|us|them|players|party|scene)\b", where[1]):
        return replace(made, subject=called(scan, *where.span(1)))
    return made


def _for_a_gm(scan: Scan) -> Suggest | None:
    """An opening, a closing, last words, or what is written on or kept in a thing that the world does not hold."""
    if not scan.situation.private:
        return None
    if _WRAP_UP.fullmatch(scan.line):
        return Suggest("closing")
    if (found := _OPENING_AT.fullmatch(scan.line)) and (place := called(scan, *found.span(1))) in scan.named("place"):
        return Suggest("opening", place)
    if found := re.match(rf"(?i)(?:{PLEASE} )?{_LAST_WORDS}", scan.line):
        return Suggest("line", called(scan, *found.span(1)), "dying")
    if (found := _CONTENTS.fullmatch(scan.line)) and not scan.named("thing") and not written_of(scan.state, found[1]):
        return Suggest("description", found[1], "find")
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
    asking = situation.question or situation.doubt
    implied = situation.private and not _A_STATEMENT.search(line) and (not asking or " from " in line)
    piece = _A_LITTLE.sub("some ", found["piece"].rstrip("?.!"))
    if not ((found["asked"] or implied) and situation.is_a_piece(piece)):
        return None
    known = next(iter(scan.named("person", "foe", "player", "thing", "place")), "")
    whose = _WHOSE.search(line.partition(" that ")[0])
    known = "" if re.search(r" about an? ", line) else known  # "a song about a drowned man" names nobody
    return Suggest("piece", called(scan, *whose.span(1)) if whose else known, piece)
