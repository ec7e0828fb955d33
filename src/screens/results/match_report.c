#include "screens.h"

Screen *match_report_screen(LiveGame *game) {
    return game_over_screen(game, true);
}
