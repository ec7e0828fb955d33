// A call: whether it is right, and what it pays.
#pragma once

#include "core/run.h"

// Judges the cat at the door, and changes nothing.
Call call_weigh(const Run *run, Action action);

// Works out all that the call pays. Comes before its event.
void call_pay(Run *run, Call *call);
