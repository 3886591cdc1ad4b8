#include "arpad-cells.h"

/* Of a game's colour and its result, whose signs differ in width. */
static const double COLOUR_SLOT = 7;
static const double RESULT_SLOT = 7.5;
static const double MEETING_SLOT = 10; /* of each result in a matrix, or "1 ½" would read as 1½ */

/* One game of a crosstable's cell, such as "12", "w" and "½". */
typedef struct {
    char opponent[32];
    char colour[8];
    char result[8];
} Code;

typedef struct {
    ArpadTypesetter *typesetter;
    ArpadStyle style;
} Pen;

static double
measure_words(const char *text, gpointer data)
{
    const Pen *pen = data;

    return arpad_typesetter_get_width(pen->typesetter, pen->style, text);
}

static double
measure_figure(const char *text, gpointer data)
{
    const Pen *pen = data;

    return arpad_typesetter_get_figure_width(pen->typesetter, pen->style, text);
}

static ArpadStyle
get_style(const ArpadPlace *place, const ArpadTable *table, guint row)
{
    return arpad_table_is_totals(table, row) ? ARPAD_STYLE_STRONG : place->style;
}

static void
copy_part(char *part, gsize size, const char *start, const char *end)
{
    g_strlcpy(part, start, MIN(size, (gsize)(end - start) + 1));
}

/* Reads the next code and moves past it. A space ends one, unless it follows a word. */
static bool
next_code(const char **text, Code *code)
{
    const char *start = *text;
    const char *end = start + strcspn(start, " ");

    if (end == start)
        return false;
    if (*end == ' ' && g_unichar_isalpha(g_utf8_get_char(g_utf8_prev_char(end))))
        end += 1 + strcspn(end + 1, " ");

    const char *result = g_utf8_prev_char(end);
    const char *colour = result > start ? g_utf8_prev_char(result) : start;

    copy_part(code->opponent, sizeof code->opponent, start, colour);
    copy_part(code->colour, sizeof code->colour, colour, result);
    copy_part(code->result, sizeof code->result, result, end);
    *text = end + (*end == ' ');
    return true;
}

/* A bye has no colour, and its word takes most of that room. */
static double
get_opponent_width(const Code *code, Pen *pen)
{
    return measure_figure(code->opponent, pen) - (*code->colour == ' ' ? COLOUR_SLOT * 2 / 3 : 0);
}

static ArpadExtent
measure_games(const ArpadCell *cell, Pen *pen)
{
    ArpadExtent extent = { .fraction = COLOUR_SLOT + RESULT_SLOT };
    Code code;

    extent.tail = extent.fraction + measure_figure(cell->marks, pen);
    for (const char *at = cell->text; next_code(&at, &code);)
        extent.whole = MAX(extent.whole, get_opponent_width(&code, pen));
    return extent;
}

/* How many results a cell of a matrix lists, or 0 if it holds anything else. */
static guint
count_meetings(const ArpadPlace *place, const char *text)
{
    guint count = 0;

    if (place->source.grid != ARPAD_GRID_RESULTS)
        return 0;
    for (const char *at = text; *at != '\0'; count++) {
        at = g_utf8_next_char(at);
        if (*at != '\0' && *at++ != ' ')
            return 0;
    }
    return count;
}

ArpadExtent
arpad_place_measure_cell(const ArpadPlace *place, const ArpadTable *table, guint row,
                         ArpadTypesetter *typesetter)
{
    Pen pen = { typesetter, get_style(place, table, row) };
    const ArpadCell *cell = arpad_table_get_cell(table, row, place->index);
    const guint meetings = count_meetings(place, cell->text);

    if (place->source.grid == ARPAD_GRID_GAMES)
        return measure_games(cell, &pen);
    if (meetings > 0)
        return (ArpadExtent){ meetings * MEETING_SLOT, .tail = measure_figure(cell->marks, &pen) };
    return arpad_table_measure_cell(
        table, row, place->index,
        place->source.kind == ARPAD_COLUMN_WORDS ? measure_words : measure_figure, &pen);
}

ArpadTextBox
arpad_place_get_head(const ArpadPlace *place)
{
    ArpadTextBox head = { place->source.head, ARPAD_STYLE_HEAD, ARPAD_FLUSH_RIGHT, .x = place->x,
                          .width = place->width };

    if (place->source.kind == ARPAD_COLUMN_WORDS)
        head.flush = ARPAD_FLUSH_LEFT;
    else if (place->source.grid != ARPAD_GRID_NONE)
        head.flush = ARPAD_FLUSH_CENTRE;
    return head;
}

/* Words wrap, and the games of one round stand one above the other. */
double
arpad_place_get_cell_height(const ArpadPlace *place, const ArpadTable *table, guint row,
                            ArpadTypesetter *typesetter)
{
    const char *text = arpad_table_get_cell(table, row, place->index)->text;
    const ArpadTextBox box = { text, get_style(place, table, row),
                               .width =
                                   place->source.kind == ARPAD_COLUMN_WORDS ? place->width : 0 };
    guint games = 0;
    Code code;

    while (place->source.grid == ARPAD_GRID_GAMES && next_code(&text, &code))
        games++;
    return MAX(games, 1) * arpad_typesetter_get_height(typesetter, &box);
}

static void
put_games(const ArpadPlace *place, const ArpadCell *cell, ArpadFlow *flow, ArpadTextBox box)
{
    Pen pen = { flow->typesetter, box.style };
    const double line_height = arpad_typesetter_get_height(flow->typesetter, &box);
    const double slots =
        place->x + (place->width + place->extent.whole - place->extent.fraction) / 2;
    Code code;

    for (const char *at = cell->text; next_code(&at, &code);) {
        const double colour = slots + (COLOUR_SLOT - measure_figure(code.colour, &pen)) / 2;

        arpad_flow_put_text(flow,
                            (ArpadTextBox){ code.opponent, box.style,
                                            .x = slots - get_opponent_width(&code, &pen),
                                            .y = box.y },
                            "");
        arpad_flow_put_text(
            flow, (ArpadTextBox){ code.colour, ARPAD_STYLE_LABEL, .x = colour, .y = box.y }, "");
        arpad_flow_put_text(
            flow,
            (ArpadTextBox){ code.result, ARPAD_STYLE_STRONG, .x = slots + COLOUR_SLOT, .y = box.y },
            *at == '\0' ? cell->marks : "");
        box.y += line_height;
    }
}

static void
put_meetings(const ArpadPlace *place, const ArpadCell *cell, ArpadFlow *flow, ArpadTextBox box)
{
    Pen pen = { flow->typesetter, box.style };
    double slot = place->x + (place->width - count_meetings(place, cell->text) * MEETING_SLOT) / 2;
    Code code;

    box.text = code.result;
    for (const char *at = cell->text; next_code(&at, &code);) {
        box.x = slot + (MEETING_SLOT - measure_figure(code.result, &pen)) / 2;
        arpad_flow_put_text(flow, box, *at == '\0' ? cell->marks : "");
        slot += MEETING_SLOT;
    }
}

void
arpad_place_put_cell(const ArpadPlace *place, const ArpadTable *table, guint row, ArpadFlow *flow,
                     double padding, double row_height)
{
    const ArpadCell *cell = arpad_table_get_cell(table, row, place->index);
    const ArpadGridKind grid = place->source.grid;
    ArpadTextBox box = { cell->text, get_style(place, table, row), .x = place->x, .y = padding };

    if (grid == ARPAD_GRID_GAMES) {
        put_games(place, cell, flow, box);
        return;
    }
    if (grid == ARPAD_GRID_RESULTS && g_str_equal(cell->text, ARPAD_TABLE_DIAGONAL)) {
        arpad_flow_put_stroke(
            flow, (ArpadStroke){ ARPAD_INK_SHADE, place->x, 0, place->width, row_height });
        return;
    }
    if (count_meetings(place, cell->text) > 0) {
        put_meetings(place, cell, flow, box);
        return;
    }
    if (place->source.kind == ARPAD_COLUMN_WORDS) {
        box.width = place->width;
    } else {
        const double whole = arpad_place_measure_cell(place, table, row, flow->typesetter).whole;

        box.x += grid == ARPAD_GRID_RESULTS ? (place->width - whole) / 2
                                            : place->width - place->extent.fraction - whole;
    }
    arpad_flow_put_text(flow, box, cell->marks);
}
