#include "playthrough/scrapbook.h"

#include "playthrough/ranking.h"

#include <string.h>

Scrapbook scrapbook_of(const Playthrough *playthrough) {
    const PlaythroughSetup *setup = &playthrough->setup;
    const Residency *residency = &playthrough->residency;
    Scrapbook book = {0};
    if (!setup->mode->has_office || !setup_counts(setup)) {
        return book;
    }
    for (int card = 0; card < setup_card_count(setup); card++) {
        if (residency->met[card]) {
            scrapbook_paste(&book, &(Clipping){setup_card(setup, card)->id,
                                               .best_night = residency->best_night[card]});
        }
    }
    if (residency->won) {
        scrapbook_paste(
            &book, &(Clipping){setup_manager(setup)->id, .levels_won = level_bit(setup->level)});
    }
    return book;
}

// The count if there is none.
static int find_clipping(const Scrapbook *book, CardId card) {
    int index = 0;
    while (index < book->count && strcmp(book->items[index].card.text, card.text) != 0) {
        index++;
    }
    return index;
}

const Clipping *scrapbook_find(const Scrapbook *book, CardId card) {
    const int index = find_clipping(book, card);
    return index < book->count ? &book->items[index] : NULL;
}

bool scrapbook_paste(Scrapbook *book, const Clipping *clipping) {
    const int index = find_clipping(book, clipping->card);
    if (index == COUNT_OF(book->items)) {
        return false;
    }
    Clipping *kept = &book->items[index];
    if (index == book->count) {
        *kept = *clipping;
        book->count++;
        return true;
    }
    const bool better = clipping->best_night > kept->best_night;
    const bool further = (clipping->levels_won & ~kept->levels_won) != 0;
    kept->best_night = better ? clipping->best_night : kept->best_night;
    kept->levels_won |= clipping->levels_won;
    return better || further;
}

bool scrapbook_merge(Scrapbook *book, const Scrapbook *other) {
    bool grew = false;
    for (int i = 0; i < other->count; i++) {
        grew = scrapbook_paste(book, &other->items[i]) || grew;
    }
    return grew;
}

CardCount scrapbook_count(const Scrapbook *book, const Deck *deck) {
    CardCount count = {0};
    for (const Card *card = deck->cards; card < deck->cards + deck->count; card++) {
        count.all += card_is_for_sale(card);
        count.met += card_is_for_sale(card) && scrapbook_find(book, card->id);
    }
    return count;
}

unsigned scrapbook_levels_won(const Scrapbook *book) {
    unsigned won = 0;
    for (int i = 0; i < book->count; i++) {
        won |= book->items[i].levels_won;
    }
    return won;
}

int scrapbook_top_level(const Scrapbook *book) {
    const unsigned won = scrapbook_levels_won(book);
    int level = LEVELS;
    while (level > 1 && won < level_bit(level - 1)) {
        level--;
    }
    return level;
}
