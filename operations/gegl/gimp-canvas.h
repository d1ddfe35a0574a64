/* GIMP repaints only the area in which a layer has changed, but glass and the like above it show that change
 * further away. GIMP promises none of what this relies on; where that fails, the rest waits for the next
 * repaint. */
#pragma once

#include <gegl.h>

/* Has GIMP repaint `area`, in the image's coordinates, together with the change that is being reported. */
void lq_gimp_repaint_too (const GeglRectangle *area);
