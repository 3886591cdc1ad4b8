#include "arpad-player-row.h"

#include "arpad-template.h"

struct _ArpadPlayerRow {
    ArpadItemRow parent_instance;
};

static const char *const labels[] = { "number", "name", "ratings", "change", NULL };

G_DEFINE_FINAL_TYPE(ArpadPlayerRow, arpad_player_row, ARPAD_TYPE_ITEM_ROW)

static void
arpad_player_row_class_init(ArpadPlayerRowClass *klass)
{
    ARPAD_ITEM_ROW_CLASS(klass)->spoken = labels;
    arpad_template_install(klass, "arpad-player-row");
    arpad_item_row_class_bind_labels(klass, labels);
}

static void
arpad_player_row_init(ArpadPlayerRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    arpad_item_row_bind_labels(self, labels);
}
