// The ways out of the back office, on a clipboard over it.
#include "menu.h"
#include "screens.h"
#include "view/layout.h"
#include "view/pictures.h"

typedef enum { ITEM_BACK, ITEM_OPTIONS, ITEM_LEAVE, ITEM_RETIRE } Item;

typedef struct {
    Screen screen;
    LiveGame *game;
    Menu menu;
} OfficeMenu;

static void retire_if_agreed(Ui *ui, void *game, bool yes) {
    if (yes && live_game_choose(game, (Choice){CHOICE_RETIRE, 0})) {
        ui_go(ui, (Route){.to = TO_LAST_WORD});
    }
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    OfficeMenu *menu = (OfficeMenu *)screen;
    const int item = input_pressed(input, BUTTON_PAUSE | BUTTON_BACK)
                         ? ITEM_BACK
                         : menu_take(&menu->menu, ui, input);
    if (item == ITEM_BACK) {
        stack_pop(&ui->stack);
    } else if (item == ITEM_OPTIONS) {
        ui_go(ui, (Route){.to = TO_OPTIONS});
    } else if (item == ITEM_LEAVE) {
        ui_go(ui, (Route){.to = TO_TITLE});
    } else if (item == ITEM_RETIRE) {
        stack_push(&ui->stack,
                   question_screen((Question){
                       phrase("End this Residency?"),
                       phrase("Its takings so far are its score, and it cannot be continued."),
                       phrase("Carry on"), phrase("Retire"), retire_if_agreed, menu->game}));
    }
}

static void draw(Screen *screen, Ui *ui) {
    const OfficeMenu *menu = (OfficeMenu *)screen;
    Canvas *canvas = ui->canvas;
    Block blocks[] = {
        block_text(text_centred(TEXT_TITLE, WHITE), phrase("Tea break")),
        block_text(text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
                   menu->game->bot
                       ? phrase("The %s bot is doing the shopping.", menu->game->bot->name)
                       : phrase("Leave when you like. The same offers will be waiting "
                                "when you continue.")),
    };
    const float height = column_height(canvas, ALCOVE.w - 34, blocks, COUNT_OF(blocks)) + 80;
    canvas_fill(canvas, canvas_window(canvas), NIGHT, 0.7f * stack_presence(&ui->stack, screen));
    if (screen->on_top) {
        const Box card = box_around(box_centre(ALCOVE), ALCOVE.w + 10, height);
        picture_place(canvas, PICTURE_CLIPBOARD);
        menu_draw(&menu->menu, canvas, phrase("TAKE FIVE"), screen->age);
        column_draw(canvas, card_draw(canvas, card, CYAN), blocks, COUNT_OF(blocks));
    }
}

// Each frame, as the options can change the language.
static void fill_menu(Screen *screen, Ui *ui, Elapsed elapsed) {
    OfficeMenu *menu = (OfficeMenu *)screen;
    (void)ui;
    (void)elapsed;
    menu->menu.count = 0;
    menu_add(&menu->menu, ITEM_BACK, phrase("Carry on"));
    menu_add(&menu->menu, ITEM_OPTIONS, phrase("Options"));
    menu_add(&menu->menu, ITEM_LEAVE, phrase("Leave for now"));
    menu_add(&menu->menu, ITEM_RETIRE, phrase("Retire"));
}

Screen *office_menu_screen(LiveGame *game) {
    static const ScreenKind kind = {"office menu", .take = take, .update = fill_menu, .draw = draw};
    OfficeMenu *menu = screen_new(&kind, sizeof *menu);
    menu->game = game;
    fill_menu(&menu->screen, NULL, (Elapsed){0});
    return &menu->screen;
}
