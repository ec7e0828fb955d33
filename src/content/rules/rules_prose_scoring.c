// The formula, and the extras that feed it.
#include "base/words.h"
#include "core/chain.h"
#include "core/score.h"
#include "rules_prose.h"

#include <stdio.h>

static void describe_headliner(const NightRules *night, RulesSummary *prose) {
    static const char *const tricks[TRICK_COUNT] = {[TRICK_LOOK_ALIKES] = "look-alikes",
                                                    [TRICK_QUICK_CHANGES] = "quick changes",
                                                    [TRICK_RIDER] = "a rider"};
    if (night->trick == TRICK_NONE) {
        prose_say(prose, "There is no headliner.");
        return;
    }
    prose_say(prose, "A headliner worth %s comes with %s, in %s of %d cats.",
              points_text(night->headliner_worth).text, tricks[night->trick],
              prose_count(night->phases, "phase").text, night->phase_cats);
}

void prose_night(const Rules *rules, RulesSummary *prose) {
    const NightRules *night = &rules->night;
    if (!rules_are_a_night(rules)) {
        prose_say(prose, "There is no quota.");
        return;
    }
    prose_say(prose, "You need %s from a queue of %s, and leftovers pay %s.",
              prose_count(night_quota(rules), "guest").text,
              points_text(night_queue_cats(rules)).text, points_text(night->leftover).text);
    prose_say(prose, "A kitten pays %s, a cat %s and a chonk %s.",
              points_text(night->cover[SIZE_KITTEN]).text, points_text(night->cover[SIZE_CAT]).text,
              points_text(night->cover[SIZE_CHONK]).text);
    if (night->regulars > 0) {
        prose_say(prose, "There %s %s, back every %d cats and paying for %s.",
                  night->regulars == 1 ? "is" : "are", prose_count(night->regulars, "regular").text,
                  night->regular_gap, prose_count(night->regular_visits, "visit").text);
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

void prose_pay(const Rules *rules, RulesSummary *prose) {
    static const char *const multiplies[] = {
        [MULTIPLIES_NO] = "The meter does not multiply your points.",
        [MULTIPLIES_YES] = "The meter multiplies your points.",
        [MULTIPLIES_RANK] = "The meter's five zones multiply your points by 1 to 5.",
    };
    int pay[SECTION_ROWS_MAX];
    bool listed = false;
    for (int i = 0; i < SECTION_ROWS_MAX; i++) {
        const int worth = int_min(rules->worth.vip_each * (i + 1), rules->worth.vip_most);
        pay[i] = score_base(rules, i + 1, worth);
        listed |= rules->pay.by_matches[i] > 0;
    }
    if (rules_are_a_night(rules)) {
        prose_say(prose, "A guest pays by its size.");
    } else if (listed) {
        prose_say(prose, "For 1 to 5 matches, guests pay %d, %d, %d, %d and %d.", pay[0], pay[1],
                  pay[2], pay[3], pay[4]);
    } else {
        prose_say(prose, "A guest pays as many points as it adds to the meter.");
    }
    prose_say(prose, "%s", multiplies[rules->pay.meter_multiplies]);
}

void prose_combo(const Rules *rules, RulesSummary *prose) {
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
    const char *event = chain->counts == COUNTS_GUESTS ? "guest" : "right call";
    Wording limit = {"without limit"};
    if (chain->cap > 0) {
        snprintf(limit.text, sizeof limit.text, "up to x%s", points_text(chain->cap).text);
    }
    switch (chain->shape) {
    case SHAPE_COUNT:
        prose_say(prose, "The chain counts up by 1 with each %s, %s.", event, limit.text);
        break;
    case SHAPE_DOUBLE:
        prose_say(prose, "The chain doubles with each %s, %s.", event, limit.text);
        break;
    case SHAPE_STEP:
        prose_say(prose, "The chain gains 1 for every %s, %s.",
                  chain->every == 1 ? event : prose_count(chain->every, event).text, limit.text);
        break;
    default:
        prose_say(prose, "Calls do not raise the chain.");
    }
}

void prose_chain(const Rules *rules, RulesSummary *prose) {
    if (!chain_in_play(rules)) {
        prose_say(prose, "There is no chain.");
        return;
    }
    describe_shape(&rules->chain, prose);
    if (rules->chain.reset == RESET_TIMER) {
        prose_say(prose, "The chain breaks after %s without a right call.",
                  prose_seconds(rules->chain.gauge_ms).text);
    } else {
        prose_say(prose, rules->chain.reset == RESET_NEVER ? "The chain never breaks."
                                                           : "A wrong call breaks the chain.");
    }
}

void prose_catnip(const Rules *rules, RulesSummary *prose) {
    const int most = rules->catnip.sprigs_most;
    if (rules->catnip.every == 0) {
        prose_say(prose, "There is no catnip.");
        return;
    }
    prose_say(prose, "%s brings %s%s of catnip.", prose_share(rules->catnip.every, "VIP").text,
              most > 1 ? "up to " : "", prose_count(most, "sprig").text);
    prose_say(prose, "Each sprig adds %s to the chain.",
              decimal_text(rules->catnip.adds_milli).text);
}

void prose_gifts(const Rules *rules, RulesSummary *prose) {
    if (rules->gifts.every == 0) {
        prose_say(prose, "There are no gifts.");
    } else {
        prose_say(prose, "%s brings a gift worth %s.", prose_share(rules->gifts.every, "VIP").text,
                  prose_count(rules->gifts.points, "point").text);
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
        return "Dropping a tip costs nothing.";
    }
    if (tips->rule == TIPS_LADDER || tips->rule == TIPS_STREAK) {
        return "Dropping a tip ends the streak of tips.";
    }
    return tips->on_drop == DROP_LOSE_ALL
               ? "Dropping a tip takes back all that tips have added to the chain."
               : "Dropping a tip ends the streak of tips, but the chain keeps what they added.";
}

void prose_tips(const Rules *rules, RulesSummary *prose) {
    const TipRules *tips = &rules->tips;
    if (tips->every == 0) {
        prose_say(prose, "There are no tips.");
        return;
    }
    prose_say(prose, "%s throws a tip, which you have %s to catch.",
              prose_share(tips->every, "VIP").text, prose_seconds(tips->flight_ms).text);
    describe_catch(tips, prose);
    prose_say(prose, "%s", drop_sentence(tips));
    if (tips->cool_down_ms > 0) {
        prose_say(prose, "After a swipe at nothing, you cannot catch for %s.",
                  prose_seconds(tips->cool_down_ms).text);
    } else {
        prose_say(prose, "A swipe at nothing costs no time.");
    }
}

void prose_entourage(const Rules *rules, RulesSummary *prose) {
    const int cats = rules->entourage.cats;
    if (rules->entourage.every == 0) {
        prose_say(prose, "There are no entourages.");
        return;
    }
    prose_say(prose, "%s brings an entourage of %d, to judge in %s.",
              prose_share(rules->entourage.every, "cat").text, cats,
              prose_seconds(rules->entourage.timer_ms).text);
    prose_say(prose,
              cats > 1 ? "Right calls on an entourage pay %s, doubling each time."
                       : "A right call on an entourage pays %s.",
              prose_count(rules->entourage.first, "point").text);
}

void prose_happy_hour(const Rules *rules, RulesSummary *prose) {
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
    prose_say(prose, "Happy Hour pays x%d for %s, or until a wrong call.", rules->happy_hour.factor,
              prose_count(rules->happy_hour.cats, "cat").text);
}
