/* The descriptor that holds a style's effects. It is the same in a library and in a document. */
#pragma once

#include "photoshop/export.h"
#include "photoshop/import.h"

/* What a document knows of a layer's effects, and a library does not. */
typedef struct
{
  double light_angle, light_altitude;
  double pattern_x, pattern_y; /* where linked patterns start, from the layer's corner */
} LqDocument;

/* Adds the effects to `style` and sets its light. `document` is NULL for a library. Returns the master
 * switch, which shows or hides them all. */
gboolean lq_effects_read (LqImport *import, const LqItem *effects, const LqDocument *document,
                          LqStyle *style);

void lq_effects_switch_off (LqStyle *style);

/* Fills `effects`, and notes every effect and setting of `original` that it cannot hold. */
void lq_effects_write (LqExport *export, const LqStyle *original, LqItem *effects);
