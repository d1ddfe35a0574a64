#include "gegl/gimp-filter.h"

#include <string.h>

#include "gegl/gimp-objects.h"

#define KEY "lacquer-filter"

struct LqGimpFilter
{
  GeglOperation *operation;
  LqRenderer *renderer;
  int is_changing_graph, has_been_idle; /* atomic */

  GMutex lock; /* guards the rest */
  LqGimpNotes notes;
  gboolean needs_backdrop, is_picture;
  LqGimpSituation situation;
  gboolean is_settled;              /* nothing has happened that may change the situation */
  LqGimpPlace place, painted_place; /* the second is where GIMP last painted the result */
  gboolean follows_place;           /* what was drawn last does */

  /* These are in the image's coordinates. */
  GeglRectangle unpainted;   /* what GIMP is yet to be told of */
  GeglRectangle suspected;   /* the same, but only as far as GIMP itself reports a change there */
  GeglRectangle undrawn;     /* what it was told of last, until it draws or is idle */
  gboolean is_all_unpainted; /* GIMP would lose that in the middle of moving a group */
};

static LqGimpTask catch_up;

static LqGimpFilter *
filter_of (GeglOperation *operation)
{
  return g_object_get_data (G_OBJECT (operation), KEY);
}

LqGimpFilter *
lq_gimp_filter_new (GeglOperation *operation, LqRenderer *renderer)
{
  LqGimpFilter *filter = g_new0 (LqGimpFilter, 1);

  *filter = (LqGimpFilter) { operation, renderer };
  g_mutex_init (&filter->lock);
  g_object_set_data (G_OBJECT (operation), KEY, filter);
  return filter;
}

void
lq_gimp_filter_free (LqGimpFilter *filter)
{
  lq_gimp_cancel (filter);
  g_mutex_clear (&filter->lock);
  g_free (filter);
}

gboolean
lq_gimp_filter_set_property (LqGimpFilter *filter, const GParamSpec *spec, const GValue *value)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&filter->lock);

  filter->is_settled = FALSE;
  return lq_gimp_notes_set (&filter->notes, filter->operation, spec, value);
}

gboolean
lq_gimp_filter_get_property (LqGimpFilter *filter, const GParamSpec *spec, GValue *value)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&filter->lock);

  return lq_gimp_notes_get (&filter->notes, spec, value);
}

gboolean
lq_gimp_filter_is_messenger (LqGimpFilter *filter)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&filter->lock);

  return filter->notes.identity < 0;
}

LqGimpPlace
lq_gimp_filter_place (LqGimpFilter *filter)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&filter->lock);

  return filter->place;
}

/* The graph may be being prepared, and must then stay as it is. */
static void
invalidate (LqGimpFilter *filter)
{
  gboolean was_changing = g_atomic_int_exchange (&filter->is_changing_graph, TRUE);

  gegl_operation_invalidate (filter->operation, NULL, FALSE);
  g_atomic_int_set (&filter->is_changing_graph, was_changing);
}

static void on_moved (GeglOperation *operation);

void
lq_gimp_filter_locate (LqGimpFilter *filter)
{
  g_mutex_lock (&filter->lock);
  LqGimpSituation situation = filter->situation;
  gboolean is_baked = lq_gimp_notes_lightness (&filter->notes) == LQ_LIGHTNESS_BAKED;
  g_mutex_unlock (&filter->lock);

  /* A layer's pixels should not take on a trace of what happens to lie below them. */
  if ((situation.relights || situation.is_covered) && !is_baked && lq_gimp_is_for_merging (filter->operation))
    situation.relights = situation.is_covered = FALSE;

  LqGimpPlace place = lq_gimp_find_place (filter->operation, &situation, G_CALLBACK (on_moved));

  g_mutex_lock (&filter->lock);

  gboolean has_moved = memcmp (&place, &filter->place, sizeof place) != 0,
           redraws = (has_moved && filter->follows_place) || place.relights != filter->place.relights;

  /* A group that is moved takes its pixels along, and one that is resized keeps them. */
  gboolean repaints = redraws && place.n_connected == filter->place.n_connected;

  filter->is_all_unpainted |= repaints;
  if (!filter->place.is_known)
    filter->painted_place = place;
  filter->place = place;
  filter->follows_place &= !has_moved;
  g_mutex_unlock (&filter->lock);

  if (has_moved)
    lq_renderer_invalidate (filter->renderer, LQ_SOURCE_BACKDROP, LQ_EVERYWHERE);
  if (redraws)
    invalidate (filter);
  if (repaints)
    lq_gimp_defer (catch_up, filter);
}

static void
on_moved (GeglOperation *operation)
{
  LqGimpFilter *filter = filter_of (operation);

  lq_gimp_filter_locate (filter);
  if (!lq_gimp_is_on_group (operation))
    return;
  lq_gimp_defer (catch_up, filter);
  lq_gimp_run_tasks (LQ_GIMP_CHANGING);
}

static void
unsettle (GeglOperation *operation)
{
  LqGimpFilter *filter = filter_of (operation);

  g_mutex_lock (&filter->lock);
  filter->is_settled = FALSE;
  g_mutex_unlock (&filter->lock);
  lq_gimp_defer (catch_up, filter);
}

/* The layer is between two parents. It may be put below a group that it was in, which a link to that group's
 * ground would turn into a loop. */
static void
on_leaving_group (GeglOperation *operation)
{
  lq_gimp_unlink (operation, 1);
  unsettle (operation);
}

static void
watch_layer (GeglOperation *operation, GObject *layer)
{
  static const char *const signals[] = {
    "filters-changed",         "active-changed",         "mode-changed",  "effective-mode-changed",
    "composite-space-changed", "composite-mode-changed", "format-changed"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    lq_gimp_watch (layer, signals[i], G_CALLBACK (unsettle), operation);
  lq_gimp_watch (layer, "ancestry-changed", G_CALLBACK (on_leaving_group), operation);
  lq_gimp_watch (lq_gimp_image_of (layer), "size-changed", G_CALLBACK (unsettle), operation);
  if (layer)
    return;
  g_mutex_lock (&filter_of (operation)->lock);
  filter_of (operation)->is_settled = FALSE;
  g_mutex_unlock (&filter_of (operation)->lock);
  lq_gimp_await_layer (catch_up, filter_of (operation));
}

static void
settle (LqGimpFilter *filter, GeglNode *source)
{
  GeglOperation *operation = filter->operation;
  GObject *layer = lq_gimp_layer_of (source);

  g_mutex_lock (&filter->lock);
  LqGimpNotes notes = filter->notes;
  gboolean was_settled = filter->is_settled, needs_backdrop = filter->needs_backdrop,
           may_relight = filter->is_picture && lq_gimp_notes_lightness (&notes) != LQ_LIGHTNESS_OF_HOST;
  filter->is_settled = notes.identity >= 0;
  g_mutex_unlock (&filter->lock);

  if (notes.identity < 0)
    lq_gimp_notes_deliver (&notes, operation);
  if (was_settled || notes.identity < 0)
    return;

  LqGimpSituation situation = lq_gimp_find_situation (operation, needs_backdrop, may_relight, watch_layer);

  g_mutex_lock (&filter->lock);
  /* GIMP 3.0 hides a layer for a moment to have it repainted, which takes it out of its group's graph. */
  if (layer && !lq_gimp_number (layer, "visible"))
    situation.depth = MAX (situation.depth, filter->situation.depth),
    situation.relights |= may_relight && filter->situation.relights;
  filter->situation = situation;
  g_mutex_unlock (&filter->lock);

  g_atomic_int_set (&filter->is_changing_graph, TRUE);
  lq_gimp_unlink (operation, situation.depth);
  lq_gimp_link (operation, situation.depth);
  g_atomic_int_set (&filter->is_changing_graph, FALSE);
  lq_gimp_filter_locate (filter);
}

static void
add_rect (GeglRectangle *all, GeglRectangle rect, const LqGimpPlace *place)
{
  rect.x += place->x, rect.y += place->y;
  gegl_rectangle_bounding_box (all, all, &rect);
}

/* When a group moves, GIMP repaints the boxes of its layers but not the effects round them. */
static void
add_whole_result (LqGimpFilter *filter, LqGimpMoment moment)
{
  g_mutex_lock (&filter->lock);
  LqGimpPlace old = filter->painted_place, new = filter->place;
  gboolean is_due = filter->is_all_unpainted && moment != LQ_GIMP_CHANGING;
  filter->is_all_unpainted &= !is_due;
  filter->painted_place = new;
  g_mutex_unlock (&filter->lock);

  gboolean leaves_trail = (old.x != new.x || old.y != new.y) && lq_gimp_is_on_group (filter->operation);

  if (!new.is_known || !(is_due || leaves_trail))
    return;

  GeglRectangle box = gegl_node_get_bounding_box (filter->operation->node);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&filter->lock);

  add_rect (&filter->unpainted, box, leaves_trail ? &old : &new);
  add_rect (&filter->unpainted, box, &new);
  filter->undrawn = (GeglRectangle) { 0 };
}

/* Each repaint is a change for the filters above, so none passes on the same one twice. */
static gboolean
repaint (LqGimpFilter *filter, GeglNode *source, LqGimpMoment moment)
{
  GeglRectangle area = lq_gimp_reported ();

  add_whole_result (filter, moment);
  g_mutex_lock (&filter->lock);
  gegl_rectangle_intersect (&area, &area, &filter->suspected);
  gegl_rectangle_bounding_box (&area, &area, &filter->unpainted);
  gboolean is_news = !gegl_rectangle_is_empty (&area) && !gegl_rectangle_contains (&filter->undrawn, &area);
  filter->unpainted = (GeglRectangle) { 0 };
  filter->suspected = moment == LQ_GIMP_IDLE ? (GeglRectangle) { 0 } : filter->suspected;
  g_mutex_unlock (&filter->lock);

  gboolean has_failed = is_news && !lq_gimp_repaint (source, &area);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&filter->lock);

  if (has_failed)
    gegl_rectangle_bounding_box (&filter->unpainted, &filter->unpainted, &area);
  else if (is_news)
    filter->undrawn = area;
  if (moment == LQ_GIMP_IDLE)
    filter->undrawn = (GeglRectangle) { 0 };
  return !has_failed && !filter->is_all_unpainted && gegl_rectangle_is_empty (&filter->suspected)
         && gegl_rectangle_is_empty (&filter->undrawn);
}

/* GIMP's own dialog shows a chooser for each pad that it finds, so the pads wait until it has been built. */
static gboolean
may_link (LqGimpFilter *filter)
{
  return g_atomic_int_get (&filter->has_been_idle) || !lq_gimp_is_in_tool (filter->operation);
}

static gboolean
catch_up (gpointer data, LqGimpMoment moment)
{
  LqGimpFilter *filter = data;
  GeglNode *source = lq_gimp_source (filter->operation);

  if (!source)
    {
      lq_gimp_unlink (filter->operation, 1);
      return TRUE;
    }
  if (moment == LQ_GIMP_IDLE)
    g_atomic_int_set (&filter->has_been_idle, TRUE);
  if (!may_link (filter))
    return FALSE;
  settle (filter, source);
  return repaint (filter, source, moment);
}

void
lq_gimp_filter_follow (LqGimpFilter *filter, gboolean needs_backdrop, gboolean is_picture)
{
  if (g_atomic_int_exchange (&filter->is_changing_graph, TRUE))
    return;

  g_mutex_lock (&filter->lock);
  filter->needs_backdrop = needs_backdrop;
  filter->is_picture = is_picture;
  gboolean is_settled = filter->is_settled, links = needs_backdrop || filter->situation.depth > 0;
  g_mutex_unlock (&filter->lock);

  lq_gimp_link (filter->operation, links && may_link (filter));
  lq_gimp_adjust_filter (filter->operation);
  if (!is_settled)
    lq_gimp_defer (catch_up, filter);
  g_atomic_int_set (&filter->is_changing_graph, FALSE);
}

void
lq_gimp_filter_repaint (LqGimpFilter *filter, const GeglRectangle *rect, gboolean is_certain)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&filter->lock);

  if (!filter->place.is_known || gegl_rectangle_is_empty (rect))
    return;
  add_rect (is_certain ? &filter->unpainted : &filter->suspected, *rect, &filter->place);
  lq_gimp_defer (catch_up, filter);
}

void
lq_gimp_filter_note_drawn (LqGimpFilter *filter, const GeglRectangle *rect, gboolean uses_document)
{
  g_mutex_lock (&filter->lock);
  filter->undrawn = (GeglRectangle) { 0 };
  filter->follows_place |= uses_document || filter->needs_backdrop || filter->situation.relights;
  gboolean is_adrift = filter->place.is_adrift;
  g_mutex_unlock (&filter->lock);

  /* The group must not keep such pixels, as nothing will tell it when it gets its ground. */
  if (is_adrift)
    {
      lq_gimp_filter_repaint (filter, rect, TRUE);
      lq_gimp_run_tasks_soon ();
    }
}
