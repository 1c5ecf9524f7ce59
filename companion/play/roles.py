"""Whether a command is a player's to give. The command itself says, and what does not say is the GM's."""

from typing import Any

from companion.engine.command import Command
from companion.world.state import WorldState

FOR_THE_GM = "That is for the GM to say."


def objection(state: WorldState, rules: Any, command: Command, own: str | None = None) -> str | None:
    """Why a player may not give it. `own` is the name of the one character whom they may act for."""
    if command.gm_only:
        return FOR_THE_GM
    if command.ends_scene:
        return "That would end the scene for everyone, so it is for the GM to say."
    if not all(_is_a_players(state, who) for who in (*command.doers(), *command.backers())):
        return "A player acts only for the players' characters. That is for the GM to say."
    if not (command.doers() or command.communal) or command.is_gm_call(state, rules):
        return FOR_THE_GM
    if own and any(state.name(who) != own for who in command.doers()):
        return f"This link is {own}'s, and acts for nobody else."
    return None


def is_for_a_foe(state: WorldState, command: Command) -> bool:
    return not all(_is_a_players(state, who) for who in command.doers())


def _is_a_players(state: WorldState, who: str) -> bool:
    entity = state.world.entities.get(who)
    return entity is not None and entity.kind == "character"
