#include "recording.h"

#include "check.h"
#include "playthrough/recorder.h"
#include "playthrough/sources.h"
#include "save/event_text.h"
#include "shipped.h"

static void add_to_log(void *log, const Run *run, const Event *event) {
    JsonLine line;
    const char *text = event_text(run, event, &line);
    bytes_put(log, text, strlen(text));
}

Listener log_listener(Bytes *log) {
    return (Listener){add_to_log, log};
}

Recording record(const RunSetup *setup, InputSource source, int last_tick) {
    Recording recording = {0};
    Recorder recorder = {0};
    Runner runner;
    runner_prepare(&runner, setup, source);
    runner_listen(&runner, recorder_listener(&recorder));
    runner_listen(&runner, log_listener(&recording.log));
    runner_begin(&runner);
    while (!runner_over(&runner) && runner.run.state.tick < last_tick) {
        runner_step(&runner);
    }
    runner_leave(&runner);
    recording.final = runner.run.state;
    Error error;
    assert_succeeds(recorder_finish(&recorder, NULL, false, &recording.file, &error), error);
    recorder_free(&recorder);
    return recording;
}

Recording record_bot(const RunSetup *setup, const char *bot, int last_tick) {
    const BotStyle *style = bot_roster_find(&shipped()->bots, bot);
    assert_non_null(style);
    Bot player = bot_start(style, setup->seed);
    return record(setup, source_from_bot(&player), last_tick);
}

void recording_free(Recording *recording) {
    bytes_free(&recording->file);
    bytes_free(&recording->log);
}

Replay *decode(const Bytes *file) {
    Error error;
    Replay *replay = replay_decode(bytes_document(file, "test.replay"), &error);
    assert_succeeds(replay, error);
    return replay;
}
