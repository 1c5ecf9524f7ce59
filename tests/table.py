"""A game to play in tests, a whole command at a time."""

import yaml

from companion import Game
from companion.engine.questions import Dice


class Table:
    def __init__(self, folder, name, scenario, **options):
        if isinstance(scenario, dict):
            file = folder / f"{name}.yaml"
            file.write_text(yaml.safe_dump(scenario, sort_keys=False, allow_unicode=True), encoding="utf-8")
            scenario = file
        self.game = Game.open(name, scenario, **options)

    @property
    def state(self):
        """As in `play --json`."""
        return self.game.look().state

    def say(self, line, **answers):
        """Say a line and answer its questions: by whom or what they are about, and else by default.

        A list answers the same question several times. Every answer must be asked for, and every die given.
        """
        left = {key: list(answer) if isinstance(answer, list) else [answer] for key, answer in answers.items()}
        self.asked = []
        turn = self.game.say(line)
        while True:
            assert turn.ok, turn.ruling
            if not (question := turn.question):
                break
            self.asked.append(question)
            assert len(self.asked) < 60, "the questions never end"
            rolling = isinstance(question, Dice)
            keys = (question.who, question.about) if rolling else (question.about,)
            key = next((key for key in keys if left.get(key)), None)
            assert key or not (rolling or question.about in ("confirm", "clarify")), f"not expected: {question.text}"
            turn = self.game.say(str(left[key].pop(0)) if key else question.default)
        assert not any(left.values()), f"never asked for {[key for key, rest in left.items() if rest]}"
        return turn

    def refuses(self, line):
        """The reason that a line is refused, having seen that nothing changed."""
        before = self.game.look()
        turn = self.game.say(line)
        assert not turn.ok, f"accepted: {turn.ruling or turn.question}"
        assert (turn.state, turn.question, turn.question_id) == (before.state, before.question, before.question_id)
        return turn.ruling

    def prose(self, turn):
        return " ".join(self.game.tell(turn))

    def shown(self, line, **answers):
        """All that a line brings to the screen."""
        turn = self.say(line, **answers)
        return f"{turn.ruling} {self.prose(turn)}".strip()

    def resume(self, **options):
        """Quit and come back."""
        self.game.close()
        self.game = Game.open(self.game.name, **options)
