/* Exhaustive search of the three standard games, for benchmarks/review.py.
   It is written from the rules alone, and shares nothing with the computer or its training. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static int max(int a, int b) { return a > b ? a : b; }
static int steps(int a, int b, int width) { return max(abs(a % width - b % width), abs(a / width - b / width)); }

static int by_rating(const void *a, const void *b) { return *(const int *)b - *(const int *)a; }

/* Results are remembered by a hash of all that bears on them. */
static uint64_t known[1 << 23];
static uint64_t mixed(uint64_t key, int fact) { return (key ^ key >> 29 ^ fact) * 0x9E3779B97F4A7C15; }
static int recalled(uint64_t key) { return known[key >> 41] >> 1 == key >> 1 ? known[key >> 41] & 1 : -1; }
static int remember(uint64_t key, int wins) { return (known[key >> 41] = key >> 1 << 1 | wins) & 1; }

/* A move is a number below 4096, with a rating above it. One that has succeeded is tried sooner. */
static int merit[40][4096];
static int rated(int stage, int move, int rating) { return (rating + merit[stage][move] + 200) << 12 | move; }
static void learn(int stage, int move, int succeeded) { merit[stage][move] += (60 * succeeded - merit[stage][move]) / 4; }

/* Kill The King! A cell is 0, or 1 for a killer, 2 for a guard and 3 for the king. Side 0 is the killers.
   Returns whether `side` can force a win with `left` more moves of its own. */
int king_wins(char *cells, int turn, int side, int left) {
  int count[4] = {0}, nearest = 9, moves[256], n = 0, wins;
  for (int at = 0; at < 81; at++) {
    if (!cells[at]) continue;
    count[(int)cells[at]]++;
    if (cells[at] == 1 && steps(at, 40, 9) < nearest) nearest = steps(at, 40, 9);
  }
  if (!count[3] || !count[1]) return side == (count[3] > 0);
  if ((side ? count[1] : nearest) > left) return 0;
  if (!count[2]) return !side;
  if (!turn && nearest == 1) return !side;
  for (int from = 0; from < 81; from++)
    for (int way = 0; way < 9 && cells[from] == turn + 1; way++)
      for (int far = 1; far <= turn + 1 && way != 4; far++) {
        int x = from % 9 + far * (way % 3 - 1), y = from / 9 + far * (way / 3 - 1), to = 9 * y + x;
        if (x < 0 || x > 8 || y < 0 || y > 8) break;
        char met = cells[to];
        if (met == turn + 1 || (met == 3 && turn)) break;
        /* A killer's move is of no use unless some killer is then near enough to the king. */
        if (side || turn || nearest < left || steps(to, 40, 9) < left)
          moves[n++] = rated(2 * left + turn, 32 * from + 2 * way + far - 1, (met ? 90 : 0) - 15 * steps(to, 40, 9));
        if (met) break;
      }
  qsort(moves, n, sizeof *moves, by_rating);
  for (int i = 0; i < n; i++) {
    int from = moves[i] >> 5 & 127, way = moves[i] >> 1 & 15, far = moves[i] % 2 + 1;
    int to = from + far * (way % 3 - 1 + 9 * (way / 3 - 1));
    char met = cells[to];
    cells[to] = turn + 1, cells[from] = 0;
    wins = king_wins(cells, !turn, side, left - (turn == side));
    cells[from] = turn + 1, cells[to] = met;
    learn(2 * left + turn, moves[i] & 4095, wins == (turn == side));
    if (wins == (turn == side)) return wins;
  }
  return turn != side;
}

/* King's Gambit. A cell's owner is 0 if it is empty, or else its side plus 1. */
typedef struct { char owner, number[3]; } Triangle;

static int across(int at, int edge) {
  int x = at % 13, y = at / 13, up = (x + y) % 2 ? -1 : 1;
  if (edge) x += edge == 1 ? -up : up; else y -= up;
  return x < 0 || x > 12 || y < 0 || y > 3 ? -1 : 13 * y + x;
}

/* The fights that are won come to pass unless the mover loses one by more. */
static void fight(Triangle *cells, int at) {
  int lead[3] = {0}, worst = 0;
  for (int edge = 0; edge < 3; edge++) {
    int other = across(at, edge);
    if (other >= 0 && cells[other].owner == 3 - cells[at].owner) lead[edge] = cells[at].number[edge] - cells[other].number[edge];
    worst = max(worst, -lead[edge]);
  }
  for (int edge = 0; edge < 3; edge++)
    if (lead[edge] > 0 && lead[edge] >= worst) cells[across(at, edge)].owner = 0;
  if (worst) cells[at].owner = 0;
}

static int step(int from, int way) {
  int x = from % 13 + way % 3 - 1, y = from / 13 + way / 3 - 1;
  return way == 4 || x < 0 || x > 12 || y < 0 || y > 3 ? -1 : 13 * y + x;
}

int gambit_wins(const Triangle *cells, int turn, int side, int left) {
  int count[3] = {0}, prey = 0, room = 0, can_move = 0, ours[18], moves[512], n = 0, wins = turn != side;
  uint64_t key = 4 * left + 2 * turn + side;
  for (int at = 0; at < 52; at++) {
    if (!cells[at].owner) continue;
    if (cells[at].owner == turn + 1) ours[count[turn + 1]] = at;
    if (cells[at].owner == 2 - side) prey = at;
    count[(int)cells[at].owner]++;
    key = mixed(key, at << 12 | cells[at].owner << 8 | cells[at].number[0] << 4 | cells[at].number[1]);
  }
  if (!count[1] || !count[2]) return count[side + 1] > 0;
  for (int i = 0; i < 9 * count[turn + 1] && !can_move; i++)
    can_move = step(ours[i / 9], i % 9) >= 0 && !cells[step(ours[i / 9], i % 9)].owner;
  if (!can_move || !left) return !can_move && turn != side;
  if (recalled(key) >= 0) return recalled(key);
  for (int way = 0; way < 9; way++) room += step(prey, way) >= 0 && !cells[step(prey, way)].owner;
  for (int i = 0; i < 9 * count[turn + 1]; i++) {
    int from = ours[i / 9], to = step(from, i % 9);
    if (to < 0 || cells[to].owner) continue;
    /* The winning move must touch any enemy that has room to move. */
    int touches = across(to, 0) == prey || across(to, 1) == prey || across(to, 2) == prey;
    if (turn == side && left == 1 && room > 1 && !touches) continue;
    for (int turned = 0; turned < 3; turned++)
      moves[n++] = rated(2 * left + turn, from << 6 | i % 9 << 2 | turned, turn == side ? -5 * steps(to, prey, 13) : 0);
  }
  qsort(moves, n, sizeof *moves, by_rating);
  for (int i = 0; i < n && wins != (turn == side); i++) {
    int from = moves[i] >> 6 & 63, to = step(from, moves[i] >> 2 & 15), turned = moves[i] & 3;
    Triangle after[52];
    memcpy(after, cells, sizeof after);
    after[from].owner = 0, after[to].owner = turn + 1;
    for (int edge = 0; edge < 3; edge++) after[to].number[edge] = cells[from].number[(edge + turned) % 3];
    fight(after, to);
    wins = gambit_wins(after, !turn, side, left - (turn == side));
    learn(2 * left + turn, moves[i] & 4095, wins == (turn == side));
  }
  return remember(key, wins);
}

/* The card game on 4x4. Places 0 to 15 are the grid, and 16 to 31 the cards in hand. */
typedef struct { char owner, number[4]; } Square;

static int beside(int at, int edge) {
  int x = at % 4 + (edge == 1) - (edge == 3), y = at / 4 + (edge == 0) - (edge == 2);
  return x < 0 || x > 3 || y < 0 || y > 3 ? -1 : 4 * y + x;
}

/* Returns whether `side` can force a win. */
int cards_win(const Square *cells, int turn, int side) {
  int count[3] = {0}, moves[512], n = 0, wins = turn != side;
  uint64_t key = 2 * turn + side + 1;
  for (int at = 0; at < 32; at++) {
    if (at < 16) count[(int)cells[at].owner]++;
    key = mixed(key, cells[at].owner > 0);
    for (int edge = 0; edge < 4 && cells[at].owner; edge++)
      if (at >= 16 || (beside(at, edge) >= 0 && !cells[beside(at, edge)].owner))
        key = mixed(key, cells[at].number[edge] + 16 * cells[at].owner);
  }
  if (!count[0]) return count[side + 1] > 8;
  if (recalled(key = mixed(key, count[1])) >= 0) return recalled(key);
  for (int to = 0; to < 16; to++)
    for (int card = 0; card < 16 && !cells[to].owner; card++)
      for (int turned = 0; turned < 4 && cells[16 + card].owner == turn + 1; turned++) {
        int rating = 0;
        for (int edge = 0; edge < 4; edge++) {
          int other = beside(to, edge), number = cells[16 + card].number[(edge + turned) % 4];
          if (other >= 0 && !cells[other].owner) rating += 4 * number - 24;
          else if (other >= 0 && cells[other].owner == 2 - turn && number > cells[other].number[edge ^ 2]) rating += 40;
        }
        moves[n++] = rated(count[0], to << 6 | card << 2 | turned, rating);
      }
  qsort(moves, n, sizeof *moves, by_rating);
  for (int i = 0; i < n && wins != (turn == side); i++) {
    int to = moves[i] >> 6 & 15, card = moves[i] >> 2 & 15, turned = moves[i] & 3;
    Square after[32];
    memcpy(after, cells, sizeof after);
    after[16 + card].owner = 0, after[to].owner = turn + 1;
    for (int edge = 0; edge < 4; edge++) {
      int other = beside(to, edge), number = after[to].number[edge] = cells[16 + card].number[(edge + turned) % 4];
      if (other >= 0 && after[other].owner && number > after[other].number[edge ^ 2]) after[other].owner = turn + 1;
    }
    wins = cards_win(after, !turn, side);
    learn(count[0], moves[i] & 4095, wins == (turn == side));
  }
  return remember(key, wins);
}
