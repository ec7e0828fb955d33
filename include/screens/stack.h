// Screens, and the stack that they sit on. Only the top one takes input and moves. A screen asks
// for a change, which is made after it has returned.
#pragma once

#include "platform/input.h"

typedef struct Ui Ui;
typedef struct Screen Screen;

typedef struct {
    int64_t nanoseconds; // as measured, for the rules
    float seconds;       // limited, for animation
} Elapsed;

typedef struct {
    const char *name;
    void (*take)(Screen *screen, Ui *ui, const Input *input);
    void (*update)(Screen *screen, Ui *ui, Elapsed elapsed); // may be NULL
    void (*draw)(Screen *screen, Ui *ui);
    void (*draw_early)(Screen *screen, Ui *ui); // over the curtain; may be NULL
    void (*close)(Screen *screen, Ui *ui);      // may be NULL
    void (*return_to)(Screen *screen, Ui *ui);  // after a screen that took the scene; may be NULL
    bool (*in_play)(const Screen *screen);      // see stack_shows_play; may be NULL
    bool takes_scene; // for a run of its own, so the screens below are not drawn
    bool is_sheet;    // once it is in place, only the club is drawn behind it
    bool holds_run;   // the player's, which nothing may interrupt
    Typing typing;
} ScreenKind;

// The first member of each screen's own struct.
struct Screen {
    const ScreenKind *kind;
    float age; // seconds
    bool on_top;
};

enum { STACK_DEPTH_MAX = 6 };

typedef struct {
    Screen *screens[STACK_DEPTH_MAX]; // drawn from the first up
    int count;
    Screen *departing; // taken off, and still sliding away
    float departed;    // seconds
    bool still;        // screens come and go without sliding
    int pops;
    Screen *arriving;
} Stack;

// A zeroed screen of `size` bytes, which the stack will free.
void *screen_new(const ScreenKind *kind, size_t size);

// The `in_play` of a screen that has no pause of its own.
static inline bool screen_always_in_play(const Screen *screen) {
    (void)screen;
    return true;
}

void stack_push(Stack *stack, Screen *screen);
void stack_pop(Stack *stack);
void stack_swap(Stack *stack, Screen *screen); // for the top one

// Closes every screen at once, and so is not for a screen to call.
void stack_clear(Stack *stack, Ui *ui);

// Makes the change that was asked for.
void stack_settle(Stack *stack, Ui *ui);

void stack_update(Stack *stack, Ui *ui, Elapsed elapsed);
void stack_draw(const Stack *stack, Ui *ui);

// NULL once the stack is empty.
Screen *stack_top(const Stack *stack);

// Whether the player is in the middle of a run.
bool stack_holds_run(const Stack *stack);

// Whether a run is being played or watched just now.
static inline bool stack_shows_play(const Stack *stack) {
    const Screen *top = stack_top(stack);
    return top && top->kind->in_play && top->kind->in_play(top);
}

// How far in a screen has slid, from 0 to 1.
float stack_presence(const Stack *stack, const Screen *screen);
