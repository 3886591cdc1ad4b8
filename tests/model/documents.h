/* What the tests of the model share. */
#pragma once

#include "arpad-game-words.h"
#include "arpad-importer.h"
#include "arpad-item-list.h"
#include "arpad-test-events.h"
#include "arpad-typed-games.h"
#include "arpad-words.h"

/* Takes the event. */
static inline ArpadDocument *
open_event(ArpadEvent *event)
{
    ArpadDocument *document = arpad_document_new(ARPAD_METHOD_FIDE);

    arpad_document_replace(document, event, NULL);
    return document;
}

/* Ana 1600, Ben 1500, Cleo 1450 and Dev 1700, who have no games. */
static inline ArpadDocument *
open_four(ArpadMethod method)
{
    ArpadEvent *event = test_event(method);

    test_player(event, "Ana", 1600, ARPAD_NONE);
    test_player(event, "Ben", 1500, ARPAD_NONE);
    test_player(event, "Cleo", 1450, ARPAD_NONE);
    test_player(event, "Dev", 1700, ARPAD_NONE);
    return open_event(event);
}

enum {
    ANA,
    BEN,
    CLEO,
    DEV,
};

static inline const ArpadPlayerFigures *
figures_of(ArpadDocument *document, ArpadPlayerId player)
{
    return arpad_ratings_get_player(arpad_document_get_ratings(document), player);
}

static inline const ArpadGame *
game_at(ArpadDocument *document, guint index)
{
    g_assert_cmpuint(index, <, arpad_document_get_event(document)->games->len);
    return arpad_event_get_game(arpad_document_get_event(document), index);
}

/* Types lines that must go through without a question. */
static inline void
type_lines(ArpadDocument *document, guint16 round, ArpadDate date, const char *text)
{
    g_autoptr(ArpadTyped) typed = arpad_typed_new(text, (ArpadSitting){ round, date });
    const ArpadTypedOutcome outcome = arpad_typed_apply(typed, document);

    g_assert_no_error(typed->error);
    g_assert_cmpint(outcome, ==, ARPAD_TYPED_DONE);
}

static inline void
assert_text(gpointer item, const char *property, const char *expected)
{
    g_autofree char *text = NULL;

    g_object_get(item, property, &text, NULL);
    g_assert_cmpstr(text, ==, expected);
}

/* `expected` has a digit for each. */
static inline void
assert_ids(const GArray *ids, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < ids->len; i++)
        g_string_append_printf(text, "%u", g_array_index(ids, guint32, i));
    g_assert_cmpstr(text->str, ==, expected);
}

/* `expected` is as "R1 Ana 1–0 Ben; D5 Ben – Cleo", where D is the day of the month. */
static inline void
assert_games(ArpadDocument *document, const char *expected)
{
    const ArpadEvent *event = arpad_document_get_event(document);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);
        g_autofree char *first = arpad_words_side(event, &game->sides[0]);
        g_autofree char *second = arpad_words_side(event, &game->sides[1]);
        g_autofree char *result = arpad_words_result(game);

        g_string_append(text, i > 0 ? "; " : "");
        if (game->round != 0)
            g_string_append_printf(text, "R%u ", game->round);
        if (game->date != 0)
            g_string_append_printf(text, "D%u ", arpad_date_day(game->date));
        g_string_append_printf(text, "%s %s %s", first, result, second);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

/* A GAsyncReadyCallback whose data is where the result goes. */
static inline void
keep_result(GObject *source, GAsyncResult *result, gpointer kept)
{
    *(GAsyncResult **)kept = g_object_ref(result);
}

/* `document` is NULL to open the sources as an event of their own. */
static inline void
update_importer(ArpadImporter *importer, ArpadDocument *document)
{
    g_autoptr(GAsyncResult) result = NULL;

    arpad_importer_update_async(importer, document, NULL, keep_result, &result);
    while (result == NULL)
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(arpad_importer_update_finish(importer, result));
}
