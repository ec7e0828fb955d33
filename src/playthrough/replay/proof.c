// What a replay proves.
#include "core/field_value.h"
#include "core/fingerprint.h"
#include "parts.h"
#include "playthrough/ranking.h"
#include "playthrough/runner.h"

#include <inttypes.h>
#include <string.h>

bool replay_verify(const Replay *replay, Playthrough *final, Error *error) {
    Runner runner;
    runner_start_replay(&runner, replay);
    runner_catch_up(&runner);
    const Outcome actual = runner_replay(&runner).claim;
    const Outcome *claim = &replay->claim;
    if (runner.out_of_sync || actual.ticks != claim->ticks || actual.check != claim->check) {
        const int seconds = actual.ticks / TICK_RATE;
        return error_set(error, "the replay is altered, or out of sync by %d:%02d (tick %d)",
                         seconds / 60, seconds % 60, actual.ticks);
    }
    if (final) {
        *final = runner.playthrough;
    }
    return claim->score == actual.score ||
           error_set(error, "the replay is altered: it claims %lld points but scores %lld",
                     (long long)claim->score, (long long)actual.score);
}

static uint64_t deck_fingerprint(const Deck *deck) {
    return deck ? cards_fingerprint(deck->cards, deck->count) : 0;
}

uint64_t round_fingerprint(const PlaythroughSetup *setup, int round) {
    const RunSetup run = round_run_setup(setup, round, 0);
    return setup_fingerprint(&run) + deck_fingerprint(setup->deck);
}

const Release *round_release(const PlaythroughSetup *setup, int round) {
    const uint64_t fingerprint = round_fingerprint(setup, round);
    for (int i = 0; i < setup->mode->released_count; i++) {
        if (setup->mode->released[i].fingerprints[setup->difficulty] == fingerprint) {
            return &setup->mode->released[i];
        }
    }
    return NULL;
}

bool setup_was_released(const PlaythroughSetup *setup) {
    const Mode *mode = setup->mode;
    const int first_night =
        mode_plays_every_night(mode) && setup->stated.score == 0 ? 0 : setup->rounds[0].night;
    bool released = (mode->coaches || setup->drill == 0) &&
                    setup->player_count == mode_player_count(mode) &&
                    strcmp(setup->label.text, mode_label(mode, first_night).text) == 0;
    for (int i = 0; i < setup->round_count && released; i++) {
        const Release *release = round_release(setup, i);
        const RoundSetup *round = &setup->rounds[i];
        released = release && release->night == round->night + 1 &&
                   (!mode->has_nights ||
                    (round->night == first_night + i &&
                     round->seed == (setup->seeded ? setup->rounds[0].seed : release->seed)));
    }
    return released;
}

bool replay_proves_its_claim(const Replay *replay, Error *doubt) {
    const PlaythroughSetup *setup = &replay->setup;
    const ShortText played = points_text(replay->claim.score - setup->stated.score);
    if (setup->stated.score != 0) {
        return error_set(doubt, "%s of its %s points are only stated, and its calls prove %s",
                         points_text(setup->stated.score).text,
                         points_text(replay->claim.score).text, played.text);
    }
    return setup_has_house_rules(setup) || setup_was_released(setup) ||
           error_set(
               doubt,
               "its calls give %s points, but under rules that no release has shipped for %s on %s",
               played.text, setup->label.text, difficulty_id(setup->difficulty));
}

bool setup_matches_rulebook(const PlaythroughSetup *setup, const Rulebook *rulebook,
                            Error *difference) {
    PlaythroughSetup standard;
    Plan plan = plan_again(setup);
    plan.night = int_max(setup->rounds[0].night, 0);
    if (setup_has_house_rules(setup)) {
        return error_set(difference, "it was played by the house rules '%s'",
                         setup->house_rules.text);
    }
    if (mode_index(setup->mode) < 0) {
        return error_set(difference, "there is no mode called %s", setup->label.text);
    }
    if (!playthrough_set_up(&standard, &plan, rulebook, difference)) {
        return false;
    }
    const FieldTable table = rules_all_fields();
    for (int i = 0; i < int_min(setup->round_count, standard.round_count) * table.count; i++) {
        const Field *field = &table.fields[i % table.count];
        const int round = i / table.count;
        if (field_value_differs(field, &setup->rounds[round].rules,
                                &standard.rounds[round].rules)) {
            return error_set(difference, "its rule '%s' in [%s] is not the standard one",
                             field->key, field->section);
        }
    }
    if (deck_fingerprint(setup->deck) != deck_fingerprint(standard.deck)) {
        return error_set(difference, "its cards are not the standard ones");
    }
    return catalogues_deal_alike(setup->catalogue, rulebook->catalogue) ||
           error_set(difference, "its attributes are not the standard ones");
}
