#include "arpad-manual.h"

#include <md4c.h>
#include <stdbool.h>
#include <string.h>

enum {
    MOST_UNBROKEN = 20 /* bytes of code in a sentence */
};

typedef struct {
    const char *const *pages;
    GArray *blocks;
    GString *markup;
    GString *text;
    guint row;
    guint column;
    guint next_number; /* in a numbered list, or 0 */
    guint number;
    bool in_item;
    bool in_code;
    bool in_picture;
} Reader;

static void
clear_block(gpointer data)
{
    ArpadBlock *block = data;

    g_free(block->markup);
    g_free(block->anchor);
}

/* As the sites that show Markdown make it. */
static char *
make_anchor(const char *heading)
{
    GString *anchor = g_string_new(NULL);

    for (const char *p = heading; *p != '\0'; p = g_utf8_next_char(p)) {
        const gunichar c = g_utf8_get_char(p);

        if (g_unichar_isalnum(c) || c == '-' || c == '_' || c == ' ')
            g_string_append_unichar(anchor, c == ' ' ? '-' : g_unichar_tolower(c));
    }
    return g_string_free(anchor, FALSE);
}

static void
end_block(Reader *reader, ArpadBlockKind kind)
{
    const ArpadBlock block = {
        .kind = kind,
        .row = reader->row,
        .column = reader->column,
        .number = kind == ARPAD_BLOCK_ITEM ? reader->number : 0,
        .markup = g_strchomp(g_strdup(reader->markup->str)),
        .anchor = kind <= ARPAD_BLOCK_HEADING ? make_anchor(reader->text->str) : NULL,
    };

    g_array_append_val(reader->blocks, block);
    g_string_truncate(reader->markup, 0);
    g_string_truncate(reader->text, 0);
}

static void
end_prose(Reader *reader)
{
    if (reader->markup->len > 0)
        end_block(reader, reader->in_item ? ARPAD_BLOCK_ITEM : ARPAD_BLOCK_PARAGRAPH);
    reader->in_item = false;
}

static int
enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;

    /* An item's text may have no paragraph of its own, and end where another block starts. */
    if (type != MD_BLOCK_P)
        end_prose(reader);
    reader->in_item |= type == MD_BLOCK_LI;
    if (type == MD_BLOCK_OL || type == MD_BLOCK_UL)
        reader->next_number = type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *)detail)->start : 0;
    if (type == MD_BLOCK_LI)
        reader->number = reader->next_number > 0 ? reader->next_number++ : 0;
    if (type == MD_BLOCK_TABLE)
        reader->row = 0;
    return 0;
}

static int
leave_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;

    if (type == MD_BLOCK_H) {
        end_block(reader, ((MD_BLOCK_H_DETAIL *)detail)->level == 1 ? ARPAD_BLOCK_TITLE
                                                                    : ARPAD_BLOCK_HEADING);
    } else if (type == MD_BLOCK_CODE) {
        end_block(reader, ARPAD_BLOCK_CODE);
    } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
        end_block(reader, type == MD_BLOCK_TH ? ARPAD_BLOCK_HEAD_CELL : ARPAD_BLOCK_CELL);
        reader->column++;
    } else if (type == MD_BLOCK_TR) {
        reader->row++;
        reader->column = 0;
    } else {
        end_prose(reader);
    }
    return 0;
}

/* NULL for one that leads out of the manual. */
static char *
dup_target(const Reader *reader, const MD_SPAN_A_DETAIL *link)
{
    g_autofree char *target = g_strndup(link->href.text, link->href.size);
    g_autofree char *page = g_strndup(target, strcspn(target, "#"));

    return *page == '\0' || g_strv_contains(reader->pages, page) ? g_markup_escape_text(target, -1)
                                                                 : NULL;
}

static void
mark_span(Reader *reader, MD_SPANTYPE type, void *detail, bool opens)
{
    const char *tag = type == MD_SPAN_EM ? "i" : type == MD_SPAN_STRONG ? "b" : "tt";
    g_autofree char *target = type == MD_SPAN_A ? dup_target(reader, detail) : NULL;

    reader->in_code = type == MD_SPAN_CODE && opens;
    if (type == MD_SPAN_IMG)
        reader->in_picture = opens;
    else if (type != MD_SPAN_A)
        g_string_append_printf(reader->markup, opens ? "<%s>" : "</%s>", tag);
    else if (target != NULL && opens)
        g_string_append_printf(reader->markup, "<a href=\"%s\">", target);
    else if (target != NULL)
        g_string_append(reader->markup, "</a>");
}

static int
enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    mark_span(data, type, detail, true);
    return 0;
}

static int
leave_span(MD_SPANTYPE type, void *detail, void *data)
{
    mark_span(data, type, detail, false);
    return 0;
}

static int
add_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
    Reader *reader = data;
    g_autofree char *markup = g_markup_escape_text(text, size);

    if (reader->in_picture)
        return 0;
    if (reader->in_code && size <= MOST_UNBROKEN && memchr(text, ' ', size) != NULL)
        g_string_append_printf(reader->markup, "<span allow_breaks=\"false\">%s</span>", markup);
    else
        g_string_append(reader->markup, type == MD_TEXT_SOFTBR ? " " : markup);
    g_string_append_len(reader->text, text, size);
    return 0;
}

GArray *
arpad_manual_read(const char *markdown, const char *const *pages)
{
    static const MD_PARSER parser = {
        .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
        .enter_block = enter_block,
        .leave_block = leave_block,
        .enter_span = enter_span,
        .leave_span = leave_span,
        .text = add_text,
    };
    g_autoptr(GString) markup = g_string_new(NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    Reader reader = { pages, g_array_new(FALSE, FALSE, sizeof(ArpadBlock)), markup, text };

    g_array_set_clear_func(reader.blocks, clear_block);
    md_parse(markdown, strlen(markdown), &parser, &reader);
    return reader.blocks;
}

static bool
is_block(const GArray *blocks, guint index, ArpadBlockKind kind)
{
    return index < blocks->len && g_array_index(blocks, ArpadBlock, index).kind == kind;
}

static char *
join_cells(const ArpadBlock *heads, const ArpadBlock *cells, guint columns)
{
    GString *markup = g_string_new(NULL);

    for (guint i = 0; i < columns; i++) {
        if (*cells[i].markup == '\0')
            continue;
        if (*heads[i].markup != '\0')
            g_string_append_printf(markup, "<b>%s:</b> ", heads[i].markup);
        g_string_append_printf(markup, "%s\n", cells[i].markup);
    }
    return g_strchomp(g_string_free(markup, FALSE));
}

static void
fold_table(GArray *blocks, guint start, guint columns)
{
    for (guint row = 0; is_block(blocks, start + columns + row, ARPAD_BLOCK_CELL); row++) {
        const guint first = start + columns + row;
        const ArpadBlock folded = {
            .kind = ARPAD_BLOCK_CELL,
            .row = row,
            .markup = join_cells(&g_array_index(blocks, ArpadBlock, start),
                                 &g_array_index(blocks, ArpadBlock, first), columns),
        };

        g_array_remove_range(blocks, first, columns);
        g_array_insert_val(blocks, first, folded);
    }
    g_array_remove_range(blocks, start, columns);
}

void
arpad_manual_fold_tables(GArray *blocks, guint most_columns)
{
    for (guint start = 0; start < blocks->len; start++) {
        guint columns = 0;

        while (is_block(blocks, start + columns, ARPAD_BLOCK_HEAD_CELL))
            columns++;
        if (columns > most_columns)
            fold_table(blocks, start, columns);
    }
}
