#include "days.h"

#include "view/boxes.h"
#include "view/figures.h"
#include "view/panel.h"
#include "view/pictures.h"

Picture medal_picture(Medal medal) {
    return (Picture)(PICTURE_BRONZE + (medal - MEDAL_BRONZE));
}

Phrase medal_text(const MedalScores *medals, int64_t score) {
    const Medal medal = medal_for(medals, score);
    const Phrase next = points_brief(medals->scores[int_min((int)medal + 1, MEDAL_GOLD)]);
    return medal == MEDAL_NONE     ? phrase("Bronze is %s.", next.text)
           : medal == MEDAL_BRONZE ? phrase("Bronze! Silver is %s.", next.text)
           : medal == MEDAL_SILVER ? phrase("Silver! Gold is %s.", next.text)
                                   : phrase("Gold!");
}

void squares_draw(Canvas *canvas, Box box, const Squares *squares) {
    const int count = (int)strlen(squares->text);
    const float side = fminf(box.h, box.w / (float)int_max(count, 1));
    const Box row = box_around(box_centre(box), side * (float)count, side);
    for (int i = 0; i < count; i++) {
        const char square = squares->text[i];
        const Box place = box_grown(box_column(row, i, count, 0), -2);
        panel_draw(canvas, place,
                   (PanelStyle){.radius = 5,
                                .fill = square == SQUARE_GREEN    ? GREEN
                                        : square == SQUARE_YELLOW ? GOLD
                                                                  : RED});
        if (square != SQUARE_YELLOW) {
            picture_fit(canvas, square == SQUARE_GREEN ? PICTURE_TICK : PICTURE_CROSS,
                        box_grown(place, -side / 6));
        }
    }
}

void copy_daily_result(Ui *ui, const Mode *mode, const DailyRecord *day) {
    ui_copy(ui, daily_result_text(mode, day).text,
            phrase("Your result is copied, ready to paste."));
}
