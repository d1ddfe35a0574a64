#include "image/animate.h"

#include <math.h>

#include "layers/filter.h"
#include "layers/tree.h"
#include "style/json.h"

/* An effect that cannot repeat by itself fades back into its start over this share of the loop. */
#define FADE_SHARE 0.4
/* GIF counts hundredths of a second. */
#define TICK_MILLISECONDS 10

typedef struct
{
  GHashTable *styles; /* those that move, by their filters */
  gboolean repeats;   /* whether all of them can do that by themselves */
} Cast;

static gboolean
moves (const LqSettings *effect)
{
  return lq_schema_find_role (effect->schema, LQ_ROLE_TIME) && effect->enabled;
}

static void
add_to_cast (Cast *cast, GimpDrawableFilter *filter)
{
  g_autoptr (LqStyle) style =
      gimp_drawable_filter_get_visible (filter) ? lq_filter_get_style (filter, NULL) : NULL;

  for (guint i = 0; style && i < style->effects->len; i++)
    if (moves (style->effects->pdata[i]))
      {
        cast->repeats &=
            lq_schema_find_role (((LqSettings *) style->effects->pdata[i])->schema, LQ_ROLE_LOOP) != NULL;
        g_hash_table_insert (cast->styles, filter, lq_style_copy (style));
      }
}

static Cast
find_cast (GimpImage *image)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);
  Cast cast = { g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) lq_style_free), TRUE };

  for (GimpLayer **layer = layers; *layer; layer++)
    {
      g_autoptr (GPtrArray) filters = lq_layer_filters (*layer, TRUE);

      for (guint i = 0; i < filters->len && gimp_item_get_visible (GIMP_ITEM (*layer)); i++)
        add_to_cast (&cast, filters->pdata[i]);
    }
  return cast;
}

gboolean
lq_image_check_moves (GimpImage *image, GError **error)
{
  g_autoptr (GHashTable) styles = find_cast (image).styles;

  return g_hash_table_size (styles) > 0
         || lq_fail (error, LQ_ERROR_NOT_FOUND,
                     _ ("no layer shows an effect that moves, such as rain, haze or lava"));
}

/* What `stage` shows `seconds` after each effect's own time, as a layer for `film`. */
static GimpLayer *
shoot (GimpImage *stage, const Cast *cast, double seconds, double loop, GimpImage *film, const char *name)
{
  GHashTableIter members;
  gpointer filter = NULL, still = NULL;

  for (g_hash_table_iter_init (&members, cast->styles); g_hash_table_iter_next (&members, &filter, &still);)
    {
      g_autoptr (LqStyle) style = lq_style_copy (still);

      for (guint i = 0; i < style->effects->len; i++)
        {
          LqSettings *effect = style->effects->pdata[i];
          const LqParam *time = lq_schema_find_role (effect->schema, LQ_ROLE_TIME);
          const LqParam *period = lq_schema_find_role (effect->schema, LQ_ROLE_LOOP);

          if (time)
            lq_param_set_number (time, effect, lq_param_number (time, effect) + seconds, NULL);
          if (period)
            lq_param_set_number (period, effect, loop, NULL);
        }

      g_autofree char *json = lq_style_to_json (style);

      lq_filter_set_json (filter, json);
      lq_filter_commit (filter);
    }
  return gimp_layer_new_from_visible (stage, film, name);
}

static void
fade_into (GimpLayer *frame, GimpLayer *other, float share)
{
  g_autoptr (GeglBuffer) pixels = gimp_drawable_get_buffer (GIMP_DRAWABLE (frame));
  g_autoptr (GeglBuffer) others = gimp_drawable_get_buffer (GIMP_DRAWABLE (other));
  const Babl *format = babl_format_with_space ("R'aG'aB'aA float", gegl_buffer_get_format (pixels));
  GeglBufferIterator *tiles =
      gegl_buffer_iterator_new (pixels, NULL, 0, format, GEGL_ACCESS_READWRITE, GEGL_ABYSS_NONE, 2);

  gegl_buffer_iterator_add (tiles, others, NULL, 0, format, GEGL_ACCESS_READ, GEGL_ABYSS_NONE);
  while (gegl_buffer_iterator_next (tiles))
    {
      float *to = tiles->items[0].data;
      const float *from = tiles->items[1].data;

      for (int i = 0; i < 4 * tiles->length; i++)
        to[i] += share * (from[i] - to[i]);
    }
}

static GimpImage *
duplicate (GimpImage *image)
{
  GimpImage *copy = gimp_image_duplicate (image);

  gimp_image_undo_disable (copy);
  gimp_selection_none (copy);
  return copy;
}

/* With the size, colors and resolution of `image`. */
static GimpImage *
new_film (GimpImage *image)
{
  GimpImage *film = duplicate (image);
  g_autofree GimpLayer **layers = gimp_image_get_layers (film);

  for (GimpLayer **layer = layers; *layer; layer++)
    gimp_image_remove_layer (film, *layer);
  return film;
}

/* The film runs from one loop after the effects' own time to two, and ends by fading into what led up to its
 * start. */
GimpImage *
lq_image_animate (GimpImage *image, double seconds, double frames_per_second, LqProgress *progress,
                  gpointer data, GError **error)
{
  int milliseconds = TICK_MILLISECONDS * (int) lround (1000 / frames_per_second / TICK_MILLISECONDS);
  int count = MAX (2, (int) lround (1000 * seconds / milliseconds)), done = 0;
  double loop = count * milliseconds / 1000.0;

  if (count > LQ_MAX_FRAMES)
    g_set_error (error, LQ_ERROR, LQ_ERROR_LIMIT, _ ("an animation can have at most %d frames"),
                 LQ_MAX_FRAMES);
  if (count > LQ_MAX_FRAMES || !lq_image_check_moves (image, error))
    return NULL;

  GimpImage *stage = duplicate (image), *film = new_film (image);
  Cast cast = find_cast (stage);

  for (; done < count && progress ((double) done / count, data); done++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Frame %d"), done + 1);
      g_autofree char *name = g_strdup_printf ("%s (%dms) (replace)", label, milliseconds);
      double time = loop * done / count, fade = cast.repeats ? 0 : 1 - (1 - time / loop) / FADE_SHARE;
      GimpLayer *frame = shoot (stage, &cast, loop + time, loop, film, name);

      if (fade > 0)
        {
          GimpLayer *lead_in = shoot (stage, &cast, time, loop, film, name);

          fade_into (frame, lead_in, (float) fade);
          gimp_item_delete (GIMP_ITEM (lead_in));
        }
      gimp_image_insert_layer (film, frame, NULL, 0);
    }
  g_hash_table_unref (cast.styles);
  gimp_image_delete (stage);
  if (done == count)
    gimp_image_undo_enable (film);
  else
    gimp_image_delete (g_steal_pointer (&film));
  return film;
}
