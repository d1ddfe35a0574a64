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

const Babl *
lq_style_space (const LqStyle *style)
{
  gsize size = 0;
  g_autofree guchar *icc = g_base64_decode (style->options->profile, &size);
  const Babl *space = size <= LQ_PROFILE_MAX_KILOBYTES << 10 ? lq_space_from_icc (icc, size) : NULL;

  return space && !babl_space_is_cmyk (space) ? space : NULL;
}
