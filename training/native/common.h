// What the trainer and every game's C file share.
//
// A game's file in games/ is a quick copy of its rules, and of the inputs of its network. It defines:
//
//   Position      with a member `turn`, and Move, a number below MOVE_CODES
//   PLANES        the bit sets of inputs. An input is one place in a plane.
//   TABLES        the tables of weights, with their TABLE_NAMES, and table_of for a plane's
//   VIEWS, UNITS  the hidden layer has the same UNITS for each view of the board
//   PATIENCE      what a result is worth, for each move that it is put off
//   RATE, DECAY   how quickly the weights learn, and how hard they are pulled towards zero
//   QUIET_LIMIT   if it wishes: the moves without a capture after which a game is drawn
//   prepare       reads the name of the network, and fills any tables
//   deal          makes a random start
//   depth_for     how far to look ahead in a position, given the usual depth
//   list_moves    and list_captures, apply and ending
//   must_capture  whether the side to move loses unless it does
//   mark_inputs   sets the inputs of a position, and returns the side that the network speaks for
//   row_of        which of a table's rows a view uses for a place, or NO_ROW
//   print_setup   writes a start as the JSON of its set-up tags, and print_move a move

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned __int128 Bits;
typedef int Move;

enum {
    PLACES = 128,
    MOST_MOVES = 2600,
    NO_ROW = -1,
    ODDS = 800,  // A score is log-odds, times this.
    WIN = 30000,
    ONGOING = WIN + 1,
};

#define BIT(place) ((Bits)1 << (place))
#define EACH(place, bits)                                                            \
    for (Bits left_##place = (bits); left_##place; left_##place &= left_##place - 1) \
        for (int place = lowest(left_##place), once = 1; once; once = 0)

static inline int lowest(Bits bits) {
    return (uint64_t)bits ? __builtin_ctzll(bits) : 64 + __builtin_ctzll(bits >> 64);
}

static inline int count(Bits bits) {
    return __builtin_popcountll(bits) + __builtin_popcountll(bits >> 64);
}

static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }

static uint64_t random_state;

// A whole number from 0 up to, but not including, `limit`.
static inline int below(int limit) {
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return (random_state >> 32) * limit >> 32;
}

static inline int any_of(Bits bits) {
    for (int skipped = below(count(bits)); skipped; skipped--) bits &= bits - 1;
    return lowest(bits);
}
