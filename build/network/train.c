/* Trains the solver's network for Quadrangle by temporal differences, on games that it plays itself.

   cc -O3 -march=native -mprefer-vector-width=512 -ffast-math build/network/train.c -lm -o train
   ./train GAMES game/solver/forty_thieves/quadrangle.weights

   The deals come from a fixed seed, and are not the game's numbered ones. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "network.h"

enum { LONGEST_GAME = 600, MOST_SHUFFLES = 16, GAMES_A_BATCH = 16, MOVES_A_SAMPLE = 4, REPORTS = 20 };
enum { WEIGHTS = sizeof(Weights) / sizeof(float), STEPS_IN_ONE = 64 };
static const float DISCOUNT = 0.998f, TRACE = 0.7f, EXPLORING = 0.02f, FIRST_RATE = 2.5e-3f;

/* The shared units see four times the features, so they overflow unless they learn slowly and fade. */
static const float SHARED_PACE = 0.15f, FADING = 0.04f;

static Weights weights, gradient, momentum, variance, paces;

typedef struct {
    Position position;
    Sums sums;
    uint64_t hash;
    float best; /* The chance of a win after the best move. */
    bool explored;
} Step;

static float chance(float log_odds) { return 1 / (1 + expf(-log_odds)); }

/* A quarter of the games start after some random moves, since players ask about such positions too. */
static Position starting_position(void) {
    Position position = new_deal();
    int stock_left = random_below(4) ? position.stock.size : 15 + random_below(position.stock.size - 15);
    while (position.stock.size > stock_left) {
        Move moves[MOST_MOVES];
        int count = list_moves(&position, moves), chosen = count - 1;
        if (count > 1 && random_below(4)) {
            chosen = random_below(count - 1);
            for (int i = 0; i < count; i++)
                if (moves[i].target == HOME) chosen = i;
        }
        make_move(&position, moves[chosen]);
    }
    return position;
}

/* Fills in the step after this one, unless no move is left. Shuffles may not go round or on for ever. */
static bool advance(Step *step, int *shuffles) {
    Move moves[MOST_MOVES];
    int count = list_moves(&step->position, moves), shuffles_before = *shuffles;
    float best = -1e9f, chosen = -1e9f;
    step->explored = random_share() < EXPLORING;
    for (int i = 0; i < count; i++) {
        Position after = step->position;
        make_move(&after, moves[i]);
        uint64_t hash = hash_piles(&after);
        bool shuffling = is_shuffle(&step->position, moves[i]);
        bool barred = shuffling && shuffles_before == MOST_SHUFFLES;
        for (int back = 1; shuffling && back <= shuffles_before; back++) barred |= step[-back].hash == hash;
        if (barred) continue;
        Sums sums = step->sums;
        follow_move(&sums, &step->position, moves[i], &after);
        float value = output(&sums), appeal = value + (step->explored ? 2 * random_share() : 0);
        best = fmaxf(best, value);
        if (appeal > chosen) {
            chosen = appeal;
            step[1].position = after, step[1].sums = sums, step[1].hash = hash;
            *shuffles = shuffling ? shuffles_before + 1 : 0;
        }
    }
    step->best = chance(best);
    return chosen > -1e9f;
}

/* Plays one game, adds to the gradient, and says whether it was won.
   A loss earns more the fewer cards it leaves out, or a novice would have nothing to learn from. */
static bool learn_from_a_game(float leniency) {
    static Step steps[LONGEST_GAME + 1];
    steps[0].position = starting_position();
    steps[0].sums = sums_of(&steps[0].position);
    steps[0].hash = hash_piles(&steps[0].position);
    int last = 0, shuffles = 0;
    while (last < LONGEST_GAME && advance(&steps[last], &shuffles)) last++;
    float target = expf(-steps[last].position.cards_out / leniency);
    for (Step *step = steps + last; step >= steps; step--) {
        if (step < steps + last) {
            float trace = step->explored ? 0 : TRACE;
            target = DISCOUNT * (trace * target + (1 - trace) * step->best);
        }
        if (!random_below(MOVES_A_SAMPLE))
            add_gradient(&gradient, &step->position, &step->sums, chance(output(&step->sums)) - target);
    }
    return !steps[last].position.cards_out;
}

static void start_weights(void) {
    for (int i = 0; i < WEIGHTS; i++) {
        int after_sliding = i % (WEIGHTS / PLACES) - SLIDING;
        float pace = after_sliding % (FIXED + SHARED) >= FIXED ? SHARED_PACE : 1;
        ((float *)&paces)[i] = pace;
        ((float *)&weights)[i] = 0.2f * sqrtf(pace) * (random_share() - 0.5f);
    }
    lay_out(&weights);
}

/* One step of Adam. */
static void descend(float rate) {
    float *w = (float *)&weights, *g = (float *)&gradient, *m = (float *)&momentum, *v = (float *)&variance;
    const float most = 127.0f / STEPS_IN_ONE;
    for (int i = 0; i < WEIGHTS; i++) {
        m[i] += 0.1f * (g[i] - m[i]);
        v[i] += 0.002f * (g[i] * g[i] - v[i]);
        float step = ((float *)&paces)[i] * m[i] / sqrtf(v[i] + 1e-6f);
        w[i] = fmaxf(-most, fminf(most, w[i] - rate * (step + FADING * w[i])));
        g[i] = 0;
    }
    lay_out(&weights);
}

static void save(const char *path) {
    static int8_t bytes[WEIGHTS];
    for (int i = 0; i < WEIGHTS; i++) bytes[i] = lrintf(((float *)&weights)[i] * STEPS_IN_ONE);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, WEIGHTS, file) != WEIGHTS || fclose(file)) perror(path), exit(1);
}

int main(int count, char **arguments) {
    long games = count == 3 ? atol(arguments[1]) : 0, wins = 0;
    if (games < REPORTS) return fputs("usage: train GAMES FILE\n", stderr), 2;
    start_weights();
    for (long game = 1; game <= games; game++) {
        wins += learn_from_a_game(8 + 30 * expf(-game / 20000.0f));
        if (game % GAMES_A_BATCH == 0) descend(FIRST_RATE * fminf(game / 3000.0f, 1 - (float)game / games));
        if (game % (games / REPORTS) == 0) {
            printf("%ld games, lately %.1f%% won\n", game, 100.0 * wins / (games / REPORTS));
            fflush(stdout);
            wins = 0;
            save(arguments[2]);
        }
    }
    save(arguments[2]);
}
