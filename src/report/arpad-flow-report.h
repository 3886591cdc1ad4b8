/* What stands before and after a report's tables on paper. `data` is the ArpadReport. */
#pragma once

#include "arpad-flow.h"

/* The title, the details and the warnings. */
void arpad_flow_add_heading(ArpadFlow *flow, gconstpointer data);

/* The key, the notes and the line to sign on. */
void arpad_flow_add_ending(ArpadFlow *flow, gconstpointer data);
