#include "letters.h"

#include "base/common.h"

#include <string.h>

// A letter that is no accented form, such as ß or þ, goes with the one that starts its plain
// spelling.
static const char *const forms[] = {
    "AaÀàÁáÂâÃãÄäÅåĀāĂăĄąǍǎǞǟǠǡǺǻȀȁȂȃȦȧȺⱥḀḁẚẠạẢảẤấẦầẨẩẪẫẬậẮắẰằẲẳẴẵẶặÆæǢǣǼǽ",
    "BbƀƁɓƂƃɃḂḃḄḅḆḇ",
    "CcÇçĆćĈĉĊċČčƇƈȻȼḈḉ",
    "DdĎďĐđƊɗƋƌȡḊḋḌḍḎḏḐḑḒḓÐðƉɖ",
    "EeÈèÉéÊêËëĒēĔĕĖėĘęĚěȄȅȆȇȨȩɆɇḔḕḖḗḘḙḚḛḜḝẸẹẺẻẼẽẾếỀềỂểỄễỆệƏəƎǝƐɛ",
    "FfƑƒḞḟ",
    "GgĜĝĞğĠġĢģƓɠǤǥǦǧǴǵḠḡƔɣ",
    "HhĤĥĦħȞȟḢḣḤḥḦḧḨḩḪḫẖ",
    "IiÌìÍíÎîÏïĨĩĪīĬĭĮįİƗɨǏǐȈȉȊȋḬḭḮḯỈỉỊịıĲĳƖɩ",
    "JjĴĵǰɈɉ",
    "KkĶķƘƙǨǩḰḱḲḳḴḵĸ",
    "LlĹĺĻļĽľĿŀŁłƚȴȽḶḷḸḹḺḻḼḽ",
    "MmḾḿṀṁṂṃ",
    "NnÑñŃńŅņŇňƝɲƞǸǹȠȵṄṅṆṇṈṉṊṋŊŋ",
    "OoÒòÓóÔôÕõÖöØøŌōŎŏŐőƟɵƠơǑǒǪǫǬǭǾǿȌȍȎȏȪȫȬȭȮȯȰȱṌṍṎṏṐṑṒṓỌọỎỏỐốỒồỔổỖỗỘộỚớỜờỞởỠỡỢợŒœƆɔ",
    "PpƤƥṔṕṖṗ",
    "Qqɋ",
    "RrŔŕŖŗŘřȐȑȒȓɌɍṘṙṚṛṜṝṞṟ",
    "SsŚśŜŝŞşŠšȘșȿṠṡṢṣṤṥṦṧṨṩßẞ",
    "TtŢţŤťŦŧƫƬƭƮʈȚțȶȾⱦṪṫṬṭṮṯṰṱẗÞþ",
    "UuÙùÚúÛûÜüŨũŪūŬŭŮůŰűŲųƯưǓǔǕǖǗǘǙǚǛǜȔȕȖȗṲṳṴṵṶṷṸṹṺṻỤụỦủỨứỪừỬửỮữỰựƱʊ",
    "VvƲʋṼṽṾṿ",
    "WwŴŵẀẁẂẃẄẅẆẇẈẉẘ",
    "XxẊẋẌẍ",
    "YyÝýÿŶŷŸƳƴȲȳɎɏẎẏẙỲỳỴỵỶỷỸỹ",
    "ZzŹźŻżŽžƵƶȤȥɀẐẑẒẓẔẕƷʒǮǯ",
};

char letter_plain(const char *text) {
    if (text[0] >= '0' && text[0] <= '9' && text[1] == '\0') {
        return text[0];
    }
    for (int i = 0; i < COUNT_OF(forms) && text[0] != '\0'; i++) {
        if (strstr(forms[i], text)) {
            return forms[i][0];
        }
    }
    return '\0';
}

// UTF-8 sorts as its code points do.
bool letter_is_accent(const char *text) {
    return strcmp(text, "\u0300") >= 0 && strcmp(text, "\u0370") < 0;
}
