/* Numbers by hash, for finding what may be alike among millions: the caller compares what it gets.
 * An entry takes 8 bytes in one array, and no search is long, as a hash keeps only its first
 * ARPAD_MULTIMAP_CROWD values. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    ARPAD_MULTIMAP_CROWD = 32
};

typedef struct {
    guint32 hash;
    guint32 value; /* plus one, so that an empty slot is zero */
} ArpadMultimapSlot;

/* All zeros is an empty one. */
typedef struct {
    ArpadMultimapSlot *slots;
    guint32 size; /* a power of two, or 0 */
    guint32 count;
} ArpadMultimap;

/* Makes room for so many more, to save growing step by step. */
void arpad_multimap_reserve(ArpadMultimap *map, guint more);
void arpad_multimap_clear(ArpadMultimap *map);

/* `hash` has been through arpad_hash_mix(), and `value` is less than G_MAXUINT32. */
void arpad_multimap_add(ArpadMultimap *map, guint32 hash, guint32 value);

/* Gives the hash's values one by one, in no order. `cursor` starts as 0. */
static inline bool
arpad_multimap_next(const ArpadMultimap *map, guint32 hash, guint *cursor, guint32 *value)
{
    while (map->size > 0) {
        const ArpadMultimapSlot *slot = &map->slots[(hash + (*cursor)++) & (map->size - 1)];

        if (slot->value == 0)
            break;
        if (slot->hash == hash) {
            *value = slot->value - 1;
            return true;
        }
    }
    return false;
}

/* Makes each bit of the result depend on all of the number. */
static inline guint64
arpad_hash_mix(guint64 number)
{
    const guint64 golden_ratio = 0x9e3779b97f4a7c15;

    number = (number ^ (number >> 32)) * golden_ratio;
    number = (number ^ (number >> 29)) * golden_ratio;
    return number ^ (number >> 32);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ArpadMultimap, arpad_multimap_clear)
