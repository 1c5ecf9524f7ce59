"""Every command. A stored one is found by its class, so its module must have been imported, as it is here."""

from companion.systems.solar.mechanics.advances import RaiseAbility, RaisePool
from companion.systems.solar.mechanics.base import SolarCommand
from companion.systems.solar.mechanics.cast import AddCharacter, Remove
from companion.systems.solar.mechanics.checks import Check, Try
from companion.systems.solar.mechanics.contests import AcceptResult, Contest
from companion.systems.solar.mechanics.corrections import AwardXp, ClearHarm, Grant, SetAbility, SetGear, SetPool
from companion.systems.solar.mechanics.creation import Create
from companion.systems.solar.mechanics.declarations import Declare, DeclareSide, Help, Lead, SameAgain
from companion.systems.solar.mechanics.early_dice import GiveDice
from companion.systems.solar.mechanics.endings import EndConflict
from companion.systems.solar.mechanics.gear import PutAway
from companion.systems.solar.mechanics.gifts import EndSession, GiveGift
from companion.systems.solar.mechanics.giving import Give
from companion.systems.solar.mechanics.harm import MoveHarm, TakeHarm
from companion.systems.solar.mechanics.healing import Heal, HealSelf
from companion.systems.solar.mechanics.intentions import ChangeIntention
from companion.systems.solar.mechanics.keys import BuyOffKey, HitKey, TakeKey
from companion.systems.solar.mechanics.pain import BringDownThePain
from companion.systems.solar.mechanics.pools import Refresh
from companion.systems.solar.mechanics.rounds import RollRound
from companion.systems.solar.mechanics.scenes import NextScene
from companion.systems.solar.mechanics.secrets import LearnSecret, UseSecret
from companion.systems.solar.mechanics.sheet_writing import EditSheet, FillInSheet
from companion.systems.solar.mechanics.sides import FormSides, JoinAgainst, JoinSide
from companion.systems.solar.mechanics.spending import Spend
from companion.systems.solar.mechanics.transcendence import Transcend
from companion.systems.solar.mechanics.troubles import SeekTrouble

COMMANDS: tuple[type[SolarCommand], ...] = (
    AcceptResult,
    AddCharacter,
    AwardXp,
    BringDownThePain,
    BuyOffKey,
    ChangeIntention,
    Check,
    ClearHarm,
    Contest,
    Create,
    Declare,
    DeclareSide,
    EditSheet,
    EndConflict,
    EndSession,
    FillInSheet,
    FormSides,
    Give,
    GiveDice,
    GiveGift,
    Grant,
    Heal,
    HealSelf,
    Help,
    HitKey,
    JoinAgainst,
    JoinSide,
    Lead,
    LearnSecret,
    MoveHarm,
    NextScene,
    PutAway,
    RaiseAbility,
    RaisePool,
    Refresh,
    Remove,
    RollRound,
    SameAgain,
    SeekTrouble,
    SetAbility,
    SetGear,
    SetPool,
    Spend,
    TakeHarm,
    TakeKey,
    Transcend,
    Try,
    UseSecret,
)
