/* Photoshop's 27 blend modes, on gamma-encoded values from 0 to 1. */
#pragma once

#include "kernels/choices.h"
#include "kernels/maths.h"

/* Red, green, blue and alpha for each lane. */
typedef struct
{
  float c[4][LQ_LANES];
} LqSpan;

typedef struct
{
  float r, g, b;
} LqRgb;

/* In these, `b` is the value below and `s` the source's. */
LQ_INLINE float
lq_screen (float b, float s)
{
  return b + s - b * s;
}
LQ_INLINE float
lq_divide (float b, float s)
{
  return lq_min (b / lq_max (s, 1e-9f), 1.0f);
}
LQ_INLINE float
lq_color_dodge (float b, float s)
{
  return lq_divide (b, 1.0f - s);
}
LQ_INLINE float
lq_color_burn (float b, float s)
{
  return 1.0f - lq_divide (1.0f - b, s);
}
LQ_INLINE float
lq_hard_light (float b, float s)
{
  return s <= 0.5f ? 2.0f * b * s : lq_screen (b, 2.0f * s - 1.0f);
}

LQ_INLINE float
lq_soft_light (float b, float s)
{
  return b + (2.0f * s - 1.0f) * (s <= 0.5f ? b - b * b : lq_sqrt (b) - b);
}

LQ_INLINE float
lq_vivid_light (float b, float s)
{
  float blended = s <= 0.5f ? lq_color_burn (b, 2.0f * s) : lq_color_dodge (b, 2.0f * s - 1.0f);

  return ((s <= 0.0f) | (s >= 1.0f)) ? s : blended;
}

/* A threshold at full strength, which softens as the strength falls. */
LQ_INLINE float
lq_hard_mix (float b, float s, float strength)
{
  return lq_saturate ((b - strength * (1.0f - s) + 1e-6f) / lq_max (1.0f - strength, 1e-9f));
}

LQ_INLINE LqRgb
lq_span_rgb (const LqSpan *span, int i)
{
  return (LqRgb) { span->c[0][i], span->c[1][i], span->c[2][i] };
}
LQ_INLINE float
lq_rgb_luma (LqRgb c)
{
  return lq_luma (c.r, c.g, c.b);
}
LQ_INLINE float
lq_rgb_min (LqRgb c)
{
  return lq_min (c.r, lq_min (c.g, c.b));
}
LQ_INLINE float
lq_rgb_max (LqRgb c)
{
  return lq_max (c.r, lq_max (c.g, c.b));
}

/* The hue of `hue`, the saturation of `saturation` and the luma of `luma`, desaturated until it fits the
 * gamut. */
LQ_INLINE LqRgb
lq_recombine (LqRgb hue, LqRgb saturation, LqRgb luma)
{
  float own = lq_rgb_luma (hue), wanted = lq_rgb_luma (luma), spread = lq_rgb_max (hue) - lq_rgb_min (hue);
  float gain = spread > 1e-6f ? (lq_rgb_max (saturation) - lq_rgb_min (saturation)) / spread : 0.0f;

  gain = lq_min (gain, wanted / lq_max (own - lq_rgb_min (hue), 1e-9f));
  gain = lq_min (gain, (1.0f - wanted) / lq_max (lq_rgb_max (hue) - own, 1e-9f));
  return (LqRgb) { wanted + (hue.r - own) * gain, wanted + (hue.g - own) * gain,
                   wanted + (hue.b - own) * gain };
}

/* Most modes fade their result by the strength `k`. Eight instead pull the source towards the value that
 * changes nothing, as Photoshop does for effects and Fill. */
#define LQ_PER_CHANNEL(result)                                                                               \
  for (int c = 0; c < 3; c++)                                                                                \
    LQ_EACH_LANE (i)                                                                                         \
      {                                                                                                      \
        float b = below->c[c][i], s = source->c[c][i], k = strength[i];                                      \
        change->c[c][i] = (result);                                                                          \
      }                                                                                                      \
  break
#define LQ_FADED(formula) LQ_PER_CHANNEL (k *((formula) - b))
#define LQ_PULLED(formula) LQ_PER_CHANNEL (k > 0.0f ? (formula) - b : 0.0f)
#define LQ_PER_COLOR(formula)                                                                                \
  LQ_EACH_LANE (i)                                                                                           \
    {                                                                                                        \
      LqRgb b = lq_span_rgb (below, i), s = lq_span_rgb (source, i), blended = (formula);                    \
      change->c[0][i] = strength[i] * (blended.r - b.r);                                                     \
      change->c[1][i] = strength[i] * (blended.g - b.g);                                                     \
      change->c[2][i] = strength[i] * (blended.b - b.b);                                                     \
    }                                                                                                        \
  break

LQ_INLINE LqRgb
lq_choose_rgb (int take_first, LqRgb first, LqRgb second)
{
  return (LqRgb) { take_first ? first.r : second.r, take_first ? first.g : second.g,
                   take_first ? first.b : second.b };
}

/* Sets the color of `change` to what painting `source` at `strength` adds to the opaque color `below`. */
LQ_INLINE void
lq_blend (int mode, const LqSpan *below, const LqSpan *source, const float *strength, LqSpan *change)
{
  /* clang-format off */
  switch (mode)
    {
    case LQ_BLEND_DARKEN:        LQ_FADED (lq_min (b, s));
    case LQ_BLEND_MULTIPLY:      LQ_FADED (b * s);
    case LQ_BLEND_COLOR_BURN:    LQ_PULLED (lq_color_burn (b, lq_mix (1.0f, s, k)));
    case LQ_BLEND_LINEAR_BURN:   LQ_PULLED (lq_max (b - k * (1.0f - s), 0.0f));
    case LQ_BLEND_DARKER_COLOR:  LQ_PER_COLOR (lq_choose_rgb (lq_rgb_luma (s) < lq_rgb_luma (b), s, b));
    case LQ_BLEND_LIGHTEN:       LQ_FADED (lq_max (b, s));
    case LQ_BLEND_SCREEN:        LQ_FADED (lq_screen (b, s));
    case LQ_BLEND_COLOR_DODGE:   LQ_PULLED (lq_color_dodge (b, k * s));
    case LQ_BLEND_ADD:           LQ_PULLED (lq_min (b + k * s, 1.0f));
    case LQ_BLEND_LIGHTER_COLOR: LQ_PER_COLOR (lq_choose_rgb (lq_rgb_luma (s) > lq_rgb_luma (b), s, b));
    case LQ_BLEND_OVERLAY:       LQ_FADED (lq_hard_light (s, b));
    case LQ_BLEND_SOFT_LIGHT:    LQ_FADED (lq_soft_light (b, s));
    case LQ_BLEND_HARD_LIGHT:    LQ_FADED (lq_hard_light (b, s));
    case LQ_BLEND_VIVID_LIGHT:   LQ_PULLED (lq_vivid_light (b, lq_mix (0.5f, s, k)));
    case LQ_BLEND_LINEAR_LIGHT:  LQ_PULLED (lq_saturate (b + k * (2.0f * s - 1.0f)));
    case LQ_BLEND_PIN_LIGHT:     LQ_FADED (lq_clamp (b, 2.0f * s - 1.0f, 2.0f * s));
    case LQ_BLEND_HARD_MIX:      LQ_PULLED (lq_hard_mix (b, s, k));
    case LQ_BLEND_DIFFERENCE:    LQ_PULLED (lq_abs (b - k * s));
    case LQ_BLEND_EXCLUSION:     LQ_FADED (b + s - 2.0f * b * s);
    case LQ_BLEND_SUBTRACT:      LQ_FADED (lq_max (b - s, 0.0f));
    case LQ_BLEND_DIVIDE:        LQ_FADED (lq_divide (b, s));
    case LQ_BLEND_HUE:           LQ_PER_COLOR (lq_recombine (s, b, b));
    case LQ_BLEND_SATURATION:    LQ_PER_COLOR (lq_recombine (b, s, b));
    case LQ_BLEND_COLOR:         LQ_PER_COLOR (lq_recombine (s, s, b));
    case LQ_BLEND_LUMINOSITY:    LQ_PER_COLOR (lq_recombine (b, b, s));
    default:                     LQ_FADED (s);
    }
  /* clang-format on */
}

/* The premultiplied Normal-mode paint that comes closest to `mode` over a backdrop that cannot be seen. A
 * mode that darkens is matched over white, one that lightens over black, and one that adds contrast over mid
 * grey. Multiply and Screen with any grey are then exact over every backdrop. */
LQ_INLINE void
lq_normal_equivalent (int mode, const LqSpan *source, LqSpan *paint)
{
  int adds_contrast = mode >= LQ_BLEND_OVERLAY && mode <= LQ_BLEND_HARD_MIX;
  int darkens = (mode >= LQ_BLEND_DARKEN && mode <= LQ_BLEND_DARKER_COLOR) || mode == LQ_BLEND_SUBTRACT;
  int inverts = mode == LQ_BLEND_SUBTRACT || mode == LQ_BLEND_DIVIDE;
  float neutral = darkens ? 1.0f : adds_contrast ? 0.5f : 0.0f, swing = adds_contrast ? 2.0f : 1.0f;
  float gain = mode == LQ_BLEND_OVERLAY ? 0.6f : mode == LQ_BLEND_SOFT_LIGHT ? 0.4f : 1.0f;

  LQ_EACH_LANE (i)
    {
      LqRgb s = lq_span_rgb (source, i);
      LqRgb away = { (inverts ? 1.0f - s.r : s.r) - neutral, (inverts ? 1.0f - s.g : s.g) - neutral,
                     (inverts ? 1.0f - s.b : s.b) - neutral };
      float alpha =
          mode >= LQ_BLEND_HUE ? 1.0f : lq_min (swing * lq_max (lq_rgb_max (away), -lq_rgb_min (away)), 1.0f);

      paint->c[0][i] = gain * (away.r + alpha * neutral);
      paint->c[1][i] = gain * (away.g + alpha * neutral);
      paint->c[2][i] = gain * (away.b + alpha * neutral);
      paint->c[3][i] = gain * alpha;
    }
}
