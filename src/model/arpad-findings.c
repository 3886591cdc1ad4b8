#include "arpad-findings.h"

enum {
    MOST_OF_A_KIND = 25
};

static void
check_in_thread(GTask *task, gpointer source, gpointer event, GCancellable *cancellable)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);

    g_task_return_pointer(task, arpad_remarks_new(ratings, MOST_OF_A_KIND),
                          (GDestroyNotify)g_array_unref);
}

void
arpad_check_async(ArpadDocument *document, GCancellable *cancellable, GAsyncReadyCallback callback,
                  gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);

    g_task_set_task_data(task, arpad_event_copy(arpad_document_get_event(document)),
                         (GDestroyNotify)arpad_event_free);
    g_task_run_in_thread(task, check_in_thread);
}

GArray *
arpad_check_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
