#include "dialog/listing.h"

static LqSettings *
effect_at (const LqStyle *style, guint index)
{
  return style->effects->pdata[index];
}

/* Either way, each stacked tier is reversed. */
static void
reorder (LqStyle *style, gboolean to_listing)
{
  GPtrArray *ordered = g_ptr_array_new_with_free_func ((GDestroyNotify) lq_settings_free);
  guint count = style->effects->len;

  for (int step = LQ_TIER_REPAINT; step < LQ_N_TIERS; step++)
    {
      LqTier tier = to_listing ? LQ_N_TIERS - step : step;

      for (guint i = 0; i < count; i++)
        {
          LqSettings *effect = effect_at (style, tier == LQ_TIER_REPAINT ? i : count - 1 - i);

          if (effect->schema->tier == tier)
            g_ptr_array_add (ordered, lq_settings_copy (effect));
        }
    }
  g_ptr_array_unref (style->effects);
  style->effects = ordered;
}

void
lq_style_to_listing (LqStyle *style)
{
  reorder (style, TRUE);
}

void
lq_listing_to_style (LqStyle *listing)
{
  reorder (listing, FALSE);
}

guint
lq_listing_index (const LqStyle *listing, const LqSettings *effect)
{
  guint index = 0;

  g_ptr_array_find (listing->effects, effect, &index);
  return index;
}

guint
lq_listing_rank (const LqStyle *listing, const LqSettings *settings)
{
  guint rank = 0;

  for (guint i = lq_listing_index (listing, settings); i-- > 0;)
    rank += effect_at (listing, i)->schema == settings->schema;
  return rank;
}

LqSettings *
lq_listing_find (const LqStyle *listing, const LqSchema *schema, guint rank)
{
  for (guint i = 0; i < listing->effects->len; i++)
    if (effect_at (listing, i)->schema == schema && rank-- == 0)
      return effect_at (listing, i);
  return schema == &lq_style_schema ? &listing->options->settings : NULL;
}

void
lq_listing_insert (LqStyle *listing, LqSettings *effect, guint rank)
{
  const LqSettings *below = lq_listing_find (listing, effect->schema, rank);
  guint index = 0;

  while (index < listing->effects->len && effect_at (listing, index) != below
         && effect_at (listing, index)->schema->tier >= effect->schema->tier)
    index++;
  g_ptr_array_insert (listing->effects, (int) index, effect);
}
