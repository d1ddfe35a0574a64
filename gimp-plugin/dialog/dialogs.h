/* The plug-in's dialogs. Each returns FALSE if it is cancelled, and leaves the image as it found it. */
#pragma once

#include "dialog/editor.h"

gboolean lq_style_dialog_run (GimpImage *image, LqEditor *editor);

/* Asks for a `factor`, and which of two sets of layers it is for: `selected`, or those of
 * lq_image_find_unscaled. One may be NULL. */
gboolean lq_scale_dialog_run (GimpImage *image, GimpLayer **selected, GimpLayer **unscaled,
                              GimpLayer ***chosen, double *factor, GError **error);

/* The rest edit the procedure's arguments. */
gboolean lq_batch_dialog_run (GimpProcedureConfig *config);
gboolean lq_scale_image_dialog_run (GimpImage *image, GimpProcedureConfig *config);
gboolean lq_light_dialog_run (GimpImage *image, GPtrArray *lit_drafts, GimpProcedureConfig *config);

/* Stays open to show the progress, and returns the frames or NULL. */
GimpImage *lq_animate_dialog_run (GimpImage *image, GimpProcedureConfig *config, GError **error);
