/* Tables and slips on their way down the pages. A row is never split, and each page of a table has
 * its heads. `after` is the height of what must share a page with the last row. */
#pragma once

#include "arpad-columns.h"
#include "arpad-flow.h"

/* The table, in as many bands as the page's width makes of `whole`. */
void arpad_flow_add_table(ArpadFlow *flow, const ArpadTable *table, const ArpadBand *whole,
                          double after);

/* Two short tables beside each other. False if they don't fit so, and then nothing was added. */
bool arpad_flow_add_pair(ArpadFlow *flow, const ArpadTable *const tables[2], ArpadBand bands[2],
                         double after);

void arpad_flow_put_cut_line(ArpadFlow *flow);

/* A slip and the cut line under it, on one page if any page can hold it. The band is spread. */
void arpad_flow_add_slip(ArpadFlow *flow, const ArpadTable *slip, const ArpadBand *band,
                         const char *byline);
