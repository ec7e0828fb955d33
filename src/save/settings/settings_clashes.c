// What becomes of a file that gives one control to two commands. The command that the player moved
// it to keeps it, unless that would leave the other with nothing.
#include "settings_parts.h"

#include <string.h>

typedef struct {
    Command keeper;
    Command loser;
    int control;
} Clash;

static bool holds(Binding binding, int control) {
    return control != UNBOUND && binding_slot_of(binding, control) >= 0;
}

static Binding without(Binding binding, int control) {
    Binding rest = {{UNBOUND}};
    int count = 0;
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        if (binding.controls[slot] != control && binding.controls[slot] != UNBOUND) {
            rest.controls[count++] = binding.controls[slot];
        }
    }
    return rest;
}

static bool find_clash(const Binding *of, const Binding *usual, Clash *clash) {
    for (Command one = 0; one < COMMAND_COUNT; one++) {
        for (Command other = one + 1; other < COMMAND_COUNT; other++) {
            for (int slot = 0; slot < BINDING_SLOTS; slot++) {
                const int control = of[one].controls[slot];
                if (holds(of[other], control) && commands_clash(one, other)) {
                    *clash = holds(usual[one], control) ? (Clash){other, one, control}
                                                        : (Clash){one, other, control};
                    return true;
                }
            }
        }
    }
    return false;
}

// One that would take away a command's last control, once those before it were settled.
static bool find_ruinous_clash(const Binding *of, const Binding *usual, Clash *clash) {
    Binding trial[COMMAND_COUNT];
    memcpy(trial, of, sizeof trial);
    while (find_clash(trial, usual, clash)) {
        trial[clash->loser] = without(trial[clash->loser], clash->control);
        if (trial[clash->loser].controls[0] == UNBOUND) {
            return true;
        }
    }
    return false;
}

static void change(Survey *survey, Hardware hardware, Clash clash, Command changed, Binding to) {
    survey->in_force.controls.bindings.of[hardware][changed] = to;
    Error cause;
    error_set(&cause, "%s cannot be both %s and %s; using %s = %s",
              binding_text(hardware, (Binding){{clash.control}}).text, command_id(clash.keeper),
              command_id(clash.loser), command_id(changed), binding_text(hardware, to).text);
    const int line = survey->sightings[setting_of_binding(hardware, changed)].line;
    const int keeper_line = survey->sightings[setting_of_binding(hardware, clash.keeper)].line;
    survey_complain(survey, line > 0 ? line : keeper_line, &cause);
}

void survey_settle_clashes(Survey *survey, Hardware hardware) {
    const Bindings defaults = bindings_default();
    const Binding *usual = defaults.of[hardware];
    const Binding *of = survey->in_force.controls.bindings.of[hardware];
    Clash clash;
    // Each turn puts one more command back to its default, and the defaults do not clash.
    while (find_ruinous_clash(of, usual, &clash)) {
        const bool loser_is_usual =
            memcmp(&of[clash.loser], &usual[clash.loser], sizeof(Binding)) == 0;
        const Command reset = loser_is_usual ? clash.keeper : clash.loser;
        change(survey, hardware, clash, reset, usual[reset]);
    }
    while (find_clash(of, usual, &clash)) {
        change(survey, hardware, clash, clash.loser, without(of[clash.loser], clash.control));
    }
}
