#include "layers/coats.h"

#include "layers/pixels.h"

/* An alpha this near to 0 or 1 is rounding. */
#define NEGLIGIBLE 1e-4f

/* The parameters of each paint that an effect can have. A bevel has the last three, and its
 * reflection is always screened. */
static const struct
{
  const char *opacity, *mode, *label;
} passes[] = {
  { "opacity", "blend-mode", NULL },
  { "shadow-opacity", "shadow-mode", N_ ("Bevel Shadow") },
  { "highlight-opacity", "highlight-mode", N_ ("Bevel Highlight") },
  { "specular", NULL, N_ ("Bevel Reflection") },
};

GeglBuffer *
lq_combine (const GeglRectangle *box, GeglBuffer *const *inputs, LqPixelRule *rule, gconstpointer data)
{
  const Babl *format = babl_format_with_space ("R'G'B'A float", gegl_buffer_get_format (inputs[0]));
  g_autoptr (GeglBuffer) result = gegl_buffer_new (box, format);
  GeglBufferIterator *tiles = gegl_buffer_iterator_new (result, box, 0, format, GEGL_ACCESS_WRITE,
                                                        GEGL_ABYSS_NONE, 1 + LQ_MAX_INPUTS);
  int n_inputs = 0;
  float most_alpha = 0;

  for (; inputs[n_inputs]; n_inputs++)
    gegl_buffer_iterator_add (tiles, inputs[n_inputs], box, 0, format, GEGL_ACCESS_READ, GEGL_ABYSS_NONE);
  while (gegl_buffer_iterator_next (tiles))
    for (gsize offset = 0; offset < 4 * (gsize) tiles->length; offset += 4)
      {
        static const float clear[4] = { 0 };
        const float *pixels[LQ_MAX_INPUTS] = { clear, clear, clear };
        float *output = (float *) tiles->items[0].data + offset;

        for (int i = 0; i < n_inputs; i++)
          pixels[i] = (const float *) tiles->items[1 + i].data + offset;
        rule (pixels, data, output);
        most_alpha = MAX (most_alpha, output[3]);
      }
  return most_alpha > 10 * NEGLIGIBLE ? g_steal_pointer (&result) : NULL;
}

/* The style's own options, with no effect and a full fill. */
static LqStyle *
new_bare_style (const LqStyle *style)
{
  LqStyle *bare = lq_style_copy (style);

  g_ptr_array_set_size (bare->effects, 0);
  lq_set_number (bare->options, "fill-opacity", 1, NULL);
  lq_set_number (bare->options, "interior-group", FALSE, NULL);
  return bare;
}

static void
set_if_present (LqSettings *effect, const char *name, double number)
{
  if (lq_schema_find (effect->schema, name))
    lq_set_number (effect, name, number, NULL);
}

/* Adds a copy of `effect` that plainly paints pass number `chosen`, or nothing for -1. */
static void
add_one_pass (LqStyle *style, const LqSettings *effect, int chosen)
{
  LqSettings *copy = lq_settings_copy (effect);

  for (int pass = 0; pass < (int) G_N_ELEMENTS (passes); pass++)
    if (lq_schema_find (copy->schema, passes[pass].opacity))
      {
        lq_set_number (copy, passes[pass].opacity, pass == chosen, NULL);
        if (passes[pass].mode)
          lq_set_text (copy, passes[pass].mode, "normal", NULL);
      }
  set_if_present (copy, "overprint", TRUE);
  set_if_present (copy, "knock-out", FALSE);
  g_ptr_array_add (style->effects, copy);
}

/* With a the layer's alpha and o and i the coat's on the two sides, a render with no fill has the alpha
 * (1 - a) o + a i, and one with a full fill has (1 - a) o + a. Together they give o and i. */
static void
separate_side (const float *const *inputs, gconstpointer side, float *output)
{
  const float *hollow = inputs[0];
  float a = inputs[2][3], outside = inputs[1][3] - a;
  gboolean is_inside = *(const LqSide *) side == LQ_SIDE_INSIDE;
  float share = is_inside ? a : 1 - a;
  float alpha = share < NEGLIGIBLE ? 0 : (is_inside ? hollow[3] - outside : outside) / share;

  for (int channel = 0; channel < 3; channel++)
    output[channel] = hollow[channel];
  output[3] = CLAMP (alpha, 0, 1);
}

static void
paint_coat (LqCoat *coat, GeglBuffer *repainted, const LqStyle *style, int pass)
{
  g_autoptr (LqStyle) solo = new_bare_style (style);
  g_autoptr (GeglBuffer) hollow = NULL, filled = NULL;

  /* A bevel can lie on the outlines, so it needs their shape. */
  for (guint i = 0; coat->effect->schema->tier == LQ_TIER_BEVEL && i < style->effects->len; i++)
    if (((LqSettings *) style->effects->pdata[i])->schema->tier == LQ_TIER_OUTLINE)
      add_one_pass (solo, style->effects->pdata[i], -1);
  add_one_pass (solo, coat->effect, pass);
  lq_set_number (solo->options, "fill-opacity", 0, NULL);
  hollow = lq_render (repainted, solo);
  if (coat->effect->schema->tier == LQ_TIER_DROP_SHADOW)
    {
      /* The whole shadow, with no hole where the layer is, so that it can be moved. */
      coat->paint[LQ_SIDE_OUTSIDE] = g_steal_pointer (&hollow);
      return;
    }
  lq_set_number (solo->options, "fill-opacity", 1, NULL);
  filled = lq_render (repainted, solo);
  for (LqSide side = 0; side < LQ_N_SIDES; side++)
    coat->paint[side] =
        lq_combine (gegl_buffer_get_extent (hollow), (GeglBuffer *[]) { hollow, filled, repainted, NULL },
                    separate_side, &side);
}

static void
free_coat (gpointer data)
{
  LqCoat *coat = data;

  for (LqSide side = 0; side < LQ_N_SIDES; side++)
    g_clear_object (&coat->paint[side]);
  g_free (coat);
}

static void
add_coats (GPtrArray *coats, GeglBuffer *repainted, const LqStyle *style, const LqSettings *effect)
{
  for (int pass = 0; pass < (int) G_N_ELEMENTS (passes); pass++)
    if (lq_schema_find (effect->schema, passes[pass].opacity)
        && (passes[pass].mode || lq_number (effect, passes[pass].opacity) > 0))
      {
        LqCoat *coat = g_new (LqCoat, 1);

        *coat = (LqCoat) { effect, _ (passes[pass].label ? passes[pass].label : effect->schema->label),
                           passes[pass].mode ? lq_nick (effect, passes[pass].mode) : "screen",
                           lq_number (effect, passes[pass].opacity) };
        coat->replaces = lq_schema_find (effect->schema, "overprint") && !lq_int (effect, "overprint");
        paint_coat (coat, repainted, style, pass);
        g_ptr_array_add (coats, coat);
      }
}

/* The inputs are renders with a full fill and with none. They differ by the layer alone. */
static void
separate_layer (const float *const *inputs, gconstpointer unused, float *output)
{
  const float *filled = inputs[0], *hollow = inputs[1];
  float alpha = filled[3] - hollow[3];

  for (int channel = 0; channel < 3; channel++)
    output[channel] = alpha < NEGLIGIBLE
                          ? filled[channel]
                          : (filled[channel] * filled[3] - hollow[channel] * hollow[3]) / alpha;
  output[3] = alpha < NEGLIGIBLE ? 0 : MIN (alpha, 1);
}

/* Grows `box` to hold all that is not transparent. */
static void
include_painted (GeglRectangle *box, GeglBuffer *picture)
{
  GeglBufferIterator *tiles =
      gegl_buffer_iterator_new (picture, NULL, 0, NULL, GEGL_ACCESS_READ, GEGL_ABYSS_NONE, 1);

  while (gegl_buffer_iterator_next (tiles))
    {
      const GeglRectangle *tile = &tiles->items[0].roi;
      const float (*pixels)[4] = tiles->items[0].data;

      for (int i = gegl_rectangle_contains (box, tile) ? 0 : tiles->length; i-- > 0;)
        if (pixels[i][3] > 0)
          gegl_rectangle_bounding_box (
              box, box, GEGL_RECTANGLE (tile->x + i % tile->width, tile->y + i / tile->width, 1, 1));
    }
}

/* The effects that repaint the layer, alone. `caster` becomes the one whose shadow or rays fall round the
 * layer. */
static LqStyle *
new_repaints (const LqStyle *style, const LqSettings **caster)
{
  LqStyle *repaints = new_bare_style (style);

  for (guint i = 0; i < style->effects->len; i++)
    {
      const LqSettings *effect = style->effects->pdata[i];

      if (effect->schema->tier != LQ_TIER_REPAINT || !lq_int (effect, "enabled"))
        continue;
      g_ptr_array_add (repaints->effects, lq_settings_copy (effect));
      if (g_str_equal (effect->schema->name, "relief")
          || (!*caster && g_str_equal (effect->schema->name, "light-shafts")))
        *caster = effect;
    }
  return repaints;
}

/* Returns the repainted layer, and adds what the repainting casts round it as the lowest coat. */
static GeglBuffer *
repaint (GPtrArray *coats, GeglBuffer *source, const LqStyle *style)
{
  const LqSettings *caster = NULL;
  g_autoptr (LqStyle) repaints = new_repaints (style, &caster);
  g_autoptr (GeglBuffer) filled = lq_render (source, repaints);

  if (!caster)
    return g_steal_pointer (&filled);
  lq_set_number (repaints->options, "fill-opacity", 0, NULL);

  g_autoptr (GeglBuffer) hollow = lq_render (source, repaints);
  GeglRectangle whole = *gegl_buffer_get_extent (filled), box = *gegl_buffer_get_extent (source);
  GeglBuffer *layer = lq_combine (&whole, (GeglBuffer *[]) { filled, hollow, NULL }, separate_layer, NULL);

  if (!layer)
    return g_object_ref (source);

  LqCoat coat = { caster, _ (caster->schema->label),
                  g_str_equal (caster->schema->name, "relief") ? "normal" : "screen", 1 };

  coat.paint[LQ_SIDE_OUTSIDE] = lq_combine (&whole, (GeglBuffer *[]) { hollow, filled, layer, NULL },
                                            separate_side, &(LqSide) { LQ_SIDE_OUTSIDE });
  g_ptr_array_add (coats, g_memdup2 (&coat, sizeof coat));
  /* The other effects place lights and patterns by the layer's box. */
  include_painted (&box, layer);
  gegl_buffer_set_extent (layer, &box);
  return layer;
}

GPtrArray *
lq_coats_new (GeglBuffer *source, const LqStyle *style, GeglBuffer **repainted)
{
  GPtrArray *coats = g_ptr_array_new_with_free_func (free_coat);

  *repainted = repaint (coats, source, style);

  for (LqTier tier = LQ_TIER_DROP_SHADOW; tier < LQ_N_TIERS; tier++)
    for (guint i = 0; i < style->effects->len; i++)
      {
        const LqSettings *effect = style->effects->pdata[i];

        if (effect->schema->tier == tier && lq_int (effect, "enabled"))
          add_coats (coats, *repainted, style, effect);
      }
  return coats;
}
