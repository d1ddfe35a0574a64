#include "effects/rain/kernels-lens.h"

/* How many times more a white pixel counts in a blur than a dark one. */
#define HIGHLIGHT_WEIGHT 3.0f
/* Encoded values beyond this count ever less, or a single one would flood every drop. */
#define HOT_PIXEL 4.0f
#define LEAST_WEIGHT 1e-20f

LQ_SPAN_KERNEL (rain_light)
{
  LQ_GLOBAL const float *r = LQ_IN (inputs.picture, 0, x, y), *g = LQ_IN (inputs.picture, 1, x, y),
                        *b = LQ_IN (inputs.picture, 2, x, y), *a = LQ_IN (inputs.picture, 3, x, y);
  LQ_GLOBAL float *weight = LQ_OUT (3, x, y);

  LQ_EACH_LANE (i)
    {
      float brightest = lq_max (lq_max (r[i], g[i]), b[i]), bright = lq_saturate (5.0f * brightest - 4.0f);
      float excess =
          lq_max (lq_max (brightest, -lq_min (lq_min (r[i], g[i]), b[i])) * (1.0f / HOT_PIXEL), 1.0f);

      weight[i] = a[i] * (1.0f + (HIGHLIGHT_WEIGHT - 1.0f) * bright * bright) / (excess * excess * excess);
    }
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (inputs.picture, c, x, y);
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      LQ_EACH_LANE (i)
        out[i] = in[i] * lq_abs (in[i]) * weight[i];
    }
}

LQ_SPAN_KERNEL (rain_defocus)
{
  float sums[4][LQ_LANES] = { { 0.0f } }, total = 0.0f;
  int reach = -lq_floor_int (-p->radius);

  for (int down = -reach; down <= reach; down++)
    for (int across = -reach; across <= reach; across++)
      {
        float weight = lq_min (p->radius + 1.0f - lq_length ((float) across, (float) down), 1.0f);

        if (weight <= 0.0f)
          continue;
        total += weight;
        for (int c = 0; c < 4; c++)
          {
            LQ_GLOBAL const float *in = LQ_IN (inputs.light, c, x + across, y + down);

            LQ_EACH_LANE (i)
              sums[c][i] += weight * in[i];
          }
      }
  for (int c = 0; c < 4; c++)
    {
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      LQ_EACH_LANE (i)
        out[i] = sums[c][i] / total;
    }
}

LQ_SPAN_KERNEL (rain_mean)
{
  float sums[4] = { 0.0f, 0.0f, 0.0f, LEAST_WEIGHT };

  for (int c = 0; c < 4; c++)
    for (int row = 0; row < p->height; row++)
      for (int column = 0; column < p->width; column++)
        sums[c] += *LQ_IN (inputs.light, c, column, row);
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      LQ_EACH_LANE (i)
        out[i] = sums[c] / sums[3];
    }
}

/* Condensation: droplets too fine to trace, each dark above and bright below. One lies somewhere in each cell
 * of a lattice, which is turned by (cosine, sine), scaled by their length, and bent so that no rows show. */
LQ_INLINE void
add_grain (const LqRainParams *p, int x, int y, int layer, float cosine, float sine, float *cover,
           float *shade)
{
  float scale = 1.0f / p->grain_size, down = ((float) y + 0.5f - 0.5f * (float) p->height) * scale;
  float pixel = scale * lq_length (cosine, sine), per_pixel = 1.0f / pixel,
        sway = lq_sin_turns (down * 0.013f);

  LQ_EACH_LANE (i)
    {
      float across = ((float) (x + i) + 0.5f - 0.5f * (float) p->width) * scale + sway;
      float bent = down + 3.0f * lq_abs (lq_fraction (across * 0.011f) - 0.5f);
      float u = across * cosine - bent * sine, v = across * sine + bent * cosine;
      int column = lq_floor_int (u), row = lq_floor_int (v);
      LqWord bits = lq_hash (column, row, p->seed + layer);
      float chance = (float) (int) (bits & 1023) * (1.0f / 1023.0f),
            radius = 0.06f + 0.27f * chance * chance * chance;
      float play = (0.9f - 2.0f * radius) * (1.0f / 1023.0f);
      float off_u = u - (float) column - 0.5f - ((float) (int) ((bits >> 10) & 1023) - 511.5f) * play;
      float off_v = v - (float) row - 0.5f - ((float) (int) ((bits >> 20) & 1023) - 511.5f) * play;
      float inside = lq_saturate ((radius - lq_length (off_u, off_v)) * per_pixel + 0.5f)
                     * lq_min (radius * per_pixel, 1.0f);

      cover[i] += inside;
      shade[i] += inside * (off_v * cosine - off_u * sine) / (radius + 0.5f * pixel);
    }
}

/* The color of the glass where no water lies on it. */
LQ_INLINE void
shade_glass (LqCall call, const LqRainParams *p, int x, int y, const float *wipe, float colors[3][LQ_LANES])
{
  LQ_GLOBAL const float *fogged_weight = LQ_IN (LQ_INPUTS_OF (rain).fogged, 3, x, y),
                        *wiped_weight = LQ_IN (LQ_INPUTS_OF (rain).wiped, 3, x, y);
  float fogged_share[LQ_LANES], wiped_share[LQ_LANES], mean_share[LQ_LANES], cover[LQ_LANES], shade[LQ_LANES];

  LQ_EACH_LANE (i)
    cover[i] = shade[i] = 0.0f;
  if (p->grain > 0.0f)
    {
      add_grain (p, x, y, 0, 0.891f, 0.454f, cover, shade);
      add_grain (p, x, y, 1, 0.473f, 1.301f, cover, shade);
    }
  LQ_EACH_LANE (i)
    {
      float scattered = p->veil + 0.2f * p->grain * cover[i];
      float gain = (1.0f - wipe[i]) * lq_max (1.0f + p->grain * (1.5f * shade[i] - 0.1f * cover[i]), 0.0f);

      fogged_share[i] = gain * (1.0f - scattered) / lq_max (fogged_weight[i], LEAST_WEIGHT);
      mean_share[i] = gain * scattered;
      wiped_share[i] = wipe[i] / lq_max (wiped_weight[i], LEAST_WEIGHT);
    }
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL const float *fogged = LQ_IN (LQ_INPUTS_OF (rain).fogged, c, x, y),
                            *wiped = LQ_IN (LQ_INPUTS_OF (rain).wiped, c, x, y);
      float mean = *LQ_IN (LQ_INPUTS_OF (rain).mean, c, 0, 0);

      LQ_EACH_LANE (i)
        colors[c][i] = fogged[i] * fogged_share[i] + wiped[i] * wiped_share[i] + mean * mean_share[i];
    }
}

/* Sums over the samples of each pixel. */
typedef struct
{
  float water[3][LQ_LANES], cover[LQ_LANES], wipe[LQ_LANES];
} Sums;

LQ_INLINE void
shade_water (LqCall call, const LqRainParams *p, const Water *water, int x, int y, Sums *sums)
{
  Rays rays;
  float seen[4][LQ_LANES], seen_share[LQ_LANES], mean_share[LQ_LANES];

  trace (p, water, x, y, &rays);
  look (call, p, &rays, seen);
  LQ_EACH_LANE (i)
    {
      /* Where the layer is transparent, a drop sees the mean color. */
      seen_share[i] = rays.gain[i] / lq_max (seen[3][i], 1.0f);
      mean_share[i] = rays.gain[i] * lq_max (1.0f - seen[3][i], 0.0f) + 0.6f * rays.sky[i];
      sums->cover[i] += rays.cover[i];
    }
  for (int c = 0; c < 3; c++)
    {
      float mean = *LQ_IN (LQ_INPUTS_OF (rain).mean, c, 0, 0);

      LQ_EACH_LANE (i)
        sums->water[c][i] +=
            rays.cover[i] * (seen[c][i] * seen_share[i] + mean * mean_share[i] + rays.glint[i]);
    }
}

LQ_SPAN_KERNEL (rain)
{
  LQ_GLOBAL const float *alpha = LQ_IN (inputs.picture, 3, x, y);
  LQ_GLOBAL float *out_alpha = LQ_OUT (3, x, y);
  float colors[3][LQ_LANES], gray[LQ_LANES], step = 1.0f / (float) p->samples, share = step * step;
  Sums sums;

  LQ_EACH_LANE (i)
    sums.water[0][i] = sums.water[1][i] = sums.water[2][i] = sums.cover[i] = sums.wipe[i] = 0.0f;
  LQ_ANY_LANE (shows, i, alpha[i] > 0.0f);
  for (int row = 0; shows && row < p->samples; row++)
    for (int column = 0; column < p->samples; column++)
      {
        Water water;

        find_water (call, p, x, y, ((float) column + 0.5f) * step, ((float) row + 0.5f) * step, &water);
        LQ_EACH_LANE (i)
          sums.wipe[i] += share * water.wipe[i];
        LQ_ANY_LANE (is_wet, i, water.squares[i] > 0.0f);
        if (is_wet)
          shade_water (call, p, &water, x, y, &sums);
      }

  shade_glass (call, p, x, y, sums.wipe, colors);
  for (int c = 0; c < 3; c++)
    LQ_EACH_LANE (i)
      colors[c][i] += share * (sums.water[c][i] - sums.cover[i] * colors[c][i]);
  LQ_EACH_LANE (i)
    gray[i] = lq_luma (colors[0][i], colors[1][i], colors[2][i]), out_alpha[i] = alpha[i];
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);
      float exposure = p->exposure[c];

      LQ_EACH_LANE (i)
        {
          float light = lq_mix (colors[c][i], gray[i], p->desaturation) * exposure,
                root = lq_sqrt (lq_abs (light));

          out[i] = alpha[i] > 0.0f ? (light < 0.0f ? -root : root) : 0.0f;
        }
    }
}
