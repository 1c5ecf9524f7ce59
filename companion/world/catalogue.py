"""Every command and query of the world. A stored one is found by its class, so its module must have been imported."""

from companion.engine.values import Value
from companion.world import attempts  # noqa: F401  (its events are stored too)
from companion.world.asking import Carried, Known, Wants, Ways, Where, WhoIsHere, Wonder
from companion.world.fiction import Narrate
from companion.world.ideas import Ideas, Keep, KeepIdea, Suggest
from companion.world.looking import Describe
from companion.world.moving import Go, Put, SetPlace
from companion.world.naming import Rename, SetPronouns
from companion.world.notebook import CloseThread, Journal, OpenThread, ShowNotebook
from companion.world.notes import DropPerson, Note, NotePerson, Reveal, Secrets
from companion.world.oracles import AskOracle, FrameScene, Inspire
from companion.world.outline import AddWorld
from companion.world.pins import Allow, Forget, LeaveOut, ListFacts, Remember
from companion.world.state import WorldCommand, WorldEvent
from companion.world.table import RollDice, RollOnTable, SetHouseRule
from companion.world.talking import Ask, Tell
from companion.world.things import Drop, Hand, Show, Take

COMMAND = WorldCommand
EVENT = WorldEvent

SAYABLE: tuple[type[Value], ...] = (
    *(Describe, Go, Ask, Tell, Take, Hand, Drop, Show, Narrate),
    *(Wonder, Wants, WhoIsHere, Ways, Where, Carried, Known, ShowNotebook, ListFacts, Secrets),
    *(SetPlace, Put, Rename, SetPronouns, Note, NotePerson, DropPerson, Reveal, AddWorld),
    *(Remember, Forget, LeaveOut, Allow, OpenThread, CloseThread, Journal),
    *(Suggest, Ideas, KeepIdea, Keep),
    *(AskOracle, Inspire, FrameScene, RollDice, RollOnTable, SetHouseRule),
)
