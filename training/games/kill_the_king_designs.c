// A designer's own Kill The King! for the trainer. Each game is of a new, random design.
// Every board lies in a corner of an 11×11 one. An input is a count, so there is only one view.

typedef struct {
    char straight, diagonal;
} Reach;
typedef struct {
    Bits killers, guards;
    char turn, king, size, leap, escape;
    Reach killer_reach, guard_reach, king_reach;
} Position;

enum { ROW = 11, SQUARES = ROW * ROW, MOVE_CODES = PLACES * PLACES, VIEWS = 1, UNITS = 64 };

#define QUIET_LIMIT 40  // Many designs lead to dead draws, which teach little.

// A table has a name, its rows, and the counts that share a row. The last row takes the rest.
#define STEADY(X)                                                     \
    X(SIZE, "size", 4, 1)                                             \
    X(LEAP, "leap", 2, 1)                                             \
    X(GOAL, "king fixed, walking or running", 3, 1)                   \
    X(KILLER_STRAIGHT, "killer straight", 5, 1)                       \
    X(KILLER_DIAGONAL, "killer diagonal", 5, 1)                       \
    X(GUARD_STRAIGHT, "guard straight", 5, 1)                         \
    X(GUARD_DIAGONAL, "guard diagonal", 5, 1)                         \
    X(KING_STRAIGHT, "king straight", 4, 1)                           \
    X(KING_DIAGONAL, "king diagonal", 4, 1)                           \
    X(KILLERS, "killers", 25, 1)                                      \
    X(KILLERS_RING_1, "killers 1 move away", 3, 1)                    \
    X(KILLERS_RING_2, "killers 2 moves away", 10, 1)                  \
    X(KILLERS_RING_3, "killers 3 moves away", 10, 1)                  \
    X(KILLERS_ABLE, "killers with a way", 17, 1)                      \
    X(KILLERS_NEAR_2, "killers within 2", 8, 1)                       \
    X(KILLERS_NEAR_3, "killers within 3", 13, 1)                      \
    X(KILLERS_EDGE, "killers on the edge", 11, 1)                     \
    X(KILLERS_SLANT, "killers on a diagonal", 5, 1)                   \
    X(GUARDS, "guards", 15, 1)                                        \
    X(GUARDS_NEAR_1, "guards within 1", 7, 1)                         \
    X(GUARDS_NEAR_2, "guards within 2", 10, 1)                        \
    X(GUARDS_EDGE, "guards on the edge", 5, 1)                        \
    X(GUARDS_SLANT, "guards on a diagonal", 5, 1)                     \
    X(KING_DEPTH, "king's squares from the edge", 6, 1)               \
    X(LEAD, "lead", 25, 1)                                            \
    X(QUARTER, "quarters", 30, 1)
// These have one table with the killers to move, and one with the guards.
#define SHARP(X)                                                      \
    X(BACKED, "backed killers", 11, 1)                                \
    X(LONE, "lone killers", 7, 1)                                     \
    X(LONE_ATTACKED, "lone killers attacked", 4, 1)                   \
    X(BACKED_ATTACKED, "backed killers attacked", 4, 1)               \
    X(OUTNUMBERED, "killers outnumbered", 3, 1)                       \
    X(LONE_GUARDS, "lone guards", 5, 1)                               \
    X(LONE_GUARDS_ATTACKED, "lone guards attacked", 3, 1)             \
    X(BACKED_GUARDS_ATTACKED, "backed guards attacked", 4, 1)         \
    X(GUARDS_OUTNUMBERED, "guards outnumbered", 3, 1)                 \
    X(GATES_BARE, "gates unguarded", 8, 1)                            \
    X(GATES_REACHED, "gates attacked", 6, 1)                          \
    X(GATES_DOUBLED, "gates attacked twice", 4, 1)                    \
    X(GATES_OPEN, "gates open", 4, 1)                                 \
    X(GATES_FORCED, "gates beside the king outnumbered", 3, 1)        \
    X(APPROACHES, "safe ways to an unguarded gate", 6, 1)             \
    X(KILLER_FORKS, "forks for killers", 3, 1)                        \
    X(GUARD_FORKS, "forks for guards", 3, 1)                          \
    X(GUARD_AIMS, "safe ways to attack a lone killer", 6, 2)          \
    X(TIED, "tied guards", 4, 1)                                      \
    X(OVERLOADED, "overloaded guards", 3, 1)                          \
    X(PILE, "safe ways to add to an attack", 5, 2)                    \
    X(BESIDE_BARE, "gates beside the king unguarded", 6, 1)           \
    X(BESIDE_ATTACKED, "squares beside the king attacked", 6, 1)      \
    X(BESIDE_TWICE, "squares beside the king attacked twice", 4, 1)   \
    X(BESIDE_DOUBLY, "squares beside the king guarded twice", 7, 1)   \
    X(NEAR_ROOM, "room for killers within 2", 9, 1)                   \
    X(NEAR_GUARDED, "squares guarded within 2", 10, 2)                \
    X(KILLERS_TWICE, "killers backed twice", 7, 1)                    \
    X(GUARDS_TWICE, "guards backed twice", 6, 1)                      \
    X(NEAR_BACKED, "backed killers within 2", 5, 1)                   \
    X(KILLER_ROOM, "room for killers", 12, 5)                         \
    X(GUARD_ROOM, "room for guards", 14, 3)                           \
    X(FLIGHTS, "flights", 8, 1)                                       \
    X(FAR_FLIGHTS, "second flights", 8, 2)                            \
    X(CAGES, "safe ways to cover two flights", 3, 1)                  \
    X(CLEAR_FLIGHTS, "flights that no killer can cover", 3, 1)        \
    X(FAR_EXITS, "exits in two", 4, 1)                                \
    X(FAR_RUNS, "runs in two", 5, 1)                                  \
    X(CLEAR_RUNS, "runs in two that no killer can cover", 3, 1)       \
    X(FAR_LEADS, "runs in three", 5, 1)                               \
    X(DOORSTEPS, "unwatched doorsteps nearby", 7, 1)

#define ONE_TABLE(id, name, rows, step) id,
#define TWO_TABLES(id, name, rows, step) id, id##_GUARDS_TO_MOVE,
#define ONE_NAME(id, name, rows, step) name,
#define TWO_NAMES(id, name, rows, step) name " 0", name " 1",
#define ONE_SHAPE(id, name, rows, step) {rows, step},
#define TWO_SHAPES(id, name, rows, step) {rows, step}, {rows, step},
enum { STEADY(ONE_TABLE) SHARP(TWO_TABLES) TABLES, PLANES = TABLES + 3 };  // Three more quarters.
static const char *TABLE_NAMES[TABLES] = {STEADY(ONE_NAME) SHARP(TWO_NAMES)};
static const struct {
    int rows, step;
} SHAPES[TABLES] = {STEADY(ONE_SHAPE) SHARP(TWO_SHAPES)};
static const float PATIENCE = 0.997f, RATE = 5e-4f, DECAY = 0.05f;

static int table_of(int plane) { return plane < TABLES ? plane : QUARTER; }

static int row_of(int table, int place, int view) {
    return min(place / SHAPES[table].step, SHAPES[table].rows - 1);
}

// The first four directions are straight.
static const int DX[8] = {1, -1, 0, 0, 1, -1, 1, -1}, DY[8] = {0, 0, 1, -1, 1, -1, -1, 1};
static Bits boards[ROW + 1], edges[ROW + 1], landings[ROW + 1][8];
static Bits within[SQUARES][ROW], slants[SQUARES], quarters[SQUARES][4];

static int distance(int a, int b) { return max(abs(a % ROW - b % ROW), abs(a / ROW - b / ROW)); }

static void prepare(const char *name) {
    for (int square = 0; square < SQUARES; square++) {
        int x = square % ROW, y = square / ROW;
        for (int size = max(x, y) + 1; size <= ROW; size++) {
            boards[size] |= BIT(square);
            if (!x || !y || max(x, y) == size - 1) edges[size] |= BIT(square);
            for (int n = 0; n < 8; n++)
                if (x - DX[n] >= 0 && x - DX[n] < size) landings[size][n] |= BIT(square);
        }
        for (int king = 0; king < SQUARES; king++) {
            int dx = x - king % ROW, dy = y - king / ROW;
            for (int n = distance(king, square); n < ROW; n++) within[king][n] |= BIT(square);
            if (abs(dx) == abs(dy)) slants[king] |= BIT(square);
            for (int n = 0; n < 4; n++)
                if ((n & 1 ? dx : -dx) >= 0 && (n & 2 ? dy : -dy) >= 0)
                    quarters[king][n] |= BIT(square) & within[king][3];
        }
    }
}

static inline int shift_of(int direction) { return DX[direction] + ROW * DY[direction]; }

static inline Bits stepped(Bits squares, int direction, int size) {
    int shift = shift_of(direction);
    return (shift > 0 ? squares << shift : squares >> -shift) & landings[size][direction];
}

typedef struct {
    Bits once, twice;
} Attacks;

static inline Attacks attacks(Bits pieces, Reach reach, Bits blockers, int size) {
    Attacks found = {0, 0};
#pragma GCC unroll 8
    for (int n = 0; n < 8; n++) {
        Bits front = pieces;
        for (int left = n < 4 ? reach.straight : reach.diagonal; left && front; left--) {
            front = stepped(front, n, size);
            found.twice |= found.once & front;
            found.once |= front;
            front &= ~blockers;
        }
    }
    return found;
}

static bool king_moves(const Position *p) {
    return p->king_reach.straight || p->king_reach.diagonal;
}

static Bits king_step(const Position *p, Bits squares) {
    Reach step = {min(p->king_reach.straight, 1), min(p->king_reach.diagonal, 1)};
    return attacks(squares, step, 0, p->size).once;
}

// As `Scene` in design_board.py.
typedef struct {
    Bits others, occupied, gates, steps, flights, doorsteps, exits, runs;
    Attacks attacked, guarded;
} Scene;

static const Scene *scene_of(const Position *p) {
    static Position last;
    static Scene s;
    if (!memcmp(p, &last, offsetof(Position, king_reach) + sizeof(Reach))) return &s;
    last = *p;
    s.others = p->killers | p->guards, s.occupied = s.others | BIT(p->king);
    s.attacked = attacks(p->killers, p->killer_reach, s.others, p->size);
    s.guarded = attacks(p->guards, p->guard_reach, p->leap ? 0 : s.occupied, p->size);
    s.gates = attacks(BIT(p->king), p->killer_reach, s.others, p->size).once;
    s.steps = attacks(BIT(p->king), p->king_reach, s.others, p->size).once & ~p->guards;
    s.flights = s.steps & ~s.attacked.once;
    s.doorsteps = p->escape ? king_step(p, edges[p->size] & ~p->guards) : 0;
    s.exits = p->escape ? s.steps & edges[p->size] : 0, s.runs = s.flights & s.doorsteps;
    return &s;
}

// The squares from which a killer needs one, two or three moves to the king, or any number.
static const Bits *rings_of(const Position *p) {
    static Bits known[4][ROW][ROW][SQUARES][4];
    Reach reach = p->killer_reach;
    Bits *rings = known[p->size / 2 - 2][reach.straight][reach.diagonal][p->king];
    if (rings[3]) return rings;
    Bits front = BIT(p->king);
    for (int n = 0; front; n++) {
        rings[3] |= front;
        front = attacks(front, reach, 0, p->size).once & ~rings[3];
        if (n < 3) rings[n] = front;
    }
    return rings;
}

static int add_moves(const Position *p, Bits pieces, Reach reach, Bits blockers, Bits targets,
                     Move *moves) {
    int listed = 0;
    for (int n = 0; n < 8 && targets; n++) {
        Bits front = pieces;
        for (int gone = 1; gone <= (n < 4 ? reach.straight : reach.diagonal) && front; gone++) {
            front = stepped(front, n, p->size);
            EACH (to, front & targets) moves[listed++] = (to - gone * shift_of(n)) * PLACES + to;
            front &= ~blockers;
        }
    }
    return listed;
}

// The moves of the killers or of the guards to any of the squares.
static int moves_onto(const Position *p, Bits targets, Move *moves) {
    const Scene *s = scene_of(p);
    if (!p->turn)
        return add_moves(p, p->killers, p->killer_reach, s->occupied, targets & s->attacked.once,
                         moves);
    return add_moves(p, p->guards, p->guard_reach, p->leap ? 0 : s->occupied,
                     targets & s->guarded.once, moves);
}

static int king_onto(const Position *p, Bits targets, Move *moves) {
    int listed = 0;
    EACH (to, targets) moves[listed++] = p->king * PLACES + to;
    return listed;
}

static Bits between(int from, int to) {
    Bits squares = 0;
    int shift = (to - from) / distance(from, to);
    for (int square = from + shift; square != to; square += shift) squares |= BIT(square);
    return squares;
}

static bool must_capture(const Position *p) {
    const Scene *s = scene_of(p);
    return p->turn ? s->gates & p->killers : s->exits | s->runs;
}

// Under a threat, these are the answers to it, whether or not they capture.
static int list_captures(const Position *p, Move *moves) {
    const Scene *s = scene_of(p);
    Bits checkers = s->gates & p->killers, stops = ~p->killers;
    int listed = p->turn ? king_onto(p, s->flights & p->killers, moves) : 0;
    if (!must_capture(p)) {
        Bits prey = p->turn ? p->killers : p->guards;
        Bits backed = p->turn ? s->attacked.once : s->guarded.once;
        listed += moves_onto(p, prey & ~backed, moves + listed);
        return listed + moves_onto(p, prey & backed, moves + listed);
    }
    if (p->turn) {
        if (count(checkers) == 1) listed += moves_onto(p, checkers, moves + listed);
        listed += king_onto(p, s->flights & ~p->killers, moves + listed);
        if (count(checkers) > 1) return listed;
        return listed + moves_onto(p, between(p->king, lowest(checkers)), moves + listed);
    }
    EACH (goal, s->exits ? s->exits : s->runs)
        stops &= between(p->king, goal) |
                 (s->exits ? 0 : attacks(BIT(goal), p->killer_reach, s->others, p->size).once);
    Bits safe = stops & (p->guards | s->attacked.twice | ~(s->guarded.once | s->steps));
    listed = moves_onto(p, safe, moves);
    return listed + moves_onto(p, stops ^ safe, moves + listed);
}

// A game stops as soon as its end cannot be put off, or a side has no move.
static int ending(const Position *p) {
    if (!p->killers) return p->turn ? WIN : -WIN;
    const Scene *s = scene_of(p);
    Move moves[MOST_MOVES];
    if (p->turn ? s->exits | s->runs : s->gates & p->killers) return WIN;
    if (must_capture(p)) return list_captures(p, moves) ? ONGOING : -WIN;
    if (!p->guards && !king_moves(p))
        return p->killers & rings_of(p)[3] ? (p->turn ? -WIN : WIN) : 0;
    if (!p->turn) return s->attacked.once & ~p->killers ? ONGOING : 0;
    if (s->flights || s->guarded.once & ~(p->guards | BIT(p->king))) return ONGOING;
    return s->steps ? -WIN : 0;
}

// Moves that offer a piece are slow to search and seldom good, so most are left out.
static int list_moves(const Position *p, Move *moves) {
    int listed = list_captures(p, moves);
    if (must_capture(p)) return listed;
    const Scene *s = scene_of(p);
    Bits empty = ~s->occupied;
    Bits unsafe = p->turn ? s->attacked.once & ~s->guarded.twice
                          : (s->guarded.once | s->steps) & ~s->attacked.twice;
    if (p->turn) listed += king_onto(p, s->flights & empty, moves + listed);
    listed += moves_onto(p, empty & ~unsafe, moves + listed);
    Move offers[MOST_MOVES];
    for (int n = moves_onto(p, empty & unsafe, offers); n--;)
        if (!listed || below(4) == 0) moves[listed++] = offers[n];
    return listed;
}

static Position apply(const Position *p, Move move) {
    Position after = *p;
    Bits to = BIT(move % PLACES), path = BIT(move / PLACES) | to;
    after.turn = !p->turn, after.killers &= ~to, after.guards &= ~to;
    if (move / PLACES == p->king) after.king = move % PLACES;
    else if (p->turn) after.guards ^= path;
    else after.killers ^= path;
    return after;
}

// A race to the edge is short and sharp, so it is always worth a second move.
static int depth_for(const Position *p, int depth) { return max(depth, 1 + p->escape); }

static int mark_inputs(const Position *p, Bits *inputs) {
    const Scene *s = scene_of(p);
    const Bits *rings = rings_of(p), *near = within[p->king];
    Bits killers = p->killers, guards = p->guards, edge = edges[p->size], empty = ~s->occupied;
    int x = p->king % ROW, y = p->king / ROW, size = p->size;
    inputs[SIZE] = BIT(size / 2 - 2);
    inputs[LEAP] = BIT(p->leap);
    inputs[GOAL] = BIT(king_moves(p) + p->escape);
    inputs[KILLER_STRAIGHT] = BIT(p->killer_reach.straight);
    inputs[KILLER_DIAGONAL] = BIT(p->killer_reach.diagonal);
    inputs[GUARD_STRAIGHT] = BIT(p->guard_reach.straight);
    inputs[GUARD_DIAGONAL] = BIT(p->guard_reach.diagonal);
    inputs[KING_STRAIGHT] = BIT(p->king_reach.straight);
    inputs[KING_DIAGONAL] = BIT(p->king_reach.diagonal);
    inputs[KING_DEPTH] = BIT(min(min(x, y), size - 1 - max(x, y)));
    inputs[LEAD] = BIT(max(count(killers) - count(guards) + 8, 0));
    for (int n = 0; n < 4; n++) {
        Bits quarter = quarters[p->king][n];
        inputs[n ? TABLES + n - 1 : QUARTER] =
            BIT(5 * min(count(killers & quarter), 5) + min(count(guards & quarter), 4));
    }
#define COUNT(plane, squares) inputs[plane] = BIT(count(squares))
    COUNT(KILLERS, killers);
    COUNT(KILLERS_RING_1, killers & rings[0]);
    COUNT(KILLERS_RING_2, killers & rings[1]);
    COUNT(KILLERS_RING_3, killers & rings[2]);
    COUNT(KILLERS_ABLE, killers & rings[3]);
    COUNT(KILLERS_NEAR_2, killers & near[2]);
    COUNT(KILLERS_NEAR_3, killers & near[3]);
    COUNT(KILLERS_EDGE, killers & edge);
    COUNT(KILLERS_SLANT, killers & slants[p->king]);
    COUNT(GUARDS, guards);
    COUNT(GUARDS_NEAR_1, guards & near[1]);
    COUNT(GUARDS_NEAR_2, guards & near[2]);
    COUNT(GUARDS_EDGE, guards & edge);
    COUNT(GUARDS_SLANT, guards & slants[p->king]);

    int turn = p->turn;
    Bits attacked = s->attacked.once, twice = s->attacked.twice, gates = s->gates;
    Bits kings = attacks(BIT(p->king), p->king_reach, s->others, size).once;
    Bits guarded = s->guarded.once | kings, doubly = s->guarded.twice | (s->guarded.once & kings);
    Bits lone = killers & ~attacked, bare = gates & ~guarded, outnumbered = twice & ~doubly;
    Bits killer_room = empty & (twice | (attacked & ~guarded));
    Bits guard_room = empty & s->guarded.once & ~attacked;
    Attacks aims = attacks(lone, p->guard_reach, 0, size);
    COUNT(BACKED + turn, killers & attacked);
    COUNT(LONE + turn, lone);
    COUNT(LONE_ATTACKED + turn, lone & guarded);
    COUNT(BACKED_ATTACKED + turn, killers & attacked & s->guarded.once);
    COUNT(OUTNUMBERED + turn, killers & doubly & ~twice);
    COUNT(LONE_GUARDS + turn, guards & ~guarded);
    COUNT(LONE_GUARDS_ATTACKED + turn, guards & attacked & ~guarded);
    COUNT(BACKED_GUARDS_ATTACKED + turn, guards & attacked & guarded);
    COUNT(GUARDS_OUTNUMBERED + turn, guards & outnumbered);
    COUNT(GATES_BARE + turn, bare);
    COUNT(GATES_REACHED + turn, gates & attacked);
    COUNT(GATES_DOUBLED + turn, gates & twice);
    COUNT(GATES_OPEN + turn, bare & attacked);
    COUNT(GATES_FORCED + turn, gates & near[1] & (outnumbered | (attacked & ~guarded)));
    COUNT(APPROACHES + turn, killer_room & attacks(bare, p->killer_reach, 0, size).once);
    COUNT(KILLER_FORKS + turn,
          killer_room & attacks(guards | BIT(p->king), p->killer_reach, 0, size).twice);
    COUNT(GUARD_FORKS + turn, guard_room & aims.twice);
    COUNT(GUARD_AIMS + turn, guard_room & aims.once);
    COUNT(KILLER_ROOM + turn, killer_room);
    COUNT(GUARD_ROOM + turn, guard_room);
    Bits duties = (gates | guards) & attacked & guarded & ~doubly;
    Attacks tied = attacks(duties, p->guard_reach, 0, size);
    COUNT(TIED + turn, guards & tied.once);
    COUNT(OVERLOADED + turn, guards & tied.twice);
    COUNT(PILE + turn, killer_room & attacks(duties, p->killer_reach, 0, size).once);
    COUNT(BESIDE_BARE + turn, near[1] & bare);
    COUNT(BESIDE_ATTACKED + turn, near[1] & attacked);
    COUNT(BESIDE_TWICE + turn, near[1] & twice);
    COUNT(BESIDE_DOUBLY + turn, near[1] & doubly);
    COUNT(NEAR_ROOM + turn, near[2] & killer_room);
    COUNT(NEAR_GUARDED + turn, near[2] & guarded);
    COUNT(KILLERS_TWICE + turn, killers & twice);
    COUNT(GUARDS_TWICE + turn, guards & doubly);
    COUNT(NEAR_BACKED + turn, killers & attacked & near[2]);
    if (!king_moves(p)) return 0;

    Bits beyond = attacks(s->flights, p->king_reach, s->others, size).once & ~guards;
    Bits far = beyond & ~attacked, clear = ~attacks(killer_room, p->killer_reach, 0, size).once;
    COUNT(FLIGHTS + turn, s->flights);
    COUNT(FAR_FLIGHTS + turn, far);
    COUNT(CAGES + turn, killer_room & attacks(s->flights, p->killer_reach, 0, size).twice);
    if (!p->escape) return 0;

    COUNT(CLEAR_FLIGHTS + turn, s->flights & clear);
    COUNT(FAR_EXITS + turn, beyond & edge);
    COUNT(FAR_RUNS + turn, far & s->doorsteps);
    COUNT(CLEAR_RUNS + turn, far & s->doorsteps & clear);
    Bits unwatched = s->doorsteps & ~(attacked | guards | edge);
    COUNT(FAR_LEADS + turn, king_step(p, far) & unwatched);
    COUNT(DOORSTEPS + turn, unwatched & near[3]);
    return 0;
}

static Reach random_reach(int size, int one_step, int two_steps) {
    static const char LENGTHS[] = {0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 10, 10};
    int kind = below(100);
    if (kind < one_step + two_steps) return kind < one_step ? (Reach){1, 1} : (Reach){2, 2};
    for (;;) {
        int straight = LENGTHS[below(13)], diagonal = below(6) ? LENGTHS[below(13)] : straight;
        if (straight || (diagonal && below(2)))
            return (Reach){min(straight, size - 1), min(diagonal, size - 1)};
    }
}

// Add pieces on some free squares. The bits of `mirrors` mirror them across and up.
static Bits scatter(const Position *p, Bits squares, int pieces, int mirrors) {
    Bits placed = 0, free = boards[p->size] & ~(p->killers | p->guards | BIT(p->king));
    while (count(placed) < pieces && free & ~placed) {
        int square = any_of(squares & free & ~placed ? squares & free & ~placed : free & ~placed);
        for (int n = 0; n < 4; n++) {
            int x = square % ROW, y = square / ROW, last = p->size - 1;
            if (n & mirrors & 1) x = last - x;
            if (n & mirrors & 2) y = last - y;
            placed |= free & BIT(x + ROW * y);
        }
    }
    return placed;
}

static int evaluate(const Position *position);

// The king stands in the middle or to one side, with guards near him and killers far off.
// Most starts are the most even of several, because a one-sided game teaches little.
static Position deal(void) {
    static const char SIZES[] = {5, 5, 7, 7, 7, 7, 9, 9, 9, 9, 11};
    for (;;) {
        int size = SIZES[below(11)], half = size / 2, goal = below(100);
        Position p = {.size = size, .leap = below(5) == 0, .escape = goal < 52};
        p.killer_reach = random_reach(size, 35, 5), p.guard_reach = random_reach(size, 12, 25);
        if (goal < 64) p.king_reach = random_reach(size, 45, 0);
        bool is_central = below(p.escape ? 8 : 3);
        int mirrors = below(is_central ? 4 : 2), rank = p.escape + below(half);
        p.king = half + ROW * (is_central ? half : rank);
        Position best = p;
        int least = WIN;
        for (int tries = below(8) ? 8 : 1; tries--;) {
            Bits far = is_central ? ~within[p.king][max(half - 1 - (below(3) == 0), 1)]
                                  : ~(BIT(ROW * (size - 1 - below(half))) - 1);
            p.killers = p.guards = 0;
            p.guards = scatter(&p, within[p.king][1 + below(half)], 1 + below(size + 3), mirrors);
            p.killers = scatter(&p, far, 2 + below(3 * size - 3), mirrors);
            if (ending(&p) != ONGOING || must_capture(&p)) continue;
            int gap = abs(evaluate(&p));
            if (gap < least) best = p, least = gap;
        }
        if (least < WIN) return best;
    }
}

static void print_square(int square) { printf("%c%d", 'a' + square % ROW, 1 + square / ROW); }

static void print_setup(const Position *p) {
    printf("{\"Size\": \"%d\", \"HouseRules\": \"%s %s\", ", p->size, p->leap ? "leap" : "",
           p->escape ? "escape" : "");
    printf("\"KillerMoves\": \"%d %d\", \"GuardMoves\": \"%d %d\", \"KingMoves\": \"%d %d\", ",
           p->killer_reach.straight, p->killer_reach.diagonal, p->guard_reach.straight,
           p->guard_reach.diagonal, p->king_reach.straight, p->king_reach.diagonal);
    printf("\"Start\": \"");
    EACH (square, p->killers | p->guards)
        print_square(square), printf(p->killers & BIT(square) ? ":killer " : ":guard ");
    print_square(p->king), printf(":king\"}");
}

static void print_move(const Position *p, Move move) {
    print_square(move / PLACES), printf("-"), print_square(move % PLACES);
}
