#pragma once

#include <libgimp/gimp.h>

#include "photoshop/psd.h"

/* Makes the mask that GIMP's loader gave `layer` act as it does in Photoshop. The layer, or some layer within
 * it, may be about to get effects. */
void lq_psd_restore_mask (const LqPsd *psd, const LqPsdLayer *record, GimpLayer *layer, gboolean has_effects,
                          gboolean holds_effects);
