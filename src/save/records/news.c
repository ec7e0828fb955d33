#include "save/news.h"

#include <string.h>

void news_add(News *news, const Error *sentence) {
    if (news->count == COUNT_OF(news->items)) {
        news_take(news, &(Error){0});
    }
    news->items[news->count++] = *sentence;
}

bool news_take(News *news, Error *sentence) {
    if (news->count == 0) {
        return false;
    }
    *sentence = news->items[0];
    news->count--;
    memmove(news->items, news->items + 1, (size_t)news->count * sizeof *news->items);
    return true;
}

void news_pass_on(News *from, News *to) {
    Error sentence;
    while (news_take(from, &sentence)) {
        news_add(to, &sentence);
    }
}
