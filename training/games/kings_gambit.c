// King's Gambit for the trainer, with the standard army. It leaves out the rare ending by boxing
// in.

enum {
    WIDTH = 13,
    HEIGHT = 4,
    CELLS = WIDTH * HEIGHT,
    KINDS = 8,
    FORT = KINDS - 1,
    FACES = 3 * KINDS
};
enum { HAND = CELLS, MOVE_CODES = (CELLS + 1) * CELLS * FACES };

typedef uint64_t Cells;
typedef struct {
    Cells cards[2], barriers;
    char faces[CELLS];  // Three times a card's kind, plus its rotation.
    char hands[2][KINDS];
    char turn, to_place, has_forts;
} Position;

enum { VIEWS = 4, UNITS = 32 };
// Each side has these planes: first the side to move, and then the other.
enum {
    TOP_5,
    FORTS = TOP_5 + 5,
    EDGE_2,
    IN_REACH = EDGE_2 + 7,
    NEARLY_IN_REACH,
    ARMY,
    HAND_CARDS,
    SIDE_PLANES
};
enum { BARRIERS = 2 * SIDE_PLANES, CARD_COUNTS, PLANES, TABLES = PLANES };
#define SIDE_NAMES(whose)                                                                   \
    whose " tops of 5", whose " tops of 6", whose " tops of 7", whose " tops of 8",         \
        whose " tops of 9", whose " tops of 1", whose " edges of 2", whose " edges of 3",   \
        whose " edges of 4", whose " edges of 5", whose " edges of 6", whose " edges of 7", \
        whose " edges of 8", whose " edges in reach", whose " edges nearly in reach",       \
        whose " army", whose " hand"
static const char *TABLE_NAMES[TABLES] = {SIDE_NAMES("our"), SIDE_NAMES("their"), "barriers",
                                          "cards"};
static const float PATIENCE = 0.997f, RATE = 6e-4f, DECAY = 0.3f;

static const char *CARDS[KINDS] = {"454", "553", "733", "922", "652", "832", "643", "111"};
static const char COPIES[KINDS] = {2, 2, 1, 1, 1, 1, 1, 3};
static signed char numbers[FACES][3], top[FACES], across[CELLS][3];  // -1 is the rim.
static Cells steps[CELLS], two_steps[CELLS], beside[CELLS], faced[CELLS][3];
static bool assimilation;

#define CELL(cell) ((Cells)1 << (cell))
static bool points_up(int cell) { return (cell % WIDTH + cell / WIDTH) % 2 == 0; }

static void prepare(const char *name) {
    assimilation = !strcmp(name, "assimilation");
    for (int face = 0; face < FACES; face++)
        for (int digit = 0; digit < 3; digit++) {
            numbers[face][digit] = CARDS[face / 3][(digit + face) % 3] - '0';
            top[face] = max(top[face], numbers[face][digit]);
        }
    for (int cell = 0; cell < CELLS; cell++) {
        int x = cell % WIDTH, y = cell / WIDTH, way = points_up(cell) ? -1 : 1;
        int xs[3] = {x, x + way, x - way}, ys[3] = {y + way, y, y};
        for (int digit = 0; digit < 3; digit++) {
            bool is_inside =
                0 <= xs[digit] && xs[digit] < WIDTH && 0 <= ys[digit] && ys[digit] < HEIGHT;
            across[cell][digit] = is_inside ? ys[digit] * WIDTH + xs[digit] : -1;
            if (is_inside) beside[cell] |= faced[cell][digit] = CELL(across[cell][digit]);
        }
        for (int other = 0; other < CELLS; other++) {
            int distance = max(abs(other % WIDTH - x), abs(other / WIDTH - y));
            if (distance == 1) steps[cell] |= CELL(other);
            if (distance <= 2) two_steps[cell] |= CELL(other);
        }
    }
}

static inline Cells empty_of(const Position *position) {
    return CELL(CELLS) - 1 - position->cards[0] - position->cards[1] - position->barriers;
}

static inline Move move_of(int from, int to, int face) {
    return (from * CELLS + to) * FACES + face;
}

// One start in five is an ending, which whole games reach too seldom.
static Position deal(void) {
    Position position = {.has_forts = below(6) == 0};
    bool is_ending = !assimilation && below(5) == 0;
    for (int side = 0; side < 2; side++)
        for (int kind = 0; kind < FORT + position.has_forts; kind++)
            position.to_place += position.hands[side][kind] = COPIES[kind];
    if (!is_ending) return position;
    int few = 1 + (below(3) == 0), sizes[2] = {few, few + 1 + (below(3) == 0)};
    for (int side = 0; side < 2; side++)
        while (count(position.cards[side]) < sizes[side]) {
            int kind = below(FORT), cell = any_of(empty_of(&position));
            if (!position.hands[side][kind]) continue;
            position.hands[side][kind]--;
            position.cards[side] |= CELL(cell);
            position.faces[cell] = 3 * kind + below(3);
        }
    memset(position.hands, 0, sizeof position.hands);
    position.to_place = 0, position.turn = below(2);
    return position;
}

static int depth_for(const Position *position, int depth) {
    if (position->to_place) return 1;
    return depth + (count(position->cards[0] | position->cards[1]) <= 4);
}

static bool must_capture(const Position *position) { return false; }

static int ending(const Position *position) {
    if (position->to_place) return ONGOING;
    Cells ours = position->cards[position->turn], theirs = position->cards[!position->turn];
    if (!theirs) return ours ? WIN : -WIN;
    if (assimilation && count(theirs) >= 14) {
        int numbered = 0;
        EACH (cell, theirs) numbered += position->faces[cell] / 3 != FORT;
        if (numbered >= 14) return -WIN;
    }
    Cells empty = empty_of(position);
    EACH (cell, ours)
        if (steps[cell] & empty) return ONGOING;
    return -WIN;
}

typedef struct {
    int margin, enemy;
} Fight;

// A card's fights: the largest difference first, and a win before an equal loss.
static int list_fights(const Position *position, int cell, int face, int side, Fight *fights) {
    int listed = 0;
    for (int digit = 0; digit < 3; digit++) {
        int enemy = across[cell][digit];
        if (enemy < 0 || !(position->cards[!side] & CELL(enemy))) continue;
        int margin = numbers[face][digit] - numbers[position->faces[enemy]][digit], n = listed++;
        for (; n; n--) {
            Fight last = fights[n - 1];
            int lead = 2 * (abs(margin) - abs(last.margin)) + (margin > 0) - (last.margin > 0);
            if (lead < 0 || (!lead && enemy > last.enemy)) break;
            fights[n] = last;
        }
        fights[n] = (Fight){margin, enemy};
    }
    return listed;
}

static void defeat(Position *position, int cell, int side, Cells *safe) {
    position->cards[side] ^= CELL(cell);
    if (position->faces[cell] / 3 == FORT) {
        position->barriers |= CELL(cell);
    } else if (assimilation) {
        Fight fights[3];
        position->cards[!side] |= CELL(cell);
        *safe |= CELL(cell);
        int listed = list_fights(position, cell, position->faces[cell], !side, fights);
        for (int n = 0; n < listed; n++)
            if (fights[n].margin > 0 && position->cards[side] & ~*safe & CELL(fights[n].enemy))
                defeat(position, fights[n].enemy, side, safe);
    }
}

static Position apply(const Position *position, Move move) {
    int face = move % FACES, to = move / FACES % CELLS, from = move / FACES / CELLS,
        side = position->turn;
    Position after = *position;
    after.faces[to] = face;
    after.cards[side] |= CELL(to);
    if (from == HAND) {
        after.hands[side][face / 3]--;
        after.turn = --after.to_place ? (count(after.cards[0] | after.cards[1]) + 1) / 2 % 2 : 0;
        return after;
    }
    after.cards[side] ^= CELL(from);
    after.turn = !side;
    if (!(beside[to] & after.cards[!side])) return after;
    Fight fights[3];
    Cells safe = 0;
    for (int n = 0, listed = list_fights(&after, to, face, side, fights); n < listed; n++) {
        if (!(after.cards[!side] & CELL(fights[n].enemy)) || !fights[n].margin) continue;
        if (fights[n].margin > 0) {
            defeat(&after, fights[n].enemy, !side, &safe);
        } else {
            defeat(&after, to, side, &safe);
            break;
        }
    }
    return after;
}

// The fight that settles whether a move is a capture, a tie or a card thrown away.
static int first_margin(const Position *position, int to, int face) {
    Fight fights[3];
    return list_fights(position, to, face, position->turn, fights) ? fights[0].margin : 0;
}

static Cells contact_of(const Position *position) {
    Cells contact = 0;
    EACH (cell, position->cards[!position->turn]) contact |= beside[cell];
    return contact;
}

static int list_captures(const Position *position, Move *moves) {
    Cells targets = position->to_place ? 0 : empty_of(position) & contact_of(position);
    int listed = 0;
    EACH (from, position->cards[position->turn])
        EACH (to, steps[from] & targets)
            for (int first = position->faces[from] / 3 * 3, face = first; face < first + 3; face++)
                if (first_margin(position, to, face) > 0) moves[listed++] = move_of(from, to, face);
    return listed;
}

// Each step that wins or loses no fight, with the card turned one of its safest ways.
static int list_quiet_moves(const Position *position, Move *moves) {
    Cells empty = empty_of(position), contact = contact_of(position), strikes[10] = {0},
          later[10] = {0};
    EACH (cell, position->cards[!position->turn])
        for (int number = 1; number < top[position->faces[cell]]; number++)
            strikes[number] |= steps[cell], later[number] |= two_steps[cell];
    int listed = 0;
    EACH (from, position->cards[position->turn])
        EACH (to, steps[from] & empty) {
            int least = 1000, first = position->faces[from] / 3 * 3, preferred = first + below(3);
            for (int face = first; face < first + 3; face++) {
                if (contact & CELL(to) && first_margin(position, to, face)) continue;
                int danger = face != preferred;
                for (int digit = 0; digit < 3; digit++) {
                    Cells open = faced[to][digit] & (empty | CELL(from));
                    danger += open & strikes[numbers[face][digit]] ? 20
                              : open & later[numbers[face][digit]] ? 2
                                                                   : 0;
                }
                if (danger < least) least = danger, moves[listed] = move_of(from, to, face);
            }
            listed += least < 1000;
        }
    return listed;
}

static int list_moves(const Position *position, Move *moves) {
    int listed = 0;
    if (position->to_place) {
        Cells home = (CELL(WIDTH) - 1) << (position->turn ? CELLS - WIDTH : 0);
        for (int face = 0; face <= 3 * FORT; face++)
            if (position->hands[position->turn][face / 3])
                EACH (to, home & empty_of(position))
                    if (!listed || below(3) == 0) moves[listed++] = move_of(HAND, to, face);
        return listed;
    }
    listed = list_captures(position, moves);
    listed += list_quiet_moves(position, moves + listed);
    if (listed) return listed;
    EACH (from, position->cards[position->turn])
        EACH (to, steps[from] & empty_of(position))
            moves[listed++] = move_of(from, to, position->faces[from]);
    return listed;
}

static int mark_inputs(const Position *position, Bits *inputs) {
    // By side and number: the cells to which it is shown, and those on which a card could beat it.
    Cells edges[2][10] = {0}, strikes[2][10] = {0}, later[2][10] = {0}, empty = empty_of(position);
    int cards[2];
    for (int role = 0; role < 2; role++) {
        int side = position->turn ^ role;
        Bits *own = inputs + role * SIDE_PLANES;
        uint32_t army = 0, hand = 0;
        EACH (cell, position->cards[side]) {
            int face = position->faces[cell], kind = face / 3;
            army |= (army << 1 | 1 << 4 * kind) & 15u << 4 * kind;
            own[kind == FORT ? FORTS : TOP_5 + top[face] - 5] |= CELL(cell);
            strikes[role][top[face] - 1] |= steps[cell];
            later[role][top[face] - 1] |= two_steps[cell];
            for (int digit = 0; digit < 3; digit++)
                edges[role][numbers[face][digit]] |= faced[cell][digit];
        }
        for (int kind = 0; kind < KINDS && position->to_place; kind++)
            hand |= ((1u << position->hands[side][kind]) - 1) << 4 * kind;
        own[ARMY] = army;
        own[HAND_CARDS] = hand;
        cards[role] = position->to_place ? 0 : min(count(position->cards[side]), 10);
    }
    for (int role = 0; role < 2; role++) {
        Bits *own = inputs + role * SIDE_PLANES;
        Cells reach = 0, later_reach = 0, now = 0, soon = 0;
        for (int number = 8; number; number--) {
            Cells open = edges[role][number] & empty;
            reach |= strikes[!role][number], later_reach |= later[!role][number];
            now |= open & reach, soon |= open & later_reach;
            if (number > 1) own[EDGE_2 + number - 2] = open;
        }
        own[IN_REACH] = now;
        own[NEARLY_IN_REACH] = soon;
    }
    inputs[BARRIERS] = position->barriers;
    inputs[CARD_COUNTS] = BIT(11 * cards[0] + cards[1]);
    return position->turn;
}

static int table_of(int plane) { return plane; }

static bool is_of_cells(int table) {
    return table == BARRIERS || (table < BARRIERS && table % SIDE_PLANES < ARMY);
}

// A view is one of the four ways to mirror the board.
static int row_of(int table, int place, int view) {
    if (!is_of_cells(table))
        return place < (table == CARD_COUNTS ? 11 * 11 : 4 * KINDS) ? place : NO_ROW;
    int x = place % WIDTH, y = place / WIDTH;
    if (place >= CELLS) return NO_ROW;
    return (view & 2 ? HEIGHT - 1 - y : y) * WIDTH + (view & 1 ? WIDTH - 1 - x : x);
}

static void print_cell(int cell) { printf("%c%d", 'a' + cell % WIDTH, 1 + cell / WIDTH); }

static void print_face(int face) {
    printf("%d%d%d", numbers[face][0], numbers[face][1], numbers[face][2]);
}

static void print_setup(const Position *position) {
    printf("{\"Variants\": \"%s %s", assimilation ? "assimilation" : "",
           position->has_forts ? "fortress" : "");
    if (!position->to_place)
        printf("\", \"Turn\": \"%s\", \"Board\": \"", position->turn ? "blue" : "red");
    EACH (cell, position->cards[0] | position->cards[1]) {
        print_cell(cell);
        printf(position->cards[0] & CELL(cell) ? ":r" : ":b");
        print_face(position->faces[cell]);
        printf(" ");
    }
    printf("\"}");
}

static void print_move(const Position *position, Move move) {
    int face = move % FACES, to = move / FACES % CELLS, from = move / FACES / CELLS;
    if (from == HAND) {
        print_face(face), printf("@"), print_cell(to);
    } else {
        print_cell(from), printf("-"), print_cell(to), printf("="), print_face(face);
    }
}
