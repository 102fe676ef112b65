// The network of ai/network.py: in whole numbers for play, and in floats for learning.

enum { LANES = VIEWS * UNITS, MOST_ROWS = 8192, BATCH = 512 };

typedef float Row __attribute__((vector_size(UNITS * sizeof(float))));
typedef struct {
    short view, row;
} Link;
typedef struct {
    Position position;
    float chance;
} Sample;  // The chance of the side to move.

static Row weights[MOST_ROWS], slopes[MOST_ROWS], momentum[MOST_ROWS], variance[MOST_ROWS];
static int first_row[TABLES + 1];
static Link links[PLANES][PLACES][VIEWS];
static int link_count[PLANES][PLACES];

static short rounded[PLANES][PLACES][LANES], signs[LANES];
// For each side to move: the inputs that were last scored, and the sums that they gave.
static Bits last_inputs[2][PLANES];
static short last_sums[2][LANES];

static int sign_of(int unit) { return unit < UNITS / 2 ? 1 : -1; }
static int whole(float weight) { return lrintf(weight * ODDS); }
static float logistic(float odds) { return 1 / (1 + expf(-odds)); }

static void start_network(void) {
    for (int table = 0; table < TABLES; table++) {
        int rows = 0;
        for (int plane = 0; plane < PLANES; plane++)
            for (int place = 0; place < PLACES && table_of(plane) == table; place++)
                for (int view = 0; view < VIEWS; view++) {
                    int row = row_of(table, place, view);
                    if (row == NO_ROW) continue;
                    links[plane][place][link_count[plane][place]++] =
                        (Link){view, first_row[table] + row};
                    rows = max(rows, row + 1);
                }
        first_row[table + 1] = first_row[table] + rows;
    }
    if (first_row[TABLES] > MOST_ROWS) {
        fprintf(stderr, "The network has %d rows, so raise MOST_ROWS.\n", first_row[TABLES]);
        exit(1);
    }
    for (int row = 0; row < first_row[TABLES]; row++)
        for (int unit = 0; unit < UNITS; unit++) weights[row][unit] = (below(2001) - 1000) * 1e-5f;
    for (int lane = 0; lane < LANES; lane++) signs[lane] = sign_of(lane % UNITS);
}

// Make play use what has been learned.
static void round_weights(void) {
    for (int plane = 0; plane < PLANES; plane++)
        for (int place = 0; place < PLACES; place++)
            for (int n = 0; n < link_count[plane][place]; n++) {
                Link link = links[plane][place][n];
                for (int unit = 0; unit < UNITS; unit++)
                    rounded[plane][place][link.view * UNITS + unit] =
                        whole(weights[link.row][unit]);
            }
    memset(last_inputs, 0, sizeof last_inputs);
    memset(last_sums, 0, sizeof last_sums);
}

// The score of the side to move. Only the inputs that have changed are added or taken away.
static int evaluate(const Position *position) {
    Bits inputs[PLANES] = {0}, *last = last_inputs[position->turn];
    short *restrict sums = last_sums[position->turn];
    int side = mark_inputs(position, inputs);
    for (int plane = 0; plane < PLANES; plane++) {
        if (inputs[plane] == last[plane]) continue;
        EACH (place, inputs[plane] & ~last[plane])
            for (int lane = 0; lane < LANES; lane++) sums[lane] += rounded[plane][place][lane];
        EACH (place, last[plane] & ~inputs[plane])
            for (int lane = 0; lane < LANES; lane++) sums[lane] -= rounded[plane][place][lane];
        last[plane] = inputs[plane];
    }
    short score = 0;
    for (int lane = 0; lane < LANES; lane++)
        score += (sums[lane] > 0 ? sums[lane] : 0) * signs[lane];
    return side == position->turn ? score : -score;
}

// Add a sample's part of the slope of the cross-entropy. Returns its squared error.
static float add_slopes(const Sample *sample) {
    Bits inputs[PLANES] = {0};
    int side = mark_inputs(&sample->position, inputs);
    Row sums[VIEWS] = {0}, total = {0};
    for (int plane = 0; plane < PLANES; plane++)
        EACH (place, inputs[plane])
            for (int n = 0; n < link_count[plane][place]; n++)
                sums[links[plane][place][n].view] += weights[links[plane][place][n].row];
    for (int view = 0; view < VIEWS; view++)
        for (int unit = 0; unit < UNITS; unit++)
            total[unit] += sums[view][unit] > 0 ? sums[view][unit] : 0;
    float odds = 0;
    for (int unit = 0; unit < UNITS; unit++) odds += sign_of(unit) * total[unit];
    float error =
        logistic(odds) - (side == sample->position.turn ? sample->chance : 1 - sample->chance);
    for (int view = 0; view < VIEWS; view++)
        for (int unit = 0; unit < UNITS; unit++)
            sums[view][unit] = sums[view][unit] > 0 ? error * signs[unit] : 0;
    for (int plane = 0; plane < PLANES; plane++)
        EACH (place, inputs[plane])
            for (int n = 0; n < link_count[plane][place]; n++)
                slopes[links[plane][place][n].row] += sums[links[plane][place][n].view];
    return error * error;
}

// One step of AdamW, on a random batch. Returns the mean squared error.
static float learn_batch(const Sample *samples, int size, float rate) {
    static int steps;
    rate *= fminf(++steps / 1000.0f, 1);  // Early steps are too long, until the variance is known.
    float error = 0;
    const Sample *batch[BATCH];
    for (int n = 0; n < BATCH; n++) batch[n] = &samples[below(size)];
    for (int n = 0; n < BATCH; n++) {
        __builtin_prefetch(batch[(n + 2) % BATCH]);
        error += add_slopes(batch[n]);
    }
    for (int row = 0; row < first_row[TABLES]; row++)
        for (int unit = 0; unit < UNITS; unit++) {
            // The tiny terms keep unused rows clear of subnormal floats, which are slow.
            float slope = slopes[row][unit] + 1e-12f;
            momentum[row][unit] += (slope - momentum[row][unit]) * 0.1f;
            variance[row][unit] += (slope * slope - variance[row][unit]) * 0.002f;
            float step = momentum[row][unit] / (sqrtf(variance[row][unit]) + 0.02f);
            weights[row][unit] -= rate * (step + DECAY * weights[row][unit]);
            slopes[row][unit] = 0;
        }
    return error / BATCH;
}

static void print_network(void) {
    for (int table = 0; table < TABLES; table++) {
        printf("%s\"%s\":[", table ? ",\n" : "{", TABLE_NAMES[table]);
        for (int row = first_row[table]; row < first_row[table + 1]; row++) {
            printf(row > first_row[table] ? ",\n" : "\n");
            for (int unit = 0; unit < UNITS; unit++)
                printf("%c%d", unit ? ',' : '[', whole(weights[row][unit]));
            printf("]");
        }
        printf("]");
    }
    printf("}\n");
}
