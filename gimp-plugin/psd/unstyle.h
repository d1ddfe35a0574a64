#pragma once

#include <libgimp/gimp.h>

#include "photoshop/psd.h"

/* Takes the styles off a copy of an image that has no undo, leaving layers that Photoshop would hold them on.
 * What Photoshop lacks is merged into their pixels or into a layer below them, and named in `notes`.
 *
 * Returns a table from layers to an LqPsdLayer that has only what concerns the style. */
GHashTable *lq_psd_unstyle (GimpImage *image, GString *notes);
