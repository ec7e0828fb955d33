#include "screens/stack.h"

#include "screens/ui.h"
#include "view/motion.h"

#include <assert.h>
#include <stdlib.h>

static const float slide_seconds = 0.22f;

void *screen_new(const ScreenKind *kind, size_t size) {
    Screen *screen = allocate(size);
    screen->kind = kind;
    return screen;
}

void stack_push(Stack *stack, Screen *screen) {
    assert(!stack->arriving);
    stack->arriving = screen;
}

void stack_pop(Stack *stack) {
    stack->pops++;
}

void stack_swap(Stack *stack, Screen *screen) {
    stack_pop(stack);
    stack_push(stack, screen);
}

Screen *stack_top(const Stack *stack) {
    return stack->count > 0 ? stack->screens[stack->count - 1] : NULL;
}

static void set_departing(Stack *stack, Screen *screen) {
    free(stack->departing);
    stack->departing = screen;
    stack->departed = 0;
}

static void close_top(Stack *stack, Ui *ui) {
    Screen *screen = stack->screens[--stack->count];
    if (screen->kind->close) {
        screen->kind->close(screen, ui);
    }
    screen->on_top = false;
    set_departing(stack, screen);
}

void stack_clear(Stack *stack, Ui *ui) {
    while (stack->count > 0) {
        close_top(stack, ui);
    }
    stack->pops = 0;
    set_departing(stack, NULL);
}

void stack_settle(Stack *stack, Ui *ui) {
    if (stack->pops == 0 && !stack->arriving) {
        return;
    }
    const bool uncovering = stack->pops < stack->count && !stack->arriving;
    const bool scene_handed_back = uncovering && stack_top(stack)->kind->takes_scene;
    for (; stack->pops > 0; stack->pops--) {
        close_top(stack, ui);
    }
    // One that has been closed may have nothing left to draw.
    if (!uncovering || stack->departing->kind->close) {
        set_departing(stack, NULL);
    }
    if (stack->arriving) {
        assert(stack->count < STACK_DEPTH_MAX);
        stack->screens[stack->count++] = stack->arriving;
        stack->arriving = NULL;
    }
    for (int i = 0; i < stack->count; i++) {
        Screen *screen = stack->screens[i];
        screen->on_top = i == stack->count - 1;
        if (scene_handed_back && screen->kind->return_to) {
            screen->kind->return_to(screen, ui);
        }
    }
    SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "screen: %s", stack_top(stack)->kind->name);
}

void stack_update(Stack *stack, Ui *ui, Elapsed elapsed) {
    stack->departed += elapsed.seconds;
    for (int i = 0; i < stack->count; i++) {
        stack->screens[i]->age += elapsed.seconds;
    }
    Screen *top = stack_top(stack);
    if (top && top->kind->update) {
        top->kind->update(top, ui, elapsed);
    }
}

bool stack_holds_run(const Stack *stack) {
    bool holds = false;
    for (int i = 0; i < stack->count; i++) {
        holds = holds || stack->screens[i]->kind->holds_run;
    }
    return holds;
}

float stack_presence(const Stack *stack, const Screen *screen) {
    const float age = screen == stack->departing ? slide_seconds - stack->departed : screen->age;
    if (stack->still) {
        return screen == stack->departing ? 0 : 1;
    }
    return ease_out(progress(age, 0, slide_seconds));
}

void stack_draw(const Stack *stack, Ui *ui) {
    int first = 0;
    for (int i = 0; i < stack->count; i++) {
        const Screen *screen = stack->screens[i];
        const bool in_place = screen->kind->is_sheet && stack_presence(stack, screen) == 1;
        first = screen->kind->takes_scene || in_place ? i : first;
    }
    if (first < stack->count && stack->screens[first]->kind->is_sheet) {
        scene_draw_bare(&ui->scene, ui->canvas);
    }
    for (int i = first; i <= stack->count; i++) {
        Screen *screen = i < stack->count ? stack->screens[i] : stack->departing;
        if (screen && (i < stack->count || stack->departed < slide_seconds)) {
            screen->kind->draw(screen, ui);
            ui->canvas->shift = (Point){0, 0};
        }
    }
}
