#include "base/language.h"
#include "base/words.h"
#include "rules_prose.h"

void prose_room(const Rules *rules, RulesSummary *prose) {
    const RoomRules *room = &rules->room;
    if (!rules_have_seats(rules)) {
        return;
    }
    prose_say(prose, plural("The club has %d seat.", "The club has %d seats.", room->seats),
              room->seats);
    prose_say(prose,
              plural("Each night, %d cat queues.", "Each night, %d cats queue.", room->queue),
              room->queue);
    if (room->bribe_every > 0) {
        prose_say(prose, "One cat in %d waves a bribe of %d fish.", room->bribe_every, room->bribe);
    } else {
        prose_say(prose, "Only a card can bring bribes, and each is then %d fish.", room->bribe);
    }
    prose_say(prose, "Kittens, cats and chonks come in the ratio %d to 1 to %d.",
              1 + room->more_kittens, 1 + room->more_chonks);
    prose_say(prose, "%d%% of bare-headed cats put on a hat.", room->hat_percent);
    prose_say(prose, "Each bare head, face, neck or paw has a %d%% chance of getting something.",
              room->finery_percent);
    prose_say(prose,
              plural("%d NOT ALLOWED row is struck off each list.",
                     "%d NOT ALLOWED rows are struck off each list.", room->rows_off),
              room->rows_off);
    prose_say(prose, room->crashers_pay ? MARKED("Gate-crashers pay their tags.")
                                        : MARKED("Gate-crashers pay nothing."));
}

void prose_rent(const Rules *rules, RulesSummary *prose) {
    const RentRules *rent = &rules->rent;
    if (!rules_have_seats(rules)) {
        return;
    }
    prose_say(prose, "The rent starts at %s, and is multiplied by %s each night.",
              points_shown(rent->first).text, decimal_shown(rent->growth_milli).text);
    prose_say(prose, "Paying the rent of night %d wins.", rent->nights);
    prose_say(prose,
              plural("The landlord forgives %d missed rent.",
                     "The landlord forgives %d missed rents.", rent->forgiven),
              rent->forgiven);
}

void prose_office(const Rules *rules, RulesSummary *prose) {
    const OfficeRules *office = &rules->office;
    if (!rules_have_seats(rules)) {
        return;
    }
    prose_say(prose, "You start with %d fish, besides the manager's.", office->fish);
    prose_say(prose, "Each night pays %d fish.", office->pay);
    prose_say(prose, "Each %s%% by which you beat the rent pays a fish more, up to %d.",
              decimal_shown((int64_t)office->bonus_every_milli * 100).text, office->bonus_most);
    prose_say(prose, "Shutting the door pays %d fish for each empty seat.", office->empty_seat);
    prose_say(prose, "The bell costs %d fish at first.", office->bell);
    prose_say(prose, "Uncommon cards come %d%% as often as common ones, and rare ones %d%%.",
              office->uncommon_percent, office->rare_percent);
}
