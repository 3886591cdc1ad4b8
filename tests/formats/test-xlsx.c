#include "arpad-readers.h"
#include "arpad-test-tables.h"
#include "arpad-test-zip.h"

#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define NUMBER(style, value) "<c s='" #style "'><v>" #value "</v></c>"
#define ROW(cells) "<row>" cells "</row>"
#define HEAD ROW(TEXT("White") TEXT("Black") TEXT("Result") TEXT("Date"))
#define GAME(cells) HEAD "<row>" TEXT("Ana") TEXT("Ben") "" cells "</row>"

/* A number, a date, a date of the workbook's own, a time, and a number with a word. */
#define STYLES                                                                                     \
    "<numFmts><numFmt numFmtId='164' formatCode='[$-409]mmm\\-yy;@'/>"                             \
    "<numFmt numFmtId='165' formatCode='[Red]0.0&quot; days&quot;'/></numFmts>"                    \
    "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf/><xf numFmtId='14'/>"            \
    "<xf numFmtId='164'/><xf numFmtId='20'/><xf numFmtId='165'/></cellXfs>"

static TestReading *
read_bytes(GBytes *taken, guint sheet)
{
    g_autoptr(GBytes) bytes = taken;

    return test_read_chosen(&(ArpadChoices){ .sheet = sheet, .encoding = (char *)"UTF-16" },
                            g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static TestReading *
read_rows(const char *rows)
{
    return read_bytes(test_workbook(&(TestWorkbook){ { rows }, .styles = STYLES }), 0);
}

static void
test_cells(void)
{
    static const TestTable tables[] = {
        { GAME(NUMBER(4, 0.49999999999999999) NUMBER(1, 46392.99)), NULL,
          "2027-01-05 Ana ½-½ Ben" },
        { GAME(NUMBER(0, 1) NUMBER(0, 46392)), NULL, "2027-01-05 Ana 1-0 Ben" },
        { GAME("<c r='D2' t='d'><v>2027-01-05T00:00:00</v></c>"), NULL, "2027-01-05 Ana * Ben" },
        { GAME("<c t='str'><f>A1&amp;B1</f><v>0-1</v></c>"), NULL, "Ana 0-1 Ben" },
        { GAME("<c t='str'><f>IF(1,\"\")</f><v></v></c><c s='1'/>"), NULL, "Ana * Ben" },
        { GAME("<x:c t='inlineStr'><x:is><x:t><![CDATA[1-0]]></x:t></x:is></x:c>"), NULL,
          "Ana 1-0 Ben" },
        { ROW(TEXT("Name") "<c r='AB1' t='str'><v>Elo</v></c>")
              ROW(TEXT("Ana") "<c r='AB2'><v>1.6001000000000001E3</v></c>"),
          "1 Ana 1600.1", "" },
        { ROW(TEXT("Winner") TEXT("Loser") TEXT("Draw"))
              ROW(TEXT("Ana") TEXT("Ben") "<c t='b'><v>1</v></c>"),
          NULL, "Ana ½-½ Ben" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autoptr(TestReading) reading = read_rows(tables[i].text);

        test_assert_table(reading, &tables[i]);
    }
}

static void
test_shared_strings(void)
{
    const TestWorkbook workbook = {
        { HEAD ROW("<c t='s'><v>2</v></c><c t='s'><v>0</v></c>" TEXT("1-0")) },
        "<si>\n <r><t>Ben_x000D_</t></r>\n <r><rPr><b/></rPr><t>_x005F_x0041_</t></r></si><si/>"
        "<si><t xml:space='preserve'> 森 </t><rPh><t>モリ</t></rPh></si>",
    };
    g_autoptr(TestReading) reading = read_bytes(test_workbook(&workbook), 0);

    g_assert_cmpstr(reading->games, ==, "森 1-0 Ben _x0041_");
}

static void
test_dates_from_1904(void)
{
    const TestWorkbook workbook = {
        { GAME(TEXT("1-0") NUMBER(2, 44930))
              ROW(TEXT("Ben") TEXT("Ana") TEXT("1") NUMBER(0, 44931)) },
        .styles = STYLES,
        .properties = "<workbookPr date1904='true'/>",
    };
    g_autoptr(TestReading) reading = read_bytes(test_workbook(&workbook), 0);

    g_assert_cmpstr(reading->games, ==, "2027-01-05 Ana 1-0 Ben; 2027-01-06 Ben 1-0 Ana");
}

static void
test_sheets(void)
{
    TestWorkbook workbook = { { ROW(TEXT("Read me")), GAME(TEXT("1-0")), GAME(TEXT("0-1")) } };
    g_autoptr(TestReading) found = read_bytes(test_workbook(&workbook), 0);
    g_autoptr(TestReading) third = read_bytes(test_workbook(&workbook), 3);
    g_autoptr(TestReading) first = read_bytes(test_workbook(&workbook), 1);
    g_autoptr(TestReading) fourth = read_bytes(test_workbook(&workbook), 4);

    test_assert_table(found, &(TestTable){ .games = "Ana 1-0 Ben", .note = "number 2, “Two”" });
    g_assert_cmpuint(found->survey->sheet, ==, 2);
    g_assert_false(found->survey->takes_encoding);
    g_assert_cmpstr(third->games, ==, "Ana 0-1 Ben");
    test_assert_refused(first, 0, "Sheet “One”: It is not clear", ARPAD_IMPORT_ERROR_INVALID);
    test_assert_refused(fourth, 0, "no sheet 4", ARPAD_IMPORT_ERROR_INVALID);
    g_assert_cmpuint(fourth->survey->sheets->len, ==, 3);
    g_assert_cmpstr(g_ptr_array_index(fourth->survey->sheets, 2), ==, "Three");

    workbook.hidden = 2;

    g_autoptr(TestReading) visible = read_bytes(test_workbook(&workbook), 0);

    g_assert_cmpuint(visible->survey->sheet, ==, 3);
}

static void
test_refusals(void)
{
    g_autofree char *letters = g_strnfill(5 << 20, 'a');
    const TestRefusal refusals[] = {
        { GAME(NUMBER(2, 36526)), 2, "“2000-01-01” is a date or a time" },
        { GAME(NUMBER(3, 4.1666666666666664E-2)), 2, "“01:00” is a date or a time" },
        { GAME("<c><f>B7</f><v/></c>"), 2, "“=B7” is not a result" },
        { HEAD "<row r='70'>" TEXT("A") TEXT("B") "<c t='e'><v>#REF!</v></c></row>", 70, "#REF!" },
        { GAME("<c t='s'><v>0</v></c>"), 0, "damaged" },
        { GAME("<c>"), 0, "damaged" },
        { GAME("<c r='XFD2'><v>1</v></c>"), 0, "4096 columns", ARPAD_IMPORT_ERROR_LIMIT },
        { letters, 0, "4 MiB", ARPAD_IMPORT_ERROR_LIMIT },
        { "", 0, "empty" },
    };

    for (const TestRefusal *refusal = refusals; refusal < refusals + G_N_ELEMENTS(refusals);
         refusal++) {
        g_autoptr(TestReading) reading = read_rows(refusal->text);

        test_assert_refused(reading, refusal->line, refusal->cause, refusal->code);
    }
}

static void
test_other_archives(void)
{
    static const char *const cases[][2] = {
        { "content.xml", "ODS" },        { "xl/workbook.bin", "XLSB" },
        { "word/document.xml", "Word" }, { "standard_rating_list.txt", "rating list" },
        { "round1.pgn", "Unpack it" },   { "xl/workbook.xml", "damaged" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestReading) reading =
            read_bytes(test_zip((const char *const[]){ cases[i][0], "x", NULL }), 0);

        test_assert_refused(reading, 0, cases[i][1], ARPAD_IMPORT_ERROR_INVALID);
    }
}

static void
test_any_cut(void)
{
    g_autoptr(GBytes) whole = test_workbook(&(TestWorkbook){ { GAME(TEXT("1-0")) } });

    for (gsize size = strlen("PK34"); size < g_bytes_get_size(whole); size += 7) {
        g_autoptr(TestReading) reading = read_bytes(g_bytes_new_from_bytes(whole, 0, size), 0);

        test_assert_refused(reading, 0, "cut short", ARPAD_IMPORT_ERROR_INVALID);
    }
}

/* The stream gets neither, so that both are the workbook's own doing. */
static void
test_progress_and_cancelling(void)
{
    g_autoptr(GBytes) bytes = test_workbook(&(TestWorkbook){ { GAME(TEXT("1-0")) } });

    for (int cancelled = 0; cancelled <= 1; cancelled++) {
        g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
        g_autoptr(ArpadLines) lines = arpad_lines_new(stream, NULL, NULL);
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        g_autoptr(ArpadSurvey) survey = arpad_survey_new();
        g_autoptr(GError) error = NULL;
        ArpadNotes *notes = arpad_notes_new();
        ArpadProgress progress = { 0 };
        ArpadReading reading = { lines,  arpad_builder_new(notes),   &(ArpadChoices){ 0 },
                                 survey, .cancellable = cancellable, .progress = &progress };

        if (cancelled)
            g_cancellable_cancel(cancellable);
        g_assert_cmpint(arpad_xlsx_read(&reading, &error), ==, !cancelled);
        g_assert_cmpint(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED), ==, cancelled);
        g_assert_cmpfloat(arpad_progress_get(&progress), ==, !cancelled);
        arpad_builder_free(reading.builder);
        arpad_notes_free(notes);
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/xlsx/cells", test_cells);
    g_test_add_func("/xlsx/shared-strings", test_shared_strings);
    g_test_add_func("/xlsx/dates-from-1904", test_dates_from_1904);
    g_test_add_func("/xlsx/sheets", test_sheets);
    g_test_add_func("/xlsx/refusals", test_refusals);
    g_test_add_func("/xlsx/other-archives", test_other_archives);
    g_test_add_func("/xlsx/any-cut", test_any_cut);
    g_test_add_func("/xlsx/progress-and-cancelling", test_progress_and_cancelling);
    return g_test_run();
}
