"""Rulings on hunts and careers."""

from collections.abc import Iterator

from companion.engine.display import Die, Line
from companion.engine.text import counted, listed
from companion.systems.cain.mechanics.hunts import events as e
from companion.systems.cain.mechanics.hunts.powers import describe
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.telling.rulings.actions import BOONS
from companion.systems.cain.telling.rulings.register import rules_on
from companion.systems.cain.view.hunts import ways_in

_VERDICTS = {"execute": "{} is executed.", "spare": "{} is spared.", "fail": "The hunt for {} has failed."}


@rules_on(e.HuntEvent)
def ruling(state: CainState, event: e.HuntEvent, rules: Rules) -> Iterator[Line]:
    yield from _hunt(state, event, rules)
    yield from _means(state, event, rules)
    yield from _career(state, event, rules)


def _hunt(state: CainState, event: e.HuntEvent, rules: Rules) -> Iterator[Line]:
    match event:
        case e.HuntBegan(title=title):
            why = "A hunt starts with no stress, injuries or hooks, and with full bursts and kit."
            yield Line(f"A new hunt: {title}." if title else "A new hunt begins.", why)
        case e.LeadOpened(_, name, why, text):
            yield Line(f"{'The palace is found' if text else 'New lead'}: {name}, {why}.", tone="good")
        case e.LeadVisited(key) if state.hunt and (lead := state.hunt.leads[key]).kind != "palace":
            yield Line(f"On to {lead.name}.", "Going to a lead is a new scene, and a scene that passes adds tension.")
            yield from ways_in(lead)
        case e.SetbackSuffered():
            yield Line("A setback.", "A failure costs something, but the next try here has an advantage.", tone="bad")
        case e.WantMet(who, key) if state.hunt:
            yield Line(f"{state.name(who)} obliges {state.hunt.leads[key].name}.", "Meeting a want takes no roll.")
        case e.ClueFound():
            why = f"Any success finds the clue. Two clues reveal a trauma, and {rules.palace_clues} the palace."
            yield Line("A clue.", why, tone="good")
        case e.KeepsakeFound(name):
            why = f"{rules.keepsake_successes} successes, or a favour, find one. Each weakens the severe attack."
            yield Line(f"Keepsake: {name}.", why, tone="good")
        case e.AdminMoved(name, text) if name or text:
            yield Line(
                f"The Admin's move{f': {name}' * bool(name)}.",
                "When tension fills, the Admin makes a move.",
                tone="bad",
            )
        case e.MovesSuggested(moves):
            yield Line("Make a move. Some ideas:", audience="gm")
            yield from (Line(f"- {move}", audience="gm") for move in moves)
        case e.LeadObstructed(key) if state.hunt:
            yield Line(f"Every roll is now hard for {state.hunt.leads[key].name}.", tone="bad")
        case e.HookCameDue(who, name):
            yield Line(f"{state.name(who)}'s hook {name} comes due.", "A full hook can be sprung.", tone="bad")
        case e.HuntEnded(record, anomaly):
            pay = f"Executing pays {rules.execute_scrip} scrip each and sparing {rules.spare_scrip}"
            yield Line(_VERDICTS[record.verdict].format(anomaly), f"{pay}. Failing costs {rules.fail_scrip_lost}.")


def _means(state: CainState, event: e.HuntEvent, rules: Rules) -> Iterator[Line]:
    match event:
        case e.RestBegan():
            dice = f"{rules.rest_dice}d{rules.rest_die}"
            yield Line("Rest.", f"Each rolls {dice} and gives each die to stress, bursts or a hook. Pressure gains 1.")
        case e.Rested(who, face, used, amount, hook):
            gain = {
                "stress": f"{amount} less stress",
                "bursts": f"{counted(amount, 'burst')} back",
                "hook": f"{amount} off {hook}",
            }
            yield Line(f"{gain.get(used, 'nothing left to mend')}.", dice=(Die(str(face)),), label=state.name(who))
        case e.KitSpent(who, points, gear, readied):
            left = f"{state.characters[who].kit - points} left"
            use = f" on {gear}" * bool(gear) + ", which gives the next roll an advantage" * readied
            yield Line(f"{state.name(who)} {'spends' if gear else 'is down'} {points} kit ({left}){use}.")
        case e.GearBought(who, gear, scrip):
            yield Line(f"{state.name(who)} buys {gear} for {scrip} scrip.")
        case e.PowerLearned(who, power):
            yield Line(f"{state.name(who)} has the power {power.name} ({describe(power)}).")
        case e.PowerUsed(who, power, target):
            yield Line(f"{state.name(who)} uses {power.name}.", f"{power.name}: {describe(power)}.")
            if target and power.effect == "heal":
                yield Line(
                    f"{state.name(target)} loses {min(power.amount, state.characters[target].stress)} stress.",
                    tone="good",
                )
            elif target and power.effect in ("advantage", "not hard", "not risky"):
                yield Line(f"{state.name(target)}'s next roll {BOONS[power.effect]}.", tone="good")


def _career(state: CainState, event: e.HuntEvent, rules: Rules) -> Iterator[Line]:
    match event:
        case e.Debriefed(who, scrip, strain, category):
            was = state.characters[who]
            news = [f"has {scrip} scrip", *[f"is down to {strain} strain"] * (strain < was.strain)]
            news += [f"rises to category {category}"] * (category > was.category)
            why = f"Strain halves after a hunt. Category rises after {listed(rules.category_hunts)} hunts survived."
            yield Line(f"{was.name} {listed(news)}.", why)
        case e.XpGained(who, reasons):
            total = state.characters[who].xp + len(reasons)
            why = f"Each yes at a session's end gives 1 XP, and {rules.advance_xp} XP buy an advance."
            yield Line(f"{state.name(who)} gains {len(reasons)} XP ({total}): {listed(reasons)}.", why, tone="good")
        case e.Advanced(who, xp, skill, ability, scrip):
            points = f"{skill.title()} {state.characters[who].skill(skill) + 1}"
            gain = points if skill else ability or (f"{scrip} scrip" if scrip else "a power")
            yield Line(f"{state.name(who)} spends {xp} XP on {gain}.", tone="good")
        case e.Enlisted(_, _, overruled, gone):
            yield from [Line("The sheet departs from the rules, by the Admin's leave.")] * overruled
            yield from [Line(f"Stood down: {listed(map(state.name, gone))}.")] * bool(gone)
