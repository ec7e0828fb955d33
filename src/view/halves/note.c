#include "halves.h"

#include "playthrough/ranking.h"
#include "view/flow.h"
#include "view/layout.h"
#include "view/panel.h"

enum { TAUGHT_CALLS = 8, DAWDLING_TICKS = 5 * TICK_RATE / 2, NOTE_COLOUR = 0xfff09a };
static const float read_seconds = 4;

typedef struct {
    Phrase heading;
    Phrase words;
} Note;

static Phrase name_of(const RunView *view, int player) {
    return player_name(&view->couch.players[player], player);
}

// Nobody is blamed: the half is.
static Note about_wrong_call(const RunView *view, const Run *run) {
    const Phrase comforts[] = {phrase("Easy to miss!"), phrase("Shake it off!"),
                               phrase("Sneaky cat."), phrase("Eight lives left.")};
    const Call *call = &view->hud.explained;
    const Phrase comfort =
        comforts[(run->state.calls - run->state.right_calls) % COUNT_OF(comforts)];
    if (call->misread[0] && call->misread[1]) {
        return (Note){comfort, phrase("That one fooled you both.")};
    }
    return (Note){comfort,
                  phrase("That one was on %s's half.", name_of(view, call->misread[1]).text)};
}

static bool list_is_in_sight(const Run *run) {
    bool list_comes = false;
    for (int place = 1; place < QUEUE_LENGTH; place++) {
        list_comes |= run->state.queue[place].brings_list;
    }
    return list_comes;
}

static Note note_of(const RunView *view, const Run *run) {
    const RunState *state = &run->state;
    const bool first_has_voted = state->votes[0] != VOTE_NONE;
    const int vip_holder = run_half_held(&run->setup.rules, state, 1) == SIDE_VIP;
    if (halves_swap_at(&run->setup.rules, state->list_changes) && view->list.age < read_seconds) {
        return (Note){phrase("Swapped!"),
                      phrase("%s has the VIPs now.", name_of(view, vip_holder).text)};
    }
    if (view->hud.seconds[SINCE_EXPLAINED] < read_seconds) {
        return about_wrong_call(view, run);
    }
    if (state->waited_ticks > DAWDLING_TICKS && first_has_voted != (state->votes[1] != VOTE_NONE)) {
        return (Note){phrase("Both must answer"),
                      phrase("Over to you, %s.", name_of(view, first_has_voted).text)};
    }
    if (list_is_in_sight(run)) {
        return halves_swap_at(&run->setup.rules, state->list_changes + 1)
                   ? (Note){phrase("Swap coming"), phrase("The halves are about to change hands.")}
                   : (Note){phrase("New list coming"), phrase("You each keep your half.")};
    }
    if (state->calls < TAUGHT_CALLS) {
        return (Note){phrase("Half a list each"),
                      phrase("Check the cat against your own half. Two yeses let it in.")};
    }
    return (Note){phrase("%s", hour_shown(state->list_changes).text),
                  phrase("%d of %d right, between you.", state->right_calls, state->calls)};
}

void halves_draw_note(const RunView *view, Canvas *canvas, const Run *run) {
    const Note note = note_of(view, run);
    const Box paper = {PAPER_SHEET.x + 6, 448, PAPER_SHEET.w - 12, 168};
    Box rest = box_inset(paper, 10, 8);
    panel_draw(canvas, paper, (PanelStyle){6, NOTE_COLOUR, INK, 2});
    label_put(canvas, &rest, text_centred(TEXT_BODY, RED), note.heading);
    prose_draw(canvas, rest, text_plain(TEXT_BODY, INK, ALIGN_CENTRE), note.words);
}
