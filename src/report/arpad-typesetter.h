/* Measures and draws the text of a page, in points and the same on every device. It has fonts of
 * its own, so it belongs to one thread at a time, whichever that is. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef enum {
    ARPAD_STYLE_TITLE,
    ARPAD_STYLE_SUBTITLE,
    ARPAD_STYLE_SECTION,
    ARPAD_STYLE_FACT,
    ARPAD_STYLE_BODY,
    ARPAD_STYLE_STRONG,
    ARPAD_STYLE_LABEL,
    ARPAD_STYLE_HEAD,
    ARPAD_STYLE_NOTE,
    ARPAD_STYLE_SMALL,
    ARPAD_STYLE_FOOTER, /* the only one that is cut short instead of wrapped */
} ArpadStyle;

enum {
    ARPAD_N_STYLES = ARPAD_STYLE_FOOTER + 1
};

/* Plain text and its place. */
typedef struct {
    const char *text;
    ArpadStyle style;
    enum {
        ARPAD_FLUSH_LEFT,
        ARPAD_FLUSH_CENTRE,
        ARPAD_FLUSH_RIGHT
    } flush;
    double x;
    double y;     /* of the top of the first line */
    double width; /* to wrap at, or 0 not to */
} ArpadTextBox;

typedef struct ArpadTypesetter ArpadTypesetter;

ArpadTypesetter *arpad_typesetter_new(void);
void arpad_typesetter_free(ArpadTypesetter *typesetter);

/* The width on one line. */
double arpad_typesetter_get_width(ArpadTypesetter *typesetter, ArpadStyle style, const char *text);

/* The same, and much quicker for text that differs only in its digits. */
double arpad_typesetter_get_figure_width(ArpadTypesetter *typesetter, ArpadStyle style,
                                         const char *text);

/* The least width that breaks no word. */
double arpad_typesetter_get_word_width(ArpadTypesetter *typesetter, ArpadStyle style,
                                       const char *text);

/* Lines are evenly spaced whatever their script, and no text still takes one. */
double arpad_typesetter_get_height(ArpadTypesetter *typesetter, const ArpadTextBox *box);

void arpad_typesetter_draw(ArpadTypesetter *typesetter, const ArpadTextBox *box, cairo_t *cr);
