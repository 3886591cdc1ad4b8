/* The XML parts of an Office document, which is a zip archive. */
#pragma once

#include "arpad-progress.h"
#include "arpad-slice.h"

#include <gio/gio.h>

typedef struct {
    GBytes *archive;
    GCancellable *cancellable; /* or NULL */
} ArpadPackage;

/* Names come without their prefixes. `end` gets the text since the last tag, and may be NULL. False
 * without an error stops the reading, and is no failure. */
typedef struct {
    bool (*start)(gpointer data, const char *element, const char **names, const char **values,
                  GError **error);
    bool (*end)(gpointer data, const char *element, const GString *text, GError **error);
} ArpadPartReader;

typedef struct {
    char *type; /* the last word of its address, such as “worksheet” */
    char *path;
} ArpadRelation;

/* The paths of its files, in lower case and each with a slash before it, as are all paths here. It
 * unpacks nothing, and fails if they would unpack to more than Arpad reads. */
GPtrArray *arpad_package_list(const ArpadPackage *package, GError **error);

/* A part that is missing is damage. `progress` may be NULL. */
bool arpad_package_read(const ArpadPackage *package, const char *path,
                        const ArpadPartReader *reader, gpointer data, ArpadProgress *progress,
                        GError **error);

/* The ArpadRelation of a part, or of the whole for "/", by their ids. */
GHashTable *arpad_package_read_relations(const ArpadPackage *package, const char *path,
                                         GError **error);

/* The path of the first of them that is of this type, or NULL. */
const char *arpad_relations_find(GHashTable *relations, const char *type);

/* NULL if the element lacks it. */
const char *arpad_attribute(const char **names, const char **values, const char *name);

/* Always false. */
bool arpad_package_refuse_damage(GError **error);
