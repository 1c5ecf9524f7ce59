"""Ideas on request, and where the world has nothing written: three at a time, with `more` and `keep`."""

import re
from dataclasses import replace

from companion.engine.beats import Beat
from companion.engine.command import Command
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.text import bare_name, counted
from companion.language.prompt_parts import written_as
from companion.language.readings import Order
from companion.play.campaign import OpenCampaign, Said
from companion.play.turn import Offer, Turn
from companion.world.asking import NOT_KNOWN, Wonder
from companion.world.brief import Figure, figure_of
from companion.world.ideas import Ideas, Keep, KeepIdea, Suggest
from companion.world.looking import Describe, is_the_place, written_of
from companion.world.talking import Ask, words_on

AT_A_TIME = 3
_FACES = 6
_ASKING = re.compile(r"(?i)[,;.] *\b(?:give me|gimme|I need|can (?:you|I)|what does \w+ say|please\W*$).*")
_READING = re.compile(r"(?i)\bread(?:s|ing)?\b")
_SPEAKER_AND_CUE = re.compile(r"(.{4,}?)(,.+| (?:about|when|as|if|to|who|after|[a-z]{3,}ing(?! \w+$))\b.*)")


def suggest(campaign: OpenCampaign, request: Suggest | Ideas) -> Turn:
    if isinstance(request, Ideas):
        kinds = (Suggest("description"), Suggest("complication"), Suggest("line"), Suggest("next"))
        ideas = [idea for each in kinds for idea in _ideas(campaign, each, 1)][:AT_A_TIME]
    else:
        request = replace(request, subject=_ASKING.sub("", request.subject), about=_ASKING.sub("", request.about))
        if request.wanted == "line" and not request.about and (found := _SPEAKER_AND_CUE.fullmatch(request.subject)):
            request = replace(request, subject=found[1], about=found[2].lstrip(", "))
        ideas = _ideas(campaign, request, AT_A_TIME)
    if not ideas:
        raise Refusal(_why_none(request))
    return _offering(campaign, campaign.turn(), Offer(request, ideas))


def filled_in(campaign: OpenCampaign, said: Said, command: Command, turn: Turn) -> Turn:
    """A look or a question that the world has no answer to gets ideas. After any other, `more` asks for them."""
    if said.role == "player" or not (found := _wanted_after(campaign, said.line, command, turn)):
        return turn
    wanted, unwritten = found
    if unwritten and isinstance(command, Describe) and written_as(campaign.log.state, command.subject):
        turn = replace(turn, lines=())  # they would say that nothing is written
    doers = (each.name.split()[0].lower() for each in campaign.log.state.party)
    acted = isinstance(command, Describe) and said.line.lower().partition(" ")[0] in doers  # a look is told, once
    most = AT_A_TIME if campaign.audience == "gm" and not acted else 1
    if ideas := _ideas(campaign, wanted, most) if unwritten else []:
        return _offering(campaign, turn, Offer(wanted, ideas))
    subject = _subject(campaign, wanted)
    campaign.offer = Offer(wanted, blank=Keep("", subject.name, subject.kind) if subject else Keep(""))
    return replace(turn, offer=campaign.offer)


def kept(campaign: OpenCampaign, request: KeepIdea) -> Order:
    ideas = campaign.offer.ideas if campaign.offer else []
    if not ideas:
        raise Refusal("There is no idea to keep. Ask for some, as in `describe the door` or `a complication`.")
    number = request.number or int(len(ideas) == 1)
    if not 1 <= number <= len(ideas):
        raise Refusal(f"{counted(len(ideas), 'idea is', 'ideas are')} on offer. Say which, as in `keep {len(ideas)}`.")
    return Order(ideas[number - 1])


def _offering(campaign: OpenCampaign, turn: Turn, offer: Offer) -> Turn:
    texts, audience = [idea.text for idea in offer.ideas], campaign.audience
    campaign.offer, several = offer, len(texts) > 1
    campaign.offered.extend(texts)
    numbered = [f"{number}. {text}" for number, text in enumerate(texts, 1)] if several else texts
    hint = "Say `keep 1` to make one true, or `more`." if several else "An idea: `keep` makes it true; or `more`."
    shrug = not several and isinstance(offer.request, Suggest) and offer.request.wanted == "line"
    hints = [] if shrug else [Line(hint, spoken="", audience=audience)]
    written = [beat for beat in turn.beats if beat.kind == "text"]
    return replace(
        turn,
        lines=(*turn.lines, *(Line(beat.text) for beat in written * several), *hints),
        beats=(*(Beat("idea", text=text, audience=audience) for text in numbered), *written * (not several)),
        offer=offer,
    )


def _wanted_after(campaign: OpenCampaign, line: str, command: Command, turn: Turn) -> tuple[Suggest, bool] | None:
    """What could be suggested, and whether the world had nothing."""
    state = campaign.log.state
    match command:
        case Describe(subject):
            around = is_the_place(state, subject)
            entity = state.world.place if around else state.world.entities.get(subject) or state.world.called(subject)
            if entity and not state.is_known(entity.id):
                private = campaign.audience == "gm"
                return Suggest("description", subject), not (private and entity.description)
            written = bool(entity and (entity.description or entity.open_facts)) or any(it.cues for it in turn.beats)
            hurt = any(beat.target and beat.target.standing != "fresh" for beat in turn.beats)
            words = next((beat.subject for beat in turn.beats if beat.kind == "portrait"), subject)
            facts = (fact.text for fact in state.world.place.facts) if state.world.place else ()
            written = written or not (entity or set(facts).isdisjoint(written_of(state, subject)))
            unwritten = not (written or hurt or (around and state.world.details))
            if unwritten and _READING.search(line):
                return Suggest("piece", about=f"the writing: {line}"), True
            return Suggest("description", entity.id if entity else words), unwritten
        case Ask(_, person, topic):
            favour = re.search(r"\basks? .+? ((?:for|to) .+)", line)
            cue = f"about {topic}" if topic else f"when they ask {favour[1]}" if favour else ""
            return Suggest("line", person, cue), not words_on(state, state.world[person], topic)
        case Wonder(question) if any(beat.text in NOT_KNOWN for beat in turn.beats):
            return Suggest("answer", about=question), False
    return None


def _ideas(campaign: OpenCampaign, wanted: Suggest, most: int) -> list[Keep]:
    """If the tables have run out, what was offered longest ago comes round again."""
    from companion.narration import ideas

    state, conflict = campaign.log.state, campaign.log.state.conflict
    if wanted.wanted == "consequence" and wanted.risk is None:
        risks = (line.dice[0] for line in campaign.recorder.last_ruling() if line.dice and "risk" in line.label.lower())
        wanted = replace(wanted, risk=next((int(die.face) for die in risks), None))
    if wanted.wanted == "consequence" and not (wanted.subject or wanted.about):  # it falls on whoever acted last
        last = getattr(campaign.recorder.previous(), "who", "")
        wanted = replace(wanted, subject=last if any(each.id == last for each in state.party) else "")
    if wanted.risk is not None and not 1 <= wanted.risk <= _FACES:
        raise Refusal(f"A risk die shows 1 to {_FACES}, not {wanted.risk}.")
    outcome = (campaign.system.summary(state)["outcome"] or {}).get("result", "")
    foes = (each.id for each in state.company if each.kind == "foe" and conflict and campaign.audience == "gm")
    twists = tuple(cue for foe in foes for cue in state.twists_of(foe))
    marker, offered = (Beat("idea", audience=campaign.audience),), tuple(campaign.offered)
    subject, struggle = _subject(campaign, wanted), state.arena if conflict else "calm"
    for heard in (offered, offered[-AT_A_TIME:], ()):
        passage = campaign.passages.passage(marker, campaign.preferences, wanted=wanted, heard=heard)
        passage = replace(passage, seed=f"{passage.seed}/{wanted.wanted}/{''.join(offered[-1:])}")
        found = ideas.suggested(ideas.Asking(wanted, passage, subject, struggle, outcome, twists), most)
        if len(found) == most:
            break
    return found


def _subject(campaign: OpenCampaign, wanted: Suggest) -> Figure | None:
    from companion.narration.ideas.sorts import stranger

    state, private = campaign.log.state, campaign.audience == "gm"
    here = wanted.subject.lower() == "it" or is_the_place(state, wanted.subject)
    if not bare_name(wanted.subject) or (wanted.wanted == "description" and here):
        return None
    entity = state.world.entities.get(wanted.subject) or state.world.called(wanted.subject)
    entity = entity or written_as(state, wanted.subject)
    if entity and (private or state.is_known(entity.id)) and wanted.wanted != "name":
        return figure_of(state, entity, private)
    words = entity.name if entity and wanted.subject == entity.id else wanted.subject
    return stranger(words, speaks=wanted.wanted in ("line", "reaction", "next"))


def _why_none(request: Suggest | Ideas) -> str:
    return {
        "line": "Say who speaks, as in `a line for the porter, refusing`.",
        "last time": "Nothing has happened yet.",
        "piece": "Say whom it is for, as in `a taunt from the captain`.",
        "answer": "The tables cannot answer that. Put it as a yes or no to the `oracle`.",
    }.get(getattr(request, "wanted", ""), "Every idea of that kind touches a topic that is left out.")
