// The files in assets/nights: one for each night of the Tour, and an outline of what they share.
// docs/tour.md gives their layout. Most callers want store/tour.h.
#pragma once

#include "content/house_text.h"
#include "core/night_result.h"

enum {
    VENUES = 3,
    NIGHTS_A_VENUE = 6,
    STORY_NAME_SIZE = 24,
    STORY_TEXT_SIZE = 91, // a rule or a spoken line: 90 bytes, which is what a card has room for
    STORY_LINES_MAX = 8,
    OPENING_LINES_MAX = 3,
    CAST_MAX = 16,
    GOAL_POINTS_MAX = 1000000000,
};

typedef struct {
    char speaker[STORY_NAME_SIZE];
    AttributeSet look; // 0 for the bouncer
    char text[STORY_TEXT_SIZE];
} StoryLine;

typedef struct {
    int count;
    StoryLine lines[STORY_LINES_MAX];
} Story;

typedef struct {
    char word[STORY_NAME_SIZE]; // what the files call them
    char name[STORY_NAME_SIZE];
    AttributeSet look;
} Character;

typedef struct {
    char name[STORY_NAME_SIZE];
    int stars_to_open;
    char headliner[STORY_NAME_SIZE];
} Venue;

typedef struct {
    Venue venues[VENUES];
    char regulars[REGULARS_MAX][STORY_NAME_SIZE];
    int cast_count;
    Character cast[CAST_MAX];
    Story ending;
} TourOutline;

typedef struct {
    bool loaded; // if not, it cannot be played,
    Error fault; // and this reads "file:line: cause"
    char title[STORY_NAME_SIZE];
    char rule[STORY_TEXT_SIZE];
    Story story; // told before it
    StoryLine closing;
    uint64_t seed;
    Goals goals[DIFFICULTY_COUNT];
    Rules rules[DIFFICULTY_COUNT];
} Night;

bool tour_outline_read(Document document, const Catalogue *catalogue, TourOutline *outline,
                       Error *error);

// Lays the file's rules over `bases`, which has a set for each difficulty. Sets all of `night` but
// `loaded` and `fault`.
bool night_text_read(Document document, const TourOutline *outline, const Rules *bases,
                     Night *night, Error *error);

// A night's Goals on one difficulty, as its file gives them.
typedef struct {
    int par;         // seconds
    int second_star; // points
    int third_star;  // points or seconds; 0 where the condition needs no figure
} GoalFigures;

// The keys that are worked out from the bots. They describe a GoalFigures for each difficulty.
FieldTable night_goal_fields(void);

// "points", "time", "no_crashers" or "mouse".
const char *condition_id(Condition condition);
