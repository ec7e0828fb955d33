#include "playthrough/ranking.h"

#include "core/fingerprint.h"
#include "playthrough/daily.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

TableId table_id(const Mode *mode, Difficulty difficulty, bool assisted) {
    TableId id;
    snprintf(id.text, sizeof id.text, "%s-%s%s", mode->id, difficulty_id(difficulty),
             assisted ? "-assisted" : "");
    return id;
}

TableId table_id_for_level(const Mode *mode, int level, bool assisted) {
    TableId id;
    snprintf(id.text, sizeof id.text, "%s-%d%s", mode->id, level, assisted ? "-assisted" : "");
    return id;
}

TableId table_id_for_house(const Rules *rules, const OwnCards *cards, int level, bool assisted) {
    const uint64_t fingerprint = rules_fingerprint(rules) +
                                 cards_fingerprint(cards->cards, cards->count) +
                                 (uint64_t)int_max(level - 1, 0);
    TableId id;
    snprintf(id.text, sizeof id.text, "house-%016" PRIx64 "%s", fingerprint,
             assisted ? "-assisted" : "");
    return id;
}

bool table_id_is_assisted(TableId id) {
    return strstr(id.text, "-assisted") != NULL;
}

TableId table_id_for_setup(const PlaythroughSetup *setup, bool assisted) {
    if (setup_has_house_rules(setup)) {
        return table_id_for_house(&setup->rounds[0].rules, &setup->own_cards, setup->level,
                                  assisted);
    }
    return mode_has_levels(setup->mode) ? table_id_for_level(setup->mode, setup->level, assisted)
                                        : table_id(setup->mode, setup->difficulty, assisted);
}

Player rival_player(const Rival *rival) {
    Player player = {.face = rival->cat};
    snprintf(player.name, sizeof player.name, "%s", rival->name);
    snprintf(player.bot, sizeof player.bot, "%s", rival->bot);
    return player;
}

int rivals_find(const Rivals *rivals, const Player *player) {
    int index = player_is_person(player) ? -1 : rivals->count - 1;
    while (index >= 0 && strcmp(rivals->items[index].bot, player->bot) != 0) {
        index--;
    }
    return index;
}

bool setup_counts(const PlaythroughSetup *setup) {
    const Player *second = &setup->players[1];
    return !setup->seeded && !setup->challenge.on && player_is_person(&setup->players[0]) &&
           (player_is_person(second) || second->name[0] != '\0');
}

bool setup_is_ranked(const PlaythroughSetup *setup) {
    return setup_counts(setup) && setup->mode->has_table && !setup->retry;
}

TableId unfinished_place(const PlaythroughSetup *setup, bool assisted) {
    TableId unranked;
    snprintf(unranked.text, sizeof unranked.text, "%s%s", setup->mode->id,
             setup_counts(setup) ? "" : "-uncounted");
    return setup_is_ranked(setup) ? table_id_for_setup(setup, assisted) : unranked;
}

ScoreEntry playthrough_entry(const Playthrough *playthrough, int64_t run_id, int64_t unix_time) {
    const Totals totals = playthrough_totals(playthrough);
    ScoreEntry entry = {
        .run_id = run_id,
        .name = playthrough->setup.players[0].initials,
        .score = totals.score,
        .finished_at = unix_time,
        .list_changes = setup_has_rounds(&playthrough->setup)
                            ? playthrough_night(playthrough)
                            : playthrough->doors[0].state.list_changes,
        .best_combo = totals.best_combo,
        .calls = totals.calls,
        .right_calls = totals.right_calls,
        .night = playthrough->residency.night,
        .won = playthrough->residency.won,
    };
    for (int i = 0; i < STAFF_SLOTS; i++) {
        entry.staff[i] = playthrough->residency.holdings.hand.at[HAND_STAFF + i].card.id;
    }
    for (int i = 0; i < playthrough->setup.player_count; i++) {
        const Player *player = &playthrough->setup.players[i];
        entry.scorers[i].profile = player_is_person(player) ? player->profile : NO_PROFILE;
        memcpy(entry.scorers[i].name, player->name, PLAYER_NAME_SIZE);
    }
    return entry;
}

static void insert(Standings *standings, Standing row) {
    int place = standings->count++;
    for (; place > 0 && standings->rows[place - 1].score < row.score; place--) {
        standings->rows[place] = standings->rows[place - 1];
    }
    standings->rows[place] = row;
}

Standings standings_make(const ScoreTable *table, const Rivals *rivals, const Mode *mode,
                         Difficulty difficulty, int64_t left_out) {
    Standings standings = {0};
    for (int i = 0; mode->rival_score && i < rivals->count; i++) {
        const int score = mode->rival_score(&rivals->items[i], difficulty);
        if (score > 0) {
            insert(&standings, (Standing){.score = score, .rival = &rivals->items[i]});
        }
    }
    for (int i = 0; i < table->count; i++) {
        const ScoreEntry *entry = &table->entries[i];
        if (entry->run_id != left_out) {
            insert(&standings, (Standing){.score = entry->score, .entry = *entry});
        }
    }
    for (int i = 0; i < standings.count; i++) {
        standings.rows[i].place = i + 1;
    }
    return standings;
}

const Standing *standings_above(const Standings *standings, const ScoreEntry *entry) {
    for (int i = 0; i < standings->count; i++) {
        if (!standings->rows[i].rival && standings->rows[i].entry.run_id == entry->run_id) {
            return i > 0 ? &standings->rows[i - 1] : NULL;
        }
    }
    return standings_next(standings, entry->score);
}

Placing standings_judge(const Standings *others, int64_t score, int64_t earlier_best) {
    enum { CROWD = 3 };
    Placing placing = {earlier_best > 0 && score > earlier_best ? FEAT_OWN_BEST : FEAT_NONE, NULL};
    for (int i = others->count - 1; i >= 0; i--) {
        const Standing *row = &others->rows[i];
        if (row->rival && row->score >= earlier_best && row->score < score) {
            placing = (Placing){FEAT_RIVAL_PASSED, row->rival};
        }
    }
    if (others->count >= CROWD && score > others->rows[0].score) {
        placing.feat = FEAT_TOP;
    }
    return placing;
}

int standings_place(const Standings *standings, int64_t score, int place_in_table) {
    for (int i = 0; i < standings->count; i++) {
        place_in_table += standings->rows[i].rival && standings->rows[i].score >= score;
    }
    return place_in_table;
}

const Standing *standings_next(const Standings *standings, int64_t score) {
    for (int i = standings->count - 1; i >= 0; i--) {
        if (standings->rows[i].score >= score) {
            return &standings->rows[i];
        }
    }
    return NULL;
}

ShortText entry_date_text(const ScoreEntry *entry) {
    const time_t midnight = (time_t)entry->daily_day * 24 * 60 * 60;
    const time_t moment = (time_t)entry->finished_at;
    struct tm parts;
    ShortText date;
    if (!(entry->daily_day ? gmtime_r(&midnight, &parts) : localtime_r(&moment, &parts)) ||
        !strftime(date.text, sizeof date.text, "%Y-%m-%d", &parts)) {
        return (ShortText){"?"};
    }
    return date;
}

StaffText entry_staff_text(const ScoreEntry *entry) {
    StaffText staff = {""};
    for (int i = 0; i < STAFF_SLOTS && entry->staff[i].text[0] != '\0'; i++) {
        const size_t length = strlen(staff.text);
        snprintf(staff.text + length, sizeof staff.text - length, "%s%s", i > 0 ? ", " : "",
                 entry->staff[i].text);
    }
    return staff;
}

int accuracy_percent(int right_calls, int calls) {
    return calls > 0 ? (int)((int64_t)100 * right_calls / calls) : 0;
}
