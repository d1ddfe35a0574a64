#include "style/blend-if.h"

#include <string.h>

const LqBlendIf lq_blend_always = { { 0, 0, 255, 255, 0, 0, 255, 255 } };

/* The channel's levels are declared right after this, and then the next channel's. */
static const LqParam *
switch_of (int channel)
{
  return lq_schema_find_offset (&lq_style_schema, offsetof (LqOptions, blend_if_gray))
         + (gsize) channel * (1 + LQ_BLEND_IF_LEVELS);
}

static gboolean
hides (const LqBlendIf *range)
{
  return memcmp (range, &lq_blend_always, sizeof *range) != 0;
}

gboolean
lq_blend_if_get (const LqOptions *options, int channel, LqBlendIf *range)
{
  const LqParam *flag = switch_of (channel);

  *range = lq_blend_always;
  for (int i = 0; i < LQ_BLEND_IF_LEVELS && lq_param_number (flag, &options->settings) != 0; i++)
    range->levels[i] = (int) lq_param_number (flag + 1 + i, &options->settings);
  return hides (range);
}

void
lq_blend_if_set (LqOptions *options, int channel, const LqBlendIf *range)
{
  const LqParam *flag = switch_of (channel);

  lq_param_set_number (flag, &options->settings, hides (range), NULL);
  for (int i = 0; i < LQ_BLEND_IF_LEVELS; i++)
    lq_param_set_number (flag + 1 + i, &options->settings, range->levels[i], NULL);
}

gboolean
lq_blend_if_hides (const LqOptions *options)
{
  LqBlendIf range;

  for (int channel = 0; channel < LQ_BLEND_IF_CHANNELS; channel++)
    if (lq_blend_if_get (options, channel, &range))
      return TRUE;
  return FALSE;
}

gboolean
lq_blend_if_owns (const LqParam *param)
{
  return param->offset >= offsetof (LqOptions, blend_if_gray)
         && param->offset <= offsetof (LqOptions, blue_under_hide_above);
}
