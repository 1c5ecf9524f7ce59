"""Learning a Secret, and using one."""

from collections.abc import Iterator

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal, nearest
from companion.engine.state import Unfolding
from companion.systems.solar.mechanics.advances import spend_advances
from companion.systems.solar.mechanics.attempts import ask_pool
from companion.systems.solar.mechanics.base import SolarCommand, SolarEvent, with_character
from companion.systems.solar.mechanics.entries import enter_secret
from companion.systems.solar.mechanics.pools import PoolSpent
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import Secret
from companion.systems.solar.mechanics.state import Guide, SolarState
from companion.systems.solar.mechanics.titles import bare


class UseSecret(SolarCommand):
    """Apart from any roll."""

    who: str
    secret: str

    def decide(self, guide: Guide) -> None:
        character = guide.state.present(self.who)
        secret = character.secret(bare(self.secret))
        if secret is None:
            hint = nearest(self.secret, (each.title for each in character.secrets))
            raise Refusal(f"{character.name} knows no Secret of {bare(self.secret)}.{hint}")
        if secret.in_rolls:
            verb = "attacks" if guide.state.fighting(self.who) else "rolls endure"
            raise Refusal(
                f"{secret.title} works as part of a roll, as in `{character.name} {verb}, using {secret.name}`."
            )
        guide.record(SecretUsed(self.who, secret.title, secret.text))
        if secret.cost:
            pool = secret.pool or ask_pool(guide, character, secret.title)
            if character.pools[pool] < secret.cost:
                has = f"{character.name} has {character.pools[pool]}"
                raise Refusal(f"{secret.title} costs {secret.cost} {pool}, and {has}. Refresh the pool first.")
            guide.record(PoolSpent(self.who, pool, secret.cost, secret.title))


class SecretUsed(SolarEvent):
    who: str
    secret: str
    text: str = ""

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)} uses the Secret of {self.secret}.")

    def beats(self, turn: Unfolding[SolarState]) -> Iterator[Beat]:
        if self.text:
            yield Beat("text", text=self.text)


class LearnSecret(SolarCommand):
    who: str
    name: str
    """With its subject, if any: `Enhancement (dueling)`. The rules ask about one that they do not know."""

    def decide(self, guide: Guide) -> None:
        learn_secret(guide, self.who, self.name)


class SecretLearned(SolarEvent):
    who: str
    secret: Secret

    def apply(self, state: SolarState) -> SolarState:
        return with_character(state, self.who, secrets=(*state[self.who].secrets, self.secret))

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)} knows the Secret of {self.secret.title}. {self.secret.text}".strip())


def learn_secret(guide: Guide, who: str, name: str, cost: int = 1) -> None:
    character = guide.state.present(who)
    spend_advances(guide, character, cost, "A Secret")
    secret = enter_secret(guide, character, name)
    if any(each.title.casefold() == secret.title.casefold() for each in character.secrets):
        raise Refusal(f"{character.name} already knows the Secret of {secret.title}.")
    guide.record(SecretLearned(who, secret))
