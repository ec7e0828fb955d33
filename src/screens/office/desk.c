// The card on the desk, which tells of whatever is pointed at and holds the button that acts on it.
#include "note.h"

#include "view/comfort.h"
#include "view/panel.h"

enum { HEADING_HEIGHT = 40, FINDING_HEIGHT = 54, GAP = 8, BLOCKS_MAX = 4 };

static const Box desk = {786, 446, 486, 268};

static int write_blocks(const Note *note, Block *blocks) {
    const char *rest = note->sentences.text;
    int count = 0;
    while (*rest && count < BLOCKS_MAX - 1) {
        blocks[count++] = block_text(text_plain(TEXT_BODY, WHITE, ALIGN_LEFT), phrase_cut(&rest));
    }
    if (note->quip.text[0] != '\0') {
        blocks[count++] = block_text(text_plain(TEXT_CRAMPED, LILAC, ALIGN_LEFT), note->quip);
    }
    return count;
}

static void draw_action(const Visit *visit, Canvas *canvas, const Note *note) {
    const bool sells = visit_focus(visit)->kind == SPOT_HELD && visit->making_room_for == NO_SPOT;
    const ButtonLook look =
        note->refused ? (ButtonLook){PLUM, CORAL, 0, false}
                      : (ButtonLook){sells ? VIOLET : GREEN, WHITE, BUTTON_CONFIRM, false};
    const float shake = 8 * comfort_shake(canvas, visit->refusal_age, 9, 0.35f);
    button_draw(canvas, box_moved(DESK_BUTTON, shake, 0), look, note->action);
}

// It grows upwards for a card with much to say.
void desk_draw(const Visit *visit, Canvas *canvas) {
    const Note note = note_about_focus(visit, canvas->catalogue);
    const float action = note.action.text[0] ? DESK_BUTTON.h + GAP + 2 : 0;
    const float finding = note.finding.text[0] ? FINDING_HEIGHT : 0;
    Block blocks[BLOCKS_MAX];
    const int count = write_blocks(&note, blocks);
    const float words = column_height(canvas, DESK_BUTTON.w, blocks, count);
    const float height = fmaxf(desk.h, 28 + HEADING_HEIGHT + words + GAP + finding + action);
    Box rest =
        card_draw(canvas, (Box){desk.x, desk.y + desk.h - height, desk.w, height}, note.colour);
    Box heading = cut_top(&rest, HEADING_HEIGHT);
    const TextStyle kind = text_right(TEXT_CRAMPED, note.colour);
    if (note.kind.text[0] != '\0') {
        const float width = fminf(text_width(canvas, kind, note.kind) + GAP, heading.w / 2);
        label_draw(canvas, cut_right(&heading, width), kind, note.kind);
    }
    label_draw(canvas, heading, text_left(TEXT_LARGE, GOLD), note.title);
    if (action > 0) {
        cut_bottom(&rest, action);
        draw_action(visit, canvas, &note);
    }
    if (finding > 0) {
        const Box band = cut_bottom(&rest, finding);
        panel_draw(canvas, band, (PanelStyle){.radius = 12, .fill = PLUM});
        prose_draw(canvas, box_inset(band, GAP, 2), text_centred(TEXT_SMALL, note.finding_colour),
                   note.finding);
    }
    column_draw(canvas, rest, blocks, count);
}
