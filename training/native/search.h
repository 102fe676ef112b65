// A small search for self-play, which needs no knowledge but the network's.

enum { CAPTURE_DEPTH = 4, ROOT_WIDTH = 6, INNER_WIDTH = 4, LAST_WIDTH = 20 };

typedef struct {
    Move move;
    int score;
} Rated;

// For each side: how far below the best each move was, when all were last rated.
static int shortfall[2][MOVE_CODES];

// The score once the captures have been played out.
static int quiescence(const Position *position, int alpha, int beta, int depth) {
    int best = ending(position);
    if (best != ONGOING) return best;
    bool is_forced = must_capture(position);
    if (depth < -CAPTURE_DEPTH) return 0;  // Threats can answer each other for ever.
    best = is_forced ? -WIN : evaluate(position);
    if (best >= beta || (depth <= 0 && !is_forced)) return best;
    Move captures[MOST_MOVES];
    int listed = min(list_captures(position, captures), 4);
    for (int n = 0; n < listed && best < beta; n++) {
        Position child = apply(position, captures[n]);
        if (child.turn == position->turn) continue;
        best = max(best, -quiescence(&child, -beta, -max(alpha, best), depth - 1));
    }
    return best;
}

// Bring the best of the moves from `first` on to that place.
static void pick(Rated *moves, int first, int listed) {
    int best = first;
    for (int n = first + 1; n < listed; n++)
        if (moves[n].score > moves[best].score) best = n;
    Rated swapped = moves[first];
    moves[first] = moves[best], moves[best] = swapped;
}

static int negamax(const Position *position, int depth, int alpha, int beta);

static int score_of(const Position *position, Move move, int depth, int alpha, int beta) {
    Position child = apply(position, move);
    if (child.turn == position->turn) return negamax(&child, depth, alpha, beta);
    return -negamax(&child, depth, -beta, -alpha);
}

// Rate every move by a look of one move ahead.
static int rate_moves(const Position *position, Rated *rated) {
    Move moves[MOST_MOVES];
    int listed = list_moves(position, moves), best = -WIN;
    for (int n = 0; n < listed; n++) {
        rated[n] = (Rated){moves[n], score_of(position, moves[n], 0, max(best - ODDS, -WIN), WIN)};
        best = max(best, rated[n].score);
    }
    for (int n = 0; n < listed; n++) shortfall[position->turn][moves[n]] = best - rated[n].score;
    return listed;
}

// With one move to go, the moves that did well in a position nearby are tried first.
static int last_move(const Position *position, int alpha, int beta) {
    Move moves[MOST_MOVES];
    Rated rated[MOST_MOVES];
    int *known = shortfall[position->turn], best = -WIN;
    int captures = list_captures(position, moves);
    for (int n = 0; n < captures && best < beta; n++)
        best = max(best, score_of(position, moves[n], 0, max(alpha, best), beta));
    if (best >= beta) return best;
    int listed = list_moves(position, moves);
    for (int n = 0; n < listed; n++) rated[n] = (Rated){moves[n], -known[moves[n]]};
    for (int n = 0; n < min(listed, LAST_WIDTH) && best < beta; n++) {
        pick(rated, n, listed);
        best = max(best, score_of(position, rated[n].move, 0, max(alpha, best), beta));
        if (best >= beta) known[rated[n].move] = -1;
    }
    return best;
}

static int negamax(const Position *position, int depth, int alpha, int beta) {
    if (!depth || ending(position) != ONGOING)
        return quiescence(position, alpha, beta, CAPTURE_DEPTH);
    if (depth == 1 && beta < WIN) return last_move(position, alpha, beta);
    Rated moves[MOST_MOVES];
    int listed = rate_moves(position, moves), best = -WIN;
    for (int n = 0; n < min(listed, INNER_WIDTH) && best < beta; n++) {
        pick(moves, n, listed);
        if (depth == 1) return moves[0].score;
        best = max(best, score_of(position, moves[n].move, depth - 1, max(alpha, best), beta));
    }
    return best;
}

// The best move and its score. Each move has a random bonus, of less than `noise`.
static Rated choose(const Position *position, int depth, int noise) {
    Rated moves[MOST_MOVES], best = {0, -WIN};
    int listed = rate_moves(position, moves), best_total = -2 * WIN;
    for (int n = 0; n < min(listed, ROOT_WIDTH); n++) {
        pick(moves, n, listed);
        int bonus = below(noise), score = moves[n].score;
        if (depth > 1 && abs(score) < WIN)
            score =
                score_of(position, moves[n].move, depth - 1, max(best_total - bonus, -WIN), WIN);
        if (score + bonus > best_total) {
            best = (Rated){moves[n].move, score};
            best_total = score + bonus;
        }
    }
    return best;
}
