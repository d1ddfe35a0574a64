#include "image/animate.h"

#include <math.h>
#include <string.h>

#include "layers/filter.h"
#include "layers/scratch.h"
#include "layers/tree.h"
#include "style/json.h"

#define PREFIX "lacquer:"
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

/* The filter of a single effect stands as a style that knows only its time. NULL for any other filter. */
static LqStyle *
read_single_effect (GimpDrawableFilter *filter)
{
  g_autofree char *operation = gimp_drawable_filter_get_operation_name (filter);
  const LqSchema *kind =
      g_str_has_prefix (operation, PREFIX) ? lq_effect_schema_find (operation + strlen (PREFIX)) : NULL;
  const LqParam *time = kind ? lq_schema_find_role (kind, LQ_ROLE_TIME) : NULL;
  LqStyle *style = time ? lq_style_new () : NULL;
  double seconds = 0;

  if (!style)
    return NULL;
  g_object_get (gimp_drawable_filter_get_config (filter), time->name, &seconds, NULL);
  lq_param_set_number (time, lq_style_append (style, kind), seconds, NULL);
  return style;
}

static void
write_moment (GimpDrawableFilter *filter, const LqStyle *style)
{
  g_autofree char *json = lq_filter_is_style (filter) ? lq_style_to_json (style) : NULL;
  const LqSettings *single = style->effects->pdata[0];

  if (json)
    lq_filter_set_json (filter, json);
  for (const LqParam *param = single->schema->params;
       !json && param < single->schema->params + single->schema->n_params; param++)
    if (param->role == LQ_ROLE_TIME || param->role == LQ_ROLE_LOOP)
      g_object_set (gimp_drawable_filter_get_config (filter), param->name, lq_param_number (param, single),
                    NULL);
  lq_filter_commit (filter);
}

static void
add_to_cast (Cast *cast, GimpDrawableFilter *filter)
{
  g_autoptr (LqStyle) style =
      lq_filter_is_style (filter) ? lq_filter_get_style (filter, NULL) : read_single_effect (filter);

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
      g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (*layer));

      for (GimpDrawableFilter **filter = filters; *filter; filter++)
        if (gimp_item_get_visible (GIMP_ITEM (*layer)) && gimp_drawable_filter_get_visible (*filter))
          add_to_cast (&cast, *filter);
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
      write_moment (filter, style);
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
  GimpImage *copy = lq_scratch_copy (image);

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
  lq_scratch_delete (stage);
  if (done == count)
    lq_scratch_keep (film);
  else
    lq_scratch_delete (g_steal_pointer (&film));
  return film;
}
