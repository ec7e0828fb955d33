#include "rules_prose.h"

#include "base/language.h"
#include "base/words.h"
#include "core/chain.h"
#include "core/score.h"

// For a sentence whose one figure is a count.
static void say_count(RulesSummary *prose, const char *one, const char *many, int count) {
    prose_say(prose, plural(one, many, count), points_shown(count).text);
}

// For something that comes about one time in `every`.
static void say_share(RulesSummary *prose, const char *always, const char *sometimes, int every) {
    prose_say(prose, every == 1 ? always : sometimes, every);
}

// For a sentence whose one figure is a time in seconds.
static void say_seconds(RulesSummary *prose, const char *one, const char *many, int milliseconds) {
    prose_say(prose, plural(one, many, decimal_count(milliseconds)),
              decimal_shown(milliseconds).text);
}

static void prose_clock(const Rules *rules, RulesSummary *prose) {
    const int seconds = rules->clock_seconds;
    if (seconds == 0) {
        prose_say(prose, "There is no clock to beat.");
    } else if (seconds % 60 == 0) {
        say_count(prose, "The club closes after %s minute.", "The club closes after %s minutes.",
                  seconds / 60);
    } else {
        say_count(prose, "The club closes after %s second.", "The club closes after %s seconds.",
                  seconds);
    }
}

static void prose_meter(const Rules *rules, RulesSummary *prose) {
    const int marker = rules->meter.marker_every;
    const ShortText drain = decimal_shown(rules->meter.drain_milli);
    prose_say(prose, "The meter starts at %d and holds up to %d.", rules->meter.start,
              rules->meter.most);
    prose_say(prose, "The meter's markers are at %d, %d, %d and %d.", marker, 2 * marker,
              3 * marker, 4 * marker);
    if (rules->meter.drain_rise_sec > 0) {
        prose_say(prose,
                  plural("The meter drains by %s a second, and by 1 more every %s second.",
                         "The meter drains by %s a second, and by 1 more every %s seconds.",
                         rules->meter.drain_rise_sec),
                  drain.text, points_shown(rules->meter.drain_rise_sec).text);
    } else if (rules->meter.drain_milli > 0) {
        prose_say(prose, "The meter drains by a steady %s a second.", drain.text);
    } else {
        prose_say(prose, "The meter does not drain.");
    }
}

static void prose_worth(const Rules *rules, RulesSummary *prose) {
    prose_say(prose, "Each VIP match adds %d to the meter, up to %d a guest.",
              rules->worth.vip_each, rules->worth.vip_most);
    prose_say(prose, "Letting in a cat that matches nothing takes %d off the meter.",
              rules->worth.plain_cost);
    prose_say(prose, "A NOT ALLOWED cat takes %d off the meter, and %d a match, up to %d in all.",
              rules->worth.banned_cost, rules->worth.banned_cost_each,
              rules->worth.banned_cost_most);
}

static void prose_door(const Rules *rules, RulesSummary *prose) {
    say_seconds(prose, "The next cat arrives %s second after a call.",
                "The next cat arrives %s seconds after a call.", rules->door.between_ms);
    if (rules->door.early_press_ms > 0) {
        say_seconds(prose, "A press up to %s second early is kept for the next cat.",
                    "A press up to %s seconds early is kept for the next cat.",
                    rules->door.early_press_ms);
    } else {
        prose_say(prose, "A press before the cat arrives is ignored.");
    }
    if (rules->door.stumble_ms > 0) {
        say_seconds(prose, "A wrong call shuts the door for an extra %s second.",
                    "A wrong call shuts the door for an extra %s seconds.", rules->door.stumble_ms);
    } else {
        prose_say(prose, "A wrong call does not hold up the door.");
    }
    say_seconds(prose, "A new list shuts the door for %s second.",
                "A new list shuts the door for %s seconds.", rules->door.list_change_ms);
}

static void describe_bag(const Pairs *bag, RulesSummary *prose) {
    int vips = 0;
    int most = 0;
    for (int i = 0; i < bag->count; i++) {
        if (pair_scores(bag->items[i])) {
            vips++;
            most = int_max(most, bag->items[i].good);
        }
    }
    if (vips == bag->count) {
        prose_say(prose, "Every cat is a VIP.");
    } else {
        prose_say(prose,
                  plural("Of every %d cats, %d is a VIP.", "Of every %d cats, %d are VIPs.", vips),
                  bag->count, vips);
    }
    say_count(prose, "A VIP has %s match.", "A VIP has up to %s matches.", most);
}

static void prose_dealing(const Rules *rules, RulesSummary *prose) {
    describe_bag(&rules->dealing.bag, prose);
    if (rules->dealing.dry_run_most > 0) {
        say_count(prose, "You never have to turn away more than %s cat in a row.",
                  "You never have to turn away more than %s cats in a row.",
                  rules->dealing.dry_run_most);
    } else {
        prose_say(prose, "Any number of cats in a row may have to be turned away.");
    }
    if (rules->dealing.extra_percent > 0) {
        prose_say(prose, "Cats fill %d%% of their free slots with things that are not listed.",
                  rules->dealing.extra_percent);
    } else {
        prose_say(prose, "Cats wear nothing that is not listed.");
    }
}

static void prose_list(const Rules *rules, RulesSummary *prose) {
    const Pairs *sizes = &rules->list.sizes;
    const Pair first = sizes->items[0];
    const Pair last = sizes->items[sizes->count - 1];
    const bool changes = rules->list.every > 0;
    const bool grows = changes && !rules->twist.sides_swap;
    if (grows && (first.good != last.good || first.bad != last.bad)) {
        prose_say(prose, "The list grows from %d VIP and %d NOT ALLOWED rows to %d and %d.",
                  first.good, first.bad, last.good, last.bad);
    } else {
        say_count(prose, "The list has %s VIP row.", "The list has %s VIP rows.", first.good);
        say_count(prose, "The list has %s NOT ALLOWED row.", "The list has %s NOT ALLOWED rows.",
                  first.bad);
    }
    if (!changes) {
        prose_say(prose, "The list never changes.");
        return;
    }
    say_count(prose, "The list changes every %s cat.", "The list changes every %s cats.",
              rules->list.every);
    if (rules->twist.sides_swap) {
        return;
    }
    if (rules->list.swap_percent > 0) {
        prose_say(prose, "From change %d on, rows swap sides in %d%% of new lists.",
                  rules->list.swap_from, rules->list.swap_percent);
    } else {
        prose_say(prose, "Rows never swap sides.");
    }
}

// No mode has a twist to take away, so one that is left out goes unsaid.
static void prose_twist(const Rules *rules, RulesSummary *prose) {
    const TwistRules *twist = &rules->twist;
    if (twist->pair_percent > 0) {
        prose_say(prose, "%d%% of arrivals are pairs, and the worse cat decides.",
                  twist->pair_percent);
    }
    if (twist->paired_rows > 0) {
        say_count(prose, "The list has %s VIP row asking for two things together.",
                  "The list has %s VIP rows asking for two things together.", twist->paired_rows);
    }
    if (twist->sides_swap && rules->list.every > 0) {
        prose_say(prose, "At each change, the two sides of the list trade places.");
    }
    if (twist->face_down_ms > 0) {
        say_seconds(prose, "Each list turns face down after %s second.",
                    "Each list turns face down after %s seconds.", twist->face_down_ms);
    }
    if (twist->blackout) {
        prose_say(prose, "The lights are out, and only the cat at the door can be read.");
    }
    if (twist->patience_ms > 0) {
        say_seconds(prose, "A cat that is kept waiting for %s second barges in.",
                    "A cat that is kept waiting for %s seconds barges in.", twist->patience_ms);
    }
}

static void describe_headliner(const NightRules *night, RulesSummary *prose) {
    static const char *const tricks[TRICK_COUNT] = {[TRICK_LOOK_ALIKES] = MARKED("look-alikes"),
                                                    [TRICK_QUICK_CHANGES] = MARKED("quick changes"),
                                                    [TRICK_RIDER] = MARKED("a rider")};
    if (night->trick == TRICK_NONE) {
        prose_say(prose, "There is no headliner.");
        return;
    }
    prose_say(prose,
              plural("A headliner worth %s comes with %s, in %d phase of %d cats.",
                     "A headliner worth %s comes with %s, in %d phases of %d cats.", night->phases),
              points_shown(night->headliner_worth).text, translated(tricks[night->trick]),
              night->phases, night->phase_cats);
    if (night->act_rows > 0) {
        prose_say(prose, "The act's lists are long, at %d out of 4.", night->act_rows);
    }
    if (night->act_twist == ACT_BLACKOUT) {
        prose_say(prose, "From phase %d, the act is in the dark.", night->act_twist_from);
    } else if (night->act_twist != ACT_PLAIN) {
        prose_say(prose,
                  night->act_twist == ACT_RUSH
                      ? MARKED("From phase %d, a cat barges in after %s s.")
                      : MARKED("From phase %d, each list turns face down after %s s."),
                  night->act_twist_from, decimal_shown(night->act_twist_ms).text);
    }
}

static void prose_night(const Rules *rules, RulesSummary *prose) {
    const NightRules *night = &rules->night;
    if (rules_limit_the_queue(rules)) {
        prose_say(prose, "A kitten pays %s, a cat %s and a chonk %s.",
                  points_shown(night->cover[SIZE_KITTEN]).text,
                  points_shown(night->cover[SIZE_CAT]).text,
                  points_shown(night->cover[SIZE_CHONK]).text);
    }
    if (!rules_are_a_night(rules)) {
        prose_say(prose, "There is no quota.");
        return;
    }
    prose_say(prose,
              plural("You need %s guest from a queue of %s, and leftovers pay %s.",
                     "You need %s guests from a queue of %s, and leftovers pay %s.",
                     night_quota(rules)),
              points_shown(night_quota(rules)).text, points_shown(night_queue_cats(rules)).text,
              points_shown(night->leftover).text);
    if (night->regulars > 0) {
        prose_say(prose,
                  plural("There is %d regular, back every %d cats.",
                         "There are %d regulars, back every %d cats.", night->regulars),
                  night->regulars, night->regular_gap);
        say_count(prose, "A regular pays for %s visit.", "A regular pays for %s visits.",
                  night->regular_visits);
    } else {
        prose_say(prose, "There are no regulars.");
    }
    describe_headliner(night, prose);
    if (night->mouse_at > 0) {
        prose_say(prose, "A toy mouse peeks out at cat %d.", night->mouse_at);
    } else {
        prose_say(prose, "There is no toy mouse.");
    }
}

static void prose_pay(const Rules *rules, RulesSummary *prose) {
    static const char *const multiplies[] = {
        [MULTIPLIES_NO] = MARKED("The meter does not multiply your points."),
        [MULTIPLIES_YES] = MARKED("The meter multiplies your points."),
        [MULTIPLIES_RANK] = MARKED("The meter's five zones multiply your points by 1 to 5."),
    };
    int pay[SECTION_ROWS_MAX];
    bool listed = false;
    for (int i = 0; i < SECTION_ROWS_MAX; i++) {
        const int worth = int_min(rules->worth.vip_each * (i + 1), rules->worth.vip_most);
        pay[i] = score_base(rules, i + 1, worth);
        listed |= rules->pay.by_matches[i] > 0;
    }
    if (rules_limit_the_queue(rules)) {
        prose_say(prose, "A guest pays by its size.");
    } else if (listed) {
        prose_say(prose, "For 1 to 5 matches, guests pay %d, %d, %d, %d and %d.", pay[0], pay[1],
                  pay[2], pay[3], pay[4]);
    } else {
        prose_say(prose, "A guest pays as many points as it adds to the meter.");
    }
    prose_say(prose, "%s", translated(multiplies[rules->pay.meter_multiplies]));
}

static void prose_combo(const Rules *rules, RulesSummary *prose) {
    if (rules->combo.bonus == 0) {
        prose_say(prose, "There is no combo bonus.");
    } else if (rules->combo.cap == 0) {
        prose_say(prose, "The combo bonus grows by %d with each guest in a row, without limit.",
                  rules->combo.bonus);
    } else {
        prose_say(prose, "The combo bonus grows by %d with each guest in a row, up to combo %d.",
                  rules->combo.bonus, rules->combo.cap);
    }
}

static void describe_shape(const ChainRules *chain, RulesSummary *prose) {
    // Each by what the chain counts, and then by whether it has a cap.
    static const char *const counting[2][2] = {
        {MARKED("The chain counts up by 1 with each right call, without limit."),
         MARKED("The chain counts up by 1 with each right call, up to x%s.")},
        {MARKED("The chain counts up by 1 with each guest, without limit."),
         MARKED("The chain counts up by 1 with each guest, up to x%s.")}};
    static const char *const doubling[2][2] = {
        {MARKED("The chain doubles with each right call, without limit."),
         MARKED("The chain doubles with each right call, up to x%s.")},
        {MARKED("The chain doubles with each guest, without limit."),
         MARKED("The chain doubles with each guest, up to x%s.")}};
    const char *const stepping[2][2] = {
        {plural("The chain gains 1 for every %d right call, without limit.",
                "The chain gains 1 for every %d right calls, without limit.", chain->every),
         plural("The chain gains 1 for every %d right call, up to x%s.",
                "The chain gains 1 for every %d right calls, up to x%s.", chain->every)},
        {plural("The chain gains 1 for every %d guest, without limit.",
                "The chain gains 1 for every %d guests, without limit.", chain->every),
         plural("The chain gains 1 for every %d guest, up to x%s.",
                "The chain gains 1 for every %d guests, up to x%s.", chain->every)}};
    const bool guests = chain->counts == COUNTS_GUESTS;
    const bool capped = chain->cap > 0;
    const ShortText cap = points_shown(chain->cap);
    if (chain->shape == SHAPE_STEP && chain->every > 1) {
        prose_say(prose, stepping[guests][capped], chain->every, cap.text);
    } else if (chain->shape == SHAPE_STEP || chain->shape == SHAPE_COUNT) {
        prose_say(prose, counting[guests][capped], cap.text);
    } else if (chain->shape == SHAPE_DOUBLE) {
        prose_say(prose, doubling[guests][capped], cap.text);
    } else {
        prose_say(prose, "Calls do not raise the chain.");
    }
}

static void prose_chain(const Rules *rules, RulesSummary *prose) {
    if (!chain_in_play(rules)) {
        prose_say(prose, "There is no chain.");
        return;
    }
    describe_shape(&rules->chain, prose);
    if (rules->chain.reset == RESET_TIMER) {
        say_seconds(prose, "The chain breaks after %s second without a right call.",
                    "The chain breaks after %s seconds without a right call.",
                    rules->chain.gauge_ms);
    } else {
        prose_say(prose, rules->chain.reset == RESET_NEVER
                             ? MARKED("The chain never breaks.")
                             : MARKED("A wrong call breaks the chain."));
    }
}

static void prose_catnip(const Rules *rules, RulesSummary *prose) {
    if (rules->catnip.every == 0) {
        prose_say(prose, "There is no catnip.");
        return;
    }
    say_share(prose, "Every VIP brings catnip.", MARKED("About one VIP in %d brings catnip."),
              rules->catnip.every);
    say_count(prose, "A VIP with catnip brings %s sprig.",
              "A VIP with catnip brings up to %s sprigs.", rules->catnip.sprigs_most);
    prose_say(prose, "Each sprig adds %s to the chain.",
              decimal_shown(rules->catnip.adds_milli).text);
}

static void prose_gifts(const Rules *rules, RulesSummary *prose) {
    if (rules->gifts.every == 0) {
        prose_say(prose, "There are no gifts.");
    } else {
        say_share(prose, "Every VIP brings a gift.", MARKED("About one VIP in %d brings a gift."),
                  rules->gifts.every);
        say_count(prose, "A gift is worth %s point.", "A gift is worth %s points.",
                  rules->gifts.points);
    }
}

static void describe_catch(const TipRules *tips, RulesSummary *prose) {
    const int value = tips->value;
    if (tips->rule == TIPS_LADDER) {
        prose_say(prose, "Tips caught in a row pay %d, %d and then %d each.", tips->ladder[0],
                  tips->ladder[1], tips->ladder[2]);
    } else if (tips->rule == TIPS_STREAK) {
        prose_say(prose, "Tips caught in a row pay %d, %d, %d and so on.", value, 2 * value,
                  3 * value);
    } else {
        prose_say(prose, "Each tip that you catch pays %d and adds %d to the chain.", value,
                  tips->rule == TIPS_ADD_ONE ? 1 : value);
    }
}

static const char *drop_sentence(const TipRules *tips) {
    if (tips->on_drop == DROP_NOTHING) {
        return MARKED("Dropping a tip costs nothing.");
    }
    if (tips->rule == TIPS_LADDER || tips->rule == TIPS_STREAK) {
        return MARKED("Dropping a tip ends the streak of tips.");
    }
    return tips->on_drop == DROP_LOSE_ALL
               ? MARKED("Dropping a tip takes back all that tips have added to the chain.")
               : MARKED("Dropping a tip ends the streak of tips, but the chain keeps what they "
                        "added.");
}

static void prose_tips(const Rules *rules, RulesSummary *prose) {
    const TipRules *tips = &rules->tips;
    if (tips->every == 0) {
        prose_say(prose, "There are no tips.");
        return;
    }
    say_share(prose, "Every VIP throws a tip.", MARKED("About one VIP in %d throws a tip."),
              tips->every);
    say_seconds(prose, "You have %s second to catch a tip.", "You have %s seconds to catch a tip.",
                tips->flight_ms);
    describe_catch(tips, prose);
    prose_say(prose, "%s", translated(drop_sentence(tips)));
    if (tips->cool_down_ms > 0) {
        say_seconds(prose, "After a swipe at nothing, you cannot catch for %s second.",
                    "After a swipe at nothing, you cannot catch for %s seconds.",
                    tips->cool_down_ms);
    } else {
        prose_say(prose, "A swipe at nothing costs no time.");
    }
}

static void prose_entourage(const Rules *rules, RulesSummary *prose) {
    if (rules->entourage.every == 0) {
        prose_say(prose, "There are no entourages.");
        return;
    }
    say_share(prose, "Every cat brings an entourage.",
              MARKED("About one cat in %d brings an entourage."), rules->entourage.every);
    prose_say(prose,
              plural("You have %s second to judge an entourage of %d.",
                     "You have %s seconds to judge an entourage of %d.",
                     decimal_count(rules->entourage.timer_ms)),
              decimal_shown(rules->entourage.timer_ms).text, rules->entourage.cats);
    if (rules->entourage.cats > 1) {
        say_count(prose, "Right calls on an entourage pay %s point, doubling each time.",
                  "Right calls on an entourage pay %s points, doubling each time.",
                  rules->entourage.first);
    } else {
        say_count(prose, "A right call on an entourage pays %s point.",
                  "A right call on an entourage pays %s points.", rules->entourage.first);
    }
}

static void prose_happy_hour(const Rules *rules, RulesSummary *prose) {
    if (rules->happy_hour.cats == 0) {
        prose_say(prose, "There is no Happy Hour.");
        return;
    }
    if (rules->happy_hour.cost > 0) {
        prose_say(prose, "With the meter at %d or more, you can spend %d of it on Happy Hour.",
                  rules->happy_hour.from, rules->happy_hour.cost);
    } else {
        prose_say(prose, "With the meter at %d or more, you can start Happy Hour for free.",
                  rules->happy_hour.from);
    }
    prose_say(prose,
              plural("Happy Hour pays x%d for %d cat, or until a wrong call.",
                     "Happy Hour pays x%d for %d cats, or until a wrong call.",
                     rules->happy_hour.cats),
              rules->happy_hour.factor, rules->happy_hour.cats);
}

// Translators: each follows "A change to".
const RulesPart rules_parts[RULES_PARTS] = {
    {"clock", prose_clock, MARKED("the clock"), NULL},
    {"night", prose_night, MARKED("the night"), NULL},
    {"room", prose_room, MARKED("the room"), NULL},
    {"rent", prose_rent, MARKED("the rent"), NULL},
    {"office", prose_office, MARKED("the back office"), NULL},
    {"pay", prose_pay, MARKED("what guests pay"), NULL},
    {"combo", prose_combo, MARKED("the combo"), NULL},
    {"chain", prose_chain, MARKED("the chain"), NULL},
    {"catnip", prose_catnip, MARKED("catnip"), NULL},
    {"gifts", prose_gifts, MARKED("gifts"), NULL},
    {"tips", prose_tips, MARKED("tips"), NULL},
    {"entourage", prose_entourage, MARKED("entourages"), NULL},
    {"happy_hour", prose_happy_hour, MARKED("Happy Hour"), NULL},
    {"meter", prose_meter, MARKED("the meter"), NULL},
    {"worth", prose_worth, MARKED("what cats are worth"), NULL},
    {"door", prose_door, MARKED("the door"), NULL},
    {"dealing", prose_dealing, MARKED("the queue"),
     MARKED("The queue has a different mix of cats.")},
    {"list", prose_list, MARKED("the list"), MARKED("The list grows in different steps.")},
    {"twist", prose_twist, MARKED("the twists"), NULL},
};
