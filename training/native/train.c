// Learns a network from nothing, by self-play. `python -m training train` compiles and runs this.
//
//   train NAME GAMES SEED
//
// It prints the network, and then a line of JSON for each of a few more games. The tests replay
// those in Python, and compare every score.

#include "common.h"
#include GAME
#include "network.h"
#include "search.h"

#ifndef QUIET_LIMIT
#define QUIET_LIMIT 60
#endif

enum {
    LONGEST_GAME = 300,
    SLIP_ONE_IN = 14,  // Random moves show it bad positions, which good play would never reach.
    NOISE = ODDS / 8,
    REHEARSALS = 24,  // How often a sample is learned from, on average.
    SAMPLES_IN_A_ROUND = 4096,
    CHECKED_GAMES = 12,
};
static const float LAMBDA = 0.75f;  // How much later scores count against a position's own search.

typedef struct {
    Position position;
    float chance;
    bool is_calm, slipped;
    Move move;
} Step;

static Sample *samples;
static long sampled, room;

static float chance_of(int score) { return logistic((float)score / ODDS); }

static bool is_capture(const Position *position, Move move) {
    Move captures[MOST_MOVES];
    for (int n = list_captures(position, captures); n--;)
        if (captures[n] == move) return true;
    return false;
}

// Fills in the steps of one game and its last position, and returns how many moves it had.
static int play_game(Step *steps, int depth) {
    Position position = deal();
    int length = 0, quiet = 0;
    while (ending(&position) == ONGOING && length < LONGEST_GAME && quiet < QUIET_LIMIT) {
        Rated choice = choose(&position, depth_for(&position, depth), NOISE);
        Step *step = &steps[length++];
        *step = (Step){position, chance_of(choice.score), !is_capture(&position, choice.move)};
        if (!below(SLIP_ONE_IN)) {
            Rated moves[MOST_MOVES];
            int listed = rate_moves(&position, moves), rank = below(1 + below(listed));
            for (int n = 0; n <= rank; n++) pick(moves, n, listed);
            choice = moves[rank];
            step->slipped = true;
        }
        step->move = choice.move;
        quiet = is_capture(&position, choice.move) ? 0 : quiet + 1;
        position = apply(&position, choice.move);
    }
    int result = ending(&position);
    steps[length] = (Step){position, result == ONGOING ? 0.5f : chance_of(result)};
    return length;
}

// Pair each calm position with the chance that it turned out to have, by TD(lambda).
static void remember(const Step *steps, int length) {
    if (sampled + length > room) {
        room = 2 * room + LONGEST_GAME;
        samples = realloc(samples, room * sizeof(Sample));
        if (!samples) fprintf(stderr, "There is not enough memory for so many games.\n"), exit(1);
    }
    float chance = steps[length].chance;
    for (int n = length; n--;) {
        const Step *step = &steps[n];
        if (step->position.turn != steps[n + 1].position.turn) chance = 1 - chance;
        chance = step->slipped ? step->chance : LAMBDA * chance + (1 - LAMBDA) * step->chance;
        chance = 0.5f + PATIENCE * (chance - 0.5f);
        if (step->is_calm) samples[sampled++] = (Sample){step->position, chance};
    }
}

static void train(int games) {
    Step steps[LONGEST_GAME + 1];
    long learned = 0, batches = 0;
    float error = 0;
    for (int game = 1; game <= games; game++) {
        float done = (float)game / games;
        // A network that knows little gains more from many games than from good ones.
        remember(steps, play_game(steps, done < 0.4f ? 1 : 2));
        if (sampled - learned >= SAMPLES_IN_A_ROUND || game == games) {
            // The older half of the samples come from much weaker play.
            long oldest = sampled / 2;
            for (long n = (sampled - learned) * REHEARSALS / BATCH; n >= 0; n--) {
                float rate = RATE * (1.01f - done);
                float latest = learn_batch(samples + oldest, sampled - oldest, rate);
                if (batches < 200) batches++;
                error += (latest - error) / batches;
            }
            learned = sampled;
            round_weights();
        }
        if (batches && game % max(games / 20, 1) == 0)
            fprintf(stderr, "Game %d: %ld positions, error %.4f\n", game, sampled, sqrtf(error));
    }
}

static void print_games(void) {
    Step steps[LONGEST_GAME + 1];
    for (int game = 0; game < CHECKED_GAMES; game++) {
        int length = play_game(steps, 1);
        printf("{\"tags\": ");
        print_setup(&steps[0].position);
        printf(", \"steps\": [");
        for (int n = 0; n < length; n++) {
            printf("%s[%d, \"", n ? ", " : "", evaluate(&steps[n].position));
            print_move(&steps[n].position, steps[n].move);
            printf("\"]");
        }
        printf("]}\n");
    }
}

int main(int argc, char **argv) {
    if (argc != 4) return fprintf(stderr, "Usage: train NAME GAMES SEED\n"), 2;
    random_state = atoll(argv[3]);
    prepare(argv[1]);
    start_network();
    round_weights();
    train(atoi(argv[2]));
    print_network();
    printf("\n");
    print_games();
}
