#include "effects/lava/kernels.h"

#include "kernels/blend-mode.h"
#include "kernels/gather.h"

/* The channels of lava_stir, but with positions in place of its moves. */
typedef struct
{
  float x[LQ_LANES], y[LQ_LANES], current[LQ_LANES], swell[LQ_LANES], crease[LQ_LANES];
} Turbulence;

/* The mean magnitude of lq_noise. */
#define MEAN_MAGNITUDE 0.18f
/* The center of a plate strays by up to 0.4 of a cell. */
#define SCATTER (0.4f * LQ_LATTICE_UNIT)

LQ_INLINE void
add_octaves (const LqLavaOctaves *octaves, Turbulence *t)
{
  for (int n = 0; n < octaves->count; n++)
    {
      LqLavaOctave octave = octaves->list[n];

      LQ_EACH_LANE (i)
        {
          LqPair noise = lq_noise (&octave.noise, t->x[i], t->y[i]);

          t->x[i] += octave.carry * noise.x;
          t->y[i] += octave.carry * noise.y;
          t->swell[i] += octave.amplitude * noise.x;
          t->crease[i] += octave.amplitude * (lq_abs (noise.y) - MEAN_MAGNITUDE);
        }
    }
}

LQ_SPAN_KERNEL (lava_stir)
{
  float row = lq_pixel_center (y, LQ_LAVA_STIR_LEVEL);
  Turbulence t;

  LQ_EACH_LANE (i)
    {
      float column = lq_pixel_center (x + i, LQ_LAVA_STIR_LEVEL);
      LqPair noise = lq_noise (&p->currents.noise, column, row);

      t.x[i] = column + p->currents.carry * noise.x;
      t.y[i] = row + p->currents.carry * noise.y;
      t.current[i] = noise.y;
      t.swell[i] = t.crease[i] = 0.0f;
    }
  add_octaves (&p->octaves, &t);
  LQ_EACH_LANE (i)
    t.x[i] -= lq_pixel_center (x + i, LQ_LAVA_STIR_LEVEL), t.y[i] -= row;
  lq_store_span (LQ_OUT (LQ_LAVA_ACROSS, x, y), t.x);
  lq_store_span (LQ_OUT (LQ_LAVA_DOWN, x, y), t.y);
  lq_store_span (LQ_OUT (LQ_LAVA_CURRENT, x, y), t.current);
  lq_store_span (LQ_OUT (LQ_LAVA_SWELL, x, y), t.swell);
  lq_store_span (LQ_OUT (LQ_LAVA_CREASE, x, y), t.crease);
}

/* How much further the second nearest of a set of scattered points is than the nearest (Worley's cells): 0 in
 * the cracks between plates. */
LQ_INLINE void
measure_cracks (const LqOctave *plates, const Turbulence *t, float *gap)
{
  float nearest[LQ_LANES], second[LQ_LANES], x[LQ_LANES], y[LQ_LANES];
  int columns[LQ_LANES], rows[LQ_LANES];

  LQ_EACH_LANE (i)
    {
      LqLatticePoint at = lq_lattice_point (plates, t->x[i], t->y[i]);

      columns[i] = at.column, rows[i] = at.row, x[i] = at.x - 0.5f, y[i] = at.y - 0.5f;
      nearest[i] = second[i] = 9.0f;
    }
  for (int down = -1; down <= 1; down++)
    for (int right = -1; right <= 1; right++)
      LQ_EACH_LANE (i)
        {
          LqLatticePoint at = { columns[i], rows[i], x[i], y[i] };
          LqPair scatter = lq_lattice_value (plates, at, right, down);
          float u = (float) right + SCATTER * scatter.x - at.x, v = (float) down + SCATTER * scatter.y - at.y;

          second[i] = lq_min (second[i], lq_max (nearest[i], u * u + v * v));
          nearest[i] = lq_min (nearest[i], u * u + v * v);
        }
  LQ_EACH_LANE (i)
    gap[i] = lq_sqrt (second[i]) - lq_sqrt (nearest[i]);
}

/* Dark plates between glowing cracks, which widen into pools where the crust has melted. */
LQ_INLINE float
crust_heat (float gap, float current, float swell, float crease, float heat, float finest)
{
  float melt = lq_saturate (0.55f + 0.5f * heat + 0.9f * current + 0.5f * swell);
  float width = finest + 0.03f + 0.6f * melt * melt * melt;
  float crack = width * width / (width * width + gap * gap), glow = width / (width + gap);

  return (0.5f * crack + 0.5f * glow) * (0.66f + 0.38f * melt - 0.4f * crease)
         + (0.07f + 0.25f * heat - 0.5f * crease) * (1.0f - crack);
}

/* Flames that die down as they rise. */
LQ_INLINE float
fire_heat (float progress, float swell, float crease, float heat)
{
  return 0.88f + 0.5f * heat - 0.75f * progress + (0.75f * swell - 0.8f * crease) * (0.45f + 0.5f * progress);
}

/* Filaments along the lines where the noise is 0. */
LQ_INLINE float
plasma_heat (float current, float swell, float heat, float finest)
{
  float width = 0.05f + finest, away = lq_abs (swell);

  return 0.1f + 0.35f * heat + 0.4f * current + 0.55f * width / (width + away)
         + 0.35f / (1.0f + 30.0f * away * away);
}

LQ_INLINE void
stir_finely (LqCall call, int stirred, const LqLavaOctaves *octaves, int x, int y, Turbulence *t)
{
  LQ_GLOBAL const float *across = LQ_IN (stirred, LQ_LAVA_ACROSS, x, y),
                        *down = LQ_IN (stirred, LQ_LAVA_DOWN, x, y),
                        *current = LQ_IN (stirred, LQ_LAVA_CURRENT, x, y),
                        *swell = LQ_IN (stirred, LQ_LAVA_SWELL, x, y),
                        *crease = LQ_IN (stirred, LQ_LAVA_CREASE, x, y);

  LQ_EACH_LANE (i)
    {
      t->x[i] = (float) (x + i) + across[i], t->y[i] = (float) y + down[i];
      t->current[i] = current[i], t->swell[i] = swell[i], t->crease[i] = crease[i];
    }
  add_octaves (octaves, t);
}

/* The creases of the noise stay hot for longest, and so draw the fuel out into tongues. */
LQ_SPAN_KERNEL (lava_flames)
{
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float u[LQ_LANES], v[LQ_LANES];
  Turbulence t;
  LqPoints points;
  LqCorners corners;

  stir_finely (call, inputs.stirred, &p->octaves, x, y, &t);
  LQ_EACH_LANE (i)
    {
      float across = t.x[i] - (float) (x + i), down = t.y[i] - (float) y;
      float limit = p->sway / lq_sqrt (p->sway * p->sway + across * across + down * down);

      u[i] = across * limit, v[i] = down * limit;
    }
  lq_place_points (call, inputs.fuel, x, 1, y, u, v, &points);
  lq_gather (call, inputs.fuel, 0, &points, &corners);
  LQ_EACH_LANE (i)
    {
      float fuel = lq_interpolate (&corners, &points, i);

      out[i] = lq_saturate (lq_sqrt (lq_max (fuel, 0.0f))
                            * (0.85f + 0.4f * p->heat + 0.7f * t.swell[i] - 1.1f * t.crease[i]));
    }
}

LQ_SPAN_KERNEL (lava)
{
  LQ_GLOBAL const float *r = LQ_IN (inputs.picture, 0, x, y), *g = LQ_IN (inputs.picture, 1, x, y),
                        *b = LQ_IN (inputs.picture, 2, x, y), *alpha = LQ_IN (inputs.picture, 3, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float heat[LQ_LANES], gap[LQ_LANES];
  Turbulence t;

  LQ_ANY_LANE (shows, i, alpha[i] > 0.0f);
  if (!shows)
    {
      LQ_EACH_LANE (i)
        out[i] = 0.0f;
      return;
    }
  stir_finely (call, inputs.stirred, &p->octaves, x, y, &t);
  LQ_EACH_LANE (i)
    heat[i] = p->heat + 2.0f * p->follow * (lq_saturate (lq_luma (r[i], g[i], b[i])) - 0.5f);
  if (p->kind == LQ_LAVA_CRUST)
    {
      measure_cracks (&p->plates, &t, gap);
      LQ_EACH_LANE (i)
        heat[i] = crust_heat (gap[i], t.current[i], t.swell[i], t.crease[i], heat[i], p->finest);
    }
  else if (p->kind == LQ_LAVA_FIRE)
    LQ_EACH_LANE (i)
      heat[i] = fire_heat (lq_saturate (lq_incline_at (p->progress, (float) (x + i), (float) y)), t.swell[i],
                           t.crease[i], heat[i]);
  else
    LQ_EACH_LANE (i)
      heat[i] = plasma_heat (t.current[i], t.swell[i], heat[i], p->finest);
  LQ_EACH_LANE (i)
    out[i] = alpha[i] > 0.0f ? heat[i] : 0.0f;
}

/* The gradient at each lane's heat. A color's four values move as one. */
LQ_INLINE void
look_up_colors (LqCall call, LQ_GLOBAL const float *heat, LqSpan *span)
{
  float colors[4 * LQ_LANES], shares[LQ_LANES];
  int entries[LQ_LANES];

  LQ_EACH_LANE (i)
    {
      float at = lq_saturate (heat[i]) * (float) (LQ_TABLE_SIZE - 1);
      int entry = lq_min_int ((int) at, LQ_TABLE_SIZE - 2);

      entries[i] = 4 * entry;
      shares[i] = at - (float) entry;
    }
  for (int i = 0; i < LQ_LANES; i++)
    {
      LQ_GLOBAL const float *entry = call.table + entries[i];
      float share = shares[i];

      LQ_EACH (c, 4)
        colors[4 * i + c] = entry[c] + (entry[c + 4] - entry[c]) * share;
    }
  LQ_EACH_LANE (i)
    span->c[0][i] = colors[4 * i], span->c[1][i] = colors[4 * i + 1], span->c[2][i] = colors[4 * i + 2],
    span->c[3][i] = colors[4 * i + 3];
}

LQ_SPAN_KERNEL (lava_paint)
{
  LqSpan below, fill, change;
  float strength[LQ_LANES];
  int blends = p->mode > LQ_BLEND_DISSOLVE;

  look_up_colors (call, LQ_IN (inputs.heat, 0, x, y), &fill);
  LQ_EACH_LANE (i)
    strength[i] = p->opacity * fill.c[3][i];
  if (p->mode == LQ_BLEND_DISSOLVE)
    LQ_EACH_LANE (i)
      strength[i] = strength[i] > lq_random (x + i, y, 0) ? 1.0f : 0.0f;
  if (blends)
    {
      for (int c = 0; c < 3; c++)
        LQ_EACH_LANE (i)
          below.c[c][i] = lq_saturate (LQ_IN (inputs.picture, c, x, y)[i]);
      lq_blend (p->mode, &below, &fill, strength, &change);
    }
  for (int c = 0; c < 4; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (inputs.picture, c, x, y);
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      if (c == 3)
        LQ_EACH_LANE (i)
          out[i] = in[i];
      else if (blends)
        LQ_EACH_LANE (i)
          out[i] = in[i] + change.c[c][i];
      else
        LQ_EACH_LANE (i)
          out[i] = lq_mix (in[i], fill.c[c][i], strength[i]);
    }
}
