#include "forecast.h"

// An imagined cat takes this long, and the drain is sped up to match, which saves most of the
// steps.
enum { IMAGINED_CAT_MS = 50 };

static void hurry(RunSetup *night, const BotStyle *style) {
    Rules *rules = &night->rules;
    const Pair rows = rules->list.sizes.items[0];
    const int real_ms = bot_usual_think_ms(style, rows.good + rows.bad) + rules->door.between_ms;
    const int faster = int_clamp(real_ms / IMAGINED_CAT_MS, 1, 100);
    rules->meter.drain_milli *= faster;
    rules->meter.drain_rise_sec = 0;
    rules->door.between_ms = rules->door.list_change_ms = IMAGINED_CAT_MS;
    rules->door.early_press_ms = rules->door.stumble_ms = 0;
    for (int place = HAND_FAVOURS; place < HAND_TWIST; place++) {
        night->terms.hand.at[place].card.effects[EFFECT_FREEZE] /= faster;
    }
}

static void play_out(Run *run, const RunSetup *night, Bot bot) {
    Events events;
    run_start(run, night, &events);
    while (run->state.ending == ENDING_NONE) {
        run_step(run, bot_act(&bot, &night->rules, &run->state), &events);
    }
}

Forecast forecast(const Outlook *outlook, const Holdings *holdings, int nights) {
    const BotStyle quick = {.error_milli_percent = outlook->style->error_milli_percent,
                            .least_worth = outlook->style->least_worth,
                            .stall_above = THOUSAND,
                            .door = outlook->style->door};
    RunSetup night = round_run_setup(outlook->setup, 0, 0);
    Rng rng = rng_numbered(outlook->luck, STREAM_BOT_PLANS, outlook->night);
    Forecast sums = {0};
    residency_dress_night(&night, outlook->setup, holdings, outlook->night);
    hurry(&night, outlook->style);
    Bot bot = bot_start(&quick, rng_next(&rng));
    bot_take_post(&bot, &night, 0);
    for (int i = 0; i < nights; i++) {
        Run run;
        night.seed = rng_next(&rng);
        bot.rng = (Rng){rng_next(&rng)};
        play_out(&run, &night, bot);
        const Room *room = &run.state.seating.room;
        const Payslip payslip = payslip_for(&run, outlook->setup);
        sums.takings = points_add(sums.takings, run.state.seating.takings / nights);
        sums.fish_milli +=
            (room->fish - holdings->fish + payslip_total(&payslip)) * THOUSAND / nights;
        sums.missed_percent += run_has_made_rent(&run) ? 0 : 100 / nights;
        for (int place = HAND_STAFF; place < HAND_FAVOURS; place++) {
            sums.growth_milli[place] += room->hand.at[place].grown_tonight * THOUSAND / nights;
        }
    }
    return sums;
}
