#include "arpad-test-zip.h"

#include <archive.h>
#include <archive_entry.h>

#define TYPES "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

static la_ssize_t
append(struct archive *archive, void *bytes, const void *block, size_t size)
{
    g_byte_array_append(bytes, block, size);
    return (la_ssize_t)size;
}

GBytes *
test_zip(const char *const *files)
{
    GByteArray *bytes = g_byte_array_new();
    struct archive *archive = archive_write_new();

    archive_write_set_format_zip(archive);
    archive_write_set_bytes_per_block(archive, 0);
    g_assert_cmpint(archive_write_open(archive, bytes, NULL, append, NULL), ==, ARCHIVE_OK);
    for (; *files != NULL; files += 2) {
        struct archive_entry *entry = archive_entry_new();

        archive_entry_set_pathname(entry, files[0]);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, (la_int64_t)strlen(files[1]));
        g_assert_cmpint(archive_write_header(archive, entry), ==, ARCHIVE_OK);
        archive_write_data(archive, files[1], strlen(files[1]));
        archive_entry_free(entry);
    }
    g_assert_cmpint(archive_write_free(archive), ==, ARCHIVE_OK);
    return g_byte_array_free_to_bytes(bytes);
}

static void
add_part(GPtrArray *files, GString *relations, const char *name, const char *type,
         const char *inside)
{
    if (inside == NULL)
        return;
    g_ptr_array_add(files, g_strdup_printf("xl/%s.xml", name));
    g_ptr_array_add(files, g_strconcat("<?xml version=\"1.0\"?>\n<part>", inside, "</part>", NULL));
    g_string_append_printf(relations, "<Relationship Id='%s' Type='" TYPES "/%s' Target='%s.xml'/>",
                           name, type, name);
}

GBytes *
test_workbook(const TestWorkbook *workbook)
{
    static const char *const names[] = { "One", "Two", "Three" };
    g_autoptr(GPtrArray) files = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_autoptr(GString) relations = g_string_new(NULL);
    g_autoptr(GString) book = g_string_new(workbook->properties);

    for (guint i = 0; i < G_N_ELEMENTS(names) && workbook->sheets[i] != NULL; i++) {
        add_part(files, relations, names[i], "worksheet", workbook->sheets[i]);
        g_string_append_printf(book, "<sheet name='%s' r:id='%s' state='%s'/>", names[i], names[i],
                               workbook->hidden == i + 1 ? "hidden" : "visible");
    }
    add_part(files, relations, "strings", "sharedStrings", workbook->strings);
    add_part(files, relations, "styles", "styles", workbook->styles);
    g_ptr_array_add(files, g_strdup("xl/workbook.xml"));
    g_ptr_array_add(files, g_strconcat("<workbook>", book->str, "</workbook>", NULL));
    g_ptr_array_add(files, g_strdup("xl/_rels/workbook.xml.rels"));
    g_ptr_array_add(files,
                    g_strconcat("<Relationships>", relations->str, "</Relationships>", NULL));
    return test_zip((const char *const *)files->pdata);
}
