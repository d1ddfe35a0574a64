#include "effects/vignette/kernels.h"

/* The tangent of the widest angle that a natural fall-off reaches. */
#define WIDEST_TANGENT 30.0f

LQ_INLINE void
measure (const LqVignetteParams *p, int x, int y, float *distance)
{
  float u[LQ_LANES], v[LQ_LANES], down = (float) y - p->center_y;

  LQ_EACH_LANE (i)
    {
      float across = (float) (x + i) - p->center_x;

      u[i] = lq_abs (p->axes[0][0] * across + p->axes[0][1] * down);
      v[i] = lq_abs (p->axes[1][0] * across + p->axes[1][1] * down);
    }
  if (p->exponent == 2.0f)
    LQ_EACH_LANE (i)
      distance[i] = lq_length (u[i], v[i]);
  else
    LQ_EACH_LANE (i)
      {
        float longer = lq_max (lq_max (u[i], v[i]), 1e-9f), ratio = lq_min (u[i], v[i]) / longer;

        distance[i] = longer * lq_pow (1.0f + lq_pow (ratio, p->exponent), 1.0f / p->exponent);
      }
}

/* `strength` runs from 0 to 1, and `gain` multiplies the root of light. */
LQ_INLINE void
fall_off (const LqVignetteParams *p, const float *distance, float *strength, float *gain)
{
  float power = (p->amount < 0.0f ? -1.0f : 1.0f) / LQ_SRGB_POWER;

  if (p->is_natural)
    LQ_EACH_LANE (i)
      {
        float tangent = lq_min (lq_abs (p->amount) * distance[i], WIDEST_TANGENT);
        float cos2 = 1.0f / (1.0f + tangent * tangent);

        strength[i] = 1.0f - cos2 * cos2;
        gain[i] = lq_pow (cos2 * cos2, power);
      }
  else
    LQ_EACH_LANE (i)
      {
        strength[i] = lq_ease ((distance[i] - p->inner) * p->steepness);
        gain[i] = 1.0f - p->amount * strength[i];
      }
}

LQ_INLINE void
decode (LQ_GLOBAL const float *in, float *root)
{
  LQ_ANY_LANE (is_in_toe, i, (in[i] < LQ_SRGB_TOE) & (in[i] != 0.0f));
  LQ_EACH_LANE (i)
    root[i] = in[i] == 0.0f ? 0.0f : lq_root_above_toe (in[i]);
  if (is_in_toe)
    LQ_EACH_LANE (i)
      root[i] = lq_root_of_light (in[i]);
}

LQ_INLINE void
encode (const float *root, float *encoded)
{
  float toe = lq_root_above_toe (LQ_SRGB_TOE);

  LQ_ANY_LANE (is_in_toe, i, (root[i] < toe) & (root[i] != 0.0f));
  LQ_EACH_LANE (i)
    encoded[i] = root[i] < toe ? 0.0f : root[i] * (1.0f + LQ_SRGB_OFFSET) - LQ_SRGB_OFFSET;
  if (is_in_toe)
    LQ_EACH_LANE (i)
      {
        float in_toe = LQ_SRGB_TOE_SLOPE * lq_signed_pow (root[i], LQ_SRGB_POWER);

        encoded[i] = root[i] < toe ? in_toe : encoded[i];
      }
}

/* Both ways of protecting highlights keep tones in their order. */
LQ_INLINE void
desaturate_and_protect (const LqVignetteParams *p, const float *strength, float roots[3][LQ_LANES],
                        float *gain)
{
  LQ_EACH_LANE (i)
    {
      float r = roots[0][i], g = roots[1][i], b = roots[2][i], share = p->desaturation * strength[i];
      float gray = lq_sqrt (0.2126f * r * r + 0.7152f * g * g + 0.0722f * b * b), tone = lq_min (gray, 1.0f);
      float darkening = lq_mix (gain[i], 1.0f, p->highlights * (tone * tone) * (tone * tone));
      float lightening = gain[i] / (1.0f + p->highlights * tone * lq_max (gain[i] - 1.0f, 0.0f));

      gain[i] = gain[i] < 1.0f ? darkening : lightening;
      roots[0][i] = lq_mix (r, gray, share);
      roots[1][i] = lq_mix (g, gray, share);
      roots[2][i] = lq_mix (b, gray, share);
    }
}

LQ_INLINE void
copy_channels (LqCall call, int first, int x, int y)
{
  for (int c = first; c < 4; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (LQ_INPUTS_OF (vignette).picture, c, x, y);
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      LQ_EACH_LANE (i)
        out[i] = in[i];
    }
}

LQ_SPAN_KERNEL (vignette)
{
  LQ_GLOBAL const float *alpha = LQ_IN (inputs.picture, 3, x, y);
  float distance[LQ_LANES], strength[LQ_LANES], gain[LQ_LANES], noise[LQ_LANES], roots[3][LQ_LANES];

  measure (p, x, y, distance);
  fall_off (p, distance, strength, gain);
  LQ_EACH_LANE (i)
    strength[i] = alpha[i] > 0.0f ? strength[i] : 0.0f;
  LQ_ANY_LANE (changes, i, strength[i] > 0.0f);
  copy_channels (call, changes ? 3 : 0, x, y);
  if (!changes)
    return;

  for (int c = 0; c < 3; c++)
    decode (LQ_IN (inputs.picture, c, x, y), roots[c]);
  if (p->desaturation > 0.0f || p->highlights > 0.0f)
    desaturate_and_protect (p, strength, roots, gain);
  LQ_EACH_LANE (i)
    noise[i] = lq_random (x + i, y, 0) - 0.5f;
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (inputs.picture, c, x, y);
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);
      float encoded[LQ_LANES], color = p->color[c];

      LQ_EACH_LANE (i)
        roots[c][i] = roots[c][i] * gain[i] + color * lq_min (lq_abs (1.0f - gain[i]), 1.0f);
      encode (roots[c], encoded);
      LQ_EACH_LANE (i)
        {
          /* Black stays black. */
          float dithered = encoded[i] + noise[i] * lq_min (p->dither, 2.0f * lq_abs (encoded[i])),
                original = in[i];

          out[i] = strength[i] > 0.0f ? dithered : original;
        }
    }
}
