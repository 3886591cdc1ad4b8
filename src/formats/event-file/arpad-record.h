/* One line of an event file, to and from a struct, by a table of its fields. */
#pragma once

#include "arpad-slice.h"

#include <jansson.h>

/* For ARPAD_FIELD_SIDE, in place of a start number. */
#define ARPAD_RECORD_OUTSIDE G_MAXUINT

typedef enum {
    ARPAD_FIELD_TEXT,    /* char *, owned by the struct */
    ARPAD_FIELD_NAME,    /* the same, within the limit on names */
    ARPAD_FIELD_FLAG,    /* bool */
    ARPAD_FIELD_RATING,  /* double */
    ARPAD_FIELD_K,       /* double */
    ARPAD_FIELD_FIDE_ID, /* guint64 */
    /* The rest are the size of a guint. */
    ARPAD_FIELD_WHOLE,  /* up to `max` */
    ARPAD_FIELD_SIDE,   /* the same, or ARPAD_RECORD_OUTSIDE */
    ARPAD_FIELD_CHOICE, /* a place among `choices` */
    ARPAD_FIELD_METHOD, /* ArpadMethod */
    ARPAD_FIELD_DAY,    /* ArpadDate */
    ARPAD_FIELD_BIRTH,  /* ArpadDate, perhaps less precise */
} ArpadFieldType;

typedef struct {
    const char *key;
    ArpadFieldType type;
    guint offset;
    guint max;
    bool required;              /* any other is left out when it has its default */
    const char *const *choices; /* ends in NULL */
} ArpadField;

typedef struct {
    const ArpadField *fields; /* ends in one without a key; the first one's names the record */
    gconstpointer defaults;   /* a struct that owns nothing */
} ArpadRecordType;

/* Fills in a struct that holds the defaults. It may own strings after a failure too. */
bool arpad_record_read(const ArpadRecordType *type, json_t *object, gpointer record,
                       GError **error);

/* Appends a line. It fails on any value that arpad_record_read() would refuse. */
bool arpad_record_write(const ArpadRecordType *type, gconstpointer record, GString *text,
                        GError **error);
