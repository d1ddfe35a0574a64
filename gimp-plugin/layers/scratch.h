/* Images that the plug-in needs only for a moment. GIMP keeps one for ever if the plug-in is killed, so each
 * is noted in GIMP, and the next run deletes those whose maker is gone. */
#pragma once

#include <libgimp/gimp.h>

/* Makes `image` such a one, with no undo, and returns it. */
GimpImage *lq_scratch_adopt (GimpImage *image);
GimpImage *lq_scratch_copy (GimpImage *image);

/* One of these ends that. An image that is kept has undo again. */
void lq_scratch_delete (GimpImage *image);
void lq_scratch_keep (GimpImage *image);

void lq_scratch_delete_orphans (void);
