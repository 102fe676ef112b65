// Untitled Card Game for the trainer, with the standard deck and dealt hands.

enum { CARDS = 44, FACES = 4 * CARDS, MOST_CELLS = 36, MOVE_CODES = MOST_CELLS * FACES };

typedef uint64_t Set;  // Of cells, or of cards.
typedef struct {
    Set owned[2], hands[2];
    unsigned char faces[MOST_CELLS];  // Four times a card, plus its rotation.
    char turn, size;
} Position;

enum { VIEWS = 1, UNITS = 64 };
// Each cell has a plane for each of the first tables. Each of the others is one plane.
enum {
    CLAIMS,
    SAFE_CLAIMS,
    OPEN_CARDS,
    OPEN_NUMBERS,
    CELL_TABLES,
    HANDS = CELL_TABLES,
    TOPS,
    STRONG_CARDS,
    LEAD,
    SAFE_LEAD,
    CELLS_LEFT,
    REGIONS,
    TABLES,
};
enum { FIRST_WHOLE = CELL_TABLES * MOST_CELLS - CELL_TABLES, PLANES = FIRST_WHOLE + TABLES };
static const char *TABLE_NAMES[TABLES] = {
    "claims",       "safe claims", "open cards", "open numbers", "hands",   "tops",
    "strong cards", "lead",        "safe lead",  "cells left",   "regions",
};
static const int TABLE_ROWS[TABLES] = {96, 96, 72, 108, 2 * CARDS, 36, 42, 50, 50, 44, 36};
static const float PATIENCE = 1, RATE = 5e-4f, DECAY = 0.1f;

static int table_of(int plane) {
    return plane < CELL_TABLES * MOST_CELLS ? plane % CELL_TABLES : plane - FIRST_WHOLE;
}
static int row_of(int table, int place, int view) {
    return place < TABLE_ROWS[table] ? place : NO_ROW;
}

static const char *DECK =
    "7711 7621 7612 7531 7522 7513 7441 7432 7423 7414 7351 7342 7333 7261 7252 7171 "
    "6631 6622 6541 6532 6523 6514 6451 6442 6433 6424 6361 6352 6343 6262 "
    "5551 5542 5533 5452 5443 5434 5353 4444 6244 6334 5524 5344 8800 8080";

// Each side of an empty cell has the enemy's number, or is one of these. Nothing beats an 8.
enum { CLOSED = 8, OPEN = 9, SURROUNDINGS = 10000 };
static const int TENS[4] = {1, 10, 100, 1000};

static signed char numbers[FACES][4], top[CARDS], corner[CARDS], across[7][MOST_CELLS][4];
static Set showing[9], showing_corner[9];  // The cards that have at least a number.
// The cards that can claim so many, and that can while no open edge is below a number.
static Set claimers[SURROUNDINGS][9][4];

#define ONE(member) ((Set)1 << (member))

static void prepare(const char *name) {
    for (int face = 0; face < FACES; face++) {
        int card = face / 4;
        for (int side = 0; side < 4; side++)
            numbers[face][side] = DECK[5 * card + (side + face) % 4] - '0';
        top[card] = max(top[card], numbers[face][0]);
        corner[card] = max(corner[card], min(numbers[face][0], numbers[face][1]));
        for (int number = 0; number <= top[card]; number++) showing[number] |= ONE(card);
        for (int number = 0; number <= corner[card]; number++) showing_corner[number] |= ONE(card);
        for (int around = 0; around < SURROUNDINGS; around++) {
            int claims = 0, lowest_open = 8;
            for (int side = 0; side < 4; side++) {
                int facing = around / TENS[side] % 10;
                claims += numbers[face][side] > facing;
                if (facing == OPEN) lowest_open = min(lowest_open, numbers[face][side]);
            }
            for (int number = 0; number <= lowest_open; number++)
                for (int n = 0; n <= min(claims, 3); n++) claimers[around][number][n] |= ONE(card);
        }
    }
    for (int size = 3; size <= 6; size++)
        for (int cell = 0; cell < size * size; cell++) {
            int x = cell % size, y = cell / size;
            int cells[4] = {y + 1 < size ? cell + size : -1, x + 1 < size ? cell + 1 : -1,
                            y ? cell - size : -1, x ? cell - 1 : -1};
            for (int side = 0; side < 4; side++) across[size][cell][side] = cells[side];
        }
}

static inline Set empty_of(const Position *position) {
    return ONE(position->size * position->size) - 1 - position->owned[0] - position->owned[1];
}

static inline int top_of(Set hand) {
    int number = 8;
    while (number && !(hand & showing[number])) number--;
    return number;
}

// The mover's points less the other side's.
static inline int lead_of(const Position *position) {
    int lead = count(position->owned[0]) - count(position->owned[1]) - position->size % 2;
    return position->turn ? -lead : lead;
}

static inline int surroundings(const Position *position, int cell, int mover, Set empty) {
    int around = 0;
    for (int side = 0; side < 4; side++) {
        int other = across[position->size][cell][side], facing = CLOSED;
        if (other >= 0 && empty & ONE(other)) facing = OPEN;
        if (other >= 0 && position->owned[!mover] & ONE(other))
            facing = numbers[position->faces[other]][side ^ 2];
        around += facing * TENS[side];
    }
    return around;
}

// One deal in four is like a draft, in which the sides take the high cards in turn.
static Position deal(void) {
    static const char SIZES[] = {3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 6};
    Position position = {.size = SIZES[below(sizeof SIZES)]};
    Set pool = ONE(below(8) ? CARDS : CARDS - 2) - 1;
    bool is_picked = below(4) == 0;
    for (int n = 0; n < position.size * position.size; n++) {
        Set best = pool & (showing[8] | showing_corner[7]);
        if (!best) best = pool & (showing[7] | showing_corner[6]);
        int card = any_of(is_picked && best ? best : pool);
        position.hands[n % 2] |= ONE(card);
        pool ^= ONE(card);
    }
    return position;
}

static int depth_for(const Position *position, int depth) {
    int empty = count(empty_of(position));
    return empty <= 5 ? empty - 1 : empty <= 7 ? depth + 1 : empty > 18 ? 1 : depth;
}

static bool must_capture(const Position *position) { return false; }
static int list_captures(const Position *position, Move *moves) { return 0; }

// The last card is laid here. A wider win scores more, so that the network keeps trying.
static int ending(const Position *position) {
    Set empty = empty_of(position);
    if (empty & (empty - 1)) return ONGOING;
    int around = surroundings(position, lowest(empty), position->turn, empty), most = 0;
    int card = lowest(position->hands[position->turn]);
    for (int face = 4 * card; face < 4 * card + 4; face++) {
        int claims = 0;
        for (int side = 0; side < 4; side++)
            claims += numbers[face][side] > around / TENS[side] % 10;
        most = max(most, claims);
    }
    int lead = lead_of(position) + 1 + 2 * most;
    return lead ? (lead > 0 ? 1 : -1) * (10 + abs(lead)) * ODDS / 4 : 0;
}

// The likeliest moves for each cell, by the rating of hands.py and a little chance.
static int list_moves(const Position *position, Move *moves) {
    static const int RISK[9] = {7, 7, 7, 7, 6, 5, 3, 0, 0};
    Set empty = empty_of(position);
    int listed = 0, each_cell = 3 + 110 / count(empty);
    EACH (cell, empty) {
        int around = surroundings(position, cell, position->turn, empty), facing[4], ratings[FACES],
            kept = 0;
        for (int side = 0; side < 4; side++) facing[side] = around / TENS[side] % 10;
        EACH (card, position->hands[position->turn]) {
            int effects[4];
            for (int face = 4 * card; face < 4 * card + 4; face++) {
                int claims = 0, worst = 0, risks = 0, effect = 0;
                for (int side = 0; side < 4; side++) {
                    int number = numbers[face][side];
                    claims += number > facing[side];
                    effect = 10 * effect + (facing[side] == OPEN ? number : number > facing[side]);
                    if (facing[side] == OPEN)
                        worst = max(worst, RISK[number]), risks += RISK[number];
                }
                bool is_new = true;
                for (int earlier = 0; earlier < face % 4; earlier++)
                    is_new &= effects[earlier] != effect;
                effects[face % 4] = effect;
                int rating = 30 * claims - 3 * worst - (risks - worst) / 2 - 2 * top[card] -
                             corner[card] + below(16);
                if (!is_new || (kept == each_cell && rating <= ratings[kept - 1])) continue;
                int n = kept < each_cell ? kept++ : kept - 1;
                for (; n && ratings[n - 1] < rating; n--)
                    ratings[n] = ratings[n - 1], moves[listed + n] = moves[listed + n - 1];
                ratings[n] = rating, moves[listed + n] = cell * FACES + face;
            }
        }
        listed += kept;
    }
    return listed;
}

static Position apply(const Position *position, Move move) {
    int cell = move / FACES, face = move % FACES, mover = position->turn;
    Position after = *position;
    after.faces[cell] = face;
    after.owned[mover] |= ONE(cell);
    after.hands[mover] ^= ONE(face / 4);
    after.turn = !mover;
    for (int side = 0; side < 4; side++) {
        int other = across[after.size][cell][side];
        if (other >= 0 && after.owned[!mover] & ONE(other) &&
            numbers[face][side] > numbers[after.faces[other]][side ^ 2])
            after.owned[0] ^= ONE(other), after.owned[1] ^= ONE(other);
    }
    return after;
}

static inline int open_sides(const Position *position, int cell, Set empty) {
    int sides = 0;
    for (int side = 0; side < 4; side++) {
        int other = across[position->size][cell][side];
        if (other >= 0 && empty & ONE(other)) sides |= 1 << side;
    }
    return sides;
}

static int mark_inputs(const Position *position, Bits *inputs) {
    // An empty cell's shape, by its open sides. One of a pair that is cut off has the last.
    static const char SHAPES[16] = {0, 1, 1, 2, 1, 3, 2, 4, 1, 2, 3, 4, 2, 4, 4, 4};
    Set empty = empty_of(position),
        hands[2] = {position->hands[position->turn], position->hands[!position->turn]};
    Bits *whole = inputs + FIRST_WHOLE;
    int tops[2] = {top_of(hands[0]), top_of(hands[1])}, lead = lead_of(position), safe_lead = lead;
    int left = count(empty), size = position->size, regions[2] = {0}, dark = 0;
    char open[MOST_CELLS];
    for (int cell = 0; cell < size * size; cell++) open[cell] = open_sides(position, cell, empty);
    for (int cell = 0; cell < size * size; cell++) {
        Bits *own = inputs + CELL_TABLES * cell;
        if (empty & ONE(cell)) {
            int shape = SHAPES[open[cell]], claims = 0, safe = 0;
            if (shape == 1 && SHAPES[open[across[size][cell][lowest(open[cell])]]] == 1) shape = 5;
            regions[0] += shape == 0, regions[1] += shape == 5,
                dark += (cell % size + cell / size) % 2;
            for (int role = 0; role < 2; role++) {
                int around = surroundings(position, cell, position->turn ^ role, empty);
                const Set *any = claimers[around][0], *unbeaten = claimers[around][tops[!role]];
                claims = 4 * claims + !!(any[1] & hands[role]) + !!(any[2] & hands[role]) +
                         !!(any[3] & hands[role]);
                safe = 4 * safe + !!(unbeaten[0] & hands[role]) + !!(unbeaten[1] & hands[role]) +
                       !!(unbeaten[2] & hands[role]);
            }
            own[CLAIMS] = BIT(16 * shape + claims);
            own[SAFE_CLAIMS] = BIT(16 * shape + safe);
        } else if (open[cell]) {
            int role = !(position->owned[position->turn] & ONE(cell)), weak = 0, regained = 0,
                edges = 0;
            for (int side = 0; side < 4; side++) {
                if (!(open[cell] >> side & 1)) continue;
                int number = numbers[position->faces[cell]][side],
                    target = open[across[size][cell][side]];
                edges++, weak += number < tops[!role], regained += number < tops[role];
                own[OPEN_NUMBERS] |=
                    BIT(((role * 2 + (count(open[cell]) > 1)) * 3 + min(count(target), 2)) * 9 +
                        number);
            }
            own[OPEN_CARDS] =
                BIT(((role * 3 + min(edges, 3) - 1) * 4 + min(weak, 3)) * 3 + min(regained, 2));
            if (weak) safe_lead += role ? 1 : -1;
        }
    }
    whole[HANDS] = hands[0] | (Bits)hands[1] << CARDS;
    whole[TOPS] = BIT(6 * max(tops[0] - 3, 0) + max(tops[1] - 3, 0));
    for (int role = 0; role < 2; role++) {
        whole[STRONG_CARDS] |= BIT(24 * role + min(count(hands[role] & showing[tops[!role]]), 7));
        whole[STRONG_CARDS] |=
            BIT(24 * role + 8 + min(count(hands[role] & showing_corner[tops[!role]]), 3));
        whole[STRONG_CARDS] |=
            BIT(24 * role + 12 +
                min(count(hands[role] & showing[min(tops[!role] + 1, 8)]) * (tops[!role] < 8), 5));
    }
    whole[LEAD] = BIT(25 * (left % 2) + 12 + max(-12, min(lead, 12)));
    whole[SAFE_LEAD] = BIT(25 * (left % 2) + 12 + max(-12, min(safe_lead, 12)));
    whole[CELLS_LEFT] = BIT(left - 1) | BIT(36 + 2 * (size - 3) + left % 2);
    whole[REGIONS] = BIT(12 * (left % 2) + min(regions[0], 5) * 2 + regions[1] / 2 % 2) |
                     BIT(24 + 6 * (left % 2) + min(abs(2 * dark - left), 5));
    return position->turn;
}

static void print_setup(const Position *position) {
    printf("{\"Size\": \"%d", position->size);
    for (int side = 0; side < 2; side++) {
        printf("\", \"%s\": \"", side ? "Blue" : "Red");
        EACH (card, position->hands[side]) printf("%.4s ", DECK + 5 * card);
    }
    printf("\"}");
}

static void print_move(const Position *position, Move move) {
    int cell = move / FACES;
    for (int side = 0; side < 4; side++) printf("%d", numbers[move % FACES][side]);
    printf("@%c%d", 'a' + cell % position->size, 1 + cell / position->size);
}
