// All the game's art, and the files that it is made from: pictures, each look's backdrops and
// signs, the cards' pictures, and the layers that cats are put together from.
#pragma once

#include "core/card.h"
#include "core/meter.h"
#include "core/night.h"
#include "playthrough/awards.h"
#include "render/images.h"

// A set of backdrops and signs; the last three are the Tour's venues, in order. Only the one in use
// is kept rasterised.
typedef enum {
    LOOK_CLASSIC,
    LOOK_AFTER_HOURS,
    LOOK_RESIDENCY,
    LOOK_ALLEY,
    LOOK_YACHT,
    LOOK_PALACE,
    LOOK_COUNT
} Look;

// Each picture that all looks share, and its file. Those that are counted off keep their order: the
// balls, the tails of a bubble, the three Fish, the headliners' sets, and the medals. From the
// office on, they are seldom seen.
#define SHARED_PICTURES(X)                                                                         \
    X(PICTURE_BULBS_A, "scene/bulbs-a")                                                            \
    X(PICTURE_BULBS_B, "scene/bulbs-b")                                                            \
    X(PICTURE_FLOOR_A, "scene/floor-a")                                                            \
    X(PICTURE_FLOOR_B, "scene/floor-b")                                                            \
    X(PICTURE_CROWD, "scene/crowd")                                                                \
    X(PICTURE_BALL_A, "scene/ball-a")                                                              \
    X(PICTURE_BALL_B, "scene/ball-b")                                                              \
    X(PICTURE_BALL_C, "scene/ball-c")                                                              \
    X(PICTURE_ROPE_CLOSED, "scene/rope-closed")                                                    \
    X(PICTURE_ROPE_TAUT, "scene/rope-taut")                                                        \
    X(PICTURE_ROPE_OPEN, "scene/rope-open")                                                        \
    X(PICTURE_QUEUE_ROPE, "scene/queue-rope")                                                      \
    X(PICTURE_TAXI, "scene/taxi")                                                                  \
    X(PICTURE_BLIMP, "scene/blimp")                                                                \
    X(PICTURE_PIGEON_A, "scene/pigeon-a")                                                          \
    X(PICTURE_PIGEON_B, "scene/pigeon-b")                                                          \
    X(PICTURE_BOUNCER, "bouncer/body")                                                             \
    X(PICTURE_HEAD_IDLE, "bouncer/head-idle")                                                      \
    X(PICTURE_HEAD_BLINK, "bouncer/head-blink")                                                    \
    X(PICTURE_HEAD_NOD, "bouncer/head-nod")                                                        \
    X(PICTURE_HEAD_STERN, "bouncer/head-stern")                                                    \
    X(PICTURE_HEAD_OOPS, "bouncer/head-oops")                                                      \
    X(PICTURE_HEAD_WORRIED, "bouncer/head-worried")                                                \
    X(PICTURE_HEAD_PARTY, "bouncer/head-party")                                                    \
    X(PICTURE_HEAD_SAD, "bouncer/head-sad")                                                        \
    X(PICTURE_HEAD_EAGER, "bouncer/head-eager")                                                    \
    X(PICTURE_HEAD_CHOMP, "bouncer/head-chomp")                                                    \
    X(PICTURE_ARM_HOLD, "bouncer/arm-hold")                                                        \
    X(PICTURE_ARM_WELCOME, "bouncer/arm-welcome")                                                  \
    X(PICTURE_ARM_STOP, "bouncer/arm-stop")                                                        \
    X(PICTURE_LOGO, "ui/logo")                                                                     \
    X(PICTURE_CLIPBOARD, "ui/clipboard")                                                           \
    X(PICTURE_RING_TRACK, "ui/ring-track")                                                         \
    X(PICTURE_RING_FILL, "ui/ring-fill")                                                           \
    X(PICTURE_RING_MARKS, "ui/ring-marks")                                                         \
    X(PICTURE_NEW_LIST, "ui/new-list")                                                             \
    X(PICTURE_TAIL_LEFT, "ui/tail-left")                                                           \
    X(PICTURE_TAIL_RIGHT, "ui/tail-right")                                                         \
    X(PICTURE_TAIL_DOWN, "ui/tail-down")                                                           \
    X(PICTURE_TICK, "ui/tick")                                                                     \
    X(PICTURE_CROSS, "ui/cross")                                                                   \
    X(PICTURE_TRIANGLE, "ui/triangle")                                                             \
    X(PICTURE_ARROW_LEFT, "ui/arrow-left")                                                         \
    X(PICTURE_ARROW_RIGHT, "ui/arrow-right")                                                       \
    X(PICTURE_ARROW_UP, "ui/arrow-up")                                                             \
    X(PICTURE_ARROW_DOWN, "ui/arrow-down")                                                         \
    X(PICTURE_PAW, "ui/paw")                                                                       \
    X(PICTURE_STAR, "ui/star")                                                                     \
    X(PICTURE_HEART, "ui/heart")                                                                   \
    X(PICTURE_SPARKLE, "ui/sparkle")                                                               \
    X(PICTURE_PUFF, "ui/puff")                                                                     \
    X(PICTURE_SPOT, "ui/spot")                                                                     \
    X(PICTURE_TROPHY, "ui/trophy")                                                                 \
    X(PICTURE_SARDINE, "ui/sardine")                                                               \
    X(PICTURE_MACKEREL, "ui/mackerel")                                                             \
    X(PICTURE_TUNA, "ui/tuna")                                                                     \
    X(PICTURE_FISH_BONE, "ui/fish-bone")                                                           \
    X(PICTURE_CLAW, "ui/claw")                                                                     \
    X(PICTURE_CATNIP, "ui/catnip")                                                                 \
    X(PICTURE_GIFT, "ui/gift")                                                                     \
    X(PICTURE_TICKET, "ui/ticket")                                                                 \
    X(PICTURE_COCKTAIL, "ui/cocktail")                                                             \
    X(PICTURE_LINK, "ui/link")                                                                     \
    X(PICTURE_LINK_BROKEN, "ui/link-broken")                                                       \
    X(PICTURE_STOPWATCH, "ui/stopwatch")                                                           \
    X(PICTURE_MOUSE, "ui/mouse")                                                                   \
    X(PICTURE_LOCK, "ui/lock")                                                                     \
    X(PICTURE_STAR_EMPTY, "ui/star-empty")                                                         \
    X(PICTURE_EYES, "ui/eyes")                                                                     \
    X(PICTURE_GUEST, "ui/guest")                                                                   \
    X(PICTURE_COIN, "ui/coin")                                                                     \
    X(PICTURE_MEDAL_EMPTY, "ui/medal-empty")                                                       \
    X(PICTURE_FLASH, "ui/flash")                                                                   \
    X(PICTURE_MAP, "ui/map")                                                                       \
    X(PICTURE_CLIPBOARD_BACK, "ui/clipboard-back")                                                 \
    X(PICTURE_BIG_STAR, "ui/star")                                                                 \
    X(PICTURE_BIG_STAR_EMPTY, "ui/star-empty")                                                     \
    X(PICTURE_FISH_COIN, "ui/fish-coin")                                                           \
    X(PICTURE_BRIBE, "ui/bribe")                                                                   \
    X(PICTURE_SEAT, "ui/seat")                                                                     \
    X(PICTURE_SHUT, "ui/shut")                                                                     \
    X(PICTURE_PRICE_TAG, "ui/price-tag")                                                           \
    X(PICTURE_SMALL_PRICE_TAG, "ui/price-tag")                                                     \
    X(PICTURE_WHISTLE, "ui/whistle")                                                               \
    X(PICTURE_DOG, "ui/dog")                                                                       \
    X(PICTURE_HALF_SHEET, "ui/half-sheet")                                                         \
    X(PICTURE_GHOST, "ui/ghost")                                                                   \
    X(PICTURE_OFFICE, "office/furniture")                                                          \
    X(PICTURE_CITY_EVENING, "sky/city-evening")                                                    \
    X(PICTURE_CITY_LATE, "sky/city-late")                                                          \
    X(PICTURE_CITY_DAY, "sky/city-day")                                                            \
    X(PICTURE_BRACKET, "sky/bracket")                                                              \
    X(PICTURE_STARS, "sky/stars")                                                                  \
    X(PICTURE_MOON, "sky/moon")                                                                    \
    X(PICTURE_SUN, "sky/sun")                                                                      \
    X(PICTURE_STREET_CROWD, "sky/crowd")                                                           \
    X(PICTURE_FIREWORKS, "sky/fireworks")                                                          \
    X(PICTURE_BATS, "sky/bats")                                                                    \
    X(PICTURE_SAUCER, "sky/saucer")                                                                \
    X(PICTURE_WITCH, "sky/witch")                                                                  \
    X(PICTURE_COMET, "sky/comet")                                                                  \
    X(PICTURE_BALLOON, "sky/balloon")                                                              \
    X(PICTURE_STAGE, "inside/stage")                                                               \
    X(PICTURE_AUDIENCE, "inside/audience")                                                         \
    X(PICTURE_SET_LOLA, "inside/lola")                                                             \
    X(PICTURE_SET_MEOWDINI, "inside/meowdini")                                                     \
    X(PICTURE_SET_MAXIMUS, "inside/maximus")                                                       \
    X(PICTURE_TRUNK, "inside/trunk")                                                               \
    X(PICTURE_BOX_BACK, "inside/box-back")                                                         \
    X(PICTURE_BOX, "inside/box")                                                                   \
    X(PICTURE_DECKS, "inside/decks")                                                               \
    X(PICTURE_RECORD, "ui/record")                                                                 \
    X(PICTURE_BRONZE, "ui/medal-bronze")                                                           \
    X(PICTURE_SILVER, "ui/medal-silver")                                                           \
    X(PICTURE_GOLD, "ui/medal-gold")                                                               \
    X(PICTURE_WALL, "posters/wall")                                                                \
    X(PICTURE_POSTER_CLASSIC, "posters/classic")                                                   \
    X(PICTURE_POSTER_DAILY, "posters/daily")                                                       \
    X(PICTURE_POSTER_DAILY_RESIDENCY, "posters/daily-residency")                                   \
    X(PICTURE_POSTER_RESIDENCY, "posters/residency")                                               \
    X(PICTURE_POSTER_TOUR, "posters/tour")                                                         \
    X(PICTURE_POSTER_MARATHON, "posters/marathon")                                                 \
    X(PICTURE_POSTER_AFTER_HOURS, "posters/after-hours")                                           \
    X(PICTURE_POSTER_PRACTICE, "posters/practice")                                                 \
    X(PICTURE_POSTER_VERSUS, "posters/versus")                                                     \
    X(PICTURE_POSTER_CO_OP, "posters/co-op")                                                       \
    X(PICTURE_POSTER_CHALLENGE, "posters/challenge")                                               \
    X(PICTURE_POSTER_HOUSE, "posters/house")                                                       \
    X(PICTURE_BELL, "ui/bell")                                                                     \
    X(PICTURE_LANDLORD_PAID, "office/landlord-paid")                                               \
    X(PICTURE_LANDLORD_AMAZED, "office/landlord-amazed")                                           \
    X(PICTURE_LANDLORD_CROSS, "office/landlord-cross")                                             \
    X(PICTURE_LANDLORD_EVICTS, "office/landlord-evicts")

#define PICTURE_NAME(name, file) name,
typedef enum {
    PICTURE_BACKDROP, // one for each Zone, in their order
    PICTURE_SIGN_OFF = PICTURE_BACKDROP + ZONE_COUNT,
    PICTURE_SIGN_LIT,
    PICTURE_BLACKOUT, // a backdrop, made only when it is asked for
    SHARED_PICTURES(PICTURE_NAME) PICTURE_COUNT
} Picture;

// The scales at which cats are drawn pixel for pixel. At scale 1 a cat is 400 units wide.
#define CAT_DANCING 0.24f
#define CAT_QUEUING 0.42f
#define CAT_AT_DOOR 0.94f

// Likewise for the cards' pictures, which at scale 1 are 200 units by 240.
#define CARD_TINY 0.3f
#define CARD_SMALL 0.6f
#define CARD_LARGE 1.0f

enum { CARD_PICTURES_MAX = 160, NAMED_PICTURES_MAX = 3 * AWARDS_MAX };

// Folders whose pictures are asked for by name.
typedef enum { GALLERY_AWARDS, GALLERY_DRESS, GALLERY_COUNT } Gallery;

typedef struct {
    Gallery gallery;
    char name[AWARD_ID_SIZE + 2];
} NamedPicture;

typedef enum {
    FACE_CALM,
    FACE_BLINK,
    FACE_HOPEFUL,
    FACE_JOY,
    FACE_SMUG,
    FACE_OUTRAGED,
    FACE_CAUGHT,
    FACE_SAD,
    FACE_COUNT
} Face;

typedef enum { PART_TAIL, PART_BODY, PART_HEAD, PART_PAW, PART_COUNT } FurPart;

// A cat's layer is the first of its images, one for each of the scales. A fur's parts follow on.
typedef struct {
    Images *images;
    int count;
    const Catalogue *catalogue; // that the layers were loaded for
    Image shadow;
    Image faces[FACE_COUNT];
    Image stars[TRICK_COUNT];
    Image loaded[ATTRIBUTES_MAX];
    Image attributes[ATTRIBUTES_MAX]; // in the order of the catalogue in use
    Image cards;                      // the first; the others follow, each at every scale
    int card_count;
    CardId card_ids[CARD_PICTURES_MAX];
    Image named; // the first
    int named_count;
    NamedPicture names[NAMED_PICTURES_MAX];
} Art;

// Close its images even on failure.
bool art_open(Art *art, const char *asset_folder, const Catalogue *catalogue, Error *error);

// Only one look and one star's fur are kept rasterised. The cards and the office go with the look.
void art_change_look(Art *art, Look from, Look to);
void art_change_star(Art *art, Trick from, Trick to);

// Fails, changing nothing, if an id has no art.
bool art_use_catalogue(Art *art, const Catalogue *catalogue, Error *error);

Sprite art_picture(const Art *art, Look look, Picture picture);

// Made on demand. Empty if there is no such file.
Sprite art_named(const Art *art, Gallery gallery, const char *name);

// The least of the three scales that need not be enlarged to reach `scale`.
float art_cat_scale(float scale);
float art_card_scale(float scale);

// At that scale, and anchored between its feet. A card with no picture gets a stand-in.
Sprite art_card(const Art *art, const Card *card, float scale);

// At that scale. All but fur have only the first part.
Sprite art_cat_layer(const Art *art, Image layer, FurPart part, float scale);
