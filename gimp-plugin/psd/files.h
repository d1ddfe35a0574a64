/* Opening and exporting. GIMP's own procedures read and write the pixels. */
#pragma once

#include <libgimp/gimp.h>

#include "photoshop/psd-styles.h"

GimpValueArray *lq_psd_open (GimpProcedure *procedure, GimpRunMode mode, GFile *file, GimpMetadata *metadata,
                             GimpMetadataLoadFlags *flags, GimpProcedureConfig *config, gpointer unused);

/* `extension` is "psd" or "psb". */
GimpValueArray *lq_psd_export (GimpProcedure *procedure, GimpRunMode mode, GimpImage *image, GFile *file,
                               GimpExportOptions *options, GimpMetadata *metadata,
                               GimpProcedureConfig *config, gpointer extension);

LqPsd *lq_psd_map (GFile *file, GError **error);

gboolean lq_succeeded (GimpValueArray *result);

/* One message with the first lines of `notes`, if it has any. */
void lq_show_notes (GFile *file, const GString *notes);
