// A night's count of guests, and what is paid when it reaches the quota.
#pragma once

#include "core/run.h"

// Enters a call, after its event. Returns whether it met the quota, which happens once at most.
bool quota_count(Run *run, const Call *call, Events *events);
