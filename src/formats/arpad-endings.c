#include "arpad-endings.h"

#include "arpad-lanes.h"

#include <stdbool.h>
#include <string.h>

static inline ArpadLanes
mark_endings(const char *p, bool has_cr)
{
    const ArpadLanes lanes = arpad_lanes_load(p);

    if (!has_cr)
        return lanes == '\n';
    return (lanes == '\n') | ((lanes == '\r') & (arpad_lanes_load(p + 1) != '\n'));
}

guint
arpad_count_endings(const char *p, const char *end)
{
    const gssize stride = (gssize)4 * ARPAD_N_LANES;
    const bool has_cr = memchr(p, '\r', end - p) != NULL;
    guint count = 0;

    while (end - p >= stride) {
        const char *stop = p + MIN((end - p) / stride, G_MAXINT8 / 4) * stride;
        ArpadLanes counts = { 0 };

        for (; p < stop; p += stride)
            counts -= mark_endings(p, has_cr) + mark_endings(p + stride / 4, has_cr) +
                      mark_endings(p + stride / 2, has_cr) +
                      mark_endings(p + stride * 3 / 4, has_cr);
        for (guint i = 0; i < ARPAD_N_LANES; i++)
            count += (guint8)counts[i];
    }
    for (; p < end; p++)
        count += p[0] == '\n' || (p[0] == '\r' && p[1] != '\n');
    return count;
}
