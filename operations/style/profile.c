#include "style/profile.h"

#define ICC_HEADER_SIZE 132

const Babl *
lq_space_from_icc (gconstpointer icc, gsize size)
{
  const char *problem = NULL;
  const Babl *space =
      size < ICC_HEADER_SIZE || size > G_MAXINT
          ? NULL
          : babl_space_from_icc (icc, (int) size, BABL_ICC_INTENT_RELATIVE_COLORIMETRIC, &problem);

  return space == babl_space ("sRGB") ? NULL : space;
}

gboolean
lq_has_srgb_curve (const Babl *space)
{
  const Babl *red = NULL, *green = NULL, *blue = NULL;

  babl_space_get (space, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, &red, &green, &blue);
  return red == babl_trc ("sRGB") && green == red && blue == red;
}

const Babl *
lq_style_space (const LqStyle *style)
{
  gsize size = 0;
  g_autofree guchar *icc = g_base64_decode (style->options->profile, &size);
  const Babl *space = size <= LQ_PROFILE_MAX_KILOBYTES << 10 ? lq_space_from_icc (icc, size) : NULL;

  return space && !babl_space_is_cmyk (space) ? space : NULL;
}
