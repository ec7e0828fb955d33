#include "damage.h"

enum { COLUMNS = 64, TILE_HEIGHT = 8 };

// A beam damages a staircase of tiles. Smaller steps save pixels, but each costs a call.
enum { WEDGE_STEP_ROWS = 32 };

typedef uint64_t Tiles; // of one row; bit n is column n

typedef struct {
    Tiles hidden; // by the commands surveyed so far
    Tiles damaged;
    Tiles covered[TILE_HEIGHT]; // on each line of the tiles
    uint64_t hashes[COLUMNS];   // of the commands that show there
    uint64_t hashes_before[COLUMNS];
} Row;

// The tiles in which a command shows, from row `top` down, start at shown[start].
typedef struct {
    int top;
    int rows;
    int start;
} Footprint;

struct Damage {
    int width;
    int height;
    int tile_width;
    uint8_t *column_at; // for each x
    Row *rows;
    int row_count;
    Footprint *footprints;
    int footprint_capacity;
    Tiles *shown;
    int shown_count;
    int shown_capacity;
};

Damage *damage_open(int width, int height) {
    Damage *damage = allocate(sizeof *damage);
    damage->width = width;
    damage->height = height;
    damage->tile_width = (width + COLUMNS - 1) / COLUMNS;
    damage->column_at = allocate((size_t)width * sizeof *damage->column_at);
    damage->row_count = (height + TILE_HEIGHT - 1) / TILE_HEIGHT;
    damage->rows = allocate((size_t)damage->row_count * sizeof *damage->rows);
    for (int x = 0; x < width; x++) {
        damage->column_at[x] = (uint8_t)(x / damage->tile_width);
    }
    return damage;
}

void damage_close(Damage *damage) {
    if (damage) {
        free(damage->column_at);
        free(damage->rows);
        free(damage->footprints);
        free(damage->shown);
        free(damage);
    }
}

static Tiles columns_between(int first, int last) {
    return (~(Tiles)0 << first) & (~(Tiles)0 >> (COLUMNS - 1 - last));
}

static Tiles columns_touched(const Damage *damage, SDL_Rect area) {
    return columns_between(damage->column_at[area.x], damage->column_at[area.x + area.w - 1]);
}

static int top_row(SDL_Rect area) {
    return (int)((unsigned)area.y / TILE_HEIGHT);
}

static int bottom_row(SDL_Rect area) {
    return (int)((unsigned)(area.y + area.h - 1) / TILE_HEIGHT);
}

static inline void touch(const Damage *damage, Footprint footprint, SDL_Rect area) {
    const Tiles columns = columns_touched(damage, area);
    for (int row = top_row(area); row <= bottom_row(area); row++) {
        damage->shown[footprint.start + row - footprint.top] |= columns & ~damage->rows[row].hidden;
    }
}

static void cover_lines(Row *row, Tiles columns, int first_line, int end_line) {
    if (first_line > 0 || end_line < TILE_HEIGHT) {
        for (int line = int_max(first_line, 0); line < int_min(end_line, TILE_HEIGHT); line++) {
            row->covered[line] |= columns;
        }
        for (int line = 0; columns && line < TILE_HEIGHT; line++) {
            columns &= row->covered[line];
        }
    }
    row->hidden |= columns;
}

static void cover(Damage *damage, SDL_Rect area) {
    const int right = area.x + area.w;
    const int bottom = area.y + area.h == damage->height ? INT32_MAX / 2 : area.y + area.h;
    const int first = area.x == 0 ? 0 : damage->column_at[area.x - 1] + 1;
    const int last =
        right == damage->width ? damage->column_at[right - 1] : damage->column_at[right] - 1;
    for (int row = top_row(area); first <= last && row <= bottom_row(area); row++) {
        cover_lines(&damage->rows[row], columns_between(first, last), area.y - row * TILE_HEIGHT,
                    bottom - row * TILE_HEIGHT);
    }
}

static inline void hash_tiles(Row *row, Tiles tiles, uint64_t hash) {
    for (; tiles; tiles &= tiles - 1) {
        uint64_t *so_far = &row->hashes[__builtin_ctzll(tiles)];
        *so_far = *so_far * 3 + hash; // so that the order counts
    }
}

// A clipped picture adds to a tile's hash only those edges of its bounds that cross it. So when a
// clip moves, or a band of a leaning picture grows, the tiles within are left alone.
static void hash_footprint(Damage *damage, Footprint footprint, const Command *command) {
    const SDL_Rect bounds = command->bounds;
    const uint64_t hash = command_hash(command);
    const Tiles *shown = damage->shown + footprint.start;
    Row *rows = damage->rows + footprint.top;
    for (int i = 0; i < footprint.rows; i++) {
        hash_tiles(&rows[i], shown[i], hash);
    }
    if (command_is_box(command) || memcmp(&bounds, &command->place, sizeof bounds) != 0) {
        const int last = footprint.rows - 1;
        const Tiles columns = columns_touched(damage, bounds);
        const uint64_t left = hash_mixed(1, (uint64_t)bounds.x << 8);
        const uint64_t right = hash_mixed(2, (uint64_t)(bounds.x + bounds.w) << 8);
        hash_tiles(&rows[0], shown[0], hash_mixed(3, (uint64_t)bounds.y << 8));
        hash_tiles(&rows[last], shown[last], hash_mixed(4, (uint64_t)(bounds.y + bounds.h) << 8));
        for (int i = 0; i <= last; i++) {
            hash_tiles(&rows[i], shown[i] & ~(columns << 1), left);
            hash_tiles(&rows[i], shown[i] & ~(columns >> 1), right);
        }
    }
}

static void survey_patches(Damage *damage, Footprint footprint, const Command *command) {
    const int past_bounds = command_rows_shown(command);
    const Areas inked = command_ink(command);
    const bool hides = command->opacity == 255 && command_is_plain(command);
    const Areas solid = hides ? command->texture->patches.solid : (Areas){0};
    SDL_Rect area;
    for (int i = 0; i < inked.count && inked.items[i].y < past_bounds; i++) {
        if (command_patch_area(command, inked.items[i], &area)) {
            touch(damage, footprint, area);
        }
    }
    for (int i = 0; i < solid.count && solid.items[i].y < past_bounds; i++) {
        if (command_patch_area(command, solid.items[i], &area)) {
            cover(damage, area);
        }
    }
}

static void survey_wedge(const Damage *damage, Footprint footprint, const Command *command) {
    const SDL_Rect bounds = command->bounds;
    const int top = command->place.y;
    for (int y = bounds.y, end = 0; y < bounds.y + bounds.h; y = end) {
        end = int_min((y | (WEDGE_STEP_ROWS - 1)) + 1, bounds.y + bounds.h);
        SDL_Rect area;
        if (rect_overlap(wedge_span(command->wedge, top, y - top, end - y), bounds, &area)) {
            touch(damage, footprint, area);
        }
    }
}

static Footprint survey_command(Damage *damage, const Command *command) {
    const SDL_Rect bounds = command->bounds;
    const Footprint footprint = {top_row(bounds), bottom_row(bounds) - top_row(bounds) + 1,
                                 damage->shown_count};
    damage->shown_count += footprint.rows;
    damage->shown =
        array_grown(damage->shown, &damage->shown_capacity, damage->shown_count, sizeof(Tiles));
    memset(damage->shown + footprint.start, 0, (size_t)footprint.rows * sizeof(Tiles));
    if (command->texture) {
        survey_patches(damage, footprint, command);
    } else if (!command_is_box(command)) {
        survey_wedge(damage, footprint, command);
    } else {
        touch(damage, footprint, bounds);
        if (command_is_opaque(command)) {
            cover(damage, bounds);
        }
    }
    hash_footprint(damage, footprint, command);
    return footprint;
}

void damage_survey(Damage *damage, const DrawList *list) {
    for (Row *row = damage->rows; row < damage->rows + damage->row_count; row++) {
        memcpy(row->hashes_before, row->hashes, sizeof row->hashes);
        memset(row, 0, offsetof(Row, hashes_before));
    }
    damage->shown_count = 0;
    damage->footprints = array_grown(damage->footprints, &damage->footprint_capacity, list->count,
                                     sizeof(Footprint));
    for (int i = list->count - 1; i >= 0; i--) {
        damage->footprints[i] = survey_command(damage, &list->items[i]);
    }
    for (Row *row = damage->rows; row < damage->rows + damage->row_count; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            row->damaged |= (Tiles)(row->hashes[column] != row->hashes_before[column]) << column;
        }
    }
}

static Tiles needed_in(const Damage *damage, Footprint footprint, int row) {
    return damage->shown[footprint.start + row - footprint.top] & damage->rows[row].damaged;
}

bool damage_needs(const Damage *damage, int command, SDL_Rect area) {
    const Footprint footprint = damage->footprints[command];
    Tiles needed = 0;
    for (int row = top_row(area); row <= bottom_row(area); row++) {
        needed |= needed_in(damage, footprint, row);
    }
    return needed != 0;
}

// Whether the run is among the tiles, with a gap on either side.
static bool has_run(Tiles tiles, Tiles run) {
    return (tiles & (run << 1 | run | run >> 1)) == run;
}

// A piece is a run of tiles, and the same run in the rows straight below.
void damage_divide(const Damage *damage, int command, SDL_Rect area,
                   void (*paint)(void *context, SDL_Rect piece), void *context) {
    const Footprint footprint = damage->footprints[command];
    const Tiles columns = columns_touched(damage, area);
    const int bottom = bottom_row(area);
    Tiles above = 0;
    for (int top = top_row(area); top <= bottom; top++) {
        const Tiles needed = needed_in(damage, footprint, top) & columns;
        for (Tiles rest = needed == above ? 0 : needed, run = 0; rest; rest &= ~run) {
            run = rest & ~(rest + (rest & -rest)); // the lowest bits in a row
            if (has_run(above, run)) {
                continue;
            }
            int end = top + 1;
            while (end <= bottom && has_run(needed_in(damage, footprint, end) & columns, run)) {
                end++;
            }
            const int first = __builtin_ctzll(run);
            const SDL_Rect tiles = {first * damage->tile_width, top * TILE_HEIGHT,
                                    (COLUMNS - __builtin_clzll(run) - first) * damage->tile_width,
                                    (end - top) * TILE_HEIGHT};
            SDL_Rect piece;
            rect_overlap(area, tiles, &piece);
            paint(context, piece);
        }
        above = needed;
    }
}
