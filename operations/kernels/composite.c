#include "kernels/composite.h"

#include "kernels/bytes.h"
#include "kernels/srgb.h"

/* Every LqSpan that is painted on holds premultiplied color. Sources hold straight color. */

LQ_INLINE void
load_picture (LqCall call, int input, int x, int y, LqSpan *span)
{
  for (int c = 0; c < 4; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (input, c, x, y);

      LQ_EACH_LANE (i)
        span->c[c][i] = in[i];
    }
}

LQ_INLINE void
load_backdrop (LqCall call, int input, int x, int y, LqSpan *span)
{
  if (input == LQ_NO_INPUT)
    {
      LQ_EACH_LANE (i)
        span->c[0][i] = span->c[1][i] = span->c[2][i] = span->c[3][i] = 0.0f;
      return;
    }
  load_picture (call, input, x, y, span);
  for (int c = 0; c < 3; c++)
    LQ_EACH_LANE (i)
      span->c[c][i] *= span->c[3][i];
}

LQ_INLINE void
limit_coverage (LqCall call, LqCoverageRecord record, int x, int y, float *coverage)
{
  if (record.input != LQ_NO_INPUT)
    {
      LQ_GLOBAL const float *in = LQ_IN (record.input, record.channel, x, y);

      LQ_EACH_LANE (i)
        coverage[i] = lq_clamp (record.gain * in[i] + record.bias, 0.0f, coverage[i]);
    }
}

LQ_INLINE void
paint_normal (LqSpan *target, const LqSpan *source, const float *strength)
{
  LQ_EACH_LANE (i)
    {
      target->c[0][i] = lq_mix (target->c[0][i], source->c[0][i], strength[i]);
      target->c[1][i] = lq_mix (target->c[1][i], source->c[1][i], strength[i]);
      target->c[2][i] = lq_mix (target->c[2][i], source->c[2][i], strength[i]);
      target->c[3][i] += strength[i] * (1.0f - target->c[3][i]);
    }
}

LQ_INLINE void
paint_in_light (LqSpan *target, const LqSpan *source, const float *strength)
{
  for (int c = 0; c < 3; c++)
    LQ_EACH_LANE (i)
      {
        float before = target->c[3][i], after = lq_mix (before, 1.0f, strength[i]);
        float light = lq_mix (before * lq_to_linear (target->c[c][i] / lq_max (before, 1e-12f)),
                              lq_to_linear (source->c[c][i]), strength[i]);

        target->c[c][i] =
            strength[i] > 0.0f ? after * lq_from_linear (light / lq_max (after, 1e-12f)) : target->c[c][i];
      }
  LQ_EACH_LANE (i)
    target->c[3][i] += strength[i] * (1.0f - target->c[3][i]);
}

LQ_INLINE void
add_cover (LqCall call, const LqCompositeParams *p, int replaces, int x, int y, const float *strength,
           const float *coverage, float *cover)
{
  if (!replaces)
    LQ_EACH_LANE (i)
      cover[i] += strength[i] * (1.0f - cover[i]);
  else if (p->ground == p->backdrop)
    LQ_EACH_LANE (i)
      cover[i] += coverage[i] * (strength[i] - cover[i]);
  else
    LQ_EACH_LANE (i)
      cover[i] += coverage[i] * (lq_screen (LQ_IN (p->ground, 4, x, y)[i], strength[i]) - cover[i]);
}

/* The mode acts on the share of the pixel that is painted already. The bare share takes the source as it is,
 * or, where there is a backdrop that we cannot see, the closest Normal-mode paint. */
LQ_INLINE void
paint_blended (const LqCompositeParams *p, int mode, LqSpan *target, const LqSpan *source,
               const float *strength)
{
  LqSpan below, change;

  LQ_ANY_LANE (is_see_through, i, target->c[3][i] < 1.0f);
  for (int c = 0; c < 3; c++)
    if (is_see_through)
      LQ_EACH_LANE (i)
        below.c[c][i] = lq_saturate (target->c[c][i] / lq_max (target->c[3][i], 1e-12f));
    else
      LQ_EACH_LANE (i)
        below.c[c][i] = lq_saturate (target->c[c][i]);
  lq_blend (mode, &below, source, strength, &change);
  for (int c = 0; c < 3; c++)
    LQ_EACH_LANE (i)
      target->c[c][i] += target->c[3][i] * change.c[c][i];
  if (!is_see_through)
    return;

  lq_normal_equivalent (p->backdrop == LQ_NO_INPUT ? mode : LQ_BLEND_COLOR, source, &change);
  for (int c = 0; c < 4; c++)
    LQ_EACH_LANE (i)
      target->c[c][i] += (1.0f - target->c[3][i]) * strength[i] * change.c[c][i];
}

/* Sets the paint's color and the strength that it has wherever it covers. */
LQ_INLINE void
load_source (LqCall call, const LqPaintRecord *paint, const LqSpan *layer, int x, int y, LqSpan *source)
{
  float opacity = paint->opacity, r = paint->color[0], g = paint->color[1], b = paint->color[2];

  if (paint->picture >= 0)
    {
      load_picture (call, paint->picture, x, y, source);
      LQ_EACH_LANE (i)
        source->c[3][i] *= opacity;
    }
  else if (paint->picture == LQ_LAYER_COLOR)
    LQ_EACH_LANE (i)
      source->c[0][i] = layer->c[0][i], source->c[1][i] = layer->c[1][i], source->c[2][i] = layer->c[2][i],
      source->c[3][i] = opacity;
  else
    LQ_EACH_LANE (i)
      source->c[0][i] = r, source->c[1][i] = g, source->c[2][i] = b, source->c[3][i] = opacity;
}

LQ_INLINE void
apply_paint (LqCall call, const LqCompositeParams *p, const LqPaintRecord *paint, int index, int x, int y,
             const LqSpan *source, const float *coverage, LqSpan *target, float *cover)
{
  LqSpan replacement, *painted = paint->replaces ? &replacement : target;
  float strength[LQ_LANES];

  if (paint->replaces)
    {
      load_backdrop (call, p->ground, x, y, &replacement);
      LQ_EACH_LANE (i)
        strength[i] = source->c[3][i];
    }
  else
    LQ_EACH_LANE (i)
      strength[i] = source->c[3][i] * coverage[i];
  if (paint->mode == LQ_BLEND_DISSOLVE)
    LQ_EACH_LANE (i)
      strength[i] = strength[i] > lq_random (x + i, y, index) ? 1.0f : 0.0f;

  if (p->gives_cover)
    add_cover (call, p, paint->replaces, x, y, strength, coverage, cover);
  if (paint->in_light)
    paint_in_light (painted, source, strength);
  else if (paint->mode <= LQ_BLEND_DISSOLVE)
    paint_normal (painted, source, strength);
  else
    paint_blended (p, paint->mode, painted, source, strength);

  for (int c = 0; paint->replaces && c < 4; c++)
    LQ_EACH_LANE (i)
      target->c[c][i] = lq_mix (target->c[c][i], replacement.c[c][i], coverage[i]);
}

/* The three pictures that paints land on, each with its cover, indexed by a target's bit. */
typedef struct
{
  LqSpan colors[3];
  float covers[3][LQ_LANES];
} Stacks;

LQ_INLINE void
lay_paint (LqCall call, const LqCompositeParams *p, LqPaintRecord paint, int index, int x, int y,
           const float *coverage, Stacks *stacks)
{
  for (int bit = 0; bit < 3; bit++)
    if (paint.targets & (1 << bit))
      {
        LqSpan source;

        load_source (call, &paint, &stacks->colors[2], x, y, &source);
        apply_paint (call, p, &paint, index, x, y, &source, coverage, &stacks->colors[bit],
                     stacks->covers[bit]);
      }
}

/* The same paint, with what the caller has found it to be stated as constants. The compiler then makes one
 * short loop of lay_paint, which is quicker than asking whether the paint covers anything. */
LQ_INLINE LqPaintRecord
known_plain (LqPaintRecord paint, int picture, int replaces)
{
  paint.picture = picture, paint.replaces = replaces, paint.mode = LQ_BLEND_NORMAL, paint.in_light = 0;
  return paint;
}

LQ_INLINE float
straightening (const LqSpan *span, int i)
{
  return span->c[3][i] > 1e-9f ? 1.0f / span->c[3][i] : 0.0f;
}

LQ_INLINE void
store_straight (LqCall call, const LqCompositeParams *p, int x, int y, const LqSpan *span)
{
  if (p->in_words)
    {
      LQ_GLOBAL const LqWord *own = LQ_IN_WORDS (LQ_INPUTS_OF (composite).picture, 0, x, y);
      LQ_GLOBAL LqWord *words = LQ_OUT_WORDS (0, x, y);

      LQ_EACH_LANE (i)
        {
          float gain = straightening (span, i);

          words[i] = lq_to_word (span->c[0][i] * gain, span->c[1][i] * gain, span->c[2][i] * gain,
                                 span->c[3][i], own[i]);
        }
      return;
    }

  LQ_GLOBAL float *r = LQ_OUT (0, x, y), *g = LQ_OUT (1, x, y), *b = LQ_OUT (2, x, y), *a = LQ_OUT (3, x, y);

  LQ_EACH_LANE (i)
    {
      float gain = straightening (span, i);

      r[i] = span->c[0][i] * gain;
      g[i] = span->c[1][i] * gain;
      b[i] = span->c[2][i] * gain;
      a[i] = lq_min (span->c[3][i], 1.0f);
    }
}

LQ_INLINE float
to_type_gamma (float premultiplied, float alpha, float root)
{
  return alpha * lq_pow (lq_to_linear (premultiplied / lq_max (alpha, 1e-12f)), root);
}

/* Leaves the mix in `inside`. */
LQ_INLINE void
mix_by_alpha (const LqSpan *outside, LqSpan *inside, const float *alpha, float type_gamma)
{
  LQ_ANY_LANE (has_edge, i, (alpha[i] > 0.0f) & (alpha[i] < 1.0f));

  for (int c = 0; c < 4; c++)
    if (type_gamma > 0.0f && has_edge && c < 3)
      LQ_EACH_LANE (i)
        {
          float share = lq_saturate (alpha[i]), total = lq_mix (outside->c[3][i], inside->c[3][i], share);
          float mixed = lq_mix (to_type_gamma (outside->c[c][i], outside->c[3][i], 1.0f / type_gamma),
                                to_type_gamma (inside->c[c][i], inside->c[3][i], 1.0f / type_gamma), share);

          inside->c[c][i] = ((share > 0.0f) & (share < 1.0f))
                                ? total * lq_from_linear (lq_pow (mixed / lq_max (total, 1e-12f), type_gamma))
                                : lq_mix (outside->c[c][i], inside->c[c][i], share);
        }
    else
      LQ_EACH_LANE (i)
        inside->c[c][i] = lq_mix (outside->c[c][i], inside->c[c][i], lq_saturate (alpha[i]));
}

LQ_SPAN_KERNEL (composite)
{
  LQ_GLOBAL const LqPaintRecord *paints = (LQ_GLOBAL const LqPaintRecord *) call.table;
  LQ_GLOBAL const LqWord *words = LQ_IN_WORDS (inputs.picture, 0, x, y);
  LQ_GLOBAL const float *own_alpha = LQ_IN (inputs.picture, p->in_words ? 0 : 3, x, y);
  float alpha[LQ_LANES];
  Stacks stacks;
  LqSpan *outside = &stacks.colors[0], *inside = &stacks.colors[1], *layer = &stacks.colors[2];

  if (p->in_words)
    LQ_EACH_LANE (i)
      alpha[i] = lq_alpha_of_word (words[i]);
  else
    LQ_EACH_LANE (i)
      alpha[i] = own_alpha[i];
  LQ_ANY_LANE (shows_outside, i, alpha[i] < 1.0f);
  LQ_ANY_LANE (shows_inside, i, alpha[i] > 0.0f);

  int shows = (shows_outside ? LQ_OUTSIDE : 0) | (shows_inside ? LQ_INSIDE | LQ_IN_LAYER : 0);

  int is_bare = p->in_words && !shows_inside && p->backdrop == LQ_NO_INPUT;

  if (p->gives_cover)
    LQ_EACH_LANE (i)
      stacks.covers[0][i] = stacks.covers[1][i] = stacks.covers[2][i] = 0.0f;
  if (shows_outside)
    load_backdrop (call, p->backdrop, x, y, outside);
  if (shows_inside)
    {
      load_backdrop (call, p->backdrop, x, y, inside);
      if (p->in_words)
        LQ_EACH_LANE (i)
          layer->c[0][i] = lq_color_of_word (words[i], 0), layer->c[1][i] = lq_color_of_word (words[i], 1),
          layer->c[2][i] = lq_color_of_word (words[i], 2);
      else
        load_picture (call, inputs.picture, x, y, layer);
      LQ_EACH_LANE (i)
        layer->c[3][i] = 1.0f;
    }

  for (int index = 0; index < p->n_paints; index++)
    {
      LqPaintRecord paint = paints[index];
      int is_plain = paint.mode == LQ_BLEND_NORMAL && !paint.in_light;
      float coverage[LQ_LANES];

      paint.targets &= shows;
      if (!paint.targets)
        continue;
      LQ_EACH_LANE (i)
        coverage[i] = 1.0f;
      limit_coverage (call, paint.coverage, x, y, coverage);
      limit_coverage (call, paint.cap, x, y, coverage);
      if (is_bare || !is_plain || paint.picture >= 0)
        {
          LQ_ANY_LANE (paints_any, i, coverage[i] > 0.0f);
          if (!paints_any)
            continue;
        }
      is_bare = 0;
      if (is_plain && paint.picture == LQ_NO_INPUT && !paint.replaces)
        lay_paint (call, p, known_plain (paint, LQ_NO_INPUT, 0), index, x, y, coverage, &stacks);
      else if (is_plain && paint.picture == LQ_NO_INPUT)
        lay_paint (call, p, known_plain (paint, LQ_NO_INPUT, 1), index, x, y, coverage, &stacks);
      else if (is_plain && paint.picture == LQ_LAYER_COLOR && !paint.replaces)
        lay_paint (call, p, known_plain (paint, LQ_LAYER_COLOR, 0), index, x, y, coverage, &stacks);
      else
        lay_paint (call, p, paint, index, x, y, coverage, &stacks);
    }
  if (is_bare)
    {
      LQ_GLOBAL LqWord *out = LQ_OUT_WORDS (0, x, y);

      LQ_EACH_LANE (i)
        out[i] = words[i];
      return;
    }

  if (p->gives_cover)
    LQ_EACH_LANE (i)
      LQ_OUT (4, x, y)[i] = lq_mix (stacks.covers[0][i], stacks.covers[1][i], lq_saturate (alpha[i]));
  if (shows_outside && shows_inside)
    mix_by_alpha (outside, inside, alpha, p->type_gamma);
  if (shows_inside)
    store_straight (call, p, x, y, inside);
  else
    store_straight (call, p, x, y, outside);
}
