"""What a player keeps track of: open threads, people met, and free lines for the journal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from companion.engine.errors import Refusal, nearest
from companion.engine.limits import NAME_CHARACTERS
from companion.engine.state import State
from companion.engine.story import Person
from companion.engine.text import one_line
from companion.world.mechanics import MOST_NOTES, NOTE_CHARACTERS, Keeper, StoryCommand, StoryEvent


class ThreadOpened(StoryEvent):
    text: str

    def apply(self, state: State) -> State:
        return replace(state, story=replace(state.story, threads=(*state.story.threads, self.text)))


class ThreadClosed(StoryEvent):
    text: str

    def apply(self, state: State) -> State:
        threads = tuple(each for each in state.story.threads if each != self.text)
        return replace(state, story=replace(state.story, threads=threads))


class PersonNoted(StoryEvent):
    person: Person

    def apply(self, state: State) -> State:
        people = {each.name: each for each in (*state.story.people, self.person)}
        return replace(state, story=replace(state.story, people=tuple(people.values())))


class PersonDropped(StoryEvent):
    name: str

    def apply(self, state: State) -> State:
        people = tuple(each for each in state.story.people if each.name != self.name)
        return replace(state, story=replace(state.story, people=people))


class Journalled(StoryEvent):
    text: str


class OpenThread(StoryCommand):
    aside: ClassVar[bool] = True
    text: str

    def decide(self, keeper: Keeper) -> None:
        text, threads = _fitted(self.text, NOTE_CHARACTERS).rstrip("."), keeper.state.story.threads
        if text.casefold() in map(str.casefold, threads):
            raise Refusal("That thread is already open.")
        _check_room(threads, "threads")
        keeper.record(ThreadOpened(text))


class CloseThread(StoryCommand):
    aside: ClassVar[bool] = True
    text: str
    """The thread, some words of it, or its number in the list."""

    def decide(self, keeper: Keeper) -> None:
        keeper.record(ThreadClosed(_meant(self.text, keeper.state.story.threads, "threads")))


class NotePerson(StoryCommand):
    """A note on someone who is already tracked is added to what is known of them."""

    aside: ClassVar[bool] = True
    name: str
    note: str = ""

    def decide(self, keeper: Keeper) -> None:
        name, note, people = _fitted(self.name, NAME_CHARACTERS), one_line(self.note), keeper.state.story.people
        known = next((each for each in people if each.name.casefold() == name.casefold()), None)
        if known is None:
            _check_room(people, "people")
        elif not note or note in known.notes:
            raise Refusal(f"{known.name} is already tracked. To add a note, say `person {known.name}: ` and the note.")
        person = known or Person(name)
        notes = (*person.notes, _fitted(note, NOTE_CHARACTERS)) if note else ()
        keeper.record(PersonNoted(replace(person, notes=notes)))


class DropPerson(StoryCommand):
    aside: ClassVar[bool] = True
    name: str

    def decide(self, keeper: Keeper) -> None:
        keeper.record(PersonDropped(_meant(self.name, [each.name for each in keeper.state.story.people], "people")))


class Journal(StoryCommand):
    aside: ClassVar[bool] = True
    text: str

    def decide(self, keeper: Keeper) -> None:
        if not (text := one_line(self.text)):
            raise Refusal("Say what to write, as in `journal: I should never have come back.`")
        keeper.record(Journalled(text))


def _fitted(text: str, most: int) -> str:
    text = one_line(text)
    if not text.strip(".") or len(text) > most:
        raise Refusal(f"Put it in 1 to {most} characters.")
    return text


def _check_room(kept: Sequence[object], what: str) -> None:
    if len(kept) >= MOST_NOTES:
        raise Refusal(f"A campaign tracks at most {MOST_NOTES} {what}: drop one first.")


def _meant(words: str, kept: Sequence[str], what: str) -> str:
    wanted = one_line(words).casefold().rstrip(".")
    found = (
        [each for each in kept if each.casefold() == wanted]
        or [each for number, each in enumerate(kept, 1) if str(number) == wanted]
        or [each for each in kept if wanted and all(word in each.casefold() for word in wanted.split())]
    )
    if not found:
        raise Refusal(f"Nothing among the {what} matches that.{nearest(words, kept)}")
    if len(found) > 1:
        raise Refusal(f"That matches more than one: {'; '.join(found)}. Say more of it.")
    return found[0]
