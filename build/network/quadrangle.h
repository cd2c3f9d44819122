/* Quadrangle's moves, as game/solver/forty_thieves/board.py has them.
   A card is suit * RANKS + height, where the height counts from the base rank. */
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { SUITS = 4, RANKS = 13, KINDS = SUITS * RANKS, CARDS = 2 * KINDS, PILES = 12, DEPTH = 3 };
enum { WASTE = PILES, STOCK, HOME, MOST_MOVES = 200 };

typedef uint8_t Card;
typedef struct { uint8_t size; Card cards[31]; } Pile;
typedef struct { uint8_t size; Card cards[71]; } Heap; /* The last card is the next to leave. */
typedef struct {
    Pile piles[PILES];
    Heap waste, stock;
    uint8_t foundations[SUITS][2]; /* Their sizes, the taller first. */
    uint8_t cards_out;
} Position;
typedef struct { uint8_t source, target; } Move;

static uint64_t random_bits(void) {
    static uint64_t state = 0x9E3779B97F4A7C15;
    state ^= state << 13, state ^= state >> 7, state ^= state << 17;
    return state;
}
static int random_below(int limit) { return (random_bits() >> 16) % limit; }
static float random_share(void) { return (random_bits() >> 40) / 16777216.0f; }

static Card parent_of(Card card) { return card % RANKS == RANKS - 1 ? card - (RANKS - 1) : card + 1; }
static Card child_of(Card card) { return card % RANKS ? card - 1 : card + RANKS - 1; }
static Card top_of(const Pile *pile) { return pile->cards[pile->size - 1]; }

static Position new_deal(void) {
    Position position = {.foundations = {{1}}, .cards_out = CARDS - 1};
    Card pack[CARDS - 1];
    for (int i = 0; i < CARDS - 1; i++) {
        int other = random_below(i + 1);
        pack[i] = other < i ? pack[other] : 0;
        pack[other] = (i + 1) % KINDS;
    }
    for (int i = 0; i < PILES * DEPTH; i++) {
        Pile *pile = &position.piles[i % PILES];
        pile->cards[pile->size++] = pack[i];
    }
    position.stock.size = CARDS - 1 - PILES * DEPTH;
    memcpy(position.stock.cards, pack + PILES * DEPTH, position.stock.size);
    return position;
}

static bool can_refill(const Position *position) { return position->waste.size || position->stock.size; }

static bool draws_refill(const Position *position, Move move) {
    return move.source < PILES && position->piles[move.source].size == 1 && can_refill(position);
}

static bool is_shuffle(const Position *position, Move move) {
    return move.source < PILES && move.target < PILES && !draws_refill(position, move);
}

/* Gives how many there are. A safe foundation move is given alone. */
static int list_moves(const Position *position, Move *moves) {
    int count = 0, space = -1;
    uint16_t topped_by[KINDS] = {0};
    for (int i = 0; i < PILES; i++) {
        if (position->piles[i].size) topped_by[top_of(&position->piles[i])] |= 1 << i;
        else space = i;
    }
    for (int source = 0; source <= WASTE; source++) {
        int size = source == WASTE ? position->waste.size : position->piles[source].size;
        if (!size) continue;
        Card card = source == WASTE ? position->waste.cards[size - 1] : top_of(&position->piles[source]);
        const uint8_t *sizes = position->foundations[card / RANKS];
        int height = card % RANKS;
        if (sizes[0] == height || sizes[1] == height) {
            Move home = moves[count++] = (Move){source, HOME};
            if (height && sizes[1] == height && source != WASTE && !draws_refill(position, home)) {
                moves[0] = home;
                return 1;
            }
        }
        for (int targets = topped_by[parent_of(card)]; targets; targets &= targets - 1)
            moves[count++] = (Move){source, __builtin_ctz(targets)};
        if (space >= 0 && size > 1) moves[count++] = (Move){source, space};
    }
    if (position->stock.size) moves[count++] = (Move){STOCK, WASTE};
    return count;
}

static Card take(Heap *heap) { return heap->cards[--heap->size]; }

static void make_move(Position *position, Move move) {
    Card card;
    if (move.source < PILES) {
        Pile *pile = &position->piles[move.source];
        card = top_of(pile);
        if (draws_refill(position, move))
            pile->cards[0] = take(position->waste.size ? &position->waste : &position->stock);
        else pile->size--;
    } else card = take(move.source == WASTE ? &position->waste : &position->stock);

    if (move.target == HOME) {
        uint8_t *sizes = position->foundations[card / RANKS];
        sizes[sizes[0] != card % RANKS]++;
        position->cards_out--;
    } else if (move.target == WASTE) position->waste.cards[position->waste.size++] = card;
    else position->piles[move.target].cards[position->piles[move.target].size++] = card;
}

/* The same for any order of the piles. */
static uint64_t hash_piles(const Position *position) {
    uint64_t total = 0;
    for (const Pile *pile = position->piles; pile < position->piles + PILES; pile++) {
        uint64_t hash = 0;
        for (int i = 0; i < pile->size; i++) {
            hash = (hash + pile->cards[i] + 1) * 0x9E3779B97F4A7C15;
            hash ^= hash >> 29;
        }
        total += hash;
    }
    return total;
}
