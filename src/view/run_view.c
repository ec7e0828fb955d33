#include "view/run_view.h"

#include "formats/score_table.h"
#include "view/layout.h"
#include "view/meter_bar.h"
#include "view/notices.h"
#include "view/widgets.h"

static const float pressed_seconds = 0.12f;

RunView run_view_start(const Run *run, Phrase name) {
    return (RunView){
        .hud = hud_start(run),
        .list = list_view_start(&run->state.list),
        .chain = chain_view_start(run),
        .presents = presents_view_start(),
        .offers = offers_view_start(),
        .name = name,
        .shows_buttons = true,
    };
}

void run_view_hear(RunView *view, const Run *run, const Event *event) {
    chain_view_hear(&view->chain, event);
    presents_view_hear(&view->presents, event);
    offers_view_hear(&view->offers, event);
    if (event->kind == EVENT_LIST && run->state.list_changes > 0) {
        list_view_change(&view->list, &run->state.list);
    } else if (event->kind == EVENT_CALL) {
        const Call *call = &event->call;
        const float stays = leaver_stays(&run->setup.rules, call);
        callout_show(&view->callout, call);
        list_view_mark(&view->list, call->verdict, stays > 0 ? stays + 0.2f : 0);
        if (!call->right || view->explains_all) {
            callout_explain(&view->callout, call, stays);
        }
    }
}

void run_view_update(RunView *view, const Run *run, float seconds) {
    hud_update(&view->hud, run, seconds);
    list_view_update(&view->list, seconds);
    callout_update(&view->callout, seconds);
    chain_view_update(&view->chain, run, seconds);
    presents_view_update(&view->presents, run, seconds);
    offers_view_update(&view->offers, seconds);
}

static void draw_buttons(const RunView *view, Canvas *canvas) {
    const Action pressed =
        view->callout.age < pressed_seconds ? view->callout.call.action : ACTION_NONE;
    button_draw(canvas, REFUSE_BUTTON,
                (ButtonLook){RED, WHITE, BUTTON_LEFT, pressed == ACTION_REFUSE},
                phrase("Turn away"));
    button_draw(canvas, ADMIT_BUTTON,
                (ButtonLook){GREEN, WHITE, BUTTON_RIGHT, pressed == ACTION_ADMIT},
                phrase("Let in"));
}

void run_view_draw(const RunView *view, Canvas *canvas, const Scene *scene, const Run *run,
                   Showing showing) {
    // One clock is enough.
    const Phrase hour = run->setup.rules.clock_seconds > 0
                            ? phrase("List %d", run->state.list_changes + 1)
                            : phrase("%s", hour_text(run->state.list_changes).text);
    scene_draw_club(scene, canvas);
    meter_ring_draw(canvas, &run->setup.rules, run->state.meter);
    notice_draw_new_list(canvas, hour, view->list.age);
    offers_view_draw_board(&view->offers, canvas, &run->setup.rules);
    const bool happy_hour_shown =
        run->state.happy_cats > 0 || happy_hour_on_offer(&run->setup.rules, &run->state);
    if (view->announces_zones && run->setup.rules.pay.meter_multiplies && !happy_hour_shown) {
        notice_draw_zone(canvas, &scene->club);
    }
    scene_draw_cats(scene, canvas, showing.queue);
    if (showing.list) {
        list_view_draw(&view->list, canvas, phrase("%s · %s", hour.text, view->name.text));
    }
    if (view->shows_buttons && showing.list) {
        draw_buttons(view, canvas);
    }
    scene_draw_bouncer(scene, canvas);
    hud_draw(&view->hud, canvas, run);
    if (showing.list) {
        offers_view_draw(&view->offers, canvas, run, showing.queue);
        chain_view_draw(&view->chain, canvas, run);
        presents_view_draw(&view->presents, canvas, run);
        callout_draw(&view->callout, canvas, &run->setup.rules);
    }
}
