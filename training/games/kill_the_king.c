// Kill The King! for the trainer. Sets of squares have ten bits to a row, so shifts cannot wrap.

typedef struct {
    Bits killers, guards;
    int turn;
} Position;

enum { ROW = 10, SQUARES = 9 * ROW, THRONE = 4 * ROW + 4, MOVE_CODES = PLACES * PLACES };
enum { VIEWS = 8, UNITS = 64 };
enum {
    KILLERS,
    GUARDS,
    LONE,
    // The rest come in pairs: with the killers to move, and with the guards.
    LONE_ATTACKED,
    BACKED_ATTACKED = LONE_ATTACKED + 2,
    GUARDS_ATTACKED = BACKED_ATTACKED + 2,
    GATES_REACHED = GUARDS_ATTACKED + 2,
    GATES_DOUBLED = GATES_REACHED + 2,
    GATES_OPEN = GATES_DOUBLED + 2,
    PIECES = GATES_OPEN + 2,
    ROOM = PIECES + 2,
    PLANES = ROOM + 2,
    TABLES = PLANES
};
static const char *TABLE_NAMES[PLANES] = {
    "killers",
    "guards",
    "lone killers",
    "lone killers attacked 0",
    "lone killers attacked 1",
    "backed killers attacked 0",
    "backed killers attacked 1",
    "guards attacked 0",
    "guards attacked 1",
    "gates beside a killer 0",
    "gates beside a killer 1",
    "gates beside two killers 0",
    "gates beside two killers 1",
    "open gates 0",
    "open gates 1",
    "pieces 0",
    "pieces 1",
    "room 0",
    "room 1",
};
static const float PATIENCE = 0.997f, RATE = 5e-4f, DECAY = 0.15f;

static const int SHIFTS[4] = {1, ROW - 1, ROW, ROW + 1};
static Bits rings[5], board;

static int ring_of(int square) { return max(abs(square % ROW - 4), abs(square / ROW - 4)); }

static void prepare(const char *name) {
    for (int square = 0; square < SQUARES; square++)
        if (square % ROW < 9) rings[ring_of(square)] |= BIT(square), board |= BIT(square);
}

static inline Bits beside(Bits squares) {
    Bits across = (squares << 1 | squares >> 1) & board, row = across | squares;
    return (across | row << ROW | row >> ROW) & board;
}

static inline Bits beside_two(Bits squares) {
    Bits once = 0, twice = 0;
    for (int n = 0; n < 4; n++) {
        Bits up = squares << SHIFTS[n], down = squares >> SHIFTS[n];
        twice |= (once & (up | down)) | (up & down);
        once |= up | down;
    }
    return twice & board;
}

static inline Bits empty_of(const Position *position) {
    return board ^ BIT(THRONE) ^ position->killers ^ position->guards;
}

// The squares on which these guards could capture.
static inline Bits reach(Bits guards, Bits empty) {
    Bits reached = beside(guards);
    for (int n = 0; n < 4; n++)
        reached |=
            (guards << SHIFTS[n] & empty) << SHIFTS[n] | (guards >> SHIFTS[n] & empty) >> SHIFTS[n];
    return reached & board;
}

// With all their pieces the killers win too often for the guards to learn much.
static Position deal(void) {
    Position position = {0, rings[1], 0};
    int parity = below(5) == 0;
    EACH (square, rings[4])
        if ((square % ROW + square / ROW) % 2 == parity) position.killers |= BIT(square);
    if (!parity && below(2)) {
        position.killers ^= BIT(0) | BIT(8) | BIT(8 * ROW) | BIT(8 * ROW + 8);
        return position;
    }
    for (int n = below(8); n; n--) position.killers ^= BIT(any_of(position.killers));
    if (below(4) == 0)
        for (int n = 1 + below(3); n; n--) position.guards ^= BIT(any_of(position.guards));
    return position;
}

static int depth_for(const Position *position, int depth) { return depth; }

static bool must_capture(const Position *position) { return position->killers & rings[1]; }

// A game stops as soon as the king cannot be saved.
static int ending(const Position *position) {
    Bits intruders = position->killers & rings[1];
    if (!position->killers) return position->turn ? WIN : -WIN;
    if (!position->guards || (intruders && !position->turn)) return position->turn ? -WIN : WIN;
    if (intruders && !(intruders & reach(position->guards, empty_of(position)))) return -WIN;
    return ONGOING;
}

static int moves_onto(const Position *position, Bits targets, Move *moves) {
    Bits empty = empty_of(position), pieces = position->turn ? position->guards : position->killers;
    int listed = 0;
    for (int n = 0; n < 4; n++) {
        int shift = SHIFTS[n];
        Bits up = pieces << shift, down = pieces >> shift;
        EACH (to, up & targets) moves[listed++] = (to - shift) * PLACES + to;
        EACH (to, down & targets) moves[listed++] = (to + shift) * PLACES + to;
        if (!position->turn) continue;
        EACH (to, (up & empty) << shift & targets) moves[listed++] = (to - 2 * shift) * PLACES + to;
        EACH (to, (down & empty) >> shift & targets)
            moves[listed++] = (to + 2 * shift) * PLACES + to;
    }
    return listed;
}

static int list_captures(const Position *position, Move *moves) {
    if (!position->turn) return moves_onto(position, position->guards, moves);
    if (must_capture(position)) return moves_onto(position, position->killers & rings[1], moves);
    Bits backed = position->killers & beside(position->killers);
    int lone = moves_onto(position, position->killers ^ backed, moves);
    return lone + moves_onto(position, backed, moves + lone);
}

// Moves that offer a piece are slow to search and seldom good, so most are left out.
static int list_moves(const Position *position, Move *moves) {
    int listed = list_captures(position, moves);
    if (must_capture(position)) return listed;
    Bits empty = empty_of(position), killers = position->killers;
    Bits unsafe =
        position->turn ? beside(killers) : reach(position->guards, empty) & ~beside_two(killers);
    listed += moves_onto(position, empty & ~unsafe, moves + listed);
    Move offers[MOST_MOVES];
    for (int n = moves_onto(position, empty & unsafe, offers); n--;)
        if (!listed || below(3) == 0) moves[listed++] = offers[n];
    return listed;
}

static Position apply(const Position *position, Move move) {
    Bits to = BIT(move % PLACES), path = BIT(move / PLACES) | to;
    if (position->turn) return (Position){position->killers & ~to, position->guards ^ path, 0};
    return (Position){position->killers ^ path, position->guards & ~to, 1};
}

static int mark_inputs(const Position *position, Bits *inputs) {
    Bits killers = position->killers, guards = position->guards, empty = empty_of(position);
    Bits near = beside(killers), guarded = reach(guards, empty);
    int turn = position->turn;
    inputs[KILLERS] = killers;
    inputs[GUARDS] = guards;
    inputs[LONE] = killers & ~near;
    inputs[LONE_ATTACKED + turn] = killers & guarded & ~near;
    inputs[BACKED_ATTACKED + turn] = killers & guarded & near;
    inputs[GUARDS_ATTACKED + turn] = guards & near;
    inputs[GATES_REACHED + turn] = rings[1] & near;
    inputs[GATES_DOUBLED + turn] = rings[1] & beside_two(killers);
    inputs[GATES_OPEN + turn] = rings[1] & near & ~guarded;
    inputs[PIECES + turn] = BIT((count(killers) - 1) * 8 + count(guards) - 1);
    inputs[ROOM + turn] = BIT(count(guarded & empty & ~near) / 2);
    return 0;
}

static int table_of(int plane) { return plane; }

static bool is_of_cells(int table) { return table < PIECES; }

// A view is one of the eight ways to turn or mirror the board.
static int row_of(int table, int place, int view) {
    if (!is_of_cells(table)) return table < ROOM || place <= 32 ? place : NO_ROW;
    int x = place % ROW, y = place / ROW;
    if (x > 8 || y > 8) return NO_ROW;
    if (view & 1) x = 8 - x;
    if (view & 2) y = 8 - y;
    return view & 4 ? 9 * x + y : 9 * y + x;
}

static void print_setup(const Position *position) {
    printf("{\"Turn\": \"%s\", \"Board\": \"e5:king", position->turn ? "guards" : "killers");
    EACH (square, position->killers | position->guards)
        printf(" %c%d:%s", 'a' + square % ROW, 1 + square / ROW,
               position->killers & BIT(square) ? "killer" : "guard");
    printf("\"}");
}

static void print_move(const Position *position, Move move) {
    int from = move / PLACES, to = move % PLACES;
    printf("%c%d-%c%d", 'a' + from % ROW, 1 + from / ROW, 'a' + to % ROW, 1 + to / ROW);
}
