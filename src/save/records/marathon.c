#include "save/marathon.h"

Marathon marathon_start(Difficulty difficulty, int64_t run_id) {
    return (Marathon){.run_id = run_id, .difficulty = difficulty, .under_way = true};
}

RecordChange marathon_begin_night(Marathon *marathon, int64_t try_id) {
    marathon->try_id = try_id;
    return (RecordChange){CHANGE_MARATHON_BEGIN, .marathon = *marathon};
}

RecordChange marathon_end_night(Marathon *marathon, const RunState *night, FinishedRun record) {
    const bool cleared = night->ending == ENDING_CLEARED;
    marathon->night_index += cleared;
    marathon->under_way = cleared && marathon->night_index < NIGHTS;
    marathon->score = night->score;
    marathon->ticks += night->tick;
    marathon->calls += night->calls;
    marathon->right_calls += night->right_calls;
    marathon->best_combo = int_max(marathon->best_combo, night->best_combo);

    record.ticks = marathon->ticks;
    record.entry.run_id = marathon->run_id;
    record.entry.score = marathon->score;
    record.entry.calls = marathon->calls;
    record.entry.right_calls = marathon->right_calls;
    record.entry.best_combo = marathon->best_combo;
    return (RecordChange){CHANGE_MARATHON_NIGHT, .run = record, .marathon = *marathon};
}
