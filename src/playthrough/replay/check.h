// The running check by which a replay shows that it still plays as it did.
#pragma once

#include "core/run.h"

uint32_t check_with_event(uint32_t check, const Run *run, const Event *event);
