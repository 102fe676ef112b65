from candlebre.ai.strategy import Strategy


class NoOpinion(Strategy):
    def evaluate(self, position):
        return 0


STRATEGY = NoOpinion
