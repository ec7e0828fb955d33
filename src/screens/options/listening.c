#include "listening.h"

static const float listening_seconds = 5;

bool listening_runs_out(float *patience, float seconds) {
    const bool was_listening = *patience > 0;
    *patience -= seconds / listening_seconds;
    return was_listening && *patience <= 0;
}

bool listening_is_cancelled(const Input *input) {
    return input_pressed(input, BUTTON_BACK | BUTTON_PAUSE) || input->kind == INPUT_CLICK ||
           input->kind == INPUT_FOCUS_LOST || input->kind == INPUT_PAD_LOST;
}

void listening_draw(Canvas *canvas, Hardware hardware, Phrase command, float patience,
                    Phrase other_button) {
    const int cancel = canvas->device == DEVICE_KEYBOARD ? (int)KEY_ESCAPE : (int)PAD_START;
    const ButtonLook look = {VIOLET, WHITE, 0, false};
    Box track;
    Block blocks[] = {
        block_text(text_centred(TEXT_TITLE, GOLD), command),
        block_text(text_centred(TEXT_LARGE, WHITE),
                   hardware == HARDWARE_KEYBOARD ? phrase("Press the new key.")
                                                 : phrase("Press a button, or push a stick.")),
        block_room(14, &track),
        block_text(
            text_plain(TEXT_BODY, LILAC, ALIGN_CENTRE),
            phrase("To cancel, press %s or just wait.", control_name(canvas->device, cancel).text)),
    };
    canvas_fill(canvas, canvas_window(canvas), NIGHT, 0.75f);
    dialog_draw(canvas, GOLD, blocks, COUNT_OF(blocks));
    gauge_draw(canvas, track, patience);
    button_draw(canvas, dialog_button_box(LISTENING_CANCEL), look, phrase("Cancel"));
    button_draw(canvas, dialog_button_box(LISTENING_OTHER), look, other_button);
}
