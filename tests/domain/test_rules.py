from game.domain.rules import Rules


def test_only_the_small_board_wins_at_256():
    small = Rules(undo_depth=30).resized(3)
    assert small == Rules(3, 256, 30)
    assert small.resized(4) == Rules(4, 2048, 30)


def test_another_winning_tile_survives_a_change_of_size():
    assert Rules(winning_tile=256).resized(5).winning_tile == 256
