"""How often one bot outscores another: two players, each seed from both seats.

Run it as `scripts/run compiled benchmarks/ladder.py strong normal --log ladder.jsonl`.
"""

from ladder_games import Played, average, parser_for, play, rate, series, thinking

from auztralia import Game, load_pack


def main() -> None:
    parser = parser_for(__doc__, 200)
    parser.add_argument("upper")
    parser.add_argument("lower")
    options = parser.parse_args()
    names, pack = [options.upper, options.lower], load_pack(options.pack)

    def game_number(number: int) -> Played:
        seed = f"{options.seed} {number // 2}"
        game = Game(2, seed, options.board, pack=pack)
        return play(game, names[::-1] if number % 2 else names, seed)

    games = series(options, " against ".join(names), game_number)
    leads = [game["scores"][n % 2] - game["scores"][1 - n % 2] for n, game in enumerate(games)]
    print(f"{names[0]} outscores {names[1]} in {rate(lead > 0 for lead in leads)}")
    print(f"ties: {leads.count(0)}; mean lead: {average(leads)}")
    for side, name in enumerate(names):
        seats = [((number + side) % 2, game) for number, game in enumerate(games)]
        print(f"{name} loses its port in {rate(game['fallen'] == seat for seat, game in seats)}")
        print(f"{name} thinks: {thinking([t for seat, g in seats for t in g['turns'][seat]])}")


if __name__ == "__main__":
    main()
