// Verifies each replay that it is given and prints the state that it ends in. It uses no library,
// so that compilers.sh can build it in many ways.

#include "playthrough/runner.h"

#include <inttypes.h>
#include <stdio.h>

static Replay *read_replay(const char *path, Error *error) {
    static char bytes[REPLAY_BYTES_MAX];
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        error_set(error, "cannot be opened");
        return NULL;
    }
    const size_t size = fread(bytes, 1, sizeof bytes, stream);
    fclose(stream);
    return replay_decode((Document){path, bytes, size}, error);
}

static void print_attributes(const char *label, const Catalogue *catalogue, AttributeSet set) {
    printf("  %s", label);
    for (; set; set &= set - 1) {
        printf(" %s", catalogue->attributes[attribute_first(set)].id);
    }
    printf("\n");
}

static void print_residency(const Residency *residency) {
    const Hand *hand = &residency->holdings.hand;
    printf("  %d of %d rents paid%s, %d fish, staff", residency->rents_paid, residency->night,
           residency->won ? ", won" : "", residency->holdings.fish);
    for (int i = 0; i < hand_staff_count(hand); i++) {
        printf(" %s+%d", hand->at[HAND_STAFF + i].card.id.text, hand->at[HAND_STAFF + i].growth);
    }
    printf("\n");
}

static void print_match(const Match *match) {
    for (int i = 0; i < match->round_count; i++) {
        const MatchRound *round = &match->rounds[i];
        printf("  round to player %d at tick %d, meters %d and %d\n", round->winner + 1,
               round->ticks, round->meters[0], round->meters[1]);
    }
}

static void print_state(const Playthrough *played) {
    const RunState *state = &played->doors[0].state;
    static const char *const endings[] = {
        [ENDING_EMPTY] = "empty",     [ENDING_TIME] = "time",          [ENDING_LEFT] = "left",
        [ENDING_CLEARED] = "cleared", [ENDING_QUEUE] = "queue",        [ENDING_FULL] = "full",
        [ENDING_SHUT] = "shut",       [ENDING_OUTLASTED] = "outlasted"};
    const RunSetup *setup = &played->doors[0].setup;
    const Section *sides = state->list.sides;
    printf("  %s, %s, seed %" PRIu64 ", bot '%s'%s\n", setup->mode,
           difficulty_id(setup->difficulty), setup->seed, played->setup.players[0].bot,
           played->assisted ? ", assisted" : "");
    printf("  %s at tick %d, score %" PRId64 ", meter %d\n", endings[state->ending], state->tick,
           state->score, state->meter);
    printf("  %d of %d right, combo %d, best %d, %d list changes\n", state->right_calls,
           state->calls, state->combo, state->best_combo, state->list_changes);
    if (setup->house_rules.text[0] != '\0') {
        printf("  house rules '%s'\n", setup->house_rules.text);
    }
    if (chain_in_play(&setup->rules)) {
        printf("  best chain %" PRId64 ".%03d, %d tips in a row\n", state->best_chain.whole,
               state->best_chain.milli, state->tips.streak);
    }
    if (rules_are_a_night(&setup->rules)) {
        const NightState *night = &state->night;
        printf("  opened with %" PRId64
               ", %d guests, %d crashers, %d leftovers, phase %d, mouse %d\n",
               setup->opening_score, night->guests, night->crashers, night->leftovers, night->phase,
               (int)night->mouse);
    }
    if (setup_has_office(&played->setup)) {
        print_residency(&played->residency);
    }
    print_match(&played->match);
    print_attributes("vip", setup->catalogue, section_attributes(&sides[SIDE_VIP]));
    print_attributes("banned", setup->catalogue, section_attributes(&sides[SIDE_BANNED]));
    print_attributes("next", setup->catalogue, state->queue[0].cat);
}

int main(int argc, char **argv) {
    bool verified = true;
    for (int i = 1; i < argc && verified; i++) {
        Error error;
        Replay *replay = read_replay(argv[i], &error);
        verified = replay && replay_verify(replay, NULL, &error);
        if (verified) {
            printf("%s\n", argv[i]);
            Runner runner;
            runner_start_replay(&runner, replay);
            runner_finish(&runner);
            print_state(&runner.playthrough);
        } else {
            fprintf(stderr, "%s: %s\n", argv[i], error.text);
        }
        replay_free(replay);
    }
    return verified ? 0 : 1;
}
