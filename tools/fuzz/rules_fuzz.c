// The reader of house rules, and the rules and cards that it lets through.
#include "content/card_prose.h"
#include "content/cards_text.h"
#include "content/house_rules.h"
#include "fuzz.h"
#include "playthrough/ranking.h"
#include "playthrough/runner.h"
#include "shipped_data.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_MAX = 15 * TICK_RATE, NIGHTS_PLAYED = 3 };

static const HouseBase fallback = {&classic_mode, DIFFICULTY_NORMAL};

static void check_words(const HouseRules *house) {
    require(house->title.name.text[0] != '\0', "the rules have no name");
    require_safe(house->title.name.text);
    require_safe(house->title.about);
    RulesSummary summary;
    house_rules_summarise(house, game_data(), &summary);
    require(summary.count > 0 && summary.count < SUMMARY_SENTENCES_MAX, "the summary is cut");
    for (int i = 0; i < summary.count; i++) {
        const char *sentence = summary.sentences[i].text;
        require(strlen(sentence) <= SUMMARY_SENTENCE_LENGTH_MAX, sentence);
    }
    for (int i = 0; i < house->cards.count; i++) {
        const Card *card = &house->cards.cards[i];
        const CardProse prose = card_prose(card, &game_data()->catalogue);
        require_safe(card->name);
        require_safe(card->quip);
        require(prose.text[0] != '\0' && prose.text[strlen(prose.text) - 1] == '.',
                "a card's sentence is cut");
    }
}

static void check_reads_back(const HouseRules *house) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    require(out != NULL, "out of memory");
    house_text_write(&house->title, house->base.mode->id, house->base.difficulty, &house->rules,
                     out);
    for (int i = 0; i < house->cards.count; i++) {
        card_text_write(&house->cards.cards[i], &game_data()->catalogue, out);
    }
    fclose(out);
    HouseRules again;
    HouseFault fault;
    require(
        house_rules_read((Document){"again", text, size}, game_data(), fallback, &again, &fault),
        fault.cause);
    require(strcmp(house_rules_table(house, false).text, house_rules_table(&again, false).text) ==
                0,
            "the rules read back as others");
    free(text);
}

// Mostly right and at once, so that chains grow, but with every other press thrown in.
static Action play(Rng *rng, const Run *run) {
    static const Action strays[] = {ACTION_ADMIT,      ACTION_REFUSE,       ACTION_CATCH,
                                    ACTION_HAPPY_HOUR, ACTION_FIRST_FAVOUR, ACTION_SECOND_FAVOUR,
                                    ACTION_SHUT_DOOR};
    const RunState *state = &run->state;
    if (state->tick >= TICKS_MAX) {
        return ACTION_LEAVE;
    }
    if (rng_percent(rng, 4)) {
        return strays[rng_below(rng, COUNT_OF(strays))];
    }
    if (state->shut_ticks > 0) {
        return ACTION_NONE;
    }
    const Verdict verdict = arrival_judge(&state->list, &run->setup.rules, &state->queue[0], NULL);
    return verdict.worth > 0 ? ACTION_ADMIT : ACTION_REFUSE;
}

// Many of the choices are refused.
static void shop(Rng *rng, Runner *runner) {
    static const ChoiceKind kinds[] = {CHOICE_BUY, CHOICE_BUY, CHOICE_SELL, CHOICE_RING};
    for (int i = 0; i < OFFERS; i++) {
        const ChoiceKind kind = kinds[rng_below(rng, COUNT_OF(kinds))];
        runner_choose(runner, (Choice){kind, rng_below(rng, OFFERS)});
    }
    runner_choose(runner, (Choice){CHOICE_NEXT_ROUND, rng_below(rng, POSTER_COUNT)});
}

static void watch_score(void *highest, const Run *run, const Event *event) {
    (void)event;
    require(run->state.score >= *(int64_t *)highest, "the score fell");
    *(int64_t *)highest = run->state.score;
}

static void check_plays(const HouseRules *house, uint64_t seed) {
    Plan plan = house_rules_plan(house);
    PlaythroughSetup setup;
    Rng rng = rng_seeded(seed, STREAM_BOT);
    int64_t highest = 0;
    Moves moves = {0};
    Runner runner;
    Error error;
    plan.seed = seed;
    require(playthrough_set_up(&setup, &plan, &game_data()->rulebook, &error), error.text);
    runner_start(&runner, &setup);
    runner.recording = &moves;
    runner_listen(&runner, (Listener){watch_score, &highest});
    for (int night = 0; night < NIGHTS_PLAYED && !runner_over(&runner); night++) {
        if (night > 0) {
            shop(&rng, &runner);
        }
        while (runner_playing(&runner)) {
            runner_press(&runner, 0, play(&rng, runner_run(&runner)));
            runner_step(&runner);
        }
    }

    const Replay recorded = runner_replay(&runner);
    Bytes bytes;
    require(replay_encode(&recorded, &bytes, &error), error.text);
    Replay *replay = replay_decode(bytes_document(&bytes, "the recording"), &error);
    require(replay && replay_verify(replay, NULL, &error), error.text);
    replay_free(replay);
    bytes_free(&bytes);
    moves_free(&moves);
}

void fuzz_rules(Document input) {
    HouseRules house;
    HouseFault fault;
    if (house_rules_read(input, game_data(), fallback, &house, &fault)) {
        check_words(&house);
        check_reads_back(&house);
        check_plays(&house, input.size);
    } else {
        require_safe(fault.cause);
        require(fault.line > 0 || strstr(fault.cause, "as UTF-8"), "a mistake has no line");
    }
}
