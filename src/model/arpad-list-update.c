#include "arpad-list-update.h"

#include "arpad-adjustment-edits.h"
#include "arpad-list-finder.h"
#include "arpad-list-words.h"
#include "arpad-months.h"
#include "arpad-refusal.h"
#include "arpad-text.h"

#include <glib/gi18n.h>

typedef struct {
    ArpadEvent *event;
    ArpadDate month;
    ArpadListTaking taking;
} Job;

static void
free_job(gpointer data)
{
    Job *job = data;

    arpad_event_free(job->event);
    g_free(job);
}

/* By ArpadPlayerId, the rating and K that hold in the month, or at the start for 0. The date is
 * that of the last adjustment to give a rating. */
static ArpadAdjustment *
list_in_force(const ArpadEvent *event, ArpadDate month)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(GArray) months = arpad_months_new(ratings, ARPAD_NO_PLAYER);
    const ArpadDate first = arpad_ratings_get_first_month(ratings);
    ArpadAdjustment *in_force = g_new0(ArpadAdjustment, event->players->len);

    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(event, id);

        if (player != NULL)
            in_force[id] =
                (ArpadAdjustment){ id, 0, player->rating,
                                   arpad_or(player->k,
                                            arpad_ratings_get_player(ratings, id)->listed_k) };
    }
    for (guint i = 0; i < months->len; i++) {
        const ArpadMonthFigures *figures = &g_array_index(months, ArpadMonthFigures, i);
        ArpadAdjustment *held = &in_force[figures->player];

        if (figures->month <= month)
            *held = (ArpadAdjustment){ figures->player, figures->rating_given ? figures->month : 0,
                                       figures->rating, figures->listed_k };
        else if (figures->month == first && !figures->k_given)
            held->k = figures->listed_k;
    }
    return in_force;
}

static int
compare_kinds(gconstpointer a, gconstpointer b)
{
    return (int)(*(ArpadListChange *const *)a)->kind - (int)(*(ArpadListChange *const *)b)->kind;
}

static GListStore *
list_changes(const Job *job, const GArray *matches)
{
    g_autofree ArpadAdjustment *in_force = list_in_force(job->event, job->month);
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_object_unref);
    GListStore *store = g_list_store_new(ARPAD_TYPE_LIST_CHANGE);

    for (guint i = 0; i < matches->len; i++) {
        const ArpadListMatch *match = &g_array_index(matches, ArpadListMatch, i);
        ArpadListChange *change = arpad_list_change_new(job->event, match, &in_force[match->player],
                                                        job->month, job->taking);

        if (change != NULL)
            g_ptr_array_add(changes, change);
    }
    /* The sort is stable. */
    g_ptr_array_sort(changes, compare_kinds);
    g_list_store_splice(store, 0, 0, changes->pdata, changes->len);
    return store;
}

static void
update_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;
    g_autofree char *folder = arpad_list_store_dup_folder();
    GError *error = NULL;
    g_autoptr(ArpadListFinder) finder = arpad_list_finder_new(
        folder, arpad_list_type_for(job->event->details.rules.method), &error);
    g_autoptr(GArray) matches =
        finder != NULL ? arpad_list_finder_match(finder, job->event, cancellable, &error) : NULL;

    if (matches != NULL)
        g_task_return_pointer(task, list_changes(job, matches), g_object_unref);
    else
        g_task_return_error(task, error);
}

ArpadListFit
arpad_list_fit(ArpadDocument *document)
{
    const ArpadDetails *details = &arpad_document_get_event(document)->details;
    const ArpadRatings *ratings = arpad_document_get_ratings(document);
    const ArpadDate first = arpad_ratings_get_first_month(ratings);
    g_autofree char *folder = arpad_list_store_dup_folder();
    const ArpadListCatalogue catalogue = arpad_list_store_get_catalogue(folder);
    const ArpadListType own = arpad_list_type_for(details->rules.method);
    ArpadListFit fit = { .type = arpad_list_catalogue_pick(&catalogue, own) };

    fit.held = arpad_held_list_exists(&catalogue.lists[fit.type]);
    if (!fit.held)
        return fit;
    fit.stands_in = fit.type != own;
    fit.month = catalogue.lists[fit.type].month;
    fit.standard = catalogue.lists[ARPAD_LIST_STANDARD].month;
    if (details->rules.method != ARPAD_METHOD_LADDER)
        fit.start = first != 0 ? first : arpad_date_month_start(details->start);
    fit.later_in_event = arpad_ratings_has_later_month(ratings, fit.month);
    fit.after_event = first != 0 && fit.month > first && !fit.later_in_event;
    return fit;
}

char *
arpad_list_fit_dup_warning(const ArpadListFit *fit)
{
    const bool own_differs = fit->month != fit->start;
    const ArpadDate month = own_differs ? fit->month : fit->standard;

    if (fit->start == 0 || month == 0 || month == fit->start)
        return NULL;

    g_autofree char *list =
        arpad_list_words_list(own_differs ? fit->type : ARPAD_LIST_STANDARD, month);
    const char *consequence = month > fit->start
                                  ? _("That list may already hold this event’s results.")
                                  : _("Ratings may have changed since that list.");

    if (fit->later_in_event)
        consequence = _("The event is rated month by month, so the list can give the ratings and K "
                        "of its own month. As ratings at the start, they may already hold this "
                        "event’s results.");
    else if (fit->after_event)
        consequence = _("No game is dated that late, so the list can only give the ratings at the "
                        "start, and it may already hold this event’s results.");
    /* Translators: a month, then such as “the rapid list of March 2026”, then a sentence. */
    return g_strdup_printf(_("The event starts in %s, but Arpad has %s. %s"),
                           arpad_text_month(fit->start).str, list, consequence);
}

void
arpad_list_update_async(ArpadDocument *document, ArpadDate month, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    /* A ladder's ratings are its own, and a standard one does not replace a rapid or blitz one. */
    const bool keeps = arpad_document_get_method(document) == ARPAD_METHOD_LADDER ||
                       arpad_list_fit(document).stands_in;
    const Job job = { arpad_event_copy(arpad_document_get_event(document)), month,
                      keeps ? ARPAD_TAKE_MISSING : ARPAD_TAKE_FIGURES };

    g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
    g_task_run_in_thread(task, update_in_thread);
}

GListModel *
arpad_list_update_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}

bool
arpad_list_update_apply(ArpadDocument *document, GListModel *changes, GError **error)
{
    ArpadEdit *edit = arpad_document_begin(document);
    const ArpadEvent *event = arpad_edit_get_event(edit);
    GArray *adjustments = g_array_copy(event->adjustments);

    for (guint i = 0; i < g_list_model_get_n_items(changes); i++) {
        g_autoptr(ArpadListChange) change = g_list_model_get_item(changes, i);

        if (!change->chosen)
            continue;
        arpad_edit_set_player(edit, change->adjustment.player, change->player);
        if (!arpad_adjustment_is_empty(&change->adjustment))
            g_array_append_val(adjustments, change->adjustment);
    }
    arpad_put_adjustments(edit, adjustments);
    if (!arpad_check_adjustment_count(event->adjustments->len, error)) {
        arpad_document_abort(document, edit);
        return false;
    }
    arpad_document_commit(document, edit, ARPAD_NOWHERE, ARPAD_EDIT_WHOLE);
    return true;
}
