/* Telling faint paint from dust. Dust is a speck, or a scratch that soon fades. Paint goes on at the same
 * strength, as a wash, a whisker or faint lettering does, or leads to stronger paint, as a tapered hair does.
 */
#pragma once

#include "kernels/shape.h"

#define LEVEL (1.0f / 255.0f)
#define OPAQUE 0.99f   /* alpha */
#define SOLID 0.88f    /* alpha */
#define FAINT 0.5f     /* alpha; stronger paint is never dust */
#define EVEN 0.67f     /* the least of an even line, over its most */
#define THINNEST 0.12f /* the sum of alpha across the faintest line that counts */

/* From 0 at `low` to 1 at `high`, which may be the smaller. */
LQ_INLINE float
ramp (float value, float low, float high)
{
  return lq_saturate ((value - low) * (1.0f / (high - low)));
}

typedef struct
{
  int length; /* in pixels, while it stays even */
  int n_same; /* of them, those that repeat a value, as only drawn shapes and lettering do */
  int is_endless, meets_solid;
} Trail;

/* Follows paint of about `strength` from a pixel, a step `ahead` at a time and swerving to any clearly
 * stronger pixel, until it fades. Adds what it finds to `trail`. */
LQ_INLINE void
follow (LQ_GLOBAL const float *at, int ahead, int aside, float strength, Trail *trail)
{
  float thinnest = 2.0f * strength, thickest = strength, last = 0.0f;

  for (int step = 1; step < LQ_SHAPE_REACH; step++)
    {
      float left = at[ahead - aside], middle = 1.15f * at[ahead], right = at[ahead + aside];

      at += ahead + aside * (((right > middle) & (right >= left)) - ((left > middle) & (left > right)));

      /* A thin line's alpha is shared unevenly between two pixels, but its sum is steady. */
      float thickness = lq_min (at[-aside] + at[0] + at[aside], 2.0f * at[0]);

      trail->meets_solid |= at[0] > 0.45f;
      if (at[0] > 0.45f || thickness < lq_max (EVEN * thickest, THINNEST))
        return;
      thinnest = lq_min (thinnest, thickness), thickest = lq_max (thickest, thickness);
      if (thinnest < EVEN * thickest)
        continue;
      trail->length++;
      trail->n_same += (lq_abs (at[0] - strength) < 0.5f * LEVEL)
                       | ((lq_abs (thickness - last) < 0.015f * last) & (strength > 0.25f));
      last = thickness;
    }
  trail->is_endless = thinnest >= EVEN * thickest;
}

/* From 0 for dust to 1 for paint. `strength` is the opacity of what the pixel belongs to, under one half. */
LQ_INLINE float
trust_in_paint (LQ_GLOBAL const float *at, int stride, float strength)
{
  float trust = 0.0f;

  for (int axis = 0; axis < 2 && trust < 1.0f; axis++)
    {
      int ahead = axis ? stride : 1, aside = axis ? 1 : stride;
      Trail trail = { 1, 0, 0, 0 };

      follow (at, ahead, aside, strength, &trail);
      if (!trail.is_endless)
        follow (at, -ahead, aside, strength, &trail);

      int is_drawn = (trail.n_same >= 2) & (2 * trail.n_same >= trail.length);
      float if_long = trail.is_endless ? ramp (strength, 0.09f, 0.11f)
                                       : ramp ((float) trail.length * strength, 2.8f, 3.4f);
      float if_joined = trail.meets_solid ? ramp (strength, 0.19f, 0.27f) : 0.0f;
      float if_drawn = !is_drawn ? 0.0f : trail.n_same >= 5 ? 1.0f : ramp (strength, 0.24f, 0.3f);

      trust = lq_max (lq_max (trust, if_long), lq_max (if_joined, if_drawn));
    }
  return trust;
}

/* Small lettering on a faint layer has only short strokes. But it has many, and no solid paint is near. They
 * are crisp and of one strength, unlike wisps of smoke, and some are 6 pixels tall, unlike specks. */
LQ_INLINE float
trust_in_lettering (LQ_GLOBAL const float *at, int stride, float strength)
{
  int reach = 12, most = 1, sum = 1, squares = 0, jumps = 0, stems = 0; /* all but `reach` in 8-bit levels */

  for (int y = 1 - reach; y < reach; y++)
    {
      LQ_GLOBAL const float *row = at + y * stride;

      for (int x = -reach; x < reach; x++)
        {
          int level = (int) (row[x] * 255.0f), jump = (int) (row[x + 1] * 255.0f) - level;

          most = lq_max_int (most, level), sum += level, squares += level * level;
          jumps += lq_max_int (jump, -jump);
          stems += lq_min_int (level, (int) (lq_min (lq_min (row[x - 3 * stride], row[x - 2 * stride]),
                                                     lq_min (row[x - stride], row[x + 2 * stride]))
                                             * 255.0f));
        }
      if ((float) most * LEVEL >= FAINT)
        return 0.0f;
    }

  float opacity = (float) most * LEVEL, total = (float) sum;
  float is_plentiful = ramp (total / (float) most, 11.0f, 15.0f),
        is_even = ramp ((float) squares / (total * (float) most), 0.54f, 0.6f);
  float is_crisp = ramp ((float) jumps / total, 0.35f, 0.45f),
        has_stems = ramp ((float) stems / total, 0.01f, 0.03f);
  float shows = lq_min (ramp (opacity, 0.12f, 0.16f), ramp (strength / opacity, 0.3f, 0.4f));

  return lq_min (lq_min (lq_min (is_plentiful, is_even), lq_min (is_crisp, has_stems)), shows);
}

/* How nearly a patch `ahead` of the pixel has `strength` throughout: 0 or more if it is a wash of that
 * strength. */
LQ_INLINE float
likeness (LQ_GLOBAL const float *alpha, int i, int ahead, int aside, float strength)
{
  float a = alpha[i + 4 * ahead], b = alpha[i + 6 * ahead], c = alpha[i + 8 * ahead];
  float d = alpha[i + 6 * ahead + 2 * aside], e = alpha[i + 6 * ahead - 2 * aside];
  float least = lq_min (lq_min (lq_min (a, b), c), lq_min (d, e)),
        most = lq_max (lq_max (lq_max (a, b), c), lq_max (d, e));

  /* The faintest paint must be the most even. */
  return lq_min (least - lq_max (0.6f * strength, lq_min (0.9f * strength, 0.075f)), 1.8f * strength - most);
}

/* Gives the lanes of `shape` that are dust their plain alpha back, times `gain`. Only those whose `strength`
 * is under one half are judged. */
LQ_INLINE void
sweep_dust (LQ_GLOBAL const float *alpha, int stride, const float *strength, float gain,
            LQ_GLOBAL float *shape)
{
  int masks[LQ_LANES];

  LQ_EACH_LANE (i)
    masks[i] = strength[i] < FAINT ? -1 : 0;
  if (!lq_any_lane (masks))
    return;
  /* Broad and even paint, which is most of a faint layer, is known without following it. */
  LQ_EACH_LANE (i)
    {
      float in_row =
          lq_max (likeness (alpha, i, 1, stride, strength[i]), likeness (alpha, i, -1, stride, strength[i]));
      float in_column =
          lq_max (likeness (alpha, i, stride, 1, strength[i]), likeness (alpha, i, -stride, 1, strength[i]));

      masks[i] = lq_max (in_row, in_column) < 0.0f ? masks[i] : 0;
    }
  LQ_EACH_CHOSEN (i, lq_lane_bits (masks))
    {
      float trust = trust_in_paint (alpha + i, stride, strength[i]);

      if (trust < 1.0f)
        trust = lq_max (trust, trust_in_lettering (alpha + i, stride, strength[i]));
      shape[i] = lq_mix (alpha[i] * gain, shape[i], trust);
    }
}
