#include "arpad-checks-dialog.h"

#include "arpad-check-words.h"
#include "arpad-findings.h"
#include "arpad-message.h"
#include "arpad-roster-questions.h"
#include "arpad-template.h"

#include <glib/gi18n.h>

struct _ArpadChecksDialog {
    AdwWindow parent_instance;

    GtkStack *content;
    GtkWidget *spinner;
    AdwPreferencesPage *page;

    ArpadDocument *document;
    GCancellable *cancellable;
    GArray *remarks;
};

G_DEFINE_FINAL_TYPE(ArpadChecksDialog, arpad_checks_dialog, ADW_TYPE_WINDOW)

static bool
is_about_namesakes(const ArpadFinding *finding)
{
    return finding->kind == ARPAD_FINDING_SAME_FIDE_ID ||
           finding->kind == ARPAD_FINDING_SAME_NAME || finding->kind == ARPAD_FINDING_NEAR_NAME;
}

/* A mistyped rating is mended on the player's page, an outside opponent's too. */
static void
go_to(GtkWidget *widget, const char *name, GVariant *index)
{
    ArpadChecksDialog *self = ARPAD_CHECKS_DIALOG(widget);
    GtkWidget *window = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
    ArpadDocument *document = self->document;
    const ArpadFinding finding =
        g_array_index(self->remarks, ArpadRemark, g_variant_get_uint32(index)).finding;
    const bool on_games_page = finding.kind != ARPAD_FINDING_RATING;

    gtk_window_close(GTK_WINDOW(self));
    if (on_games_page && finding.game != 0)
        gtk_widget_activate_action(window, "win.show-game", "u", finding.game);
    else if (on_games_page && finding.round != 0)
        gtk_widget_activate_action(window, "win.show-round", "u", finding.round);
    else if (finding.player != ARPAD_NO_PLAYER)
        gtk_widget_activate_action(window, "win.show-player", "u", finding.player);
    else
        gtk_widget_activate_action(window, "win.details", NULL);
    if (g_str_equal(name, "checks.merge"))
        arpad_merge_question_ask(window, document, finding.other, finding.player);
}

static GtkWidget *
make_row(const ArpadRemark *remark, guint index)
{
    AdwActionRow *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), remark->text);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "u", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "checks.go-to");
    if (is_about_namesakes(&remark->finding))
        adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_BUTTON, "label", _("Merge…"), "valign",
                                                    GTK_ALIGN_CENTER, "action-target",
                                                    g_variant_new_uint32(index), "action-name",
                                                    "checks.merge", NULL));
    arpad_add_arrow(row);
    return GTK_WIDGET(row);
}

static void
show_remarks(ArpadChecksDialog *self)
{
    AdwPreferencesGroup *group = NULL;

    gtk_stack_set_visible_child_name(self->content, self->remarks->len > 0 ? "findings" : "clean");
    gtk_stack_remove(self->content, self->spinner);
    for (guint i = 0; i < self->remarks->len; i++) {
        const ArpadRemark *remark = &g_array_index(self->remarks, ArpadRemark, i);
        GtkWidget *row = make_row(remark, i);
        g_autofree char *more =
            g_strdup_printf(ngettext("%u more is listed once these are put right",
                                     "%u more are listed once these are put right", remark->n_more),
                            remark->n_more);

        if (i == 0 || remark->finding.kind != remark[-1].finding.kind) {
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title",
                                 arpad_check_words_kind(remark->finding.kind), NULL);
            adw_preferences_page_add(self->page, group);
        }
        adw_preferences_group_add(group, row);
        if (remark->n_more > 0)
            adw_preferences_group_set_description(group, more);
        if (i == 0)
            gtk_widget_grab_focus(row);
    }
}

static void
checked(GObject *source, GAsyncResult *result, gpointer data)
{
    ArpadChecksDialog *self = data;
    GArray *remarks = arpad_check_finish(result);

    /* If it was cancelled, the dialog is gone. */
    if (remarks == NULL)
        return;
    self->remarks = remarks;
    show_remarks(self);
}

static void
arpad_checks_dialog_dispose(GObject *object)
{
    ArpadChecksDialog *self = ARPAD_CHECKS_DIALOG(object);

    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_clear_pointer(&self->remarks, g_array_unref);
    G_OBJECT_CLASS(arpad_checks_dialog_parent_class)->dispose(object);
}

static void
arpad_checks_dialog_class_init(ArpadChecksDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = arpad_checks_dialog_dispose;
    arpad_template_install(klass, "arpad-checks-dialog");
    gtk_widget_class_bind_template_child(widget_class, ArpadChecksDialog, content);
    gtk_widget_class_bind_template_child(widget_class, ArpadChecksDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, ArpadChecksDialog, page);
    gtk_widget_class_install_action(widget_class, "checks.go-to", "u", go_to);
    gtk_widget_class_install_action(widget_class, "checks.merge", "u", go_to);
}

static void
arpad_checks_dialog_init(ArpadChecksDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->cancellable = g_cancellable_new();
}

void
arpad_checks_dialog_show(GtkWidget *parent, ArpadDocument *document)
{
    ArpadChecksDialog *self = g_object_new(ARPAD_TYPE_CHECKS_DIALOG, NULL);

    self->document = document;
    arpad_check_async(document, self->cancellable, checked, self);
    arpad_present_dialog(self, parent);
}
