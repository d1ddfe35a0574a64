/* Blend If, a channel at a time. */
#pragma once

#include "style/style.h"

/* Gray, red, green and blue. */
#define LQ_BLEND_IF_CHANNELS 4
#define LQ_BLEND_IF_LEVELS 8

/* For the layer, then for what lies below it: hidden below, shown from, shown up to and hidden above. */
typedef struct
{
  int levels[LQ_BLEND_IF_LEVELS];
} LqBlendIf;

extern const LqBlendIf lq_blend_always;

/* Returns whether the channel hides anything. One that is switched off gives lq_blend_always. */
gboolean lq_blend_if_get (const LqOptions *options, int channel, LqBlendIf *range);

/* Switches the channel on if `range` hides anything. */
void lq_blend_if_set (LqOptions *options, int channel, const LqBlendIf *range);

gboolean lq_blend_if_hides (const LqOptions *options);
gboolean lq_blend_if_owns (const LqParam *param);
