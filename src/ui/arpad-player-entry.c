#include "arpad-player-entry.h"

#include "arpad-access.h"
#include "arpad-completion.h"

struct _ArpadPlayerEntry {
    GtkEntry parent_instance;

    ArpadDocument *document;
    GtkWidget *completion;
    bool edited;
};

G_DEFINE_FINAL_TYPE(ArpadPlayerEntry, arpad_player_entry, GTK_TYPE_ENTRY)

static void
text_changed(ArpadPlayerEntry *self)
{
    self->edited = true;
    gtk_widget_remove_css_class(GTK_WIDGET(self), "error");
    arpad_completion_offer(ARPAD_COMPLETION(self->completion), self->document,
                           gtk_editable_get_text(GTK_EDITABLE(self)), ARPAD_NO_PLAYER);
}

static void
completed(ArpadPlayerEntry *self, ArpadPlayerId player)
{
    g_autofree char *name =
        arpad_names_dup_unique(arpad_document_get_names(self->document), player);

    gtk_editable_set_text(GTK_EDITABLE(self), name);
    gtk_editable_set_position(GTK_EDITABLE(self), -1);
    gtk_widget_hide(self->completion);
}

static void
arpad_player_entry_dispose(GObject *object)
{
    g_clear_pointer(&ARPAD_PLAYER_ENTRY(object)->completion, gtk_widget_unparent);
    G_OBJECT_CLASS(arpad_player_entry_parent_class)->dispose(object);
}

static void
arpad_player_entry_class_init(ArpadPlayerEntryClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = arpad_player_entry_dispose;
}

static void
arpad_player_entry_init(ArpadPlayerEntry *self)
{
    self->completion = GTK_WIDGET(arpad_completion_new(GTK_ENTRY(self), true));
    g_signal_connect_swapped(self->completion, "chosen", G_CALLBACK(completed), self);
}

ArpadPlayerEntry *
arpad_player_entry_new(ArpadDocument *document, const char *label, const char *text)
{
    ArpadPlayerEntry *self =
        g_object_new(ARPAD_TYPE_PLAYER_ENTRY, "text", text, "activates-default", TRUE, "valign",
                     GTK_ALIGN_CENTER, "max-width-chars", 26, NULL);

    self->document = document;
    arpad_set_name(self, label);
    g_signal_connect(self, "changed", G_CALLBACK(text_changed), NULL);
    return self;
}

bool
arpad_player_entry_is_edited(ArpadPlayerEntry *self)
{
    return self->edited;
}

ArpadPlayerId
arpad_player_entry_get_player(ArpadPlayerEntry *self)
{
    return arpad_names_identify(arpad_document_get_names(self->document),
                                gtk_editable_get_text(GTK_EDITABLE(self)));
}
