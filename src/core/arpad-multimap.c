#include "arpad-multimap.h"

static void
place(ArpadMultimap *map, ArpadMultimapSlot entry)
{
    const guint32 mask = map->size - 1;
    guint32 at = entry.hash & mask;
    guint alike = 0;

    for (; map->slots[at].value != 0; at = (at + 1) & mask)
        alike += map->slots[at].hash == entry.hash;
    if (alike < ARPAD_MULTIMAP_CROWD) {
        map->slots[at] = entry;
        map->count++;
    }
}

void
arpad_multimap_reserve(ArpadMultimap *map, guint more)
{
    /* Half full, which keeps the runs of taken slots short. */
    const guint wanted = 2 * (map->count + more);

    if (wanted <= map->size)
        return;

    g_auto(ArpadMultimap) old = *map;

    map->size = 1U << g_bit_storage(wanted - 1);
    map->slots = g_new0(ArpadMultimapSlot, map->size);
    map->count = 0;
    for (guint i = 0; i < old.size; i++) {
        if (old.slots[i].value != 0)
            place(map, old.slots[i]);
    }
}

void
arpad_multimap_clear(ArpadMultimap *map)
{
    g_free(map->slots);
    *map = (ArpadMultimap){ 0 };
}

void
arpad_multimap_add(ArpadMultimap *map, guint32 hash, guint32 value)
{
    /* Up to two thirds, so that a reservation that falls a little short does not take a second
     * table of twice the size. */
    if (3 * (map->count + 1) > 2 * map->size)
        arpad_multimap_reserve(map, 1);
    place(map, (ArpadMultimapSlot){ hash, value + 1 });
}
