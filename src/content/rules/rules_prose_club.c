// The clock, the meter, the door, the queue, the list and the twists.
#include "base/words.h"
#include "rules_prose.h"

void prose_clock(const Rules *rules, RulesSummary *prose) {
    const int seconds = rules->clock_seconds;
    if (seconds == 0) {
        prose_say(prose, "There is no clock to beat.");
    } else {
        const Wording time = seconds % 60 == 0 ? prose_count(seconds / 60, "minute")
                                               : prose_count(seconds, "second");
        prose_say(prose, "The club closes after %s.", time.text);
    }
}

void prose_meter(const Rules *rules, RulesSummary *prose) {
    const int marker = rules->meter.marker_every;
    const DecimalText drain = decimal_text(rules->meter.drain_milli);
    prose_say(prose, "The meter starts at %d and holds up to %d.", rules->meter.start,
              rules->meter.most);
    prose_say(prose, "The meter's markers are at %d, %d, %d and %d.", marker, 2 * marker,
              3 * marker, 4 * marker);
    if (rules->meter.drain_rise_sec > 0) {
        prose_say(prose, "The meter drains by %s a second, and by 1 more every %s.", drain.text,
                  prose_count(rules->meter.drain_rise_sec, "second").text);
    } else if (rules->meter.drain_milli > 0) {
        prose_say(prose, "The meter drains by a steady %s a second.", drain.text);
    } else {
        prose_say(prose, "The meter does not drain.");
    }
}

void prose_worth(const Rules *rules, RulesSummary *prose) {
    prose_say(prose, "Each VIP match adds %d to the meter, up to %d a guest.",
              rules->worth.vip_each, rules->worth.vip_most);
    prose_say(prose, "Letting in a cat that matches nothing takes %d off the meter.",
              rules->worth.plain_cost);
    prose_say(prose, "A NOT ALLOWED cat takes %d off the meter, and %d a match, up to %d in all.",
              rules->worth.banned_cost, rules->worth.banned_cost_each,
              rules->worth.banned_cost_most);
}

void prose_door(const Rules *rules, RulesSummary *prose) {
    prose_say(prose, "The next cat arrives %s after a call.",
              prose_seconds(rules->door.between_ms).text);
    if (rules->door.early_press_ms > 0) {
        prose_say(prose, "A press up to %s early is kept for the next cat.",
                  prose_seconds(rules->door.early_press_ms).text);
    } else {
        prose_say(prose, "A press before the cat arrives is ignored.");
    }
    if (rules->door.stumble_ms > 0) {
        prose_say(prose, "A wrong call shuts the door for an extra %s.",
                  prose_seconds(rules->door.stumble_ms).text);
    } else {
        prose_say(prose, "A wrong call does not hold up the door.");
    }
    prose_say(prose, "A new list shuts the door for %s.",
              prose_seconds(rules->door.list_change_ms).text);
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
    const char *up_to = most > 1 ? "up to " : "";
    const char *matches = most > 1 ? "matches" : "match";
    if (vips == bag->count) {
        prose_say(prose, "Every cat is a VIP, with %s%d %s.", up_to, most, matches);
    } else {
        prose_say(prose, "Of every %d cats, %d %s, with %s%d %s.", bag->count, vips,
                  vips == 1 ? "is a VIP" : "are VIPs", up_to, most, matches);
    }
}

void prose_dealing(const Rules *rules, RulesSummary *prose) {
    describe_bag(&rules->dealing.bag, prose);
    if (rules->dealing.dry_run_most > 0) {
        prose_say(prose, "You never have to turn away more than %s in a row.",
                  prose_count(rules->dealing.dry_run_most, "cat").text);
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

void prose_list(const Rules *rules, RulesSummary *prose) {
    const Pairs *sizes = &rules->list.sizes;
    const Pair first = sizes->items[0];
    const Pair last = sizes->items[sizes->count - 1];
    const bool changes = rules->list.every > 0;
    const bool grows = changes && !rules->twist.sides_swap;
    if (grows && (first.good != last.good || first.bad != last.bad)) {
        prose_say(prose, "The list grows from %d VIP and %d NOT ALLOWED rows to %d and %d.",
                  first.good, first.bad, last.good, last.bad);
    } else {
        prose_say(prose, "The list has %s and %s.", prose_count(first.good, "VIP row").text,
                  prose_count(first.bad, "NOT ALLOWED row").text);
    }
    if (!changes) {
        prose_say(prose, "The list never changes.");
        return;
    }
    prose_say(prose, "The list changes every %s.", prose_count(rules->list.every, "cat").text);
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
void prose_twist(const Rules *rules, RulesSummary *prose) {
    const TwistRules *twist = &rules->twist;
    if (twist->pair_percent > 0) {
        prose_say(prose, "%d%% of arrivals are pairs, and the worse cat decides.",
                  twist->pair_percent);
    }
    if (twist->paired_rows > 0) {
        prose_say(prose, "The list has %s asking for two things together.",
                  prose_count(twist->paired_rows, "VIP row").text);
    }
    if (twist->sides_swap && rules->list.every > 0) {
        prose_say(prose, "At each change, the two sides of the list trade places.");
    }
    if (twist->face_down_ms > 0) {
        prose_say(prose, "Each list turns face down after %s.",
                  prose_seconds(twist->face_down_ms).text);
    }
    if (twist->blackout) {
        prose_say(prose, "The lights are out, and only the cat at the door can be read.");
    }
    if (twist->patience_ms > 0) {
        prose_say(prose, "A cat that is kept waiting for %s barges in.",
                  prose_seconds(twist->patience_ms).text);
    }
}
