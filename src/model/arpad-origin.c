#include "arpad-origin.h"

static char *
dup_identity(GFile *file)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

    return info != NULL ? g_file_info_get_attribute_as_string(info, G_FILE_ATTRIBUTE_ID_FILE)
                        : NULL;
}

ArpadOrigin
arpad_origin_copy(const ArpadOrigin *origin)
{
    return (ArpadOrigin){
        .file = origin->file != NULL ? g_object_ref(origin->file) : NULL,
        .is_event_file = origin->is_event_file,
        .stamp = g_strdup(origin->stamp),
    };
}

void
arpad_origin_clear(ArpadOrigin *origin)
{
    g_clear_object(&origin->file);
    g_clear_pointer(&origin->stamp, g_free);
    origin->is_event_file = false;
}

/* The size is there because a FAT stick keeps times only to two seconds. */
char *
arpad_origin_stamp(GFile *file)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                          G_FILE_QUERY_INFO_NONE, NULL, NULL);

    if (info == NULL || !g_file_info_has_attribute(info, G_FILE_ATTRIBUTE_ETAG_VALUE))
        return NULL;
    return g_strdup_printf("%s/%" G_GUINT64_FORMAT, g_file_info_get_etag(info),
                           g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE));
}

ArpadFileState
arpad_origin_look(const ArpadOrigin *origin)
{
    g_autofree char *now = origin->file != NULL ? arpad_origin_stamp(origin->file) : NULL;

    if (g_strcmp0(now, origin->stamp) == 0)
        return ARPAD_FILE_SAME;
    return now != NULL ? ARPAD_FILE_CHANGED : ARPAD_FILE_GONE;
}

bool
arpad_same_file(GFile *a, GFile *b)
{
    if (a == NULL || b == NULL || g_file_equal(a, b))
        return a != NULL && b != NULL;

    g_autofree char *first = dup_identity(a);
    g_autofree char *second = dup_identity(b);

    return first != NULL && g_strcmp0(first, second) == 0;
}

char *
arpad_file_dup_name(GFile *file)
{
    g_autofree char *base = g_file_get_basename(file);

    return g_filename_display_name(base);
}
