#include "arpad-standings-item.h"

#include "arpad-standings-table.h"
#include "arpad-words.h"

struct _ArpadStandingsItem {
    ArpadItem parent_instance;
};

G_DEFINE_FINAL_TYPE(ArpadStandingsItem, arpad_standings_item, ARPAD_TYPE_ITEM)

static void
describe(ArpadItem *item, ArpadDocument *document, ArpadSpot spot)
{
    const ArpadPlayer *player =
        arpad_event_get_player(arpad_document_get_event(document), spot.player);
    ArpadStandingsLine line;

    if (player == NULL ||
        !arpad_standings_table_get_line(arpad_item_get_context(item), spot.player, &line))
        return;
    for (int column = 0; column < ARPAD_N_STANDINGS_COLUMNS; column++) {
        if (column == ARPAD_STANDINGS_NAME)
            arpad_item_take_text(item, column, arpad_words_player(player));
        else
            arpad_item_set_text(item, column, arpad_standings_column_get_text(column, &line).str);
    }
}

static void
arpad_standings_item_class_init(ArpadStandingsItemClass *klass)
{
    ArpadItemField fields[ARPAD_N_STANDINGS_COLUMNS];

    for (int column = 0; column < ARPAD_N_STANDINGS_COLUMNS; column++)
        fields[column] = (ArpadItemField){ arpad_standings_column_get_id(column), G_TYPE_STRING };
    ARPAD_ITEM_CLASS(klass)->describe = describe;
    arpad_item_class_install(ARPAD_ITEM_CLASS(klass), fields, G_N_ELEMENTS(fields));
}

static void
arpad_standings_item_init(ArpadStandingsItem *self)
{
}
