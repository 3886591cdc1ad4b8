/* A row that is a player, in a list of players or in a crosstable. */
#include "arpad-cell-text.h"
#include "arpad-name-cell.h"
#include "arpad-name.h"
#include "arpad-player-text.h"
#include "arpad-refusal.h"
#include "arpad-shape.h"

#include <glib/gi18n.h>

typedef struct {
    ArpadPlayerId player;
    ArpadDateReadings birth;
} OpenBirth;

/* Leaves `text` NULL for a blank. */
static bool
read_text(ArpadSlice cell, char **text, GError **error)
{
    if (arpad_slice_only(cell, "-"))
        return true;
    if (!arpad_check_text(cell, error))
        return false;
    *text = arpad_slice_tidy(cell);
    return arpad_check_name(*text, error);
}

static bool
read_name(const ArpadShapeContext *context, const ArpadRow *row, ArpadPlayer *player,
          GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    ArpadSlice whole = arpad_shape_cell(context, row, ARPAD_MEANING_NAME);

    if (!arpad_layout_has(context->layout, ARPAD_MEANING_RATING))
        player->rating = arpad_name_cell_take_rating(&whole);

    const ArpadSlice last =
        whole.len > 0 ? whole : arpad_shape_cell(context, row, ARPAD_MEANING_LAST_NAME);
    const ArpadSlice first = arpad_shape_cell(context, row, ARPAD_MEANING_FIRST_NAME);

    g_string_append_len(text, last.str, (gssize)last.len);
    if (whole.len == 0 && first.len > 0) {
        g_string_append(text, last.len > 0 ? ", " : "");
        g_string_append_len(text, first.str, (gssize)first.len);
    }
    if (text->len == 0)
        return arpad_refuse(error, _("The row has results, but no name."));
    if (!arpad_check_new_name((ArpadSlice){ text->str, text->len }, error))
        return false;
    player->name = arpad_name_tidy(text->str);
    return true;
}

/* Pairing programs write 0 for none. */
static bool
read_k(ArpadSlice cell, double *k, GError **error)
{
    if (arpad_cell_is_blank(cell))
        return true;
    if (!arpad_cell_to_number(cell, false, k)) {
        g_autofree char *shown = arpad_cell_show(cell);

        return arpad_refuse(error, _("K must be a number, which “%s” is not."), shown);
    }
    if (*k == 0)
        *k = ARPAD_NONE;
    return arpad_check_k(*k, error);
}

/* Neither of these bears on a result, so one that can't be read is only a note. */
static void
read_id_and_birth(ArpadShapeContext *context, const ArpadRow *row, ArpadPlayer *player,
                  ArpadDateReadings *birth)
{
    const ArpadSlice id = arpad_shape_cell(context, row, ARPAD_MEANING_FIDE_ID);
    const ArpadSlice born = arpad_shape_cell(context, row, ARPAD_MEANING_BIRTH);

    if (!arpad_cell_is_blank(id) &&
        (!arpad_cell_to_whole(id, &player->fide_id) || player->fide_id > ARPAD_MAX_FIDE_ID)) {
        g_autofree char *shown = arpad_cell_show(id);

        player->fide_id = 0;
        arpad_notes_add(context->notes, row->number,
                        _("The FIDE id “%.*s” is not a number, and is left out."),
                        ARPAD_SLICE_ARGS(arpad_slice_of(shown)));
    }
    if (born.len > 0 && !arpad_table_dates_read_birth(&context->dates, born, birth)) {
        g_autofree char *shown = arpad_cell_show(born);

        *birth = (ArpadDateReadings){ 0 };
        arpad_notes_add(context->notes, row->number,
                        _("The birth date “%s” can’t be read, and is left out."), shown);
    }
}

static ArpadPlayer *
read_player(ArpadShapeContext *context, const ArpadRow *row, ArpadDateReadings *birth,
            GError **error)
{
    g_autoptr(ArpadPlayer) player = arpad_player_new(0, NULL, ARPAD_NONE);

    if (!read_name(context, row, player, error) ||
        (!arpad_has(player->rating) &&
         !arpad_cell_read_rating(arpad_shape_cell(context, row, ARPAD_MEANING_RATING),
                                 &player->rating, error)) ||
        !read_k(arpad_shape_cell(context, row, ARPAD_MEANING_K), &player->k, error) ||
        !read_text(arpad_shape_cell(context, row, ARPAD_MEANING_TITLE), &player->title, error) ||
        !read_text(arpad_shape_cell(context, row, ARPAD_MEANING_FEDERATION), &player->federation,
                   error) ||
        !read_text(arpad_shape_cell(context, row, ARPAD_MEANING_CLUB), &player->club, error))
        return NULL;
    arpad_title_tidy(&player->title);
    arpad_code_tidy(player->federation);
    player->sex = arpad_sex_read(arpad_shape_cell(context, row, ARPAD_MEANING_SEX));
    read_id_and_birth(context, row, player, birth);
    return g_steal_pointer(&player);
}

/* The player of an earlier row, if this one only repeats them. */
static ArpadPlayerId
find_earlier(const ArpadShapeContext *context, const ArpadPlayer *player)
{
    ArpadRoster *roster = arpad_builder_get_roster(context->reading->builder);

    if (context->layout->content != ARPAD_CONTENT_PLAYERS)
        return ARPAD_NO_PLAYER;
    if (player->fide_id != 0)
        return arpad_roster_find_fide_id(roster, player->fide_id);

    const ArpadPlayerId found = arpad_roster_find_name(roster, arpad_slice_of(player->name));

    return found != ARPAD_SEVERAL_PLAYERS ? found : ARPAD_NO_PLAYER;
}

bool
arpad_shape_refuse_section(const ArpadShapeContext *context, guint line, GError **error)
{
    arpad_lines_blame(context->reading->lines, line);
    return arpad_refuse(error, _("Another section starts here, with its players numbered from 1 "
                                 "again. Save each section as a file or a sheet of its own."));
}

bool
arpad_shape_has_name(const ArpadShapeContext *context, const ArpadRow *row)
{
    return !arpad_cell_is_footer(arpad_row_first_filled(row)) &&
           !arpad_cell_is_footer(arpad_shape_cell(context, row, ARPAD_MEANING_NAME)) &&
           arpad_shape_cell(context, row, ARPAD_MEANING_NAME).len +
                   arpad_shape_cell(context, row, ARPAD_MEANING_LAST_NAME).len +
                   arpad_shape_cell(context, row, ARPAD_MEANING_FIRST_NAME).len >
               0;
}

bool
arpad_shape_add_player(ArpadShapeContext *context, const ArpadRow *row, ArpadPlayerId *id,
                       GError **error)
{
    ArpadBuilder *builder = context->reading->builder;
    ArpadDateReadings birth = { 0 };
    g_autoptr(ArpadPlayer) read = read_player(context, row, &birth, error);

    if (read == NULL)
        return false;
    *id = find_earlier(context, read);

    const bool repeated = *id != ARPAD_NO_PLAYER;

    if (!repeated && !arpad_builder_add_player(builder, arpad_slice_of(read->name), id, error))
        return false;

    ArpadPlayer *player = g_ptr_array_index(arpad_builder_get_event(builder)->players, *id);

    if (repeated)
        arpad_notes_add(context->notes, row->number,
                        _("This row repeats “%s”, who counts as one player."), player->name);
    arpad_builder_offer_rating(builder, *id, read->rating, read->k, row->number);
    read->birth = birth.day_first;
    if (player->birth == 0 && birth.day_first != birth.month_first) {
        if (context->open_births == NULL)
            context->open_births = g_array_new(FALSE, FALSE, sizeof(OpenBirth));
        g_array_append_vals(context->open_births, &(OpenBirth){ *id, birth }, 1);
    }
    arpad_player_fill_in(player, read);
    return true;
}

void
arpad_shape_settle_births(ArpadShapeContext *context)
{
    const ArpadReading *reading = context->reading;

    if (context->open_births == NULL)
        return;

    const ArpadDateOrder order =
        arpad_table_dates_settle(&context->dates, reading->choices, reading->survey);

    for (guint i = 0; i < context->open_births->len; i++) {
        const OpenBirth *open = &g_array_index(context->open_births, OpenBirth, i);
        ArpadPlayer *player =
            g_ptr_array_index(arpad_builder_get_event(reading->builder)->players, open->player);

        if (order == ARPAD_DATES_AS_FOUND)
            player->birth = ARPAD_DATE(arpad_date_year(player->birth), 0, 0);
        else if (order == ARPAD_DATES_MONTH_FIRST)
            player->birth = open->birth.month_first;
    }
    if (order == ARPAD_DATES_AS_FOUND)
        arpad_notes_add(context->notes, 0,
                        _("Nothing shows whether the birth dates have the day or the month first, "
                          "so only their years are kept."));
}

static ArpadRowOutcome
read_row(gpointer state, ArpadShapeContext *context, const ArpadRow *row, GError **error)
{
    ArpadPlayerId player = ARPAD_NO_PLAYER;

    if (!arpad_shape_has_name(context, row))
        return ARPAD_ROW_NOT_DATA;
    return arpad_row_taken_if(arpad_shape_add_player(context, row, &player, error));
}

const ArpadShape arpad_shape_players = { .read = read_row };
