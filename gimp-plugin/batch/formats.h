/* What the batch knows of each file format: what its layers mean, and how GIMP writes it as it was. */
#pragma once

#include <libgimp/gimp.h>

typedef enum
{
  LQ_ONE_PICTURE,
  LQ_DOCUMENT,    /* the layers make one picture together */
  LQ_PAGES,       /* each is a picture of its own */
  LQ_ICON_SIZES,  /* the same, and it cannot grow */
  LQ_DIFFERENCES, /* each is drawn over the frame before, as in a GIF */
  LQ_DRAWING,     /* GIMP reads it by turning it into pixels */
} LqLayout;

typedef struct
{
  const char *extensions; /* each between spaces */
  LqLayout layout;
  const char *exporter; /* or NULL for GIMP's choice, with its defaults */

  /* Sets the exporter's arguments for `image`, as it was loaded from the file `source`, and mends what the
   * loader got wrong. May be NULL. */
  gboolean (*match) (GObject *arguments, GimpImage *image, const char *source, GError **error);

  /* Gives the written file `target` what the exporter has no argument for. May be NULL. */
  gboolean (*finish) (const char *source, const char *target, GError **error);
  gboolean holds_paths, is_png;
} LqFormat;

/* By the extension. A format that is not listed, or whose exporter this GIMP lacks, is one picture. */
const LqFormat *lq_format_of (const char *path);

/* How to write `image`, which has just been loaded from `source`. Fails if the file cannot be kept whole. */
GimpProcedureConfig *lq_format_arguments (const LqFormat *format, GimpImage *image, const char *source,
                                          GError **error);
