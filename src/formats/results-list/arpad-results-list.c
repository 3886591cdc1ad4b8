#include "arpad-readers.h"
#include "arpad-refusal.h"
#include "arpad-result-line.h"

#include <glib/gi18n.h>

typedef struct {
    ArpadBuilder *builder;
    ArpadRoster *known;
    guint16 round; /* these two hold for the games that follow */
    ArpadDate date;
    bool names_someone;
} List;

/* A player who is known from elsewhere, and is not in this file yet, is given past all of its ids.
 */
static ArpadPlayerId
look_up(gpointer data, ArpadSlice name)
{
    const List *list = data;
    const ArpadPlayerId own = arpad_roster_find_name(arpad_builder_get_roster(list->builder), name);

    if (own != ARPAD_NO_PLAYER || list->known == NULL)
        return own;

    const ArpadPlayerId known = arpad_roster_find_name(list->known, name);

    return known >= ARPAD_SEVERAL_PLAYERS ? known : ARPAD_MAX_PLAYERS + known;
}

static bool
add_line(List *list, ArpadResultLine *line, guint number, GError **error)
{
    for (ArpadLineName *name = line->names; name < line->names + 2 && name->text.len > 0; name++) {
        if (name->player >= ARPAD_MAX_PLAYERS &&
            !arpad_builder_add_player(list->builder, name->text, &name->player, error))
            return false;
        list->names_someone = true;
    }
    if (line->round != 0)
        list->round = line->round;
    if (line->date != 0)
        list->date = line->date;
    if (line->kind == ARPAD_LINE_PLAYER)
        arpad_builder_offer_rating(list->builder, line->names[0].player, line->rating, line->k,
                                   number);
    if (line->kind != ARPAD_LINE_GAME)
        return true;

    ArpadGame game = arpad_result_line_to_game(line);

    game.round = list->round;
    game.date = list->date;
    return arpad_builder_add_game(list->builder, &game, error);
}

static bool
read_line(gpointer data, ArpadSlice text, guint number, GError **error)
{
    List *list = data;
    ArpadResultLine line;

    return arpad_result_line_parse(text, look_up, list, &line, error) &&
           add_line(list, &line, number, error);
}

bool
arpad_results_list_read(ArpadReading *reading, GError **error)
{
    List list = { reading->builder, reading->known };

    reading->survey->content = ARPAD_CONTENT_RESULTS_LIST;
    if (!arpad_lines_read_all(reading->lines, read_line, &list, error))
        return false;
    if (list.names_someone)
        return true;
    arpad_lines_blame(reading->lines, 0);
    return arpad_refuse(error, _("The file is empty: it holds no players and no games."));
}
