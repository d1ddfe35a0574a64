/* A style's paints as others see them. A style builds two pictures, one as if the layer were absent at each
 * pixel and one as if it were opaque, and mixes them by the layer's alpha. A coat is one step in building
 * them. */
#pragma once

#include "style/settings.h"

typedef enum
{
  LQ_COAT_OUTSIDE,
  LQ_COAT_INSIDE,
  LQ_COAT_UNDER,    /* on both pictures, below any coat inside */
  LQ_COAT_IN_LAYER, /* on the layer's own colors, before they are laid */
  LQ_COAT_LAYER, /* those colors; this coat's picture has the layer's alpha, and its opacity is the fill's */
} LqCoatPlace;

typedef struct
{
  const char *label; /* untranslated; it lasts as long as the process */
  LqCoatPlace place;
  LqBlendMode mode;
  double opacity;
  gboolean
      replaces; /* it blends with what is under both pictures, and takes the place of the coats between */
  gboolean sees_backdrop; /* for LQ_COAT_LAYER: whether the style as a whole blends with the backdrop */
} LqCoat;

/* A hidden operation with the properties of lacquer:style, which draws the coat whose index is "coat", at
 * full opacity. Once its bounding box has been asked for, "coats" is a GArray of LqCoat from the bottom up.
 */
#define LQ_COAT_OPERATION "lacquer:coat"

/* Its pad for the layers below, which glass and the like show. It may be left free. */
#define LQ_COAT_BACKDROP_PAD "below"
