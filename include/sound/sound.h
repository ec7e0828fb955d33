// Music and effects, synthesised from the files in assets/audio as they play. Everything here is
// called on the main thread, and only opening, closing, sleeping and waking wait. With no audio
// device the game plays silently until there is one, and the beat still runs so that lights and
// dancers keep time.
#pragma once

#include "base/error.h"
#include "core/meter.h"

typedef struct Sound Sound;

typedef enum {
    TUNE_NONE,
    TUNE_TITLE,
    TUNE_CLUB_A,
    TUNE_CLUB_B,
    TUNE_AFTER_HOURS,
    TUNE_ALLEY,
    TUNE_YACHT,
    TUNE_PALACE,
    TUNE_RESIDENCY,
    TUNE_SATURDAY,
    TUNE_OFFICE,
    TUNE_DAWN,
    TUNE_LOLA, // the headliners, in the order of their tricks
    TUNE_MEOWDINI,
    TUNE_MAXIMUS,
    TUNE_COUNT
} Tune;

// The names of their files in assets/audio.
extern const char *const tune_ids[TUNE_COUNT];

// Each has a visible twin on screen. The note says what sound_play's `detail` means.
typedef enum {
    CUE_MENU_MOVE,
    CUE_MENU_CONFIRM,
    CUE_MENU_BACK,
    CUE_COUNTDOWN, // one number of the 3-2-1
    CUE_GO,        // the door opens
    CUE_ADMIT,     // a right call; the combo, from 1, which climbs the tune's scale
    CUE_REFUSE,    // a right call, the rope slams; the meter points dodged, 5 to 20
    CUE_WRONG,     // either wrong call
    CUE_MEOW_GLAD, // any number: the same one is the same cat's voice
    CUE_MEOW_CROSS,
    CUE_MEOW_SAD,
    CUE_LIST_CHANGE,
    CUE_ZONE_UP,   // the Zone reached
    CUE_ZONE_DOWN, // the Zone reached
    CUE_RIVAL_PASSED,
    CUE_GAME_OVER,
    CUE_NEW_BEST,
    CUE_CHAIN_UP, // the whole multiplier reached
    CUE_CHAIN_BROKEN,
    CUE_CATNIP, // the sprigs: a note for each, up to 5
    CUE_GIFT,
    CUE_TIP_THROWN,
    CUE_TIP_CAUGHT, // catches in a row, from 1
    CUE_TIP_DROPPED,
    CUE_SWIPE,     // at nothing
    CUE_TICKET,    // an entourage begins
    CUE_ENTOURAGE, // which of its cats was paid for, from 1; a flourish from 4
    CUE_ENTOURAGE_LOST,
    CUE_HAPPY_HOUR,
    CUE_CLOCK, // the seconds left, 10 to 1
    CUE_NIGHT_CLEARED,
    CUE_STAR,         // which star, 1 to 3
    CUE_HEADLINER,    // a drum roll, and after 0.7 s a fanfare
    CUE_QUICK_CHANGE, // a puff of magic
    CUE_MOUSE,        // the hidden toy appears
    CUE_MOUSE_FOUND,
    CUE_FLIP, // a clipboard turns over
    CUE_AWARD,
    CUE_CARD_ADDS,       // to a guest's price; its turn, 1 to 8, which climbs the tune's scale
    CUE_CARD_MULTIPLIES, // likewise, and the two count their turns together
    CUE_TILL,            // a guest pays; how big the sum is, from 1 to 4 for a jackpot
    CUE_PASS,            // a VIP is turned away by choice
    CUE_BRIBE,
    CUE_FAVOUR, // is called in
    CUE_GROWS,  // a member of staff does
    CUE_RENT_MET,
    CUE_DOOR_SHUT,
    CUE_RENT_MISSED,
    CUE_FISH, // which line of pay is counted, from 1, which climbs the tune's scale
    CUE_BUY,
    CUE_SELL,
    CUE_BELL,          // for new offers
    CUE_DENIED,        // too few fish
    CUE_RESIDENCY_WON, // a fanfare, and after 1.8 s its last chord
    CUE_WHISTLE_EARNED,
    CUE_WHISTLE, // how many are blown, 1 to 3
    CUE_WHISTLE_SPENT,
    CUE_GROWL,   // trouble is on its way,
    CUE_BARK,    // has landed,
    CUE_WHIMPER, // or has been seen off
    CUE_VOTE,    // 1 for a yes, and 0 for a no
    CUE_COUNT
} Cue;

// Fails only when a file is missing or damaged.
Sound *sound_open(const char *asset_folder, Error *error);
void sound_close(Sound *sound);

// Why nothing can be heard, or NULL when there is a device.
const char *sound_silence_reason(const Sound *sound);

// Fades out what was playing and starts the tune from its top, unless it is already playing.
// It reads its song again, and one damaged since sound_open is logged and played as silence.
void sound_play_tune(Sound *sound, Tune tune);

// Stems come and go on the next bar line. The danger zone's muffling and heartbeat start at once.
void sound_set_zone(Sound *sound, Zone zone);

// Turns the music down and muffles it, as if behind a shut door.
void sound_set_paused(Sound *sound, bool paused);

// Fades everything out, or in again. The music and the beat go on unheard.
void sound_set_muted(Sound *sound, bool muted);

// For a minimised window; call it as often as you like. Asleep, the device is closed, so nothing
// is heard or computed: the music and the beat stand still, and cues are dropped. Waking fades in
// from the same place. Only a change takes time, as it waits for the device to close or open.
void sound_set_asleep(Sound *sound, bool asleep);

// Both in percent. Half is about half as loud, and 0 is silence.
void sound_set_volumes(Sound *sound, int music, int effects);

// `pan` runs from -1, on the left, to 1.
void sound_play_at(Sound *sound, Cue cue, int detail, float pan);

static inline void sound_play(Sound *sound, Cue cue, int detail) {
    sound_play_at(sound, cue, detail, 0);
}

// Called once a frame. Returns the beats of the music so far: whole numbers fall on the beat as it
// is heard. It moves smoothly and never backwards, with or without a tune or a device.
// It also frees the song of a tune that has faded out.
double sound_advance(Sound *sound, double seconds);
