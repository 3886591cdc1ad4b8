/* The base of objects that show one thing of a document, such as a player, as read-only properties.
 * After every change an item describes its thing again, and notifies only what came out different.
 */
#pragma once

#include "arpad-document.h"

#define ARPAD_TYPE_ITEM (arpad_item_get_type())
G_DECLARE_DERIVABLE_TYPE(ArpadItem, arpad_item, ARPAD, ITEM, GObject)

typedef struct {
    const char *name;
    GType type; /* string, int or boolean */
} ArpadItemField;

struct _ArpadItemClass {
    GObjectClass parent_class;

    /* Sets the fields. The thing may be gone, and then they may stay as they were. */
    void (*describe)(ArpadItem *self, ArpadDocument *document, ArpadSpot spot);

    GParamSpec **fields;
    guint n_fields;
};

gpointer arpad_item_new(GType type, ArpadDocument *document, ArpadSpot spot);

/* For an item that needs more than the document. It holds a reference to the context. */
gpointer arpad_item_new_in_context(GType type, ArpadDocument *document, ArpadSpot spot,
                                   gpointer context);
gpointer arpad_item_get_context(gpointer self);

/* Describes the thing again, after a change that was not the document's. */
void arpad_item_refresh(gpointer self);

ArpadDocument *arpad_item_get_document(gpointer self);
ArpadSpot arpad_item_get_spot(gpointer self);

/* Shows another thing from now on. Emits `moved` once the fields are up to date. */
void arpad_item_move(gpointer self, ArpadSpot spot);

/* For subclasses. A field is known by its place in the table that was installed. */
void arpad_item_class_install(ArpadItemClass *klass, const ArpadItemField *fields, guint n_fields);
void arpad_item_set_spot(ArpadItem *self, ArpadSpot spot);
void arpad_item_set_text(ArpadItem *self, guint field, const char *text);
void arpad_item_take_text(ArpadItem *self, guint field, char *text);
void arpad_item_set_int(ArpadItem *self, guint field, int number);
void arpad_item_set_flag(ArpadItem *self, guint field, bool flag);
