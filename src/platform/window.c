#include "platform/window.h"

#include "platform/subsystems.h"

#include <string.h>

#ifdef __unix__
#include <glob.h>
#include <unistd.h>
#endif

enum { USUAL_FRAME_RATE = 60, GL_RENDERER_NAME = 0x1F01 };

static bool video_driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

// Wayland neither takes a place nor tells one.
static bool desktop_has_places(void) {
    return !video_driver_is("wayland");
}

static WindowSize size_of_display(int index) {
    SDL_Rect bounds = {0, 0, WINDOW_SIDE_MAX, WINDOW_SIDE_MAX};
    SDL_GetDisplayBounds(index, &bounds);
    return (WindowSize){bounds.w, bounds.h};
}

// The one that shows the most of it, or -1.
static int display_showing(SDL_Rect area) {
    int best = -1;
    int most = 0;
    for (int i = 0; i < SDL_GetNumVideoDisplays(); i++) {
        SDL_Rect bounds;
        SDL_Rect shown;
        if (SDL_GetDisplayBounds(i, &bounds) == 0 && SDL_IntersectRect(&area, &bounds, &shown) &&
            shown.w * shown.h > most) {
            best = i;
            most = shown.w * shown.h;
        }
    }
    return best;
}

// The wanted size, cut down to its display's, and the wanted place, moved wholly on to that
// display. With no place, or one that no display shows, it is centred on `usual_display`.
static SDL_Rect placement_of(const DisplaySettings *wanted, int usual_display) {
    const WindowPlace place = wanted->position;
    SDL_Rect area = {place.x, place.y, wanted->window.width, wanted->window.height};
    const int home =
        window_place_is_auto(place) || !desktop_has_places() ? -1 : display_showing(area);
    const WindowSize display = size_of_display(home < 0 ? usual_display : home);
    area.w = int_min(area.w, display.width);
    area.h = int_min(area.h, display.height);
    SDL_Rect room;
    if (home < 0 || SDL_GetDisplayUsableBounds(home, &room) != 0) {
        area.x = area.y = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)usual_display);
    } else {
        area.x = int_max(room.x, int_min(area.x, room.x + room.w - area.w));
        area.y = int_max(room.y, int_min(area.y, room.y + room.h - area.h));
    }
    return area;
}

// The top of the window's contents must leave room for the bar that it is dragged by.
static int below_title_bar(const Window *window, SDL_Rect area) {
    int bar = 0;
    SDL_Rect room;
    if (SDL_WINDOWPOS_ISCENTERED((unsigned)area.y) ||
        SDL_GetDisplayUsableBounds(display_showing(area), &room) != 0) {
        return area.y;
    }
    SDL_GetWindowBordersSize(window->handle, &bar, NULL, NULL, NULL);
    return int_max(area.y, room.y + bar);
}

void window_place(const Window *window, const DisplaySettings *wanted) {
    subsystems_pump(); // SDL allows for the window's frame only once it has heard of it
    const SDL_Rect area =
        placement_of(wanted, int_max(SDL_GetWindowDisplayIndex(window->handle), 0));
    SDL_RestoreWindow(window->handle);
    SDL_SetWindowSize(window->handle, area.w, area.h);
    SDL_SetWindowPosition(window->handle, area.x, below_title_bar(window, area));
    if (wanted->maximised) {
        SDL_MaximizeWindow(window->handle);
    }
}

WindowState window_state(const Window *window) {
    const Uint32 flags = SDL_GetWindowFlags(window->handle);
    WindowState state = {.place = WINDOW_PLACE_AUTO};
    if (window_hidden(window) || (flags & SDL_WINDOW_FULLSCREEN)) {
        return state;
    }
    state.maximised = flags & SDL_WINDOW_MAXIMIZED;
    SDL_GetWindowSize(window->handle, &state.size.width, &state.size.height);
    if (desktop_has_places()) {
        SDL_GetWindowPosition(window->handle, &state.place.x, &state.place.y);
    }
    return state;
}

WindowSize window_display_size(const Window *window) {
    return size_of_display(SDL_GetWindowDisplayIndex(window->handle));
}

static bool graphics_card_in_reach(void) {
#ifdef __unix__
    glob_t nodes = {0};
    bool found = access("/dev/nvidiactl", R_OK | W_OK) == 0 || access("/dev/dxg", R_OK | W_OK) == 0;
    if (glob("/dev/dri/renderD*", 0, NULL, &nodes) == 0) {
        for (size_t i = 0; i < nodes.gl_pathc; i++) {
            found = found || access(nodes.gl_pathv[i], R_OK | W_OK) == 0;
        }
    }
    globfree(&nodes);
    return found;
#else
    return true;
#endif
}

// OpenGL without a graphics card takes several times the CPU and memory of SDL's own software
// renderer, and so does merely asking. The environment can overrule these hints.
static void prefer_software_renderer(void) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    if (video_driver_is("x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    } else if (video_driver_is("wayland")) {
        // OpenGL still carries the finished frame there, and must not wait: the game paces itself.
        SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
    }
}

static bool opengl_is_emulated(void) {
    const char *(*get_string)(unsigned) = NULL;
    void *address = SDL_GL_GetCurrentContext() ? SDL_GL_GetProcAddress("glGetString") : NULL;
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    return name && strstr(name, "llvmpipe");
}

// Outside a desktop session libwayland prints an error of its own as soon as SDL tries it.
static void pass_over_absent_wayland(void) {
#ifdef __unix__
    if (!SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY") &&
        !SDL_getenv("WAYLAND_SOCKET")) {
        SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm,offscreen");
    }
#endif
}

static bool start_video(Error *error) {
    pass_over_absent_wayland();
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); // or Windows stretches and blurs the picture
    // As it starts the video, sdl2-compat turns this on, which halves the window at scale 2.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "there is no display to open a window on: %s", SDL_GetError());
    }
    // With no display SDL falls back on a driver that draws to nowhere.
    const char *asked_for = SDL_getenv("SDL_VIDEODRIVER");
    if ((video_driver_is("offscreen") || video_driver_is("dummy")) && !(asked_for && *asked_for)) {
        return error_set(error, "there is no display to open a window on; check DISPLAY or "
                                "WAYLAND_DISPLAY");
    }
    return true;
}

static void destroy(Window *window) {
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    *window = (Window){0};
}

static SDL_RendererInfo renderer_info(const Window *window) {
    SDL_RendererInfo renderer = {.name = "none"};
    SDL_GetRendererInfo(window->renderer, &renderer);
    return renderer;
}

static void set_vsync(const Window *window, int cap) {
    SDL_RenderSetVSync(window->renderer, window_has_vsync(window, cap));
}

static bool create(Window *window, const DisplaySettings *wanted, Error *error) {
    const SDL_Rect area = placement_of(wanted, 0);
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (wanted->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->handle = SDL_CreateWindow("Velvet Paws", area.x, area.y, area.w, area.h, flags);
    if (window->handle) {
        SDL_SetWindowMinimumSize(window->handle, WINDOW_WIDTH_MIN, WINDOW_HEIGHT_MIN);
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    }
    if (!window->renderer) {
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    }
    // At its making, X11 takes the place for that of the frame, which would creep at each launch.
    if (!wanted->fullscreen && !window_place_is_auto(wanted->position)) {
        DisplaySettings plain = *wanted;
        plain.maximised = false;
        window_place(window, &plain);
    }
    // SDL hides the window to make it again for OpenGL, which must not pause a game.
    subsystems_pump();
    SDL_FlushEvent(SDL_WINDOWEVENT);
    set_vsync(window, wanted->frame_cap);
    SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "renderer: %s", renderer_info(window).name);
    return true;
}

bool window_open(Window *window, const DisplaySettings *wanted, Error *error) {
    *window = (Window){0};
    if (!start_video(error)) {
        return false;
    }
    const bool choosing =
        wanted->renderer == RENDERER_AUTO && (video_driver_is("x11") || video_driver_is("wayland"));
    if (wanted->renderer == RENDERER_SOFTWARE || (choosing && !graphics_card_in_reach())) {
        prefer_software_renderer();
    }
    if (!create(window, wanted, error)) {
        return false;
    }
    if (choosing && !SDL_GetHint(SDL_HINT_RENDER_DRIVER) && opengl_is_emulated()) {
        destroy(window);
        prefer_software_renderer();
        return create(window, wanted, error);
    }
    return true;
}

static void trace_picture(const Window *window) {
    SDL_version sdl;
    SDL_Point size;
    SDL_GetVersion(&sdl);
    if (window->renderer && SDL_GetRendererOutputSize(window->renderer, &size.x, &size.y) == 0) {
        SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "picture: %dx%d on SDL %d.%d", size.x, size.y,
                     sdl.major, sdl.minor);
    }
}

void window_close(Window *window) {
    trace_picture(window);
    destroy(window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void window_change(const Window *window, const DisplaySettings *from, const DisplaySettings *to) {
    if (from->fullscreen != to->fullscreen) {
        SDL_SetWindowFullscreen(window->handle, to->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (!from->fullscreen && !to->fullscreen &&
        (from->maximised != to->maximised || !window_size_equal(from->window, to->window) ||
         !window_place_equal(from->position, to->position))) {
        window_place(window, to);
    }
    if (from->frame_cap != to->frame_cap) {
        set_vsync(window, to->frame_cap);
    }
}

static bool is_software(const Window *window) {
    return renderer_info(window).flags & SDL_RENDERER_SOFTWARE;
}

bool window_hidden(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

bool window_has_focus(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_INPUT_FOCUS;
}

void window_hold_off_screensaver(bool hold) {
    if (hold == !SDL_IsScreenSaverEnabled()) {
        return;
    }
    (hold ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
    SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "screensaver: %s",
                 SDL_IsScreenSaverEnabled() ? "allowed" : "held off");
}

int window_frame_rate(const Window *window, int cap) {
    if (cap != FRAME_CAP_AUTO) {
        return cap;
    }
    SDL_DisplayMode mode;
    if (is_software(window) ||
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) != 0 ||
        mode.refresh_rate <= 0) {
        return USUAL_FRAME_RATE;
    }
    // SDL rounds 59.94 down. A limit just over the display's rate leaves working vsync in charge.
    return mode.refresh_rate + 1;
}

// Vsync would hold a higher cap down to the display's rate. The software renderer only pretends.
bool window_has_vsync(const Window *window, int cap) {
    return !is_software(window) && cap <= window_frame_rate(window, FRAME_CAP_AUTO);
}

bool window_surface(const Window *window, SDL_Surface **surface, Error *error) {
    *surface = is_software(window) ? SDL_GetWindowSurface(window->handle) : NULL;
    return *surface || !is_software(window) ||
           error_set(error, "cannot draw in the window: %s", SDL_GetError());
}

void window_present(const Window *window) {
    SDL_RenderPresent(window->renderer);
}

SDL_FPoint window_pixel(const Window *window, SDL_FPoint pointer) {
    int points = 1;
    int pixels = 1;
    SDL_GetWindowSize(window->handle, &points, NULL);
    SDL_GetRendererOutputSize(window->renderer, &pixels, NULL);
    const float density = (float)pixels / (float)int_max(points, 1);
    return (SDL_FPoint){pointer.x * density, pointer.y * density};
}

void window_type_at(const Window *window, SDL_Rect pixels) {
    const float scale = 1 / window_pixel(window, (SDL_FPoint){1, 1}).x;
    SDL_SetTextInputRect(&(SDL_Rect){(int)((float)pixels.x * scale), (int)((float)pixels.y * scale),
                                     (int)((float)pixels.w * scale),
                                     (int)((float)pixels.h * scale)});
}
