/* Which way up a photograph is stored. */
#pragma once

#include <libgimp/gimp.h>

/* `metadata` may be NULL. */
gboolean lq_is_upright (GimpMetadata *metadata);

/* Turns the pixels as the metadata says, and says so there. gimp_image_policy_rotate would follow a
 * preference, which may be to drop the orientation. */
void lq_turn_upright (GimpImage *image);
