/* The kernels that make the height. */
#include "effects/relief/kernels.h"

LQ_SPAN_KERNEL (relief_tone)
{
  LQ_GLOBAL const float *r = LQ_IN (inputs.picture, 0, x, y), *g = LQ_IN (inputs.picture, 1, x, y),
                        *b = LQ_IN (inputs.picture, 2, x, y);
  LQ_GLOBAL const float *alpha = LQ_IN (inputs.picture, 3, x, y);
  LQ_GLOBAL float *tone = LQ_OUT (0, x, y), *weight = LQ_OUT (1, x, y);

  LQ_EACH_LANE (i)
    {
      tone[i] = lq_saturate (lq_luma (r[i], g[i], b[i])) * alpha[i];
      weight[i] = alpha[i];
    }
}

LQ_SPAN_KERNEL (relief_height)
{
  LQ_GLOBAL const float *profile = LQ_IN (inputs.profile, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float top[LQ_LANES];

  LQ_EACH_LANE (i)
    top[i] = p->base;
  if (p->per_tone != 0.0f)
    {
      LQ_GLOBAL const float *tone = LQ_IN (inputs.tone, 0, x, y), *weight = LQ_IN (inputs.tone, 1, x, y);

      LQ_EACH_LANE (i)
        top[i] += p->per_tone * lq_saturate (tone[i] / lq_max (weight[i], 1e-4f));
    }
  if (p->per_texture != 0.0f)
    {
      LQ_GLOBAL const float *texture = LQ_IN (inputs.texture, 0, x, y);

      LQ_EACH_LANE (i)
        top[i] += p->per_texture * lq_saturate (texture[i]);
    }
  LQ_EACH_LANE (i)
    out[i] = profile[i] * top[i];
}

LQ_INLINE int
box_holds (const LqReliefBox *box, int x, int y, int margin)
{
  return (x >= box->left - margin) & (x < box->right + margin) & (y >= box->top - margin)
         & (y < box->bottom + margin);
}

LQ_SPAN_KERNEL (relief_margin)
{
  int row = y + (y == p->top - 1) - (y == p->bottom);
  LQ_GLOBAL const float *in = LQ_IN (inputs.height, 0, x, row);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);

  LQ_EACH_LANE (i)
    {
      float before = in[i - 1], here = in[i], after = in[i + 1];
      float height = x + i < p->left ? after : x + i >= p->right ? before : here;

      out[i] = box_holds (p, x + i, y, 1) ? height : 0.0f;
    }
}

/* The first pixel of the block that holds `at`, along either axis. */
LQ_INLINE int
block_start (const LqReliefBlockParams *p, int at)
{
  return at - (at % p->size + p->size) % p->size;
}

/* A block's color, alpha and height, from nine pixels spread over it. */
LQ_INLINE void
measure_block (LqCall call, const LqReliefBlockParams *p, int left, int top, float *block)
{
  float sums[5] = { 0 }, solid = 0.0f, most_opaque = 0.0f;

  for (int k = 0; k < 9; k++)
    {
      int x = lq_clamp_int (left + (2 * (k % 3) + 1) * p->size / 6, p->measured.left, p->measured.right - 1);
      int y = lq_clamp_int (top + (2 * (k / 3) + 1) * p->size / 6, p->measured.top, p->measured.bottom - 1);
      float alpha = *LQ_IN (LQ_INPUTS_OF (relief_blocks).picture, 3, x, y);

      for (int c = 0; c < 3; c++)
        sums[c] += alpha * *LQ_IN (LQ_INPUTS_OF (relief_blocks).picture, c, x, y);
      sums[3] += alpha;
      solid += alpha * alpha;
      sums[4] += alpha * *LQ_IN (LQ_INPUTS_OF (relief_blocks).height, 0, x, y);
      most_opaque = lq_max (most_opaque, alpha);
    }
  if (sums[3] <= 4.5f * most_opaque)
    return;

  /* The height falls with alpha at the edge, which must not sink the blocks there. */
  float steps = sums[4] / lq_max (solid * p->step, 1e-20f),
        whole = lq_max ((float) lq_floor_int (lq_min (lq_abs (steps), p->levels) + 0.5f), 1.0f);

  for (int c = 0; c < 3; c++)
    block[c] = sums[c] / sums[3];
  block[3] = most_opaque;
  block[4] = (steps < 0.0f ? -whole : whole) * p->step;
}

LQ_SPAN_KERNEL (relief_blocks)
{
  for (int first = x, end; first < x + LQ_LANES; first = end)
    {
      int left = block_start (p, first), is_inside = box_holds (&p->box, first, y, 0);
      float block[5] = { 0 };

      end = lq_min_int (left + p->size, x + LQ_LANES);
      if (first < p->box.right)
        end = lq_min_int (end, first < p->box.left ? p->box.left : p->box.right);
      if (is_inside)
        measure_block (call, p, left, block_start (p, y), block);
      for (int c = 0; c < 5; c++)
        {
          LQ_GLOBAL float *out = LQ_OUT (c, first, y);

          for (int i = 0; i < end - first; i++)
            out[i] = block[c];
        }
    }
}

/* The distance from a pixel, `at` from its block's start, to the block before, the block itself or the one
 * after. */
LQ_INLINE float
gap_to_block (const LqReliefBlockParams *p, float at, int side)
{
  return side < 0 ? at + 0.5f : side > 0 ? (float) p->size - 0.5f - at : 0.0f;
}

LQ_SPAN_KERNEL (relief_block_bevels)
{
  LQ_GLOBAL const float *own = LQ_IN (inputs.blocks, 4, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float column[LQ_LANES], height[LQ_LANES], size = (float) p->size;
  int first_column = x - block_start (p, x), row = y - block_start (p, y);

  LQ_EACH_LANE (i)
    {
      float at = (float) (first_column + i);

      column[i] = at - size * (float) (int) ((at + 0.5f) / size);
      height[i] = own[i];
    }
  for (int side_y = -1; side_y <= 1; side_y++)
    for (int side_x = -1; side_x <= 1; side_x++)
      {
        LQ_GLOBAL const float *other = LQ_IN (inputs.blocks, 4, x + side_x * p->size, y + side_y * p->size);
        float gap_y = gap_to_block (p, (float) row, side_y);

        LQ_EACH_LANE (i)
          {
            float gap = lq_max (gap_to_block (p, column[i], side_x), gap_y);
            float drop = lq_clamp (own[i] - other[i], 0.0f, p->bevel);

            height[i] = lq_min (height[i], own[i] - drop * lq_saturate (1.0f - gap / p->bevel));
          }
      }
  LQ_EACH_LANE (i)
    out[i] = height[i];
}
