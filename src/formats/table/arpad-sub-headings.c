#include "arpad-sub-headings.h"

#include "arpad-cell-text.h"

enum {
    FEWEST_TO_GO_BY = 2 /* players */
};

static ArpadNameForm
get_form(ArpadSlice name)
{
    if (memchr(name.str, ',', name.len) != NULL)
        return ARPAD_NAME_PARTS;
    for (; name.len > 0; name = arpad_slice_skip(name, 1)) {
        if (arpad_slice_space(name) > 0)
            return ARPAD_NAME_WORDS;
    }
    return ARPAD_NAME_WORD;
}

static ArpadNameForm
get_row_form(const ArpadLayout *layout, const ArpadRow *row)
{
    if (arpad_layout_get_cell(layout, row, ARPAD_MEANING_LAST_NAME).len > 0 &&
        arpad_layout_get_cell(layout, row, ARPAD_MEANING_FIRST_NAME).len > 0)
        return ARPAD_NAME_PARTS;
    return get_form(arpad_layout_get_cell(layout, row, ARPAD_MEANING_NAME));
}

static bool
is_always_filled(const ArpadLayout *layout, guint column)
{
    for (guint i = 0; i < layout->body->len; i++) {
        if (arpad_row_get(g_ptr_array_index(layout->body, i), column).len == 0)
            return false;
    }
    return true;
}

bool
arpad_sub_heading_is_known(ArpadSlice cell)
{
    while (cell.len > 0) {
        const ArpadSlice word = arpad_slice_cut(&cell, " :");

        if (arpad_cell_is_among(word, " juniors seniors adults women ladies girls veterans "
                                      "beginners reserves guests section group division category "
                                      "junioren senioren jugend damen gruppe groupe grupo ") ||
            (arpad_slice_starts(word, "u") && word.len > 1 &&
             arpad_slice_only(arpad_slice_skip(word, 1), "-0123456789")) ||
            (arpad_slice_is(word, "under") && arpad_slice_only(cell, "0123456789s")))
            return true;
    }
    return false;
}

ArpadUsualRow
arpad_usual_row_find(const ArpadLayout *layout)
{
    ArpadUsualRow usual = { ARPAD_NAME_PARTS };

    if (layout->body->len < FEWEST_TO_GO_BY)
        return (ArpadUsualRow){ 0 };
    for (guint i = 0; i < layout->body->len; i++) {
        const ArpadNameForm form = get_row_form(layout, g_ptr_array_index(layout->body, i));

        usual.form = MIN(usual.form, form);
    }
    for (guint i = 0; i < layout->width; i++) {
        const ArpadHead head = layout->columns[i].head;

        if (head.rank == ARPAD_HEAD_UNKNOWN || !is_always_filled(layout, i))
            continue;
        usual.have_place |=
            head.meaning == ARPAD_MEANING_NUMBER ||
            (head.meaning == ARPAD_MEANING_NONE && layout->content == ARPAD_CONTENT_CROSSTABLE);
        usual.have_detail |=
            head.meaning >= ARPAD_MEANING_SEX && head.meaning <= ARPAD_MEANING_BIRTH;
    }
    return usual;
}

bool
arpad_usual_row_is_unlike(ArpadUsualRow usual, const ArpadRow *row)
{
    const ArpadNameForm form = get_form(arpad_row_first_filled(row));

    return form != ARPAD_NAME_PARTS && (form < usual.form || usual.have_place || usual.have_detail);
}
