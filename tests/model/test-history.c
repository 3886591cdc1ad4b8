/* Any sequence of edits, undos and redos leaves an event that could have been typed in afresh. */
#include "arpad-event-file.h"
#include "arpad-refusal.h"
#include "random-edits.h"

enum {
    N_SEEDS = 120,
    N_MOVES = 50,
};

/* The facts alone: players by start number, and nothing that edits leave behind. */
static ArpadEvent *
type_afresh(const ArpadEvent *event)
{
    g_autoptr(GArray) ids = arpad_event_list_players(event);
    g_autofree ArpadPlayerId *new_ids = g_new0(ArpadPlayerId, event->players->len + 1);
    ArpadEvent *fresh = arpad_event_new(event->details.start);

    fresh->details = arpad_details_copy(&event->details);
    for (guint i = 0; i < ids->len; i++) {
        const ArpadPlayerId id = g_array_index(ids, ArpadPlayerId, i);

        new_ids[id] =
            arpad_event_add_player(fresh, arpad_player_copy(arpad_event_get_player(event, id)));
    }
    for (guint i = 0; i < event->games->len; i++) {
        ArpadGame game = *arpad_event_get_game(event, i);

        for (ArpadSide *side = game.sides; side < game.sides + 2; side++) {
            if (side->kind == ARPAD_SIDE_LISTED) {
                side->who = new_ids[side->who];
            } else if (side->kind == ARPAD_SIDE_OUTSIDE) {
                const ArpadOutsider *outsider = arpad_event_get_outsider(event, side);

                side->who = arpad_event_add_outsider(fresh, outsider->name, outsider->rating).who;
            }
        }
        arpad_event_add_game(fresh, &game);
    }
    for (guint i = 0; i < event->adjustments->len; i++) {
        const ArpadAdjustment *old = arpad_event_get_adjustment(event, i);

        test_adjust(fresh, new_ids[old->player], old->date, old->rating, old->k);
    }
    return fresh;
}

static char *
save(const ArpadEvent *event)
{
    g_autoptr(GOutputStream) stream = g_memory_output_stream_new_resizable();
    GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM(stream);
    g_autoptr(GError) error = NULL;

    arpad_event_file_write(event, stream, NULL, &error);
    g_assert_no_error(error);
    return g_strndup(g_memory_output_stream_get_data(memory),
                     g_memory_output_stream_get_data_size(memory));
}

static ArpadEvent *
save_and_open(const ArpadEvent *event)
{
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(save(event), -1, g_free);
    g_autoptr(ArpadImport) import = arpad_import_new(NULL, TEST_DAY);
    g_autoptr(GError) error = NULL;

    arpad_import_read(import, stream, "saved", NULL, &error);
    g_assert_no_error(error);
    return arpad_import_finish(import);
}

/* Each double of the event's figures, with the players by start number. */
static GArray *
list_figures(const ArpadRatings *ratings)
{
    const ArpadEvent *event = arpad_ratings_get_event(ratings);
    g_autoptr(GArray) ids = arpad_event_list_players(event);
    GArray *list = g_array_new(FALSE, FALSE, sizeof(double));

    for (guint i = 0; i < ids->len; i++) {
        const ArpadPlayerFigures *own =
            arpad_ratings_get_player(ratings, g_array_index(ids, ArpadPlayerId, i));
        const double figures[] = {
            own->points,      own->games,        own->wins,     own->draws,  own->last_played,
            own->rated_games, own->rating,       own->k,        own->change, own->expected,
            own->adjusted,    own->new_rating,   own->k_source, own->peak,   own->pending_expected,
            own->performance, own->first_rating,
        };

        g_array_append_vals(list, figures, G_N_ELEMENTS(figures));
    }
    for (guint i = 0; i < event->games->len; i++) {
        ArpadSideFigures sides[2];

        arpad_ratings_get_game(ratings, i, sides);
        for (const ArpadSideFigures *own = sides; own < sides + 2; own++) {
            const double figures[] = { own->reason,   own->rating, own->k,
                                       own->expected, own->change, own->new_rating };

            g_array_append_vals(list, figures, G_N_ELEMENTS(figures));
        }
    }
    return list;
}

/* Takes the event. */
static void
assert_same_figures(ArpadDocument *document, ArpadEvent *taken)
{
    g_autoptr(ArpadEvent) event = taken;
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(GArray) shown = list_figures(arpad_document_get_ratings(document));
    g_autoptr(GArray) expected = list_figures(ratings);

    g_assert_cmpuint(shown->len, ==, expected->len);
    for (guint i = 0; i < shown->len; i++)
        g_assert_cmpfloat(arpad_or(g_array_index(shown, double, i), INFINITY), ==,
                          arpad_or(g_array_index(expected, double, i), INFINITY));
}

static void
assert_side_is_sound(const ArpadEvent *event, const ArpadSide *side)
{
    if (side->kind == ARPAD_SIDE_LISTED)
        g_assert_nonnull(arpad_event_get_player(event, side->who));
    else if (side->kind == ARPAD_SIDE_OUTSIDE)
        g_assert_cmpuint(side->who, <, event->outsiders->len);
    else
        g_assert_cmpuint(side->who, ==, 0);
}

static void
assert_promises_are_kept(ArpadDocument *document)
{
    const ArpadEvent *event = arpad_document_get_event(document);
    g_autoptr(GArray) ids = arpad_event_list_players(event);
    guint64 last_key = 0;

    for (guint i = 0; i < ids->len; i++) {
        const ArpadPlayerId id = g_array_index(ids, ArpadPlayerId, i);
        const guint number = arpad_event_get_player(event, id)->number;

        g_assert_true(number >= 1 && number <= ARPAD_MAX_START_NUMBER);
        g_assert_cmpuint(arpad_event_find_number(event, number), ==, id);
        g_assert_cmpuint(arpad_roster_find_number(arpad_document_get_roster(document), number), ==,
                         id);
    }
    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);
        g_autoptr(GError) error = NULL;

        arpad_check_game(game, &error);
        g_assert_no_error(error);
        g_assert_true(arpad_document_find_game(document, game->id, NULL) == game);
        assert_side_is_sound(event, &game->sides[0]);
        assert_side_is_sound(event, &game->sides[1]);
    }
    for (guint i = 0; i < event->adjustments->len; i++) {
        const ArpadAdjustment *adjustment = arpad_event_get_adjustment(event, i);
        const guint64 key = (guint64)adjustment->date << 32 | adjustment->player;

        g_assert_nonnull(arpad_event_get_player(event, adjustment->player));
        g_assert_true(arpad_date_is_day(adjustment->date));
        g_assert_false(arpad_adjustment_is_empty(adjustment));
        g_assert_cmpuint(key, >, last_key);
        last_key = key;
    }
}

/* A revision is always the same facts, however it is reached. That holds an edit that fails or
 * asks to changing nothing, too. */
static void
assert_revision_is_as_before(ArpadDocument *document, GHashTable *files)
{
    gpointer revision = GSIZE_TO_POINTER(arpad_document_get_revision(document));
    char *file = save(arpad_document_get_event(document));

    if (g_hash_table_contains(files, revision))
        g_assert_cmpstr(file, ==, g_hash_table_lookup(files, revision));
    g_hash_table_insert(files, revision, file);
}

static void
run_sequence(guint32 seed)
{
    g_auto(Editor) editor = start_editor(seed);
    g_autoptr(GHashTable) files = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    ArpadDocument *document = editor.document;
    const ArpadRevision first = arpad_document_get_revision(document);

    assert_revision_is_as_before(document, files);
    for (guint move = 0; move < N_MOVES; move++) {
        make_random_move(&editor);
        assert_promises_are_kept(document);
        assert_revision_is_as_before(document, files);
        assert_same_figures(document, type_afresh(editor.event));
        assert_same_figures(document, save_and_open(editor.event));
    }
    while (arpad_document_can_undo(document)) {
        arpad_document_undo(document);
        assert_revision_is_as_before(document, files);
    }
    g_assert_cmpuint(arpad_document_get_revision(document), ==, first);
    g_assert_false(arpad_document_is_modified(document));
    while (arpad_document_can_redo(document)) {
        arpad_document_redo(document);
        assert_revision_is_as_before(document, files);
    }
}

static void
test_same_as_typed_afresh(void)
{
    run_seeds(N_SEEDS, run_sequence);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/history/same-as-typed-afresh", test_same_as_typed_afresh);
    return g_test_run();
}
