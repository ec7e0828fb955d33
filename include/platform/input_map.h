// From a key or pad control to its buttons under some bindings, and back again for the prompts.
#pragma once

#include "platform/input.h"

Buttons control_buttons(const Bindings *bindings, Hardware hardware, int control);

// The control to show for a button. UNBOUND if nothing gives it.
int button_control(const Bindings *bindings, Hardware hardware, Button button);

// What the player's layout has on the key: "A", or "Q" on AZERTY.
BindingText key_label(int key);
