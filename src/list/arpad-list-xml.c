/* The list as XML: a root, its players, and their fields. GMarkup takes seconds merely to pass
 * the combined list's 80 million tags, so they are found here, and it is given only the few fields
 * that hold an entity or other markup. */
#include "arpad-list-rows.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

#define TAG(name)                                                                                  \
    {                                                                                              \
        name, sizeof(name) - 1                                                                     \
    }

typedef enum {
    STEP_DONE,
    STEP_NEEDS_MORE,
    STEP_DAMAGED,
} Step;

typedef enum {
    TAG_OPENING,
    TAG_CLOSING,
    TAG_EMPTY,
} TagKind;

typedef struct {
    TagKind kind;
    ArpadSlice name;
} Tag;

/* A place in the text that has been read, which ends in a NUL. */
typedef struct {
    const char *at;
    const char *end;
    guint line;
} Cursor;

typedef struct {
    ArpadListRows *rows;
    enum {
        BEFORE_ROOT,
        IN_ROOT,
        AFTER_ROOT,
    } place;
    ArpadListRow row;
    GStringChunk *decoded; /* the cells of that row which are not as they were written */
    bool has_decoded;
} Reader;

static const ArpadSlice fields[ARPAD_N_LIST_CELLS] = {
    [ARPAD_LIST_CELL_ID] = TAG("fideid"),
    [ARPAD_LIST_CELL_NAME] = TAG("name"),
    [ARPAD_LIST_CELL_FEDERATION] = TAG("country"),
    [ARPAD_LIST_CELL_SEX] = TAG("sex"),
    [ARPAD_LIST_CELL_TITLE] = TAG("title"),
    [ARPAD_LIST_CELL_WOMEN_TITLE] = TAG("w_title"),
    [ARPAD_LIST_CELL_RATING] = TAG("rating"),
    [ARPAD_LIST_CELL_GAMES] = TAG("games"),
    [ARPAD_LIST_CELL_K] = TAG("k"),
    [ARPAD_LIST_CELL_RAPID_RATING] = TAG("rapid_rating"),
    [ARPAD_LIST_CELL_RAPID_GAMES] = TAG("rapid_games"),
    [ARPAD_LIST_CELL_RAPID_K] = TAG("rapid_k"),
    [ARPAD_LIST_CELL_BLITZ_RATING] = TAG("blitz_rating"),
    [ARPAD_LIST_CELL_BLITZ_GAMES] = TAG("blitz_games"),
    [ARPAD_LIST_CELL_BLITZ_K] = TAG("blitz_k"),
    [ARPAD_LIST_CELL_BIRTH] = TAG("birthday"),
};

static inline bool
is_same(ArpadSlice a, ArpadSlice b)
{
    return a.len == b.len && memcmp(a.str, b.str, a.len) == 0;
}

static bool
holds(ArpadSlice head, const char *text)
{
    return g_strstr_len(head.str, (gssize)head.len, text) != NULL;
}

/* Moves to the next `stop`. Returns whether an ampersand was on the way. */
static inline bool
pass_text(Cursor *cursor, char stop)
{
    bool has_entity = false;

    for (; *cursor->at != stop && *cursor->at != '\0'; cursor->at++) {
        cursor->line += *cursor->at == '\n';
        has_entity |= *cursor->at == '&';
    }
    return has_entity;
}

static Step
stop_at_nul(const Cursor *cursor)
{
    return cursor->at == cursor->end ? STEP_NEEDS_MORE : STEP_DAMAGED;
}

/* A comment, a declaration or a CDATA section. */
static Step
pass_special(Cursor *cursor)
{
    const char *start = cursor->at;
    const char *ending = g_str_has_prefix(start, "<!--")  ? "-->"
                         : g_str_has_prefix(start, "<![") ? "]]>"
                                                          : ">";
    const gsize length = strlen(ending);

    do {
        pass_text(cursor, '>');
        if (*cursor->at == '\0')
            return stop_at_nul(cursor);
        cursor->at++;
    } while (memcmp(cursor->at - length, ending, length) != 0);
    return STEP_DONE;
}

/* Sets `text` to all that came before the tag, and `plain` to whether that stands for itself. */
static inline Step
next_tag(Cursor *cursor, Tag *tag, ArpadSlice *text, bool *plain)
{
    const char *start = cursor->at;

    *plain = !pass_text(cursor, '<');
    while (cursor->at[0] == '<' && (cursor->at[1] == '!' || cursor->at[1] == '?')) {
        const Step step = pass_special(cursor);

        if (step != STEP_DONE)
            return step;
        pass_text(cursor, '<');
        *plain = false;
    }
    if (*cursor->at == '\0')
        return stop_at_nul(cursor);
    *text = arpad_slice(start, cursor->at);

    tag->kind = cursor->at[1] == '/' ? TAG_CLOSING : TAG_OPENING;
    cursor->at += tag->kind == TAG_CLOSING ? 2 : 1;
    start = cursor->at;
    while ((guchar)*cursor->at > '>' || g_ascii_isdigit(*cursor->at) || *cursor->at == '-')
        cursor->at++;
    tag->name = arpad_slice(start, cursor->at);
    pass_text(cursor, '>');
    if (*cursor->at == '\0')
        return stop_at_nul(cursor);
    if (cursor->at[-1] == '/')
        tag->kind = TAG_EMPTY;
    cursor->at++;
    return STEP_DONE;
}

static void
append_text(GMarkupParseContext *context, const char *text, gsize length, gpointer decoded,
            GError **error)
{
    g_string_append_len(decoded, text, (gssize)length);
}

/* Text that is not well formed, as with a bare ampersand, stays as it is. */
static ArpadSlice
decode(Reader *reader, ArpadSlice text)
{
    static const GMarkupParser parser = { .text = append_text };
    g_autoptr(GString) decoded = g_string_new(NULL);
    g_autofree char *element = g_strdup_printf("<a>%.*s</a>", ARPAD_SLICE_ARGS(text));
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, decoded, NULL);

    if (!g_markup_parse_context_parse(context, element, -1, NULL))
        return text;
    reader->has_decoded = true;
    return arpad_slice_of(g_string_chunk_insert(reader->decoded, decoded->str));
}

/* Fields come in their usual order, so the search starts behind the last one. */
static void
set_cell(Reader *reader, ArpadSlice name, ArpadSlice text, bool plain, guint *last)
{
    for (guint step = 1; step <= ARPAD_N_LIST_CELLS; step++) {
        const guint cell = (*last + step) % ARPAD_N_LIST_CELLS;

        if (is_same(name, fields[cell])) {
            text = plain ? text : decode(reader, text);
            reader->row.cells[cell] = arpad_list_trim(text.str, arpad_slice_end(text));
            *last = cell;
            return;
        }
    }
}

/* From just behind a player's opening tag to behind the closing one. */
static Step
read_fields(Reader *reader, Cursor *cursor, ArpadSlice player)
{
    guint last = ARPAD_N_LIST_CELLS - 1;

    reader->row = (ArpadListRow){ .line = cursor->line };
    if (reader->has_decoded)
        g_string_chunk_clear(reader->decoded);
    reader->has_decoded = false;

    for (;;) {
        Tag opening;
        Tag closing;
        ArpadSlice text;
        bool plain = true;
        Step step = next_tag(cursor, &opening, &text, &plain);

        if (step != STEP_DONE)
            return step;
        if (opening.kind == TAG_CLOSING)
            return is_same(opening.name, player) ? STEP_DONE : STEP_DAMAGED;
        if (opening.kind == TAG_EMPTY)
            continue;
        step = next_tag(cursor, &closing, &text, &plain);
        if (step != STEP_DONE)
            return step;
        if (closing.kind != TAG_CLOSING || !is_same(closing.name, opening.name))
            return STEP_DAMAGED;
        if (text.len > 0)
            set_cell(reader, opening.name, text, plain, &last);
    }
}

/* Passes one of the root's own tags, or one whole player. */
static Step
read_item(Reader *reader, Cursor *cursor, bool *is_player)
{
    ArpadSlice text;
    bool plain = true;
    Tag tag;
    const Step step = next_tag(cursor, &tag, &text, &plain);

    *is_player = false;
    if (step != STEP_DONE)
        return step;
    if (is_same(tag.name, (ArpadSlice)TAG("player")) && tag.kind != TAG_CLOSING &&
        reader->place == IN_ROOT) {
        *is_player = tag.kind == TAG_OPENING;
        return *is_player ? read_fields(reader, cursor, tag.name) : STEP_DONE;
    }
    if (!is_same(tag.name, (ArpadSlice)TAG("playerslist")) ||
        reader->place != (tag.kind == TAG_CLOSING ? IN_ROOT : BEFORE_ROOT))
        return STEP_DAMAGED;
    reader->place = tag.kind == TAG_OPENING ? IN_ROOT : AFTER_ROOT;
    return STEP_DONE;
}

/* Takes whole items off the text, whose first line is `line`. */
static bool
read_text(Reader *reader, GString *text, guint *line, GError **error)
{
    Cursor done = { text->str, text->str + text->len, *line };
    Cursor cursor = done;
    bool is_player = false;
    Step step = STEP_DONE;

    for (; (step = read_item(reader, &cursor, &is_player)) == STEP_DONE; done = cursor) {
        ArpadListed listed;

        if (!is_player)
            continue;

        const bool sure = arpad_list_rows_read_numbers(reader->rows, &reader->row, &listed);

        if (!arpad_list_rows_add(reader->rows, &reader->row, sure ? &listed : NULL, error))
            return false;
    }
    *line = step == STEP_DAMAGED ? cursor.line : done.line;
    g_string_erase(text, 0, done.at - text->str);
    if (step == STEP_DAMAGED || text->len > ARPAD_HEAD_SIZE) {
        arpad_lines_blame(reader->rows->lines, *line);
        return arpad_refuse(error, _("The XML is damaged, or not laid out as FIDE’s is."));
    }
    return true;
}

bool
arpad_list_xml_recognise(ArpadSlice head)
{
    return holds(head, "<playerslist");
}

bool
arpad_list_xml_survey(ArpadSlice head, ArpadListLabel *label, GError **error)
{
    if (holds(head, "<rapid_rating") || holds(head, "<blitz_rating")) {
        label->combined = true;
        label->type_clue = ARPAD_LIST_CLUE_CONTENT;
    }
    if (holds(head, "</player>") && holds(head, "<rating>") && !holds(head, "<k"))
        return arpad_list_refuse_old(error);
    return true;
}

bool
arpad_list_xml_read(ArpadListRows *rows, GError **error)
{
    g_autoptr(GStringChunk) decoded = g_string_chunk_new(ARPAD_MAX_NAME);
    g_autoptr(GString) text = g_string_new(NULL);
    Reader reader = { .rows = rows, .decoded = decoded };
    ArpadSlice block;
    guint line = 1;

    do {
        if (!arpad_lines_next_block(rows->lines, &block, error) ||
            !read_text(&reader, g_string_append_len(text, block.str, (gssize)block.len), &line,
                       error))
            return false;
    } while (block.len > 0);
    if (reader.place == AFTER_ROOT)
        return true;
    arpad_lines_blame(rows->lines, line);
    return arpad_list_refuse_cut(error);
}
