#include "arpad-readers.h"
#include "arpad-refusal.h"
#include "arpad-result-line.h"

#include <glib/gi18n.h>

typedef struct {
    ArpadBuilder *builder;
    guint16 round; /* these two hold for the games that follow */
    ArpadDate date;
    bool names_someone;
} List;

static ArpadPlayerId
find_name(gpointer roster, ArpadSlice name)
{
    return arpad_roster_find_name(roster, name);
}

static bool
add_line(List *list, ArpadResultLine *line, guint number, GError **error)
{
    for (ArpadLineName *name = line->names; name < line->names + 2 && name->text.len > 0; name++) {
        if (name->player == ARPAD_NO_PLAYER &&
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

bool
arpad_results_list_read(ArpadLines *lines, ArpadBuilder *builder, GError **error)
{
    ArpadRoster *roster = arpad_builder_get_roster(builder);
    List list = { builder };

    for (;;) {
        ArpadSlice text;
        ArpadResultLine line;

        if (!arpad_lines_next(lines, &text, error))
            return false;
        if (text.str == NULL)
            break;
        if (!arpad_result_line_parse(text, find_name, roster, &line, error) ||
            !add_line(&list, &line, arpad_lines_get_number(lines), error))
            return false;
    }
    if (list.names_someone)
        return true;
    arpad_lines_blame(lines, 0);
    return arpad_refuse(error, _("The file is empty: it holds no players and no games."));
}
