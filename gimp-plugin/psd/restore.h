#pragma once

#include <libgimp/gimp.h>

#include "photoshop/psd.h"

/* Gives the image that GIMP's loader made of `psd` its styles, and mends what that gets wrong around them.
 * Undo is off. The styles in `psd` may be changed. */
gboolean lq_psd_restore (LqPsd *psd, GimpImage *image, GError **error);
