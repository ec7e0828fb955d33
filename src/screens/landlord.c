#include "landlord.h"

enum { LINES = 6 };

RentVerdict landlord_verdict(const Playthrough *playthrough) {
    const Residency *residency = &playthrough->residency;
    const NightStory *night = &residency->story[residency->night - 1];
    const RentRules *rent = &playthrough->doors[0].setup.rules.rent;
    if (night->takings < night->rent) {
        const bool forgiven =
            residency->rents_missed <= rent->forgiven && residency->night < rent->nights;
        return forgiven ? VERDICT_FORGIVEN : VERDICT_EVICTED;
    }
    if (residency->night == rent->nights) {
        return VERDICT_WON;
    }
    if (night->takings / 3 >= night->rent) {
        return VERDICT_AMAZED;
    }
    return night->takings - night->rent < night->rent / 10 ? VERDICT_SCRAPED : VERDICT_PAID;
}

Picture landlord_picture(RentVerdict verdict) {
    static const Picture pictures[VERDICT_COUNT] = {
        PICTURE_LANDLORD_PAID,  PICTURE_LANDLORD_PAID,   PICTURE_LANDLORD_AMAZED,
        PICTURE_LANDLORD_CROSS, PICTURE_LANDLORD_AMAZED, PICTURE_LANDLORD_EVICTS};
    return pictures[verdict];
}

Phrase landlord_line(const Playthrough *playthrough) {
    static const char *const lines[VERDICT_COUNT][LINES] = {
        [VERDICT_PAID] = {MARKED("All there. I shall count it again in the bath."),
                          MARKED("Lovely. By the way, it has gone up."),
                          MARKED("The leak in the roof? That is a water feature. It is extra."),
                          MARKED("I do not do this for the money. But I will take it."),
                          MARKED("Your deposit is quite safe. I am wearing it."),
                          MARKED("Same time tomorrow. Not the same amount.")},
        [VERDICT_SCRAPED] = {MARKED("Some of this came from down the back of the sofa."),
                             MARKED("By a whisker. I have measured the whisker."),
                             MARKED("That one is a button. No? Well. Just."),
                             MARKED("I had the padlock warmed up, you know."),
                             MARKED("So close. I had picked out new curtains."),
                             MARKED("I see you like to land on your feet.")},
        [VERDICT_AMAZED] = {MARKED("How much? I have been undercharging."),
                            MARKED("I need to sit down. In a box, if you have one."),
                            MARKED("I always believed in you. Ask nobody."),
                            MARKED("Have you thought of renting somewhere dearer? Here, say?"),
                            MARKED("That noise? It is not a purr. It is the boiler."),
                            MARKED("Did you leave them their collars, at least?")},
        [VERDICT_FORGIVEN] = {MARKED("I shall let it go. You have nine lives. I have one temper."),
                              MARKED("I will pretend that I did not see this. I am a poor actor."),
                              MARKED("Look at my tail. Does that look like a happy tail?"),
                              MARKED("You may stay. But I am knocking this off your desk."),
                              MARKED("No, keep your excuses. They are no good at the bank."),
                              MARKED("I am not angry. I am making a note.")},
        [VERDICT_WON] = {MARKED("The keys are yours. I have been sitting on them. They are warm."),
                         MARKED("You have done it. I shall have to be unpleasant to someone else."),
                         MARKED("Take the keys. No, it is a hairball, I am not crying."),
                         MARKED("Nobody has ever reached the end of the lease. I never wrote one."),
                         MARKED("Congratulations. Might I be on the list, one evening?"),
                         MARKED("It is yours. The mice are included.")},
        [VERDICT_EVICTED] = {MARKED("Out. And this time, do not sit in the doorway deciding."),
                             MARKED("It will make a charming dog wash."),
                             MARKED("Leave the sofa. What remains of it."),
                             MARKED("You are not on the list."),
                             MARKED("Here is a box for your things. Get out of the box."),
                             MARKED("It is nothing personal. I enjoy it with everyone.")},
    };
    const uint64_t turn = playthrough->setup.rounds[0].seed + (uint64_t)playthrough->round;
    return phrase("%s", translated(lines[landlord_verdict(playthrough)][turn % LINES]));
}
