/* Sixteen bytes at a time, through the compiler's vectors, for the loops that every byte of a large
 * file passes. Comparing gives -1 in each lane that fits, and 0 in the others. */
#pragma once

#include <glib.h>
#include <string.h>

enum {
    ARPAD_N_LANES = 16
};

typedef gint8 ArpadLanes __attribute__((vector_size(ARPAD_N_LANES)));
typedef guint64 ArpadLaneHalves __attribute__((vector_size(ARPAD_N_LANES)));

static inline ArpadLanes
arpad_lanes_load(const char *bytes)
{
    ArpadLanes lanes;

    memcpy(&lanes, bytes, sizeof lanes);
    return lanes;
}

/* The first lane that is not 0, or ARPAD_N_LANES. */
static inline guint
arpad_lanes_first(ArpadLanes lanes)
{
    const ArpadLaneHalves halves = (ArpadLaneHalves)lanes;

    if (halves[0] != 0)
        return __builtin_ctzll(GUINT64_FROM_LE(halves[0])) / 8;
    return halves[1] != 0 ? 8 + __builtin_ctzll(GUINT64_FROM_LE(halves[1])) / 8 : ARPAD_N_LANES;
}

static inline gboolean
arpad_lanes_any(ArpadLanes lanes)
{
    return (((ArpadLaneHalves)lanes)[0] | ((ArpadLaneHalves)lanes)[1]) != 0;
}
