#include "gegl/gimp-place.h"

#include "gegl/gimp-objects.h"

static gboolean
has (GObject *layer, const char *property, const char *nick)
{
  return g_str_equal (lq_gimp_nick (layer, property), nick);
}

/* Whether GIMP simply lays the layer on its ground, and the user has not asked for linear light. */
static gboolean
lies_plainly (GObject *layer)
{
  if (has (layer, "mode", "pass-through"))
    return TRUE;
  return (has (layer, "mode", "normal") || has (layer, "mode", "normal-legacy"))
         && (has (layer, "composite-mode", "auto") || has (layer, "composite-mode", "union"))
         && !has (layer, "composite-space", "rgb-linear");
}

/* A layer that follows the profile's curve is so too once the image is converted to a linear profile. */
static gboolean
is_linear_by_default (GObject *layer)
{
  return has (layer, "mode", "normal")
         && (has (layer, "composite-space", "auto")
             || (has (layer, "composite-space", "rgb-non-linear") && lq_gimp_has_linear_profile (layer)));
}

LqGimpSituation
lq_gimp_find_situation (GeglOperation *operation, gboolean needs_backdrop, gboolean may_relight,
                        void (*visit) (GeglOperation *, GObject *))
{
  GeglNode *source = lq_gimp_source (operation);
  GObject *layer = lq_gimp_layer_of (source), *image = lq_gimp_image_of (layer);
  LqGimpSituation found = { needs_backdrop, 1, .canvas_width = lq_gimp_number (image, "width"),
                            .canvas_height = lq_gimp_number (image, "height") };
  gboolean is_open = TRUE, is_plain = may_relight && lies_plainly (layer);
  int plain_depth = 1;

  visit (operation, layer);
  found.is_covered = is_plain && lq_gimp_is_covered (source, operation);
  is_plain &= !found.is_covered;
  found.relights = is_plain && is_linear_by_default (layer);
  for (int depth = 1; depth < LQ_MAX_GROUNDS && (is_open || is_plain) && lq_gimp_source_around (source);
       depth++)
    {
      gboolean is_isolated = lq_gimp_is_isolated (source);

      source = lq_gimp_source_around (source);
      layer = lq_gimp_layer_of (source);
      visit (operation, layer);
      /* A style on the group takes its shape from what the group holds. */
      if (!lq_gimp_number (layer, "visible") || lq_gimp_is_covered (source, NULL))
        break;
      /* GIMP 3.0 isolates a pass-through group whose layers seem to have no use for its ground. */
      is_open &= has (layer, "mode", "pass-through");
      found.open_depth += is_open;
      found.depth = needs_backdrop && is_open && is_isolated ? depth + 1 : found.depth;
      is_plain &= lies_plainly (layer);
      plain_depth += is_plain;
      found.relights |= is_plain && is_linear_by_default (layer);
    }
  found.depth = found.relights ? MAX (found.depth, plain_depth) : found.depth;
  return found;
}

/* A group that is not isolated has its ground in that of its layers. */
static void
add_outer_grounds (LqGimpPlace *place, GeglOperation *operation, const LqGimpSituation *situation)
{
  GeglNode *source = lq_gimp_source (operation), *outer = NULL;

  for (int depth = 1; depth < situation->depth && (outer = lq_gimp_source_around (source))
                      && lq_gimp_is_linked (operation, depth, outer);
       depth++, source = outer)
    {
      LqBackdrop kind = lq_gimp_find_ground (operation, depth, outer);

      place->is_adrift = !lq_gimp_is_stacked (outer);
      if (!lq_gimp_is_isolated (source))
        continue;
      place->grounds[place->n_grounds] =
          (LqGround) { depth, kind == LQ_BACKDROP_UNSEEN ? place->grounds[place->n_grounds - 1].in_light
                                                         : kind == LQ_BACKDROP_LIVE_IN_LIGHT };
      place->n_grounds++;
      place->n_open += depth < situation->open_depth;
    }
}

LqGimpPlace
lq_gimp_find_place (GeglOperation *operation, const LqGimpSituation *situation, GCallback moved)
{
  LqGimpPlace place = { .canvas_width = situation->canvas_width, .canvas_height = situation->canvas_height };
  GeglNode *source = lq_gimp_source (operation);

  place.is_known = lq_gimp_find_corner (operation, moved, &place.x, &place.y);
  if (!place.is_known)
    return place;
  place.n_connected = lq_gimp_count_connected (source);
  place.backdrop = lq_gimp_find_ground (operation, 0, source);
  if (place.backdrop == LQ_BACKDROP_UNSEEN)
    return place;
  place.grounds[0].in_light = place.backdrop == LQ_BACKDROP_LIVE_IN_LIGHT;
  place.n_grounds = place.n_open = 1;
  add_outer_grounds (&place, operation, situation);
  place.relights = situation->relights;
  if (place.relights || situation->is_covered)
    place.backdrop = LQ_BACKDROP_LIVE;
  return place;
}
