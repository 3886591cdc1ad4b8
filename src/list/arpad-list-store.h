/* The lists that Arpad keeps, one of each type: a folder with a database for each file that was
 * loaded, and a small catalogue that says which is which. Replacing the catalogue is the one step
 * that changes what is held. Each function blocks, and may run on any thread. */
#pragma once

#include "arpad-list-reader.h"
#include "arpad-progress.h"

typedef struct {
    char file[32]; /* the database's name in the folder; empty where no list is held */
    ArpadDate month;
    guint n_players;
} ArpadHeldList;

typedef struct {
    ArpadHeldList lists[ARPAD_N_LIST_TYPES];
} ArpadListCatalogue;

static inline bool
arpad_held_list_exists(const ArpadHeldList *list)
{
    return list->file[0] != '\0';
}

/* That type, unless only the standard list is held and stands in for it. */
static inline ArpadListType
arpad_list_catalogue_pick(const ArpadListCatalogue *catalogue, ArpadListType type)
{
    return !arpad_held_list_exists(&catalogue->lists[type]) &&
                   arpad_held_list_exists(&catalogue->lists[ARPAD_LIST_STANDARD])
               ? ARPAD_LIST_STANDARD
               : type;
}

/* In the user's data folder. */
char *arpad_list_store_dup_folder(void);

/* It opens no database. */
ArpadListCatalogue arpad_list_store_get_catalogue(const char *folder);

/* What an opened reader gives becomes the list of each of the label's types, once it is whole.
 * `progress` and `cancellable` may be NULL. */
bool arpad_list_store_load(const char *folder, ArpadListReader *reader, const ArpadListLabel *label,
                           ArpadProgress *progress, GCancellable *cancellable, GError **error);

bool arpad_list_store_remove(const char *folder, ArpadListType type, GError **error);

/* Deletes what a load that was killed has left behind. */
void arpad_list_store_tidy(const char *folder);
