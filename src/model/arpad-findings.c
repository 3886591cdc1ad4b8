#include "arpad-findings.h"

#include "arpad-check-words.h"

enum {
    MOST_OF_A_KIND = 25
};

static void
clear_remark(gpointer data)
{
    g_free(((ArpadRemark *)data)->text);
}

static GArray *
list_remarks(const ArpadEvent *event)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(GArray) findings = arpad_checks_new(ratings);
    GArray *remarks = g_array_new(FALSE, FALSE, sizeof(ArpadRemark));
    guint counts[ARPAD_N_FINDING_KINDS] = { 0 };

    g_array_set_clear_func(remarks, clear_remark);
    for (guint i = 0; i < findings->len; i++) {
        const ArpadFinding *finding = &g_array_index(findings, ArpadFinding, i);

        if (counts[finding->kind]++ >= MOST_OF_A_KIND) {
            g_array_index(remarks, ArpadRemark, remarks->len - 1).n_more++;
            continue;
        }

        const ArpadRemark remark = { *finding, arpad_check_words_finding(ratings, finding) };

        g_array_append_val(remarks, remark);
    }
    return remarks;
}

static void
check_in_thread(GTask *task, gpointer source, gpointer event, GCancellable *cancellable)
{
    g_task_return_pointer(task, list_remarks(event), (GDestroyNotify)g_array_unref);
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
