#include "kernels/composite.h"

#include "kernels/bytes.h"
#include "kernels/srgb.h"

#define PICTURE (LQ_INPUTS_OF (composite).picture)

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

/* A coverage record, ready for the spans of a batch. */
typedef struct
{
  LqCoverageRecord record;
  LQ_GLOBAL const float *values; /* at the first span */
  int stride;
} Limit;

LQ_INLINE Limit
limit_of (LqCall call, LqCoverageRecord record, const LqSpans *spans)
{
  Limit limit = { record };

  if (record.input != LQ_NO_INPUT)
    limit.values = LQ_IN (record.input, record.channel, spans->x[0], spans->y[0]),
    limit.stride = LQ_STRIDE (record.input);
  return limit;
}

LQ_INLINE void
limit_coverage (Limit limit, const LqSpans *spans, int k, float *coverage)
{
  if (limit.record.input != LQ_NO_INPUT)
    {
      LQ_GLOBAL const float *in =
          limit.values + ((spans->y[k] - spans->y[0]) * limit.stride + spans->x[k] - spans->x[0]);

      LQ_EACH_LANE (i)
        coverage[i] = lq_clamp (limit.record.gain * in[i] + limit.record.bias, 0.0f, coverage[i]);
    }
}

LQ_INLINE void
find_coverage (Limit first, Limit second, const LqSpans *spans, int k, float *coverage)
{
  LQ_EACH_LANE (i)
    coverage[i] = 1.0f;
  limit_coverage (first, spans, k, coverage);
  limit_coverage (second, spans, k, coverage);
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

/* For one span: the layer's alpha, and the three pictures that paints land on, each with its cover, indexed
 * by a target's bit. */
typedef struct
{
  float alpha[LQ_LANES];
  LqSpan colors[3];
  float covers[3][LQ_LANES];
} Stacks;

/* Lays a paint on one target, in the spans that have a bit in `chosen`. */
LQ_INLINE void
lay_paint (LqCall call, const LqCompositeParams *p, LqPaintRecord paint, int index, int target,
           const LqSpans *spans, LqWord chosen, Stacks *stacks)
{
  Limit first = limit_of (call, paint.coverage, spans), second = limit_of (call, paint.cap, spans);

  LQ_EACH_CHOSEN (k, chosen)
    {
      float coverage[LQ_LANES];
      LqSpan source;

      find_coverage (first, second, spans, k, coverage);
      load_source (call, &paint, &stacks[k].colors[2], spans->x[k], spans->y[k], &source);
      apply_paint (call, p, &paint, index, spans->x[k], spans->y[k], &source, coverage,
                   &stacks[k].colors[target], stacks[k].covers[target]);
    }
}

/* Those of the `chosen` spans that the paint covers at all. */
LQ_INLINE LqWord
covered_spans (LqCall call, LqPaintRecord paint, const LqSpans *spans, LqWord chosen)
{
  Limit first = limit_of (call, paint.coverage, spans), second = limit_of (call, paint.cap, spans);
  LqWord covered = 0;

  LQ_EACH_CHOSEN (k, chosen)
    {
      float coverage[LQ_LANES];

      find_coverage (first, second, spans, k, coverage);
      LQ_ANY_LANE (covers, i, coverage[i] > 0.0f);
      covered |= (LqWord) covers << k;
    }
  return covered;
}

/* The same paint, with what the caller has found it to be stated as constants. The compiler then makes one
 * short loop of lay_paint, which is quicker than asking whether the paint covers anything. */
LQ_INLINE LqPaintRecord
known_plain (LqPaintRecord paint, int picture, int replaces)
{
  paint.cap.input = LQ_NO_INPUT;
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
      LQ_GLOBAL const LqWord *own = LQ_IN_WORDS (PICTURE, 0, x, y);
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

/* Sets a bit for each span in which the outside, the inside and the layer show, and reads the alpha. */
LQ_INLINE void
find_shown (LqCall call, const LqCompositeParams *p, const LqSpans *spans, Stacks *stacks, LqWord *shown)
{
  LqWord outside = 0, inside = 0;

  for (int k = 0; k < spans->count; k++)
    {
      LQ_GLOBAL const float *own = LQ_IN (PICTURE, p->in_words ? 0 : 3, spans->x[k], spans->y[k]);
      float alpha[LQ_LANES];

      if (p->in_words)
        LQ_EACH_LANE (i)
          alpha[i] = lq_alpha_of_word (((LQ_GLOBAL const LqWord *) own)[i]);
      else
        LQ_EACH_LANE (i)
          alpha[i] = own[i];
      LQ_EACH_LANE (i)
        stacks[k].alpha[i] = alpha[i];
      LQ_ANY_LANE (shows_outside, i, alpha[i] < 1.0f);
      LQ_ANY_LANE (shows_inside, i, alpha[i] > 0.0f);
      outside |= (LqWord) shows_outside << k, inside |= (LqWord) shows_inside << k;
    }
  shown[0] = outside, shown[1] = shown[2] = inside;
}

/* Copies the transparent spans that no paint covers, and returns their bits. */
LQ_INLINE LqWord
copy_bare (LqCall call, const LqCompositeParams *p, const LqSpans *spans, LqWord transparent)
{
  LQ_GLOBAL const LqPaintRecord *paints = (LQ_GLOBAL const LqPaintRecord *) call.table;
  LqWord bare = p->in_words && p->backdrop == LQ_NO_INPUT ? transparent : 0;

  for (int index = 0; bare && index < p->n_paints; index++)
    if (paints[index].targets & LQ_OUTSIDE)
      bare &= ~covered_spans (call, paints[index], spans, bare);
  LQ_EACH_CHOSEN (k, bare)
    {
      LQ_GLOBAL const LqWord *words = LQ_IN_WORDS (PICTURE, 0, spans->x[k], spans->y[k]);
      LQ_GLOBAL LqWord *out = LQ_OUT_WORDS (0, spans->x[k], spans->y[k]);

      LQ_EACH_LANE (i)
        out[i] = words[i];
    }
  return bare;
}

LQ_INLINE void
start_stacks (LqCall call, const LqCompositeParams *p, const LqSpans *spans, const LqWord *shown,
              Stacks *stacks)
{
  for (int k = 0; p->gives_cover && k < spans->count; k++)
    LQ_EACH_LANE (i)
      stacks[k].covers[0][i] = stacks[k].covers[1][i] = stacks[k].covers[2][i] = 0.0f;
  LQ_EACH_CHOSEN (k, shown[0])
    load_backdrop (call, p->backdrop, spans->x[k], spans->y[k], &stacks[k].colors[0]);
  LQ_EACH_CHOSEN (k, shown[1])
    {
      LQ_GLOBAL const LqWord *words = LQ_IN_WORDS (PICTURE, 0, spans->x[k], spans->y[k]);
      LqSpan *layer = &stacks[k].colors[2];

      load_backdrop (call, p->backdrop, spans->x[k], spans->y[k], &stacks[k].colors[1]);
      if (p->in_words)
        LQ_EACH_LANE (i)
          layer->c[0][i] = lq_color_of_word (words[i], 0), layer->c[1][i] = lq_color_of_word (words[i], 1),
          layer->c[2][i] = lq_color_of_word (words[i], 2);
      else
        load_picture (call, PICTURE, spans->x[k], spans->y[k], layer);
      LQ_EACH_LANE (i)
        layer->c[3][i] = 1.0f;
    }
}

LQ_INLINE void
finish_stacks (LqCall call, const LqCompositeParams *p, const LqSpans *spans, const LqWord *shown,
               Stacks *stacks)
{
  for (int k = 0; p->gives_cover && k < spans->count; k++)
    {
      LQ_GLOBAL float *cover = LQ_OUT (4, spans->x[k], spans->y[k]);

      LQ_EACH_LANE (i)
        cover[i] = lq_mix (stacks[k].covers[0][i], stacks[k].covers[1][i], lq_saturate (stacks[k].alpha[i]));
    }
  LQ_EACH_CHOSEN (k, shown[0] & shown[1])
    mix_by_alpha (&stacks[k].colors[0], &stacks[k].colors[1], stacks[k].alpha, p->type_gamma);
  LQ_EACH_CHOSEN (k, shown[0] | shown[1])
    store_straight (call, p, spans->x[k], spans->y[k], &stacks[k].colors[(shown[1] >> k) & 1]);
}

LQ_NO_SIEVE (composite)

/* Each paint goes over the whole batch, so that its record is read only once. */
LQ_BATCH_KERNEL (composite)
{
  LQ_GLOBAL const LqPaintRecord *paints = (LQ_GLOBAL const LqPaintRecord *) call.table;
  Stacks stacks[LQ_BATCH];
  LqWord shown[3];

  find_shown (call, p, spans, stacks, shown);
  shown[0] &= ~copy_bare (call, p, spans, shown[0] & ~shown[1]);
  start_stacks (call, p, spans, shown, stacks);
  for (int index = 0; shown[0] | shown[1] && index < p->n_paints; index++)
    LQ_EACH_BIT (target, paints[index].targets)
      {
        LqPaintRecord paint = paints[index];
        int is_plain = paint.mode == LQ_BLEND_NORMAL && !paint.in_light && paint.cap.input == LQ_NO_INPUT;
        int is_masked = paint.coverage.input != LQ_NO_INPUT;

        if (is_plain && is_masked && paint.picture == LQ_NO_INPUT && !paint.replaces)
          lay_paint (call, p, known_plain (paint, LQ_NO_INPUT, 0), index, target, spans, shown[target],
                     stacks);
        else if (is_plain && is_masked && paint.picture == LQ_NO_INPUT)
          lay_paint (call, p, known_plain (paint, LQ_NO_INPUT, 1), index, target, spans, shown[target],
                     stacks);
        else if (is_plain && !is_masked && paint.picture == LQ_LAYER_COLOR && !paint.replaces)
          lay_paint (call, p, known_plain (paint, LQ_LAYER_COLOR, 0), index, target, spans, shown[target],
                     stacks);
        else
          lay_paint (call, p, paint, index, target, spans, covered_spans (call, paint, spans, shown[target]),
                     stacks);
      }
  finish_stacks (call, p, spans, shown, stacks);
}
