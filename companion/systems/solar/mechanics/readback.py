"""How the declared actions stand to one another, before any die is rolled."""

from companion.engine.text import listed
from companion.systems.solar.mechanics.state import Action, Conflict, Party, SolarState

DOES = {
    "perpendicular": "attacks",
    "parallel": "trades blows",
    "defensive": "defends",
    "supplementary": "prepares",
    "healing": "heals",
}
"""Plain words for the kinds of action."""


def answer_of(conflict: Conflict, party: Party) -> Action | None:
    """What the target does about a party's attack. An attack on somebody else is no answer."""
    target = conflict.opponent(party)
    answer = conflict.lead(target) if target else None
    return None if target and answer and answer.attacks and conflict.opponent(target) != party else answer


def rivals_of(conflict: Conflict, party: Party) -> list[Action]:
    """What a defensive or supplementary roll is held against: each attacker, or else whoever is against the party."""
    against = (conflict.lead(other) for other in conflict.parties_left if conflict.opponent(other) == party)
    actions = [action for action in against if action]
    return [action for action in actions if action.attacks] or actions


def disputes(conflict: Conflict) -> list[tuple[Action, Action]]:
    """Each perpendicular action that is met by a parallel one."""
    pairs = ((conflict.lead(party), answer_of(conflict, party)) for party in conflict.parties_left)
    return [(own, met) for own, met in pairs if own and met and (own.kind, met.kind) == ("perpendicular", "parallel")]


def read_back(state: SolarState) -> str:
    conflict, said = state.pain, []
    for party in conflict.parties_left:
        if chain := conflict.chain(party):
            *helpers, lead = chain
            deed = f"{DOES[lead.kind]} with {lead.attempt.ability}"
            if lead.attacks and len(conflict.parties_left) > 2 and (opponent := conflict.opponent(party)):
                deed += f" against {state.name(conflict.leader(opponent))}"
            if helpers:
                deed = f"leads and {deed}, helped by {listed(state.names(each.who for each in helpers))}"
            said.append(f"{state.name(lead.who)} {deed}.")
    said += [f"{state.name(each.who)} heals {state.name(each.patient)}." for each in conflict.actions if each.patient]
    for own, _ in disputes(conflict):
        said.append(f"Unless one of them yields, {state.name(own.who)} must defend or go parallel.")
    return " ".join([*said, "Roll?"])
