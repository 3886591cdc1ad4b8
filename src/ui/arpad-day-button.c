#include "arpad-day-button.h"

#include "arpad-access.h"
#include "arpad-template.h"
#include "arpad-value-entry.h"

struct _ArpadDayButton {
    AdwBin parent_instance;

    GtkMenuButton *button;
    ArpadValueEntry *entry;
    GtkCalendar *calendar;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE(ArpadDayButton, arpad_day_button, ADW_TYPE_BIN)

static void
choose(ArpadDayButton *self, ArpadDate date)
{
    gtk_menu_button_popdown(self->button);
    arpad_value_entry_set_value(self->entry, ARPAD_NONE);
    g_signal_emit(self, chosen_signal, 0, date);
}

static void
entry_activated(ArpadDayButton *self)
{
    double date = ARPAD_NONE;

    if (arpad_value_entry_finish(self->entry, &date))
        choose(self, (ArpadDate)arpad_or(date, 0));
}

static void
today_clicked(ArpadDayButton *self)
{
    choose(self, 0);
}

/* The calendar also selects a day when it turns to another month, so this waits for a click on one.
 */
static void
calendar_released(ArpadDayButton *self, int presses, double x, double y)
{
    GtkWidget *target = gtk_widget_pick(GTK_WIDGET(self->calendar), x, y, GTK_PICK_DEFAULT);
    g_autoptr(GDateTime) day = gtk_calendar_get_date(self->calendar);
    const ArpadDate date = ARPAD_DATE(g_date_time_get_year(day), g_date_time_get_month(day),
                                      g_date_time_get_day_of_month(day));

    if (target != NULL && gtk_widget_has_css_class(target, "day-number") && arpad_date_is_day(date))
        choose(self, date);
}

static void
arpad_day_button_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    GtkMenuButton *button = ARPAD_DAY_BUTTON(object)->button;

    gtk_menu_button_set_label(button, g_value_get_string(value));
    arpad_set_name(button, g_value_get_string(value));
}

static void
arpad_day_button_class_init(ArpadDayButtonClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->set_property = arpad_day_button_set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), 1,
        g_param_spec_string("label", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    chosen_signal = g_signal_new("chosen", ARPAD_TYPE_DAY_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    g_type_ensure(ARPAD_TYPE_VALUE_ENTRY);
    arpad_template_install(klass, "arpad-day-button");
    gtk_widget_class_bind_template_child(widget_class, ArpadDayButton, button);
    gtk_widget_class_bind_template_child(widget_class, ArpadDayButton, entry);
    gtk_widget_class_bind_template_child(widget_class, ArpadDayButton, calendar);
    gtk_widget_class_bind_template_callback(widget_class, entry_activated);
    gtk_widget_class_bind_template_callback(widget_class, today_clicked);
    gtk_widget_class_bind_template_callback(widget_class, calendar_released);
}

static void
arpad_day_button_init(ArpadDayButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
