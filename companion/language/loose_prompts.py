"""A GM's request for a prompt in no set form: "they just rang the bell, who comes out", "5 guest names"."""

import re

from companion.engine.requests import Request, Simple
from companion.language.prompt_parts import MOODS, called, mood_in, suggestion
from companion.language.scan import Scan
from companion.world.ideas import Suggest, Wanted

_SURE, _SURE_IF_SIGNED = 0.85, 0.35
_SIGNED = re.compile(
    r"(?i)(?:^|[,.!?] )(?:give (?:me|us)|gimme|(?:i )?need|write|describe|narrate|paint|introduce|summari[sz]e"
    r"|read (?:me|out)|show me|remind (?:us|every|the)|(?:can|could) (?:you|u))\b|\b(?:please|pls)\W*$"
)
_OUTRIGHT = {
    "consequence": r"what goes wrong|what['’]?s the (?:fallout|consequence)|^fallout|(?:me|for|need) a consequence",
    "complication": r"(?:me|for|need) a (?:complication|twist)",
    "reaction": r"how (?:does|do|would) [\w ]{2,30} react|^what(?:['’]s| is) [\w ]{2,30}['’]s reaction"
    r"|^what (?:does|would) (?!(?:it|that|this)\b)[\w ]{2,30} do (?:when|if) (?:s?he|they)",
    "line": r"^dialogue:|^have \w+(?: \w+)? (?:say|explain|tell|threaten|beg|refuse|try)|what (?:does|do) \w+ say\W*$"
    r"|^i (?:need|want) \w+(?: \w+)? to (?:say|explain|tell|threaten|beg|refuse|talk|warn|confess|gloat|apologi[sz]e)"
    r"|^[\w ]{2,30}(?:['’]s (?:parting (?:shot|words)|(?:battle|war) cry)\W*$| needs to (?:say|let slip))"
    r"|in (?:his|her|their) own words",
    "last-time": r"where we (?:got to|left off)|last time\W+(?:blurb|recap)",
    "closing": r"wrap (?:it|this|things) up|(?:read|narrate|write) the ending",
    "next": r"(?:now|then) what\W*$|what happens next\W*$|who (?:turns|shows) up\W*$"
    r"|what(?:['’]s| is| are) [\w ]{2,30} (?:doing|up to) (?:meanwhile|in the meantime|all this time)",
    "rumour": r"what (?:are|do) (?:the \w+|people|folk) (?:say|whisper|gossip)(?:ing)? about",
    "find": r"what['’]?s (?:underneath|inside|in it|in there)\W*$",
}
_PHRASE = r"((?:(?:the|an?|this|that|some) |(?=[A-Z]))(?:[\w'’-]+ ){0,3}?[\w'’-]+?)"
_PHRASE_ENDS = (
    r"(?=[,.;:?!(]|$| (?:\w+ing|looks?|sounds?|smells?|is|are|was|who|that|to|in|on|at|for|from|with|as|and|when)\b)"
)
_LEADS = r"(?:\b(?:of|for|describe|paint|introduce|show me|what|how would|gimme|need|inside|in|under|behind)|:|^) ?"
_OF_A_KIND = re.compile(r"(?i)(?:\d+ |some |few )?([a-z]+) names?\b|(?:npc|character)\W+([a-z]+(?: [a-z]+)?)")
_UNNAMED = re.compile(r"\b((?:the|an?) (?!line)\w+(?: \w+)?) (?:might|would|could) (?:say\b ?)?")
_DOING = re.compile(r" (?:\w+ly )?[a-z]{2,}ing\b[^,.;?!]*")


def named_outright(scan: Scan) -> Suggest | None:
    """A word that only a request has, wherever it stands."""
    kinds = (kind for kind, words in _OUTRIGHT.items() if re.search(rf"(?i)(?:^|\W)(?:{words})(?!\w)", scan.line))
    return _request(scan, kind) if scan.situation.private and (kind := next(kinds, "")) else None


def loosely_asked(scan: Scan) -> Request | None:
    """It takes the encoder. A line with no plain sign of a request must be far likelier to be one."""
    if not scan.situation.private or scan.clause.stated_skills or not (encoder := scan.situation.encoder()):
        return None
    from companion.language.ranking import evidence, kinds

    shares = kinds.classifier(kinds.REQUESTS).judge(evidence.shape_of(scan), encoder).kinds
    if 1 - shares["none"] < (_SURE_IF_SIGNED if _SIGNED.search(scan.line) else _SURE):
        return None
    kind = max(shares.keys() - {"none"}, key=lambda each: (shares[each], each))
    return Simple("more") if kind == "more" else _request(scan, kind)


def _request(scan: Scan, kind: str) -> Suggest | None:
    line = scan.line.rstrip("?.! ")
    speakers = [each for each in scan.mentions if each.kind in ("person", "foe")]
    lately = (scan.state.world.entities.get(key) for key in scan.situation.focus)
    meant = (each.id for each in lately if each and each.speaks and each.pronouns in scan.pronouns)
    somebody, hero = next((each.id for each in speakers), next(meant, "")), "".join(scan.named("player")[:1])
    match kind:
        case "description":
            subject, end = _subject(scan, line)
            doing, moods = _DOING.match(line, end), re.findall(rf"(?i)\b(?:{MOODS}|noise)\b", line)
            about = doing[0].strip() if doing and subject else " and ".join(moods).lower()
            return Suggest("description", subject if scan.mentions or not moods else "", about)
        case "find":
            return Suggest("description", about="find")
        case "line" if not (speakers or hero) and (unnamed := _UNNAMED.search(line)):
            return Suggest("line", unnamed[1], line[unnamed.end() :])
        case "line":
            said = (
                line[speakers[0].end :].removeprefix("'s").lstrip(" ,:")
                if speakers
                else re.sub(r"(?i)^.*?\b(?:him|her|them) to ", "", line)
            )
            before = line[: speakers[0].start] if speakers else ""
            said = ", ".join(filter(None, [mood_in(before) if before.endswith((" from ", " for ")) else "", said]))
            return Suggest("line", somebody or hero or _subject(scan, line)[0], said)
        case "piece":
            words = line.split()
            phrases = (" ".join(words[at:end]) for end in range(1, len(words) + 1) for at in (max(0, end - 2), end - 1))
            named = any(scan.situation.is_a_piece(each.strip(",.:;")) for each in phrases)
            return Suggest("piece", somebody, line) if named else _request(scan, "description")
        case "name":
            found = _OF_A_KIND.search(line)
            return Suggest("name", found[1] or found[2] if found and " for " not in line else _subject(scan, line)[0])
        case "complication" | "consequence":
            wanted: Wanted = "complication" if kind == "complication" else "consequence"
            return Suggest(wanted, hero, line)
        case "reaction":
            return Suggest("reaction", somebody, line)
        case "next":
            return Suggest("next", somebody)
        case "last-time":
            return Suggest("last time")
    return suggestion(scan, "opening" if kind == "opening" else "closing" if kind == "closing" else "rumour", 0)


def _subject(scan: Scan, line: str) -> tuple[str, int]:
    """What is asked about, and where its words end: a noun after the likes of "describe", or else the first name."""
    found = [it for it in re.finditer(f"{_LEADS}{_PHRASE}{_PHRASE_ENDS}", line) if it.start() or not line[0].isupper()]
    if found and not any(each.end <= found[-1].start(1) and each.kind != "player" for each in scan.mentions):
        return called(scan, *found[0].span(1)), found[0].end()
    named = sorted(scan.mentions, key=lambda each: each.kind == "player")
    return (named[0].id, named[0].end) if named else ("", 0)
