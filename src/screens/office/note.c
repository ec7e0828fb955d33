#include "note.h"

#include "base/language.h"
#include "view/cards.h"
#include "view/figures.h"

static void explain(Note *note, Phrase title, Phrase sentences) {
    note->title = title;
    snprintf(note->sentences.text, sizeof note->sentences.text, "%s", sentences.text);
}

static void describe_card(Note *note, const Card *card, const Catalogue *catalogue) {
    note->title = phrase("%s", asset_text(card->name));
    note->kind = card_kind_name(card);
    note->colour = card_is_for_sale(card) ? rarity_colour(card->rarity) : CORAL;
    note->sentences = card_prose(card, catalogue);
    note->quip = phrase("%s", asset_text(card->quip));
}

// "+240", "+3 fish" or both, and empty for no change.
static Phrase gain_text(const Hindsight *hindsight) {
    const Phrase takings = phrase(hindsight->takings < 0 ? "−%s" : "+%s",
                                  points_brief(llabs(hindsight->takings)).text);
    if (hindsight->fish == 0) {
        return phrase("%s", hindsight->takings == 0 ? "" : takings.text);
    }
    return hindsight->takings == 0 ? phrase("%+d fish", hindsight->fish)
                                   : phrase("%s and %+d fish", takings.text, hindsight->fish);
}

static Colour gain_colour(const Hindsight *hindsight) {
    const int64_t gain = hindsight->takings != 0 ? hindsight->takings : hindsight->fish;
    return !hindsight->known || gain == 0 ? LILAC : gain > 0 ? LIME : CORAL;
}

static Phrase offer_finding(const Visit *visit, const Card *card) {
    const Hindsight *hindsight = &visit->hindsight;
    const Phrase gain = gain_text(hindsight);
    if (!hindsight->known) {
        return phrase("It changes the list, so last night is no guide.");
    }
    if (gain.text[0] == '\0' && hindsight->in_place_of < 0) {
        return hindsight->passed_over == 0 ? phrase("Would have made no difference last night.")
                                           : phrase(plural("Nothing from last night's guests, but "
                                                           "it suits %d VIP you turned away.",
                                                           "Nothing from last night's guests, but "
                                                           "it suits %d VIPs you turned away.",
                                                           hindsight->passed_over),
                                                    hindsight->passed_over);
    }
    if (hindsight->in_place_of >= 0) {
        return phrase(
            "Last night, in place of %s: %s.",
            asset_text(visit_residency(visit)->holdings.hand.at[hindsight->in_place_of].card.name),
            gain.text[0] ? gain.text : phrase("no difference").text);
    }
    if (card->kind == CARD_FAVOUR) {
        return phrase("At its best moment last night: %s.", gain.text);
    }
    return hindsight->guests == 0
               ? phrase("Would have earned %s last night.", gain.text)
               : phrase(plural("Would have earned %s last night, on %d guest.",
                               "Would have earned %s last night, on %d guests.", hindsight->guests),
                        gain.text, hindsight->guests);
}

static Phrase staff_finding(const Visit *visit, const Held *held) {
    const Phrase gain = gain_text(&visit->hindsight);
    const Phrase earned = !visit->hindsight.known ? phrase("%s", "")
                          : gain.text[0]          ? phrase("Worth %s last night.", gain.text)
                                                  : phrase("Made no difference last night.");
    return held->growth > 0
               ? phrase("Has grown to %s. %s",
                        tag_part_text(tag_part(&held->card, held->growth)).text, earned.text)
               : earned;
}

static void ask_price(Note *note, int short_by, Phrase action) {
    note->refused = short_by > 0;
    note->action = note->refused ? phrase("You are %d fish short", short_by) : action;
}

static void describe_offer(Note *note, const Visit *visit, const Spot *spot) {
    const Holdings *holdings = &visit_residency(visit)->holdings;
    const Card *card = spot->card;
    if (!card) {
        explain(note, spot_card_kind(spot) == CARD_STAFF ? phrase("Hired") : phrase("Sold"),
                spot_card_kind(spot) == CARD_STAFF
                    ? phrase("Ring the bell to see three more, or wait for tomorrow's.")
                    : phrase("There will be something else here after the next night."));
        return;
    }
    note->finding = visit->has_hindsight ? offer_finding(visit, card) : note->finding;
    if (holdings_have_room(holdings, card->kind)) {
        ask_price(note, card->price - holdings->fish,
                  card->kind == CARD_STAFF ? phrase("Hire for %d fish", card->price)
                                           : phrase("Buy for %d fish", card->price));
    } else {
        ask_price(note, visit_least_shortfall(visit, card),
                  card->kind == CARD_STAFF ? phrase("Hire in place of someone")
                                           : phrase("Buy in place of another"));
    }
}

static void describe_held(Note *note, const Visit *visit, const Spot *spot) {
    const Holdings *holdings = &visit_residency(visit)->holdings;
    const bool is_staff = spot_card_kind(spot) == CARD_STAFF;
    if (!spot->card) {
        explain(note, is_staff ? phrase("An empty cushion") : phrase("An empty shelf"),
                is_staff ? phrase("Five staff fit on the sofa. They work every night, and change "
                                  "what is on the cats' price tags.")
                         : phrase("Two favours fit on the trolley. Each is called in once, in the "
                                  "middle of a night, with the button under it."));
        return;
    }
    if (visit->has_hindsight) {
        note->finding = staff_finding(visit, &holdings->hand.at[spot->index]);
    }
    const int resale = card_resale(spot->card);
    if (visit->making_room_for == NO_SPOT) {
        note->action = is_staff ? phrase("Let go, for %d fish back", resale)
                                : phrase("Sell for %d fish", resale);
        return;
    }
    const Card *wanted = visit->spots.at[visit->making_room_for].card;
    const int cost = wanted->price - resale;
    ask_price(note, cost - holdings->fish,
              cost >= 0 ? phrase("Swap, and pay %d fish", cost)
                        : phrase("Swap, and get %d fish back", -cost));
}

static void describe_bell(Note *note, const Visit *visit) {
    const int price = office_bell_price(visit_residency(visit), &visit->playthrough->setup);
    explain(note, phrase("The bell"),
            phrase("Sends these applicants home, and calls in three others. Each ring tonight "
                   "costs a fish more."));
    note->quip = phrase("They will come when they feel like it, which happens to be now.");
    ask_price(note, price - visit_residency(visit)->holdings.fish,
              phrase("Ring for %d fish", price));
}

static void describe_poster(Note *note, const Visit *visit, const Spot *spot) {
    const RunSetup night = visit_next_night(visit, spot->index);
    const RoomRules *room = &night.rules.room;
    if (!spot->card) {
        explain(note, phrase("A Plain Night"), phrase("No twist, and the usual pay."));
        note->kind = phrase("Booking");
        note->quip = phrase("Cats arrive. You look at them. It is a living.");
    }
    note->colour = GOLD;
    note->finding_colour = WHITE;
    note->finding = phrase("Rent %s, from %d seats and a queue of %d.",
                           points_brief(night.terms.rent).text, room->seats, room->queue);
    note->action = phrase("Book it, and open the door");
}

static Phrase kept_finding(const Card *card) {
    return card->kind == CARD_HARDSHIP ? phrase("This level's terms, every night.")
                                       : phrase("Yours for the rest of the run.");
}

Note note_about_focus(const Visit *visit, const Catalogue *catalogue) {
    const Spot *spot = visit_focus(visit);
    const int next = visit_residency(visit)->night + 1;
    Note note = {.colour = LILAC,
                 .finding_colour = visit->has_hindsight ? gain_colour(&visit->hindsight) : LILAC};
    if (spot->card) {
        describe_card(&note, spot->card, catalogue);
    }
    if (spot->kind == SPOT_OFFER) {
        describe_offer(&note, visit, spot);
    } else if (spot->kind == SPOT_HELD) {
        describe_held(&note, visit, spot);
    } else if (spot->kind == SPOT_BELL) {
        describe_bell(&note, visit);
    } else if (spot->kind == SPOT_POSTER) {
        describe_poster(&note, visit, spot);
    } else if (spot->kind == SPOT_SATURDAY) {
        note.finding =
            phrase("On night %d only, whichever poster you book.", night_week(next) * WEEK_NIGHTS);
    } else if (spot->card) {
        note.finding = kept_finding(spot->card);
    }
    return note;
}
