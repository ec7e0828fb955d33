#include "stage.h"

#include "check.h"

Rules stage_rules(int base) {
    Rules rules = rules_neutral();
    rules.door = after_hours_rules().door;
    rules.list.sizes = (Pairs){1, {{SECTION_ROWS_MAX, 0}}};
    rules.pay.meter_multiplies = false;
    for (int i = 0; i < SECTION_ROWS_MAX; i++) {
        rules.pay.by_matches[i] = base;
    }
    return rules;
}

Rules after_hours_rules(void) {
    return *rules_of(&after_hours_mode, DIFFICULTY_NORMAL);
}

static AttributeSet cat_of(char letter) {
    static const char *const by_matches[] = {
        "fur:calico",
        "fur:tabby",
        "fur:tabby, hat:top",
        "fur:tabby, hat:top, eyes:monocle",
        "fur:tabby, hat:top, eyes:monocle, neck:bowtie",
        "fur:tabby, hat:top, eyes:monocle, neck:bowtie, held:fish",
    };
    return wearing(by_matches[letter >= '1' && letter <= '5' ? letter - '0' : letter != 'x']);
}

Stage stage_start(Rules rules, const char *queue) {
    return stage_start_with(rules, (Terms){0}, queue);
}

Stage stage_start_with(Rules rules, Terms terms, const char *queue) {
    static Script script;
    script = (Script){
        .list = list_of("fur:tabby, hat:top, eyes:monocle, neck:bowtie, held:fish", ""),
        .count = (int)strlen(queue),
    };
    assert_in_range(script.count, 0, SCRIPT_CATS_MAX);
    for (int i = 0; i < script.count; i++) {
        script.cats[i] = cat_of(queue[i]);
        script.presents[i] = (Presents){
            .sprigs = queue[i] == 'C' ? 5 : queue[i] == 'c',
            .gift = queue[i] == 'g',
            .tip = queue[i] == 't',
            .ticket = queue[i] == 'e',
        };
    }
    RunSetup setup = classic(DIFFICULTY_NORMAL, 1);
    setup.rules = rules;
    setup.terms = terms;
    setup.script = &script;
    Stage stage;
    run_start(&stage.run, &setup, &stage.events);
    return stage;
}

void stage_press(Stage *stage, Action action) {
    assert_int_equal(stage->run.state.ending, ENDING_NONE);
    run_step(&stage->run, action, &stage->events);
}

void stage_wait_until(Stage *stage, int tick) {
    assert_true(stage->run.state.tick <= tick);
    while (stage->run.state.tick < tick) {
        stage_press(stage, ACTION_NONE);
    }
}

static Call make_call(Stage *stage, bool right) {
    wait_for_cat(&stage->run);
    const bool guest = right_call(&stage->run) == ACTION_ADMIT;
    stage_press(stage, guest == right ? ACTION_ADMIT : ACTION_REFUSE);
    return stage_event(stage, EVENT_CALL).call;
}

Call stage_right(Stage *stage) {
    return make_call(stage, true);
}

Call stage_wrong(Stage *stage) {
    return make_call(stage, false);
}

int64_t stage_play(Stage *stage, int calls) {
    for (int i = 0; i < calls; i++) {
        stage_right(stage);
    }
    return stage->run.state.score;
}

int stage_count(const Stage *stage, EventKind kind) {
    int count = 0;
    for (int i = 0; i < stage->events.count; i++) {
        count += stage->events.items[i].kind == kind;
    }
    return count;
}

Event stage_event(const Stage *stage, EventKind kind) {
    assert_int_equal(stage_count(stage, kind), 1);
    const Event *event = stage->events.items;
    while (event->kind != kind) {
        event++;
    }
    return *event;
}

int64_t stage_chain(const Stage *stage) {
    const Multiplier chain = run_boost(&stage->run).chain;
    return chain.whole * THOUSAND + chain.milli;
}
