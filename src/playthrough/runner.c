#include "playthrough/runner.h"

#include "replay/check.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

enum { BILLION = 1000000000, CATCH_UP_NANOSECONDS_MAX = BILLION / 4 };

static void tell(Runner *runner, const DoorEvents *events) {
    for (int door = 0; door < playthrough_door_count(&runner->playthrough); door++) {
        const Run *run = &runner->playthrough.doors[door];
        for (int i = 0; i < events->at[door].count; i++) {
            const Event *event = &events->at[door].items[i];
            runner->check = check_with_event(runner->check, run, event);
            for (int l = 0; l < runner->listener_count; l++) {
                runner->listeners[l].hear(runner->listeners[l].context, run, event);
            }
        }
    }
}

static void record(Runner *runner, MoveKind kind, int player, int value) {
    if (runner->recording) {
        moves_add(runner->recording, (Move){playthrough_ticks(&runner->playthrough), kind, player,
                                            value, runner->check});
    }
}

static void step_with(Runner *runner, const Action *actions) {
    DoorEvents events;
    playthrough_step(&runner->playthrough, actions, &events);
    tell(runner, &events);
}

void runner_start(Runner *runner, const PlaythroughSetup *setup) {
    memset(runner, 0, sizeof *runner);
    playthrough_start(&runner->playthrough, setup, &runner->opening);
}

void runner_start_replay(Runner *runner, const Replay *replay) {
    runner_start(runner, &replay->setup);
    runner->replay = replay;
}

void runner_listen(Runner *runner, Listener listener) {
    assert(runner->listener_count < LISTENERS_MAX);
    runner->listeners[runner->listener_count++] = listener;
}

static void start_bot(Runner *runner, int player, const BotStyle style) {
    const Playthrough *playthrough = &runner->playthrough;
    Controller *controller = &runner->controllers[player];
    const uint64_t rounds = (uint64_t)setup_rounds_max(&playthrough->setup);
    controller->bot = bot_start(&style, controller->luck * rounds + (uint64_t)playthrough->round);
    bot_take_post(&controller->bot, &playthrough_door_of(playthrough, player)->setup, player);
}

void runner_use_bot(Runner *runner, int player, const BotStyle *style, uint64_t luck) {
    runner->controllers[player] = (Controller){.has_bot = true, .luck = player == 0 ? luck : ~luck};
    start_bot(runner, player, *style);
}

void runner_begin(Runner *runner) {
    if (!runner->begun) {
        runner->begun = true;
        tell(runner, &runner->opening);
    }
}

void runner_press(Runner *runner, int player, Action action) {
    Controller *controller = &runner->controllers[player];
    if (controller->press_count < PRESSES_MAX) {
        controller->presses[controller->press_count++] = action;
    }
}

void runner_pause(Runner *runner) {
    for (int player = 0; player < PLAYERS_MAX; player++) {
        runner->controllers[player].press_count = 0;
    }
    if (runner->begun && runner_playing(runner)) {
        record(runner, MOVE_PAUSE, 0, 0);
        playthrough_pause(&runner->playthrough);
    }
}

void runner_assist(Runner *runner) {
    if (runner->begun && runner_playing(runner) && !runner->playthrough.assisted) {
        record(runner, MOVE_ASSIST, 0, 0);
        playthrough_assist(&runner->playthrough);
    }
}

void runner_break_off(Runner *runner) {
    if (runner->begun) {
        step_with(runner, (Action[PLAYERS_MAX]){ACTION_LEAVE, ACTION_LEAVE});
    }
}

void runner_leave(Runner *runner) {
    if (runner->begun && runner_playing(runner)) {
        record(runner, MOVE_ACTION, 0, ACTION_LEAVE);
        step_with(runner, (Action[PLAYERS_MAX]){ACTION_LEAVE});
    }
}

// The replay's next move, if it is for this tick.
static const Move *move_due(Runner *runner) {
    const Moves *moves = &runner->replay->moves;
    if (runner->next_move == moves->count) {
        return NULL;
    }
    const Move *move = &moves->items[runner->next_move];
    const int now = playthrough_ticks(&runner->playthrough);
    runner->out_of_sync = runner->out_of_sync || move->tick < now;
    return move->tick == now ? move : NULL;
}

static void use_move(Runner *runner, const Move *move) {
    runner->out_of_sync = runner->out_of_sync || (move->check != 0 && move->check != runner->check);
    runner->next_move++;
}

static bool replay_is_spent(const Runner *runner) {
    const Outcome *claim = &runner->replay->claim;
    const int now = playthrough_ticks(&runner->playthrough);
    return runner->out_of_sync || now > claim->ticks ||
           (now == claim->ticks && claim->mid_round &&
            runner->next_move == runner->replay->moves.count);
}

// Returns false if the replay ends here instead.
static bool take_from_replay(Runner *runner, Action *actions) {
    bool acted = false;
    for (const Move *move = move_due(runner); move && move->kind != MOVE_CHOICE;
         move = move_due(runner)) {
        if (move->kind == MOVE_ACTION && actions[move->player] != ACTION_NONE) {
            break;
        }
        use_move(runner, move);
        if (move->kind == MOVE_ACTION) {
            actions[move->player] = (Action)move->value;
            acted = true;
        } else {
            record(runner, move->kind, 0, 0);
            (move->kind == MOVE_PAUSE ? playthrough_pause
                                      : playthrough_assist)(&runner->playthrough);
        }
    }
    return (acted && !runner->out_of_sync) || !replay_is_spent(runner);
}

static Action take_from_controller(Controller *controller, const Run *run) {
    if (controller->has_bot) {
        return bot_act(&controller->bot, &run->setup.rules, &run->state);
    }
    const Action first = controller->press_count > 0 ? controller->presses[0] : ACTION_NONE;
    if (controller->press_count > 0) {
        memmove(controller->presses, controller->presses + 1,
                (size_t)--controller->press_count * sizeof(Action));
    }
    return first;
}

// Returns false, with the round still open, at the end of a replay.
static bool try_step(Runner *runner) {
    const Playthrough *playthrough = &runner->playthrough;
    Action actions[PLAYERS_MAX] = {ACTION_NONE};
    runner_begin(runner);
    if (runner->replay && !take_from_replay(runner, actions)) {
        return false;
    }
    for (int player = 0; player < playthrough->setup.player_count; player++) {
        if (!runner->replay) {
            actions[player] = take_from_controller(&runner->controllers[player],
                                                   playthrough_door_of(playthrough, player));
        }
        if (actions[player] != ACTION_NONE) {
            record(runner, MOVE_ACTION, player, (int)actions[player]);
        }
    }
    step_with(runner, actions);
    return true;
}

void runner_step(Runner *runner) {
    if (runner_playing(runner) && !try_step(runner)) {
        runner_break_off(runner);
    }
}

bool runner_choose(Runner *runner, Choice choice) {
    DoorEvents events;
    if (!playthrough_choose(&runner->playthrough, choice, &events, &runner->opening)) {
        return false;
    }
    record(runner, MOVE_CHOICE, 0, choice_value(choice));
    tell(runner, &events);
    if (runner_playing(runner)) {
        runner->begun = false;
        runner->owed = 0;
        for (int player = 0; player < PLAYERS_MAX; player++) {
            Controller *controller = &runner->controllers[player];
            controller->press_count = 0;
            start_bot(runner, player, controller->bot.style);
        }
    }
    return true;
}

static bool choose_from_replay(Runner *runner) {
    const Move *move = move_due(runner);
    if (!move || move->kind != MOVE_CHOICE) {
        return false;
    }
    use_move(runner, move);
    runner->out_of_sync =
        !runner_choose(runner, choice_from_value(move->value)) || runner->out_of_sync;
    return !runner->out_of_sync;
}

Choice runner_bot_choice(const Runner *runner) {
    const Playthrough *playthrough = &runner->playthrough;
    const Controller *first = &runner->controllers[0];
    return first->has_bot && setup_has_office(&playthrough->setup)
               ? shopper_choose(&first->bot.style, first->luck, &playthrough->residency,
                                &playthrough->setup)
               : (Choice){CHOICE_NEXT_ROUND, 0};
}

bool runner_choose_next(Runner *runner) {
    if (runner->playthrough.phase != PHASE_CHOOSING) {
        return false;
    }
    return runner->replay ? choose_from_replay(runner)
                          : runner_choose(runner, runner_bot_choice(runner));
}

bool runner_next_round(Runner *runner) {
    bool dealt = false;
    while (!dealt && runner_choose_next(runner)) {
        dealt = runner_playing(runner);
    }
    return dealt;
}

void runner_advance(Runner *runner, int64_t nanoseconds) {
    const int64_t most = CATCH_UP_NANOSECONDS_MAX;
    if (nanoseconds > 0) {
        runner->owed += (nanoseconds < most ? nanoseconds : most) * TICK_RATE;
    }
    for (; runner->owed >= BILLION; runner->owed -= BILLION) {
        runner_step(runner);
    }
}

void runner_run_until(Runner *runner, int tick) {
    runner_begin(runner);
    while (playthrough_ticks(&runner->playthrough) < tick &&
           (runner_playing(runner) || runner_next_round(runner))) {
        runner_step(runner);
    }
}

void runner_finish(Runner *runner) {
    runner_run_until(runner, INT_MAX);
}

void runner_catch_up(Runner *runner) {
    const bool played = runner->replay->claim.ticks > 0 || runner->replay->moves.count > 0 ||
                        !runner->replay->claim.mid_round;
    while (played && (runner_playing(runner) || runner_next_round(runner)) && try_step(runner)) {
    }
    runner->out_of_sync = runner->out_of_sync || runner->next_move < runner->replay->moves.count;
    runner->replay = NULL;
}

Replay runner_replay(const Runner *runner) {
    const Playthrough *playthrough = &runner->playthrough;
    Outcome outcome = {playthrough_totals(playthrough).score, playthrough_ticks(playthrough),
                       runner->check, runner_playing(runner)};
    for (int door = 0; outcome.mid_round && door < playthrough_door_count(playthrough); door++) {
        for (int i = 0; !runner->begun && i < runner->opening.at[door].count; i++) {
            outcome.check = check_with_event(outcome.check, &playthrough->doors[door],
                                             &runner->opening.at[door].items[i]);
        }
        outcome.check =
            check_with_event(outcome.check, &playthrough->doors[door], &(Event){.kind = EVENT_END});
    }
    return (Replay){playthrough->setup, runner->recording ? *runner->recording : (Moves){0},
                    outcome};
}

float runner_tick_fraction(const Runner *runner) {
    return (float)runner->owed / (float)BILLION;
}
