// An export or a records.db from elsewhere, taken into a home that has no records.
#include "fuzz.h"
#include "save/export.h"

void fuzz_import(Document input) {
    Settings settings = settings_default();
    Upkeep upkeep = {0};
    Records records = {0};
    Error error;
    file_remove("home/records.db");
    file_remove("home/records-backup.db");
    write_input(input, input.name);
    export_import(input.name, "home", &settings, &upkeep, &error);
    require(records_read("home", LAST_PICKED, 0, &records, &error), error.text);
    require(!records_need_repair("home"), "an import left the records unsound");
    records_free(&records);
}
