#include "arpad-value-entry.h"

#include "arpad-direction.h"
#include "arpad-focus.h"
#include "arpad-template.h"

struct _ArpadValueEntry {
    GtkEntry parent_instance;

    ArpadInput input;
    bool required;
    char *value;
    double before; /* the value when the typing began */
    bool showing;  /* the text is being set from the value */
    bool editing;  /* the value is being set from the text */
    bool typed;    /* since it was last finished or reset */
    GtkWidget *hint;
};

enum {
    PROP_INPUT = 1,
    PROP_REQUIRED,
    PROP_VALUE,
    N_PROPS,
};

static guint edited_signal;
static guint finished_signal;

G_DEFINE_FINAL_TYPE(ArpadValueEntry, arpad_value_entry, GTK_TYPE_ENTRY)

static ArpadInputReading
read_text(ArpadValueEntry *self, double *value)
{
    const ArpadInputReading reading =
        arpad_input_read(self->input, gtk_editable_get_text(GTK_EDITABLE(self)), value);

    if (reading == ARPAD_READING_VALUE && self->required && !arpad_has(*value))
        return ARPAD_READING_UNFINISHED;
    return reading;
}

static void
emit_edited(ArpadValueEntry *self, double value)
{
    self->editing = true;
    g_signal_emit(self, edited_signal, 0, value);
    self->editing = false;
}

static void
hide_hint(ArpadValueEntry *self)
{
    g_clear_pointer(&self->hint, gtk_widget_unparent);
}

static void
show_hint(ArpadValueEntry *self)
{
    g_autofree char *problem = gtk_widget_has_css_class(GTK_WIDGET(self), "error")
                                   ? arpad_input_describe(self->input)
                                   : NULL;

    if (problem == NULL || self->hint != NULL || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->hint = g_object_new(GTK_TYPE_POPOVER, "autohide", FALSE, "can-focus", FALSE, "child",
                              gtk_label_new(problem), NULL);
    gtk_widget_set_parent(self->hint, GTK_WIDGET(self));
    gtk_popover_popup(GTK_POPOVER(self->hint));
}

static void
set_wrong(ArpadValueEntry *self, bool wrong)
{
    if (wrong == gtk_widget_has_css_class(GTK_WIDGET(self), "error"))
        return;

    g_autofree char *problem = wrong ? arpad_input_describe(self->input) : NULL;

    arpad_set_css_class(self, "error", wrong);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), problem);
    gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_INVALID,
                                wrong ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                                -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   wrong ? problem : "", -1);
    if (wrong)
        emit_edited(self, self->before);
    else
        hide_hint(self);
}

static bool
settle(ArpadValueEntry *self)
{
    double value = ARPAD_NONE;
    const bool right = read_text(self, &value) == ARPAD_READING_VALUE;

    if (right)
        self->before = value;
    set_wrong(self, !right && gtk_editable_get_editable(GTK_EDITABLE(self)));
    if (right && self->typed) {
        self->typed = false;
        g_signal_emit(self, finished_signal, 0, value);
    }
    return right;
}

static void
text_changed(ArpadValueEntry *self)
{
    double value = ARPAD_NONE;

    if (self->showing)
        return;

    const ArpadInputReading reading = read_text(self, &value);

    self->typed = true;
    set_wrong(self, reading == ARPAD_READING_WRONG);
    show_hint(self);
    if (reading == ARPAD_READING_VALUE)
        emit_edited(self, value);
}

static void
focus_left(ArpadValueEntry *self)
{
    hide_hint(self);
    if (!arpad_holds_focus(self))
        settle(self);
}

static void
arpad_value_entry_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    ArpadValueEntry *self = ARPAD_VALUE_ENTRY(object);

    if (id == PROP_INPUT) {
        self->input = g_value_get_enum(value);
    } else if (id == PROP_REQUIRED) {
        self->required = g_value_get_boolean(value);
    } else {
        g_free(self->value);
        self->value = g_value_dup_string(value);
        if (!self->editing)
            arpad_value_entry_reset(self);
    }
}

static void
arpad_value_entry_unmap(GtkWidget *widget)
{
    hide_hint(ARPAD_VALUE_ENTRY(widget));
    GTK_WIDGET_CLASS(arpad_value_entry_parent_class)->unmap(widget);
}

static void
arpad_value_entry_finalize(GObject *object)
{
    g_free(ARPAD_VALUE_ENTRY(object)->value);
    G_OBJECT_CLASS(arpad_value_entry_parent_class)->finalize(object);
}

static void
arpad_value_entry_class_init(ArpadValueEntryClass *klass)
{
    const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GParamSpec *properties[N_PROPS] = {
        [PROP_INPUT] =
            g_param_spec_enum("input", NULL, NULL, ARPAD_TYPE_INPUT, ARPAD_INPUT_RATING, flags),
        [PROP_REQUIRED] = g_param_spec_boolean("required", NULL, NULL, FALSE, flags),
        [PROP_VALUE] = g_param_spec_string("value", NULL, NULL, "", flags),
    };

    object_class->set_property = arpad_value_entry_set_property;
    object_class->finalize = arpad_value_entry_finalize;
    GTK_WIDGET_CLASS(klass)->unmap = arpad_value_entry_unmap;
    g_object_class_install_properties(object_class, N_PROPS, properties);
    edited_signal = g_signal_new("edited", ARPAD_TYPE_VALUE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_DOUBLE);
    finished_signal = g_signal_new("finished", ARPAD_TYPE_VALUE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_DOUBLE);
}

static void
arpad_value_entry_init(ArpadValueEntry *self)
{
    GtkEventController *focus = gtk_event_controller_focus_new();

    self->value = g_strdup("");
    self->before = ARPAD_NONE;
    g_object_set(self, "enable-undo", FALSE, "valign", GTK_ALIGN_CENTER, "xalign", 1.0,
                 "width-chars", 7, "max-width-chars", 7, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "numeric");
    arpad_direction_keep(self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(show_hint), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(focus_left), self);
    g_signal_connect(self, "changed", G_CALLBACK(text_changed), NULL);
}

void
arpad_value_entry_set_value(ArpadValueEntry *self, double value)
{
    g_object_set(self, "value", arpad_input_write(self->input, value).str, NULL);
}

void
arpad_value_entry_reset(ArpadValueEntry *self)
{
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self)), self->value)) {
        self->showing = true;
        gtk_editable_set_text(GTK_EDITABLE(self), self->value);
        self->showing = false;
        if (arpad_holds_focus(self))
            gtk_editable_select_region(GTK_EDITABLE(self), 0, -1);
    }
    self->typed = false;
    arpad_input_read(self->input, self->value, &self->before);
    set_wrong(self, false);
}

bool
arpad_value_entry_finish(ArpadValueEntry *self, double *value)
{
    if (!settle(self)) {
        gtk_widget_grab_focus(GTK_WIDGET(self));
        show_hint(self);
        return false;
    }
    if (value != NULL)
        *value = self->before;
    return true;
}

bool
arpad_value_entry_is_typing(ArpadValueEntry *self)
{
    return !self->showing;
}
