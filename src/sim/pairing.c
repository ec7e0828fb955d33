#include "pairing.h"

#include "content/ini_values.h"
#include "playthrough/match.h"

#include <string.h>

static const char *const policy_ids[WHISTLE_POLICY_COUNT] = {[WHISTLES_WISELY] = "wise",
                                                             [WHISTLES_NEVER] = "never",
                                                             [WHISTLES_AT_ONCE] = "blow",
                                                             [WHISTLES_AT_HOME] = "spend"};

static bool read_handicap(const char *option, const char *text, int *steps, Error *error) {
    uint64_t number = 0;
    if (text && word_is(word_of(text), "suggested")) {
        *steps = HANDICAP_SUGGESTED;
        return true;
    }
    if (text && (!word_to_unsigned(word_of(text), &number) || number > HANDICAP_MAX)) {
        return error_set(error, "%s takes 0 to %d or suggested, not '%s'", option, HANDICAP_MAX,
                         text);
    }
    *steps = (int)number;
    return true;
}

static bool read_side(PairingOptions options, int player, const Mode *mode, Pairing *pairing,
                      Error *error) {
    const char *whistles_option = player == 0 ? "--whistles" : "--rival-whistles";
    const char *handicap_option = player == 0 ? "--handicap" : "--rival-handicap";
    const char *whistles = options.whistles[player];
    if ((whistles || options.handicaps[player]) && !mode->has_two_doors) {
        return error_set(error, "%s goes with --mode %s",
                         whistles ? whistles_option : handicap_option, versus_mode.id);
    }
    const int policy =
        whistles ? choice_read(whistles_option, whistles, policy_ids, WHISTLE_POLICY_COUNT, error)
                 : WHISTLES_WISELY;
    pairing->whistles[player] = (WhistlePolicy)policy;
    return policy >= 0 && read_handicap(handicap_option, options.handicaps[player],
                                        &pairing->handicaps[player], error);
}

bool pairing_read(PairingOptions options, const Mode *mode, const GameData *data, Pairing *pairing,
                  Error *error) {
    pairing->rival = options.rival ? game_data_find_bot(data, options.rival, error) : NULL;
    return (pairing->rival || !options.rival) && read_side(options, 0, mode, pairing, error) &&
           read_side(options, 1, mode, pairing, error);
}

BotStyle pairing_bot(const Pairing *pairing, const BotStyle *first, int player) {
    BotStyle style = player == 1 && pairing->rival ? *pairing->rival : *first;
    style.whistles = pairing->whistles[player];
    return style;
}

int pairing_handicap(const Pairing *pairing, const BotStyle *first, int player) {
    return pairing->handicaps[player] != HANDICAP_SUGGESTED
               ? pairing->handicaps[player]
               : handicap_suggested(pairing_bot(pairing, first, player).standard,
                                    pairing_bot(pairing, first, 1 - player).standard, 0);
}

static void name_side(const Pairing *pairing, const BotStyle *first, int player,
                      PairingName *name) {
    const BotStyle style = pairing_bot(pairing, first, player);
    const int steps = pairing_handicap(pairing, first, player);
    const bool wise = style.whistles == WHISTLES_WISELY;
    const size_t length = strlen(name->text);
    snprintf(name->text + length, sizeof name->text - length, "%s%s%.0d%s%s", style.name,
             steps > 0 ? " +" : "", steps, wise ? "" : ", ",
             wise ? "" : policy_ids[style.whistles]);
}

PairingName pairing_name(const Pairing *pairing, const BotStyle *first, const Mode *mode) {
    PairingName name = {""};
    name_side(pairing, first, 0, &name);
    const size_t length = strlen(name.text);
    snprintf(name.text + length, sizeof name.text - length, mode->has_two_doors ? " v " : " and ");
    name_side(pairing, first, 1, &name);
    return name;
}

void pairing_json(const Pairing *pairing, const BotStyle *first, const Mode *mode, JsonLine *line) {
    json_string(line, "rival", pairing_bot(pairing, first, 1).name);
    if (mode->has_two_doors) {
        json_string(line, "whistles", policy_ids[pairing->whistles[0]]);
        json_string(line, "rival_whistles", policy_ids[pairing->whistles[1]]);
        json_integer(line, "handicap", pairing_handicap(pairing, first, 0));
        json_integer(line, "rival_handicap", pairing_handicap(pairing, first, 1));
    }
}
