#include "style/declare.h"

const LqChoice lq_blend_mode_choices[] = { LQ_BLEND_MODES (LQ_CHOICE){ 0 } };

int
lq_choice_find (const LqChoice *choices, const char *nick)
{
  for (int i = 0; choices[i].nick; i++)
    if (g_ascii_strcasecmp (choices[i].nick, nick) == 0)
      return i;
  return -1;
}

int
lq_choice_count (const LqChoice *choices)
{
  int count = 0;

  while (choices[count].nick)
    count++;
  return count;
}

void
lq_param_slider_range (const LqParam *param, double *min, double *max)
{
  gboolean stated = param->slider_max > param->slider_min;

  *min = stated ? MAX (param->slider_min, param->min) : param->min;
  *max = stated ? param->slider_max : param->max;
}
