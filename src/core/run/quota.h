// How the calls fill the club on a night of the Tour.
#pragma once

#include "core/run.h"

// After the call's event. Returns whether it met the quota, which happens once at most.
bool quota_count_call(Run *run, const Call *call, Events *events);
