/* GIMP's exporters merge a layer's filters without noticing that the layer grows, and pass over a group's.
 * These procedures stand in front of them, and hand them a copy in which the styles are pixels already. */
#pragma once

#include <libgimp/gimp.h>

GList *lq_export_procedure_names (void);

/* NULL if `name` is none of those. */
GimpProcedure *lq_export_create_procedure (GimpPlugIn *plug_in, const char *name);

/* The formats whose exporters need such a copy, such as "png"; NULL past the last. */
const char *lq_export_format (gsize index);

/* The name of GIMP's procedure for one of them. */
char *lq_export_native_name (const char *format);

/* Runs that procedure with `arguments`, on a copy of their image. Returns what `procedure` should return. */
GimpValueArray *lq_export_baked (GimpProcedure *procedure, const char *format,
                                 GimpProcedureConfig *arguments);

/* One of GIMP's file procedures, or NULL if this GIMP lacks it. Errors are the caller's to return from now
 * on. */
GimpProcedure *lq_find_native (const char *name);

/* A loader may name only its own plug-in's procedure for previews. This one calls GIMP's. */
GimpProcedure *lq_thumbnail_procedure_new (GimpPlugIn *plug_in, const char *name, const char *native);

/* Runs GIMP's export procedure `native` as File > Export or gimp-file-save would have. `image` is `original`
 * or a copy of it; the settings that the exporter remembers on a copy go to the original. Returns what
 * `procedure` should return. */
GimpValueArray *lq_export_delegate (GimpProcedure *procedure, const char *native, GimpRunMode mode,
                                    GimpImage *original, GimpImage *image, GFile *file);
