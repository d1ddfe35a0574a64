/* The procedures that stand in front of GIMP's own for .psd and .psb files. */
#pragma once

#include <libgimp/gimp.h>

GList *lq_psd_procedure_names (void);

/* NULL if `name` is none of those. */
GimpProcedure *lq_psd_create_procedure (GimpPlugIn *plug_in, const char *name);
