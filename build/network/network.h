/* The network of game/solver/forty_thieves/network.py, and its gradient. */
#include "features.h"

/* Units come in blocks, whose first half counts for a position and whose second half against it. */
enum { BLOCK = 8, SLIDING = RANKS * BLOCK, FIXED = 3 * BLOCK, GROUP = SLIDING + FIXED, SHARED = 4 * BLOCK };
enum { UNITS = SUITS * GROUP + SHARED, ROW_SCALE = 512, UNITS_A_POINT = 16 };

typedef struct {
    struct {
        float sliding[SLIDING]; /* By how far the block's height is above the card's. */
        struct { float fixed[FIXED], shared[SHARED]; } at_height[RANKS];
    } places[PLACES];
} Weights;

/* The weights laid out for speed: what each feature adds to its suit's units and to the shared ones. */
typedef int16_t Units __attribute__((vector_size(SHARED * sizeof(int16_t))));
enum { PARTS = GROUP / SHARED };
static struct { Units own[PARTS], shared; } rows[PLACES][RANKS];
typedef struct { Units own[SUITS][PARTS], shared; } Sums;

static void lay_out(const Weights *weights) {
    for (int place = 0; place < PLACES; place++) {
        int16_t twice[2 * SLIDING];
        for (int i = 0; i < SLIDING; i++)
            twice[i] = twice[SLIDING + i] = weights->places[place].sliding[i] * ROW_SCALE;
        for (int height = 0; height < RANKS; height++) {
            int16_t row[GROUP + SHARED];
            const float *rest = (const float *)&weights->places[place].at_height[height];
            memcpy(row, twice + SLIDING - height * BLOCK, sizeof twice / 2);
            for (int i = 0; i < FIXED + SHARED; i++) row[SLIDING + i] = rest[i] * ROW_SCALE;
            memcpy(&rows[place][height], row, sizeof row);
        }
    }
}

static inline void add_features(Sums *sums, const Features *list, int16_t sign) {
    Units shared = sums->shared;
    for (const Feature *feature = list->each; feature < list->each + list->count; feature++) {
        int suit = feature->card / RANKS, height = feature->card % RANKS;
        for (int i = 0; i < PARTS; i++) sums->own[suit][i] += sign * rows[feature->place][height].own[i];
        shared += sign * rows[feature->place][height].shared;
    }
    sums->shared = shared;
}

static Sums sums_of(const Position *position) {
    Sums sums = {0};
    Features list;
    list.count = 0;
    note_position(&list, position);
    add_features(&sums, &list, 1);
    return sums;
}

static void follow_move(Sums *sums, const Position *before, Move move, const Position *after) {
    Features gained, lost;
    gained.count = lost.count = 0;
    note_move(&gained, &lost, before, move, after);
    add_features(sums, &gained, 1);
    add_features(sums, &lost, -1);
}

static int16_t side_of(int unit) { return unit & BLOCK / 2 ? -1 : 1; }

/* The logarithm of the odds of a win. */
static float output(const Sums *sums) {
    int16_t units[UNITS];
    memcpy(units, sums, sizeof units);
    int total = 0;
    for (int i = 0; i < UNITS; i++) total += (int16_t)(units[i] > 0 ? units[i] : 0) * side_of(i);
    return (float)total / (ROW_SCALE * UNITS_A_POINT);
}

/* Adds `error` times the slope of the position's output. */
static void add_gradient(Weights *gradient, const Position *position, const Sums *sums, float error) {
    int16_t units[UNITS];
    float slopes[UNITS], twice[SUITS][2 * SLIDING];
    memcpy(units, sums, sizeof units);
    for (int i = 0; i < UNITS; i++) slopes[i] = (units[i] > 0) * side_of(i) * error;
    for (int suit = 0; suit < SUITS; suit++)
        for (int i = 0; i < SLIDING; i++)
            twice[suit][i] = twice[suit][SLIDING + i] = slopes[suit * GROUP + i];
    Features list;
    list.count = 0;
    note_position(&list, position);
    for (const Feature *feature = list.each; feature < list.each + list.count; feature++) {
        int suit = feature->card / RANKS, height = feature->card % RANKS;
        float *sliding = gradient->places[feature->place].sliding;
        float *rest = (float *)&gradient->places[feature->place].at_height[height];
        for (int i = 0; i < SLIDING; i++) sliding[i] += twice[suit][height * BLOCK + i];
        for (int i = 0; i < FIXED; i++) rest[i] += slopes[suit * GROUP + SLIDING + i];
        for (int i = 0; i < SHARED; i++) rest[FIXED + i] += slopes[SUITS * GROUP + i];
    }
}
