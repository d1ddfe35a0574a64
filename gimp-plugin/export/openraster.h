/* OpenRaster mixes gamma-encoded values, but GIMP opens every such file in linear light, which lightens
 * shadows. So an export notes which layers were not linear, and a loader in front of GIMP's restores that. A
 * file without the note opens as it always did. */
#pragma once

#include <libgimp/gimp.h>

/* Adds the note to a file that GIMP's exporter has just made of `image`. */
gboolean lq_openraster_add_note (GimpImage *image, GFile *file, GError **error);

GList *lq_openraster_procedure_names (void);

/* NULL if `name` is none of those. */
GimpProcedure *lq_openraster_create_procedure (GimpPlugIn *plug_in, const char *name);
