/* A style from a Photoshop document keeps that document's profile, because Photoshop mixes gradients and
 * blends effects in the document's own numbers. */
#pragma once

#include <babl/babl.h>

#include "style/style.h"

#define LQ_PROFILE_MAX_KILOBYTES 64

/* NULL for sRGB, and for a profile that babl cannot use. */
const Babl *lq_space_from_icc (gconstpointer icc, gsize size);

/* Whether all three channels have sRGB's tone curve, whatever the primaries. */
gboolean lq_has_srgb_curve (const Babl *space);

/* The RGB or grey space of the style's colors. NULL means sRGB, converted to the layer's primaries. */
const Babl *lq_style_space (const LqStyle *style);
