/* Sixteen bytes at a time, through the compiler's vectors, for the loops that every byte of a large
 * file passes. Comparing gives -1 in each lane that fits, and 0 in the others. */
#pragma once

#include <glib.h>
#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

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

/* -1 in the first `count` lanes, and 0 in the rest. */
static inline ArpadLanes
arpad_lanes_mask(gsize count)
{
    static const ArpadLanes places = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 };

    return places < (gint8)MIN(count, ARPAD_N_LANES);
}

/* A bit for each lane of a comparison, the first lane lowest. */
static inline guint
arpad_lanes_bits(ArpadLanes lanes)
{
#ifdef __SSE2__
    return _mm_movemask_epi8((__m128i)lanes);
#else
    const ArpadLaneHalves halves = (ArpadLaneHalves)(lanes & 1);
    const guint64 gather = 0x0102040810204080;

    return GUINT64_FROM_LE(halves[0]) * gather >> 56 |
           GUINT64_FROM_LE(halves[1]) * gather >> 56 << 8;
#endif
}
