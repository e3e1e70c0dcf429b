class Showman:
    """Buys season tickets and cheap markets, and puts on the best show that it can."""

    def choose(self, game):
        def appeal(move):
            seat, verb = move.split()[:2]
            after = game.copy()
            after.play(move)
            me = after.position()["players"]["ABCDE".index(seat)]
            wanted = verb in ("ticket", "open", "roll", "decline")
            return me["record"], wanted, verb == "pass"

        return max(game.legal_moves(), key=appeal)
