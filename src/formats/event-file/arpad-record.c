#include "arpad-record.h"

#include "arpad-date-text.h"
#include "arpad-json-string.h"
#include "arpad-lines.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

#define OUTSIDE "outside"

enum {
    /* Any double comes back from 17 digits, and any decimal of 15 is shown as it was typed. */
    FEWEST_DIGITS = 15,
    MOST_DIGITS = 17,
};

G_STATIC_ASSERT(sizeof(ArpadMethod) == sizeof(guint) && sizeof(ArpadSex) == sizeof(guint));

#define VALUE(type, record, field) G_STRUCT_MEMBER(type, record, (field)->offset)

static bool
refuse_choice(const ArpadField *field, GError **error)
{
    g_autoptr(GString) list = g_string_new(NULL);

    for (guint i = 0; field->choices != NULL ? field->choices[i] != NULL : i < ARPAD_N_METHODS; i++)
        g_string_append_printf(list, i > 0 ? ", %s" : "%s",
                               field->choices != NULL ? field->choices[i] : arpad_method_to_id(i));
    return arpad_refuse(error, _("“%s” must be one of these: %s."), field->key, list->str);
}

/* Says what the field takes. */
static bool
refuse_value(const ArpadField *field, GError **error)
{
    switch (field->type) {
    case ARPAD_FIELD_TEXT:
    case ARPAD_FIELD_NAME:
        return arpad_refuse(error, _("“%s” must be text."), field->key);
    case ARPAD_FIELD_FLAG:
        return arpad_refuse(error, _("“%s” must be true or false."), field->key);
    case ARPAD_FIELD_RATING:
    case ARPAD_FIELD_K:
        return arpad_refuse(error, _("“%s” must be a number."), field->key);
    case ARPAD_FIELD_FIDE_ID:
        return arpad_refuse(error, _("“%s” must be a number of at most 11 digits."), field->key);
    case ARPAD_FIELD_WHOLE:
        return arpad_refuse(error, _("“%s” must be a whole number, at most %u."), field->key,
                            field->max);
    case ARPAD_FIELD_SIDE:
        return arpad_refuse(error, _("“%s” must be a start number or “%s”."), field->key, OUTSIDE);
    case ARPAD_FIELD_DAY:
    case ARPAD_FIELD_BIRTH:
        return arpad_refuse(error, _("“%s” must be a date, written as YYYY-MM-DD."), field->key);
    default:
        return refuse_choice(field, error);
    }
}

/* The value is not the field's default, unless it is required. */
static bool
check_value(const ArpadField *field, gconstpointer record, GError **error)
{
    bool valid = true;

    switch (field->type) {
    case ARPAD_FIELD_NAME:
        return arpad_check_name(VALUE(char *, record, field), error);
    case ARPAD_FIELD_RATING:
    case ARPAD_FIELD_K:
        if (!arpad_has(VALUE(double, record, field)))
            return refuse_value(field, error);
        return (field->type == ARPAD_FIELD_K ? arpad_check_k : arpad_check_rating)(
            VALUE(double, record, field), error);
    case ARPAD_FIELD_FIDE_ID:
        valid = VALUE(guint64, record, field) <= ARPAD_MAX_FIDE_ID;
        break;
    case ARPAD_FIELD_WHOLE:
        if (VALUE(guint, record, field) > field->max)
            return arpad_refuse_limit(error, _("“%s” can be at most %u."), field->key, field->max);
        break;
    case ARPAD_FIELD_DAY:
        valid = arpad_date_is_day(VALUE(ArpadDate, record, field));
        break;
    case ARPAD_FIELD_BIRTH:
        valid = arpad_date_is_valid(VALUE(ArpadDate, record, field));
        break;
    default:
        break;
    }
    return valid || refuse_value(field, error);
}

static bool
read_word(const ArpadField *field, const char *word, gpointer record)
{
    guint *value = &VALUE(guint, record, field);

    switch (field->type) {
    case ARPAD_FIELD_SIDE:
        *value = ARPAD_RECORD_OUTSIDE;
        return g_str_equal(word, OUTSIDE);
    case ARPAD_FIELD_CHOICE:
        *value = 0;
        while (field->choices[*value] != NULL && !g_str_equal(word, field->choices[*value]))
            ++*value;
        return field->choices[*value] != NULL;
    case ARPAD_FIELD_METHOD:
        return arpad_method_from_id(word, &VALUE(ArpadMethod, record, field));
    case ARPAD_FIELD_DAY:
    case ARPAD_FIELD_BIRTH:
        return arpad_date_parse_partial(word, value) == ARPAD_DATE_READ;
    default:
        return false;
    }
}

/* False for the wrong type. */
static bool
read_value(const ArpadField *field, const json_t *json, gpointer record)
{
    const json_int_t whole = json_is_integer(json) ? json_integer_value(json) : -1;

    switch (field->type) {
    case ARPAD_FIELD_TEXT:
    case ARPAD_FIELD_NAME:
        if (json_string_length(json) > 0)
            VALUE(char *, record, field) = g_strdup(json_string_value(json));
        return json_is_string(json);
    case ARPAD_FIELD_FLAG:
        VALUE(bool, record, field) = json_is_true(json);
        return json_is_boolean(json);
    case ARPAD_FIELD_RATING:
    case ARPAD_FIELD_K:
        VALUE(double, record, field) = arpad_plain_zero(json_number_value(json));
        return json_is_number(json);
    case ARPAD_FIELD_FIDE_ID:
        VALUE(guint64, record, field) = whole;
        return whole >= 0;
    default:
        if (json_is_string(json))
            return read_word(field, json_string_value(json), record);
        VALUE(guint, record, field) = MIN(whole, G_MAXINT);
        return whole >= 0 && (field->type == ARPAD_FIELD_WHOLE || field->type == ARPAD_FIELD_SIDE);
    }
}

static bool
is_default(const ArpadField *field, gconstpointer record, gconstpointer defaults)
{
    switch (field->type) {
    case ARPAD_FIELD_TEXT:
    case ARPAD_FIELD_NAME:
        return VALUE(char *, record, field) == NULL;
    case ARPAD_FIELD_FLAG:
        return VALUE(bool, record, field) == VALUE(bool, defaults, field);
    case ARPAD_FIELD_RATING:
    case ARPAD_FIELD_K:
        return arpad_same(VALUE(double, record, field), VALUE(double, defaults, field));
    case ARPAD_FIELD_FIDE_ID:
        return VALUE(guint64, record, field) == VALUE(guint64, defaults, field);
    default:
        return VALUE(guint, record, field) == VALUE(guint, defaults, field);
    }
}

/* For text that needs no escapes. */
static void
append_word(GString *text, const char *word)
{
    g_string_append_c(text, '"');
    g_string_append(text, word);
    g_string_append_c(text, '"');
}

static void
append_whole(GString *text, guint64 value)
{
    char digits[sizeof "18446744073709551615"];
    gsize start = sizeof digits;

    do {
        digits[--start] = (char)('0' + value % 10);
        value /= 10;
    } while (value > 0);
    g_string_append_len(text, digits + start, (gssize)(sizeof digits - start));
}

/* Jansson has one precision for a whole line, and would write 16.1 as 16.100000000000001. */
static void
append_number(GString *text, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    char format[sizeof "%.17g"];

    for (int precision = FEWEST_DIGITS; precision <= MOST_DIGITS; precision++) {
        g_snprintf(format, sizeof format, "%%.%dg", precision);
        if (g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, format, value), NULL) == value)
            break;
    }
    g_string_append(text, digits);
}

static bool
append_value(GString *text, const ArpadField *field, gconstpointer record)
{
    switch (field->type) {
    case ARPAD_FIELD_TEXT:
    case ARPAD_FIELD_NAME:
        return arpad_json_append_string(text, VALUE(char *, record, field));
    case ARPAD_FIELD_FLAG:
        g_string_append(text, VALUE(bool, record, field) ? "true" : "false");
        break;
    case ARPAD_FIELD_RATING:
    case ARPAD_FIELD_K:
        append_number(text, arpad_plain_zero(VALUE(double, record, field)));
        break;
    case ARPAD_FIELD_FIDE_ID:
        append_whole(text, VALUE(guint64, record, field));
        break;
    case ARPAD_FIELD_WHOLE:
    case ARPAD_FIELD_SIDE:
        if (VALUE(guint, record, field) == ARPAD_RECORD_OUTSIDE)
            append_word(text, OUTSIDE);
        else
            append_whole(text, VALUE(guint, record, field));
        break;
    case ARPAD_FIELD_CHOICE:
        append_word(text, field->choices[VALUE(guint, record, field)]);
        break;
    case ARPAD_FIELD_METHOD:
        append_word(text, arpad_method_to_id(VALUE(ArpadMethod, record, field)));
        break;
    case ARPAD_FIELD_DAY:
    case ARPAD_FIELD_BIRTH:
        append_word(text, arpad_date_to_iso(VALUE(ArpadDate, record, field)).str);
        break;
    }
    return true;
}

bool
arpad_record_read(const ArpadRecordType *type, json_t *object, gpointer record, GError **error)
{
    guint64 given = 0; /* a bit for each field */

    for (void *item = json_object_iter(object); item != NULL;
         item = json_object_iter_next(object, item)) {
        const char *key = json_object_iter_key(item);
        const json_t *json = json_object_iter_value(item);
        const ArpadField *field = type->fields;

        while (field->key != NULL && (field->key[0] != key[0] || strcmp(field->key, key) != 0))
            field++;
        if (field->key == NULL)
            return arpad_refuse(error, _("“%s” does not belong on this line."), key);
        if (json_is_null(json))
            continue;
        if (!read_value(field, json, record))
            return refuse_value(field, error);
        if (!check_value(field, record, error))
            return false;
        given |= (guint64)1 << (field - type->fields);
    }
    for (const ArpadField *field = type->fields; field->key != NULL; field++, given >>= 1) {
        if (field->required && (given & 1) == 0)
            return arpad_refuse(error, _("“%s” is missing."), field->key);
    }
    return true;
}

bool
arpad_record_write(const ArpadRecordType *type, gconstpointer record, GString *text, GError **error)
{
    const gsize start = text->len;

    for (const ArpadField *field = type->fields; field->key != NULL; field++) {
        if (!field->required && is_default(field, record, type->defaults))
            continue;
        if (!check_value(field, record, error))
            return false;
        g_string_append_c(text, text->len == start ? '{' : ',');
        append_word(text, field->key);
        g_string_append_c(text, ':');
        if (!append_value(text, field, record))
            return refuse_value(field, error);
    }
    g_string_append(text, "}\n");
    return arpad_lines_check_length(text->len - start, error);
}
