#include "arpad-import-words.h"

#include "arpad-game-words.h"
#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

static void
add_sitting(GString *line, const ArpadGame *game)
{
    if (game->round != 0)
        arpad_words_add_part(line, _("Round %u"), game->round);
    if (game->date != 0)
        arpad_words_add_part(line, "%s", arpad_text_date(game->date).str);
}

static char *
name_sides(const ArpadEvent *event, const ArpadGame *game)
{
    g_autofree char *first = arpad_words_side(event, &game->sides[0]);
    g_autofree char *second = arpad_words_side(event, &game->sides[1]);

    if (game->kind == ARPAD_GAME_BYE)
        return g_steal_pointer(&first);
    return g_strdup_printf("%s – %s", first, second);
}

static char *
describe_player(const ArpadPlayer *player)
{
    g_autofree char *name = arpad_words_player(player);

    if (!arpad_has(player->rating))
        return g_steal_pointer(&name);
    return g_strdup_printf("%s (%s)", name, arpad_text_rating(player->rating).str);
}

static char *
describe_result(const ArpadGame *game)
{
    if (game->kind == ARPAD_GAME_PENDING)
        return g_strdup(_("No result yet"));

    g_autofree char *result = arpad_words_result(game);

    /* Translators: %s is a result, such as 1–0. */
    return game->kind == ARPAD_GAME_NOT_RATED ? g_strdup_printf(_("%s, not rated"), result)
                                              : g_steal_pointer(&result);
}

static void
add_gains(GString *line, const ArpadMerge *merge)
{
    if (merge->new_games > 0)
        arpad_words_add_part(line, ngettext("%u new game", "%u new games", merge->new_games),
                             merge->new_games);
    if (merge->filled_games > 0)
        arpad_words_add_part(
            line, ngettext("%u result filled in", "%u results filled in", merge->filled_games),
            merge->filled_games);
}

static guint
count_rounds(const ArpadEvent *event)
{
    bool seen[ARPAD_MAX_ROUND + 1] = { true };
    guint count = 0;

    for (guint i = 0; i < event->games->len; i++) {
        count += !seen[arpad_event_get_game(event, i)->round];
        seen[arpad_event_get_game(event, i)->round] = true;
    }
    return count;
}

static void
add_value_difference(GString *line, const ArpadDifference *difference)
{
    const ArpadText own = arpad_text_number(difference->own);
    const ArpadText offered = arpad_text_number(difference->offered);

    if (arpad_has(difference->own))
        /* Translators: two ratings, K-factors or results. */
        arpad_words_add_part(line, _("%s here, %s in the import"), own.str, offered.str);
    else
        arpad_words_add_part(line, _("None here, %s in the import"), offered.str);
}

static void
add_name_difference(GString *line, const ArpadPlayer *row)
{
    if (row->name != NULL)
        /* Translators: %s is a name. */
        arpad_words_add_part(line, _("“%s” in the import"), row->name);
    if (row->fide_id != 0)
        arpad_words_add_part(line, "%s %" G_GUINT64_FORMAT,
                             arpad_words_meaning(ARPAD_MEANING_FIDE_ID), row->fide_id);
}

static void
add_result_difference(GString *line, const ArpadDifference *difference)
{
    const ArpadGame corrected = arpad_match_align(&difference->corrected, &difference->game);
    g_autofree char *own = describe_result(&difference->game);
    g_autofree char *offered =
        describe_result(corrected.kind == ARPAD_GAME_BYE ? &difference->corrected : &corrected);

    add_sitting(line, &difference->game);
    arpad_words_add_part(line, _("%s here, %s in the import"), own, offered);
}

void
arpad_phrase_clear(ArpadPhrase *phrase)
{
    g_free(phrase->title);
    g_free(phrase->subtitle);
}

const char *
arpad_words_content(ArpadContent content)
{
    static const char *const words[] = {
        [ARPAD_CONTENT_UNKNOWN] = N_("Not recognized"),
        [ARPAD_CONTENT_EVENT_FILE] = N_("Arpad event"),
        [ARPAD_CONTENT_RESULTS_LIST] = N_("Results list"),
        [ARPAD_CONTENT_TRF] = N_("FIDE tournament report"),
        [ARPAD_CONTENT_PGN] = N_("Games in PGN"),
        [ARPAD_CONTENT_PLAYERS] = N_("Table of players"),
        [ARPAD_CONTENT_GAMES] = N_("Table of games"),
        [ARPAD_CONTENT_CROSSTABLE] = N_("Crosstable"),
        [ARPAD_CONTENT_OTHER_TABLE] = N_("Table"),
    };

    return _(words[content]);
}

const char *
arpad_words_meaning(ArpadMeaning meaning)
{
    static const char *const words[ARPAD_N_MEANINGS] = {
        [ARPAD_MEANING_NONE] = N_("Not Used"),
        [ARPAD_MEANING_NAME] = N_("Name"),
        [ARPAD_MEANING_LAST_NAME] = N_("Last Name"),
        [ARPAD_MEANING_FIRST_NAME] = N_("First Name"),
        [ARPAD_MEANING_RATING] = N_("Rating"),
        [ARPAD_MEANING_K] = N_("K-Factor"),
        [ARPAD_MEANING_FIDE_ID] = N_("FIDE ID"),
        [ARPAD_MEANING_TITLE] = N_("Title"),
        [ARPAD_MEANING_SEX] = N_("Sex"),
        [ARPAD_MEANING_FEDERATION] = N_("Federation"),
        [ARPAD_MEANING_CLUB] = N_("Club"),
        [ARPAD_MEANING_BIRTH] = N_("Birth Date"),
        [ARPAD_MEANING_NUMBER] = N_("Player’s Number"),
        [ARPAD_MEANING_ROUND_CELL] = N_("Game of a Round"),
        [ARPAD_MEANING_MATRIX_CELL] = N_("Round-Robin Score"),
        [ARPAD_MEANING_WHITE] = N_("White"),
        [ARPAD_MEANING_BLACK] = N_("Black"),
        [ARPAD_MEANING_PLAYER_1] = N_("First Player"),
        [ARPAD_MEANING_PLAYER_2] = N_("Second Player"),
        [ARPAD_MEANING_WINNER] = N_("Winner"),
        [ARPAD_MEANING_LOSER] = N_("Loser"),
        [ARPAD_MEANING_RESULT] = N_("Result"),
        [ARPAD_MEANING_SCORE_2] = N_("Second Side’s Score"),
        [ARPAD_MEANING_DRAW] = N_("Drawn or Not"),
        [ARPAD_MEANING_RATING_1] = N_("First Side’s Rating"),
        [ARPAD_MEANING_RATING_2] = N_("Second Side’s Rating"),
        [ARPAD_MEANING_ROUND] = N_("Round"),
        [ARPAD_MEANING_BOARD] = N_("Board"),
        [ARPAD_MEANING_DATE] = N_("Date"),
        [ARPAD_MEANING_TIME] = N_("Time of Day"),
        [ARPAD_MEANING_COLOUR] = N_("First Player’s Colour"),
        [ARPAD_MEANING_FORFEIT] = N_("Forfeit or Not"),
        [ARPAD_MEANING_RATED] = N_("Rated or Not"),
        [ARPAD_MEANING_REMARK] = N_("Remark on the Game"),
    };

    return _(words[meaning]);
}

char *
arpad_words_failure(const char *name, guint line, const GError *error)
{
    if (line == 0)
        return g_strdup_printf(_("“%s”: %s"), name, error->message);
    /* Translators: a file's name, a line's number, and what is wrong there. */
    return g_strdup_printf(_("“%s”, line %u: %s"), name, line, error->message);
}

char *
arpad_words_import_failure(ArpadImporter *importer)
{
    const ArpadImportPreview *preview = arpad_importer_get_preview(importer);
    const ArpadIntake *intake = preview->intake;

    if (intake->error == NULL)
        return g_strdup(preview->error->message);
    return arpad_words_failure(arpad_importer_get_source(importer, intake->surveys->len - 1)->name,
                               intake->error_line, intake->error);
}

ArpadPhrase
arpad_phrase_players(const ArpadImportPreview *preview)
{
    const ArpadEvent *file = preview->intake->event;
    const guint added = preview->merge->new_players;
    const guint count = preview->is_new ? added : file->players->len;
    GString *line = g_string_new(NULL);
    guint rated = 0;

    for (guint i = 0; i < file->players->len; i++)
        rated += arpad_has(arpad_event_get_player(file, i)->rating);
    rated = MIN(rated, count);
    if (!preview->is_new && added > 0)
        arpad_words_add_part(line, ngettext("%u new player", "%u new players", added), added);
    if (count > added)
        arpad_words_add_part(line, ngettext("%u already here", "%u already here", count - added),
                             count - added);
    if (rated > 0)
        arpad_words_add_part(line, ngettext("%u with a rating", "%u with a rating", rated), rated);
    else
        arpad_words_add_part(line, _("No ratings"));
    return (ArpadPhrase){ g_strdup_printf(ngettext("%u Player", "%u Players", count), count),
                          g_string_free(line, FALSE) };
}

ArpadPhrase
arpad_phrase_games(const ArpadImportPreview *preview)
{
    const ArpadEvent *file = preview->intake->event;
    const guint count = file->games->len;
    const guint rounds = count_rounds(file);
    const guint known = preview->merge->known_games;
    GString *line = g_string_new(NULL);
    guint pending = 0;

    for (guint i = 0; i < count; i++)
        pending += arpad_event_get_game(file, i)->kind == ARPAD_GAME_PENDING;
    if (rounds > 0)
        arpad_words_add_part(line, ngettext("%u round", "%u rounds", rounds), rounds);
    if (!preview->is_new)
        add_gains(line, preview->merge);
    if (known > 0)
        arpad_words_add_part(line, ngettext("%u already here", "%u already here", known), known);
    if (pending > 0)
        arpad_words_add_part(line, ngettext("%u without a result", "%u without a result", pending),
                             pending);
    return (ArpadPhrase){ g_strdup_printf(ngettext("%u Game", "%u Games", count), count),
                          g_string_free(line, FALSE) };
}

char *
arpad_words_imported(const ArpadImportPreview *preview)
{
    const ArpadMerge *merge = preview->merge;
    GString *line = g_string_new(NULL);
    guint accepted = 0;

    for (guint i = 0; i < merge->differences->len; i++)
        accepted += g_array_index(merge->differences, ArpadDifference, i).accepted;
    if (merge->new_players > 0)
        arpad_words_add_part(line, ngettext("%u new player", "%u new players", merge->new_players),
                             merge->new_players);
    add_gains(line, merge);
    if (accepted > 0)
        arpad_words_add_part(line, ngettext("%u change", "%u changes", accepted), accepted);
    if (line->len == 0)
        arpad_words_add_part(line, _("No new players or results"));
    return g_string_free(line, FALSE);
}

ArpadPhrase
arpad_phrase_player(const ArpadEvent *event, ArpadPlayerId id)
{
    const ArpadPlayer *player = arpad_event_get_player(event, id);
    g_autofree char *rating = arpad_words_rating(player->rating);
    GString *line = g_string_new(rating);

    if (arpad_has(player->k))
        arpad_words_add_part(line, _("K %s"), arpad_text_number(player->k).str);
    arpad_words_add_facts(line, player);
    return (ArpadPhrase){ arpad_words_player(player), g_string_free(line, FALSE) };
}

ArpadPhrase
arpad_phrase_game(const ArpadEvent *event, const ArpadGame *game)
{
    g_autofree char *result = describe_result(game);
    GString *line = g_string_new(NULL);

    add_sitting(line, game);
    arpad_words_add_part(line, "%s", result);
    return (ArpadPhrase){ name_sides(event, game), g_string_free(line, FALSE) };
}

ArpadPhrase
arpad_phrase_difference(const ArpadImportPreview *preview, const ArpadDifference *difference)
{
    if (difference->kind == ARPAD_DIFFERENCE_GONE)
        return arpad_phrase_game(preview->event, &difference->game);

    GString *line = g_string_new(NULL);

    if (difference->kind == ARPAD_DIFFERENCE_RESULT) {
        add_result_difference(line, difference);
        return (ArpadPhrase){ name_sides(preview->event, &difference->game),
                              g_string_free(line, FALSE) };
    }
    if (difference->kind == ARPAD_DIFFERENCE_NAME)
        add_name_difference(line, difference->row);
    else
        add_value_difference(line, difference);
    return (ArpadPhrase){ arpad_words_player(
                              arpad_event_get_player(preview->event, difference->player)),
                          g_string_free(line, FALSE) };
}

ArpadPhrase
arpad_phrase_doubt(const ArpadImportPreview *preview, const ArpadDoubt *doubt)
{
    g_autofree char *closest =
        arpad_words_candidate(preview, g_array_index(doubt->candidates, ArpadJoin, 0));

    return (ArpadPhrase){ describe_player(
                              arpad_event_get_player(preview->intake->event, doubt->player)),
                          g_strdup_printf(_("May be %s"), closest) };
}

char *
arpad_words_candidate(const ArpadImportPreview *preview, ArpadJoin candidate)
{
    const ArpadPlayer *player =
        candidate.own != ARPAD_NO_PLAYER
            ? arpad_event_get_player(preview->event, candidate.own)
            : arpad_event_get_player(preview->intake->event, candidate.twin);

    return describe_player(player);
}
