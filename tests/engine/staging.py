"""Ways to bring a game to the moment that a test is about."""

from dataclasses import replace

from bonsai_widget import Card, Game, Goal, Kind, Tree
from bonsai_widget.engine.position import Claim
from bonsai_widget.engine.tiles import KINDS

#: Wood that reaches just past a side of the pot, and on down below it.
RIGHT = "wood 0,1; wood 1,1; wood 2,1; wood 3,1"
LEFT = "wood -1,1; wood -2,1; wood -3,1"
RIGHT_DOWN = f"{RIGHT}; wood 4,0; wood 4,-1; wood 4,-2"
LEFT_DOWN = f"{LEFT}; wood -3,0; wood -2,-1; wood -1,-2"
#: Leaves on both of the bud's cells: there is no room for wood.
WALLED = "leaf 0,1; leaf -1,1"


def pole(wood, leaves=0, fruit=0, flowers=0):
    """A straight trunk of that many tiles, bud included, with a row of leaves along its left.

    Fruit hang along the leaves, or flowers do.
    """
    tiles = [f"wood 0,{r}" for r in range(1, wood)]
    tiles += [f"leaf -1,{r}" for r in range(1, leaves + 1)]
    tiles += [f"fruit -2,{2 * n}" for n in range(1, fruit + 1)]
    tiles += [f"flower -2,{r}" for r in range(1, flowers + 1)]
    return "; ".join(tiles)


def stacked(*top, **options):
    """A game whose deck begins with these cards: the first four are the market."""
    rest = sorted(Game(seed=0, **options).setup.deck)
    for card in top:
        rest.remove(card)
    return Game(deck=[*top, *rest], seed=0, **options)


def staged(tree="", hand="", cards="", claims="", *, second="", market=None, deck=None, **options):
    """A game whose first player starts with these things, each given as text.

    `second` is the tree in the second pot. A claim such as "blue-medium@1" lies with that pot.
    """
    if "scenario" not in options:
        options.setdefault("goals", ["brown", "green", "blue"])
    setup = Game(seed=0, **options).setup
    position, held = setup.opening(), tuple(map(Card, cards.split()))
    first = position.players[0]
    growth = [card.tiles[0] for card in held if card.family == "growth"]
    taken = [claim.partition("@") for claim in claims.split()]
    first = replace(
        first,
        trees=(Tree.parse(tree), Tree.parse(second))[: len(first.trees)],
        hand=tuple(list(map(Kind, hand.split())).count(kind) for kind in KINDS),
        cards=held,
        limit=first.limit + 2 * held.count("tool"),
        symbols=tuple(n + growth.count(k) for n, k in zip(first.symbols, (*KINDS, 0), strict=True)),
        claims=tuple(Claim(Goal(goal), int(pot or 0)) for goal, _, pot in taken),
    )
    position = replace(
        position,
        players=(first, *position.players[1:]),
        goals=tuple(goal for goal in position.goals if goal not in [t[0] for t in taken]),
    )
    if market is not None:
        slots = tuple(None if name == "-" else Card(name) for name in market.split())
        position = replace(position, market=slots)
    if deck is not None:
        position = replace(position, deck=tuple(map(Card, deck.split())))
    if deck == "":
        position = replace(position, turns_left=len(position.players))
    return Game.from_setup(setup.starting_at(position))


def play(game, moves):
    """Play moves given as "cultivate; done". Returns the game."""
    for move in filter(str.strip, moves.split(";")):
        game.play(move)
    return game


def legal(game, verb=None):
    return {move for move in game.legal_moves() if verb in (None, move.verb)}


def hand(game, seat=0):
    """The hand as text, such as "wood wood leaf"."""
    return " ".join(kind for kind, held in game.hand(seat).items() for _ in range(held))


def market(game):
    return " ".join(card or "-" for card in game.market)


def finish_turn(game):
    """End the turn, placing nothing more and renouncing every goal."""
    while game.position.phase not in ("action", "over"):
        game.play(game.legal_moves()[-1])
    return game


def worth(points, claims="", cards="", **options):
    """A finished solo game with that total, made up with the wood parchment."""
    cards = f"parchment-wood {cards}"
    wood = points - staged("", "", cards, claims, **options).score(0).total + 1
    game = staged(pole(wood), "", cards, claims, market="- - - tool", deck="", **options)
    finish_turn(play(game, "meditate 4"))
    assert (game.is_over, game.score(0).total) == (True, points)
    return game
