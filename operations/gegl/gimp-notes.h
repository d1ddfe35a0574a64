/* Two hidden properties that only make sense on one of GIMP's filters.
 *
 * "lightness" is an LqLightness. An XCF file of the first release lacks it. GIMP sets the properties of a
 * filter that it loads or copies before it puts the node into a graph, so one that then gets others but not
 * this one comes from such a file.
 *
 * "identity" lets the plug-in change a filter in place, and yet undoably. GIMP can undo only the adding and
 * deleting of a filter. So the filter is given a number, and a messenger, which has the negative of that,
 * hands it its settings whenever it is added beside it. The property reads as 0, so it is never copied or
 * saved. */
#pragma once

#include <gegl-plugin.h>

#include "style/notes.h"

typedef struct
{
  LqLightness lightness;
  gboolean has_lightness, was_loaded;
  int identity;
} LqGimpNotes;

/* The properties get the numbers from `first_id` on. */
void lq_gimp_notes_install (GObjectClass *class, guint first_id);

/* Call these for every property. They return whether it is one of the two. */
gboolean lq_gimp_notes_set (LqGimpNotes *notes, GeglOperation *operation, const GParamSpec *spec,
                            const GValue *value);
gboolean lq_gimp_notes_get (const LqGimpNotes *notes, const GParamSpec *spec, GValue *value);

LqLightness lq_gimp_notes_lightness (const LqGimpNotes *notes);

/* Has a messenger hand over its settings. Call it on GIMP's main thread, outside all drawing. */
void lq_gimp_notes_deliver (const LqGimpNotes *notes, GeglOperation *messenger);
