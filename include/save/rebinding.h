// Changes to the bindings that leave no clash, and no command that a player needs without a
// control.
#pragma once

#include "save/bindings.h"

typedef struct {
    Hardware hardware;
    Command command;
    int index; // among the controls that are in force
} BindingSlot;

typedef enum {
    REBIND_DONE,
    REBIND_MOVED,    // from the other command
    REBIND_SWAPPED,  // the other command got the slot's old control
    REBIND_UNSUITED, // nothing changed, here or below
    REBIND_NEEDED,   // the other command would have had nothing left
    REBIND_LOCKED,
} RebindOutcome;

typedef struct {
    RebindOutcome outcome;
    Command other;
} Rebinding;

int slot_control(const Bindings *bindings, BindingSlot slot);

// Escape and Start pause whatever is bound, so there is no taking them out.
bool slot_is_locked(const Bindings *bindings, BindingSlot slot);

// UNBOUND clears the slot. Gaps close up, so the control may land in an earlier one.
Rebinding rebind(Bindings *bindings, BindingSlot slot, int control);
