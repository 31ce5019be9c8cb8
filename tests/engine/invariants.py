"""What holds in every game, whatever is played."""

from collections import Counter

from bonsai_widget import Game, Move, Tree
from tests.random_games import MODES, playing

#: No careless player needs as many moves.
ENDLESS = 5000


def check_position(game):
    position, setup = game.position, game.setup
    moves = game.legal_moves()
    assert bool(moves) != game.is_over, "a dead end"
    assert len(set(moves)) == len(moves)
    held = [card for player in position.players for card in player.cards]
    cards = [*position.deck, *filter(None, position.market), *position.discards, *held]
    assert Counter(cards) == Counter(setup.deck)
    claimed = [claim.goal for player in position.players for claim in player.claims]
    assert sorted([*position.goals, *claimed]) == sorted(setup.goal_tiles)
    assert min(position.player.hand) >= 0
    if position.phase in ("action", "over"):
        assert all(sum(player.hand) <= player.limit for player in position.players)
        assert all(position.market) or not position.deck
        assert list(position.market) == sorted(position.market, key=bool)


def check_game(mode, seed, policy):
    """Play a game, checking each position; then save, load, undo and redo it. Returns it."""
    game, seen = Game(seed=seed, **MODES[mode]), []
    for move in playing(game, seed, policy):
        check_position(game)
        assert Move(str(move)) == move
        assert game.ply < ENDLESS
        seen.append(game.legal_moves())
    check_position(game)
    for player in game.position.players:
        assert len({claim.goal.colour for claim in player.claims}) == len(player.claims)
        assert all(Tree.parse(str(tree)) == tree for tree in player.trees)

    loaded = Game.from_json(game.to_json())
    assert (loaded.setup, loaded.moves, loaded.winner) == (game.setup, game.moves, game.winner)
    assert loaded.position == game.position
    for moves in reversed(seen):
        game.undo()
        assert game.legal_moves() == moves
    assert game.position == game.setup.opening()
    for _ in range(seed % len(seen)):
        game.redo()
    assert Game.from_json(game.to_json()).position == loaded.position_at(game.ply)
    return loaded
