/* What the network is told. game/solver/forty_thieves/features.py says the same, and explains it. */
#include "quadrangle.h"

enum { COVERS = 9, FOOTINGS = 5, KIN = 4, BANDS = 7 };
enum { HEAP_KIN = BANDS, HEAP_SIZE = HEAP_KIN + KIN, HEAP_PLACES = HEAP_SIZE + BANDS + 1 };
enum {
    PILE_KIN = FOOTINGS * COVERS, OVER_LOWER = PILE_KIN + KIN, UNDER_HIGHER, EMPTY_PILE, WANTED,
    IN_WASTE = WANTED + 2, IN_STOCK = IN_WASTE + HEAP_PLACES, PLACES = IN_STOCK + HEAP_PLACES
};
static const int BAND_STARTS[BANDS + 1] = {0, 1, 2, 4, 8, 16, 32, CARDS};

typedef struct { uint8_t place; Card card; } Feature;
typedef struct { int count; Feature each[6 * CARDS]; } Features;

static void note(Features *list, int place, Card card) { list->each[list->count++] = (Feature){place, card}; }

static void note_for_all_suits(Features *list, int place) {
    for (int suit = 0; suit < SUITS; suit++) note(list, place, suit * RANKS);
}

/* `under` has a bit for each card under this one. */
static void note_kin(Features *list, int first, Card card, uint64_t under) {
    if (under >> parent_of(card) & 1) note(list, first, card);
    if (under >> child_of(card) & 1) note(list, first + 1, card);
    if (under >> card & 1) note(list, first + 2, card);
    if (under >> (card - card % RANKS) & ((1 << card % RANKS) - 1)) note(list, first + 3, card);
}

static int least(int a, int b) { return a < b ? a : b; }

static void note_pile(Features *list, const Pile *pile) {
    if (!pile->size) note_for_all_suits(list, EMPTY_PILE);
    uint64_t under = 0;
    for (int i = 0, lowest = RANKS; i < pile->size; i++) {
        Card card = pile->cards[i];
        note_kin(list, PILE_KIN, card, under);
        if (lowest < card % RANKS) note(list, OVER_LOWER, card);
        under |= 1ULL << card;
        lowest = least(lowest, card % RANKS);
    }
    bool in_run = true;
    for (int i = pile->size - 1, above = 0, highest = 0; i >= 0; i--, above++) {
        Card card = pile->cards[i];
        bool is_built = i && pile->cards[i - 1] == parent_of(card);
        int footing = 2 * least(i, 2) - is_built;
        note(list, footing * COVERS + (in_run ? least(above, 3) : 3 + least(above, 5)), card);
        if (highest > card % RANKS) note(list, UNDER_HIGHER, card);
        else highest = card % RANKS;
        in_run &= is_built;
    }
}

static void note_foundations(Features *list, const Position *position, int suit) {
    for (int i = 0; i < 2; i++) {
        int size = position->foundations[suit][i];
        if (size < RANKS) note(list, WANTED + i, suit * RANKS + size);
    }
}

static void note_heap(Features *list, const Heap *heap, int first) {
    int band = 0;
    for (; BAND_STARTS[band] < heap->size; band++)
        for (int depth = BAND_STARTS[band]; depth < least(heap->size, BAND_STARTS[band + 1]); depth++)
            note(list, first + band, heap->cards[heap->size - 1 - depth]);
    note_for_all_suits(list, first + HEAP_SIZE + band);
    uint64_t under = 0;
    for (int i = 0; i < heap->size; under |= 1ULL << heap->cards[i++])
        note_kin(list, first + HEAP_KIN, heap->cards[i], under);
}

static void note_position(Features *list, const Position *position) {
    for (int i = 0; i < PILES; i++) note_pile(list, &position->piles[i]);
    for (int suit = 0; suit < SUITS; suit++) note_foundations(list, position, suit);
    note_heap(list, &position->waste, IN_WASTE);
    note_heap(list, &position->stock, IN_STOCK);
}

/* The features that a heap has only with its last card, and those that it has only without. */
static void note_last_card(Features *with, Features *without, const Heap *heap, int first) {
    int last = heap->size - 1;
    uint64_t under = 0;
    for (int i = 0; i < last; i++) under |= 1ULL << heap->cards[i];
    note_kin(with, first + HEAP_KIN, heap->cards[last], under);
    for (int band = 0; BAND_STARTS[band] <= last; band++) {
        Card card = heap->cards[last - BAND_STARTS[band]];
        note(with, first + band, card);
        if (band) note(without, first + band - 1, card);
        if (BAND_STARTS[band] == last) {
            note_for_all_suits(with, first + HEAP_SIZE + band + 1);
            note_for_all_suits(without, first + HEAP_SIZE + band);
        }
    }
}

static void note_move(Features *gained, Features *lost, const Position *before, Move move,
                      const Position *after) {
    int ends[] = {move.source, move.target};
    for (int i = 0; i < 2; i++)
        if (ends[i] < PILES)
            note_pile(lost, &before->piles[ends[i]]), note_pile(gained, &after->piles[ends[i]]);
    for (int suit = 0; suit < SUITS; suit++)
        if (memcmp(before->foundations[suit], after->foundations[suit], 2))
            note_foundations(lost, before, suit), note_foundations(gained, after, suit);
    if (after->waste.size > before->waste.size) note_last_card(gained, lost, &after->waste, IN_WASTE);
    if (after->waste.size < before->waste.size) note_last_card(lost, gained, &before->waste, IN_WASTE);
    if (after->stock.size < before->stock.size) note_last_card(lost, gained, &before->stock, IN_STOCK);
}
