#include "save/rebinding.h"

int slot_control(const Bindings *bindings, BindingSlot slot) {
    return binding_in_force(bindings, slot.hardware, slot.command).controls[slot.index];
}

bool slot_is_locked(const Bindings *bindings, BindingSlot slot) {
    return control_duty(slot.hardware, slot_control(bindings, slot)) == DUTY_PAUSE;
}

// Without the gaps, and without anything from a file that never worked.
static Bindings tidied(const Bindings *bindings, Hardware hardware) {
    Bindings tidy = *bindings;
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        tidy.of[hardware][command] = binding_in_force(bindings, hardware, command);
    }
    return tidy;
}

static bool is_free_for(const Bindings *bindings, Hardware hardware, int control, Command command) {
    for (Command other = 0; other < COMMAND_COUNT; other++) {
        if ((other == command || commands_clash(command, other)) &&
            binding_slot_of(bindings->of[hardware][other], control) >= 0) {
            return false;
        }
    }
    return control != UNBOUND && control_suits(hardware, control, command);
}

// Full screen has Alt+Enter.
static bool is_left_wanting(const Bindings *bindings, Hardware hardware, Command command) {
    return command != COMMAND_FULLSCREEN &&
           binding_in_force(bindings, hardware, command).controls[0] == UNBOUND;
}

// Takes the control from the commands that cannot share it, and offers them the slot's old one.
static Rebinding settle_clashes(Bindings *bindings, BindingSlot slot, int control, int old) {
    Rebinding result = {REBIND_DONE, slot.command};
    for (Command other = 0; other < COMMAND_COUNT; other++) {
        Binding *binding = &bindings->of[slot.hardware][other];
        const int index = binding_slot_of(*binding, control);
        if (index < 0 || !commands_clash(slot.command, other)) {
            continue;
        }
        const bool swaps = is_free_for(bindings, slot.hardware, old, other);
        binding->controls[index] = swaps ? old : UNBOUND;
        if (is_left_wanting(bindings, slot.hardware, other)) {
            return (Rebinding){REBIND_NEEDED, other};
        }
        result = (Rebinding){swaps ? REBIND_SWAPPED : REBIND_MOVED, other};
    }
    return result;
}

Rebinding rebind(Bindings *bindings, BindingSlot slot, int control) {
    if (slot_is_locked(bindings, slot)) {
        return (Rebinding){REBIND_LOCKED, slot.command};
    }
    if (!control_suits(slot.hardware, control, slot.command)) {
        return (Rebinding){REBIND_UNSUITED, slot.command};
    }
    Bindings changed = tidied(bindings, slot.hardware);
    Binding *binding = &changed.of[slot.hardware][slot.command];
    const int old = binding->controls[slot.index];
    const int already_at = control == UNBOUND ? -1 : binding_slot_of(*binding, control);
    if (already_at >= 0) {
        binding->controls[already_at] = old;
    }
    binding->controls[slot.index] = control;
    Rebinding result = {REBIND_DONE, slot.command};
    if (control != UNBOUND) {
        result = settle_clashes(&changed, slot, control, old);
    } else if (old != UNBOUND && is_left_wanting(&changed, slot.hardware, slot.command)) {
        result.outcome = REBIND_NEEDED;
    }
    if (result.outcome != REBIND_NEEDED) {
        *bindings = tidied(&changed, slot.hardware);
    }
    return result;
}
