/* The plug-in's dialogs. Each returns FALSE if it is cancelled, and leaves the image as it found it. */
#pragma once

#include <libgimp/gimp.h>

#include "style/style.h"

/* What the Layer Style dialog asks to be done to each of its layers. */
typedef struct
{
  LqStyle *style; /* the caller's to free */
  gboolean create_layers;
} LqVerdict;

gboolean lq_style_dialog_run (GimpImage *image, GimpLayer **layers, const LqStyle *initial,
                              LqVerdict *verdict);

/* These two edit the procedure's arguments. */
gboolean lq_scale_dialog_run (GimpImage *image, GimpLayer **layers, GimpProcedureConfig *config);
gboolean lq_batch_dialog_run (GimpProcedureConfig *config);
