/* Gradients to and from text. */
#include "style/gradient.h"

#include <string.h>

#include "style/messages.h"
#include "style/number.h"

#define UNPLACED (-1.0)

LqGradient *
lq_gradient_new (void)
{
  LqGradient *gradient = g_new (LqGradient, 1);

  gradient->colors = g_array_new (FALSE, FALSE, sizeof (LqStop));
  gradient->opacities = g_array_new (FALSE, FALSE, sizeof (LqStop));
  return gradient;
}

void
lq_gradient_free (LqGradient *gradient)
{
  g_array_unref (gradient->colors);
  g_array_unref (gradient->opacities);
  g_free (gradient);
}

static gboolean
parse_fraction (const char *text, double *fraction, GError **error)
{
  return (lq_number_parse (text, fraction) && *fraction >= 0 && *fraction <= 1)
         || lq_fail (error, LQ_ERROR_INVALID,
                     _ ("“%.40s” in a gradient is not a number from 0 to 1 or a percentage"), text);
}

/* `next` carries a midpoint from its own entry to the stop after it. */
static gboolean
parse_entry (const char *entry, gboolean is_opacity, LqStop *next, GArray *stops, GError **error)
{
  g_auto (GStrv) words = lq_split_words (entry, " \t\r\n@");
  guint n_words = g_strv_length (words);
  double opacity = 1;

  if (n_words == 0 || n_words > 3)
    return lq_fail (error, LQ_ERROR_INVALID, _ ("“%.40s” is not a gradient stop such as “#ff8800 0.5”"),
                    entry);
  if (n_words == 1 && words[0][0] == '~')
    return parse_fraction (words[0] + 1, &next->midpoint, error);
  if (is_opacity ? !parse_fraction (words[0], &opacity, error)
                 : !lq_color_parse (words[0], &next->color, error))
    return FALSE;
  if (is_opacity)
    next->color.a = (float) opacity;

  for (guint i = 1; i < MAX (n_words, 2); i++)
    {
      next->position = UNPLACED;
      if (words[i] && !parse_fraction (words[i], &next->position, error))
        return FALSE;
      g_array_append_val (stops, *next);
      next->midpoint = 0.5;
    }
  return TRUE;
}

/* Spaces the stops without a position evenly between their placed neighbours. */
static gboolean
place_stops (LqStop *stops, int count, GError **error)
{
  int placed = 0;

  if (stops[0].position == UNPLACED)
    stops[0].position = 0;
  if (stops[count - 1].position == UNPLACED)
    stops[count - 1].position = 1;
  for (int i = 1; i < count; i++)
    {
      double gap = stops[i].position - stops[placed].position;

      if (stops[i].position == UNPLACED)
        continue;
      if (gap < 0)
        return lq_fail (error, LQ_ERROR_INVALID, _ ("a gradient’s stops must be in rising order"));
      for (int between = placed + 1; between < i; between++)
        stops[between].position = stops[placed].position + gap * (between - placed) / (i - placed);
      placed = i;
    }
  return TRUE;
}

static gboolean
parse_stops (const char *text, gboolean is_opacity, GArray *stops, GError **error)
{
  g_auto (GStrv) entries = g_strsplit_set (text, ",;", 2 * LQ_GRADIENT_MAX_STOPS + 1);
  LqStop next = { .midpoint = 0.5 };

  for (char **entry = entries; *entry && stops->len <= LQ_GRADIENT_MAX_STOPS; entry++)
    if (!parse_entry (*entry, is_opacity, &next, stops, error))
      return FALSE;
  if (stops->len == 0 || stops->len > LQ_GRADIENT_MAX_STOPS)
    return lq_fail (error, LQ_ERROR_LIMIT, _ ("a gradient needs 1 to %d stops"), LQ_GRADIENT_MAX_STOPS);
  return place_stops (&g_array_index (stops, LqStop, 0), (int) stops->len, error);
}

LqGradient *
lq_gradient_parse (const char *text, GError **error)
{
  g_autoptr (LqGradient) gradient = lq_gradient_new ();
  const char *slash = strchr (text, '/');
  g_autofree char *colors = slash ? g_strndup (text, slash - text) : g_strdup (text);

  if (!parse_stops (colors, FALSE, gradient->colors, error)
      || (slash && !parse_stops (slash + 1, TRUE, gradient->opacities, error)))
    return NULL;
  return g_steal_pointer (&gradient);
}

static void
append_stops (GString *text, const GArray *stops, gboolean is_opacity)
{
  for (guint i = 0; i < stops->len; i++)
    {
      const LqStop *stop = &g_array_index (stops, LqStop, i);
      char opacity[G_ASCII_DTOSTR_BUF_SIZE];

      if (i > 0 && stop->midpoint != 0.5)
        {
          g_string_append (text, ", ~");
          lq_number_append (text, stop->midpoint);
        }
      g_string_append (text, i > 0 ? ", " : "");
      if (is_opacity)
        g_string_append (text, g_ascii_formatd (opacity, sizeof opacity, "%.6g", stop->color.a));
      else
        lq_color_append (text, stop->color);
      g_string_append_c (text, ' ');
      lq_number_append (text, stop->position);
    }
}

char *
lq_gradient_to_text (const LqGradient *gradient)
{
  GString *text = g_string_new (NULL);

  append_stops (text, gradient->colors, FALSE);
  g_string_append (text, gradient->opacities->len > 0 ? " / " : "");
  append_stops (text, gradient->opacities, TRUE);
  return g_string_free (text, FALSE);
}
