#include "render/renderer.h"

#include "compute/device.h"
#include "compute/memory.h"
#include "render/cells.h"
#include "render/survey.h"

#define MAX_CHANGES 16

typedef struct
{
  LqRect rects[MAX_CHANGES];
  int count;
} Changes;

struct LqRenderer
{
  /* Held while drawing. Reading pixels can report a change, so reports only take the other lock. */
  GMutex draw_lock;
  LqCache *cache;

  GMutex lock; /* guards the rest */
  LqStyle *style;
  LqScene scene;      /* the last that was planned for */
  LqDrawing *drawing; /* for that, or NULL */
  gboolean is_drawing_stale;
  LqSurvey survey;
  gboolean is_survey_known;
  Changes changes[LQ_N_SOURCES]; /* since the last draw */
  gboolean has_drawn, is_edited; /* the second: something has changed since the first draw */
};

static int n_threads = 1; /* atomic */

void
lq_renderers_set_limits (int threads, gint64 memory)
{
  g_atomic_int_set (&n_threads, threads);
  lq_memory_set_budget (memory / 2);
}

void
lq_renderers_stop (void)
{
  lq_device_stop ();
}

LqRenderer *
lq_renderer_new (void)
{
  LqRenderer *renderer = g_new0 (LqRenderer, 1);

  renderer->cache = lq_cache_new ();
  g_mutex_init (&renderer->draw_lock);
  g_mutex_init (&renderer->lock);
  return renderer;
}

void
lq_renderer_free (LqRenderer *renderer)
{
  g_mutex_clear (&renderer->draw_lock);
  g_mutex_clear (&renderer->lock);
  lq_cache_free (renderer->cache);
  g_clear_pointer (&renderer->style, lq_style_free);
  g_clear_pointer (&renderer->drawing, lq_drawing_unref);
  g_free (renderer);
}

void
lq_renderer_set_style (LqRenderer *renderer, LqStyle *style)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&renderer->lock);

  g_clear_pointer (&renderer->style, lq_style_free);
  renderer->style = style;
  renderer->is_edited = renderer->has_drawn;
  renderer->is_drawing_stale = TRUE;
}

static void
note_change (LqRenderer *renderer, LqSource source, LqRect rect)
{
  Changes *changes = &renderer->changes[source];
  const LqDrawing *drawing = renderer->drawing;

  renderer->is_edited = renderer->has_drawn;
  /* A tile's change shows in all its repeats. */
  if (drawing && !lq_rect_is_empty (drawing->cell))
    rect = LQ_EVERYWHERE;
  if (changes->count == MAX_CHANGES)
    rect = lq_rect_union (rect, changes->rects[--changes->count]);
  changes->rects[changes->count++] = rect;
  if (source == LQ_SOURCE_LAYER && renderer->is_survey_known
      && ((drawing && drawing->reads_pixels) || !lq_survey_survives (&renderer->survey, rect)))
    {
      renderer->is_survey_known = FALSE;
      renderer->is_drawing_stale |= drawing && drawing->uses_survey;
    }
}

/* Whether the two see the same pixels of a source at the same coordinates. */
static gboolean
see_alike (const LqScene *a, const LqScene *b, LqSource source)
{
  return a->x == b->x && a->y == b->y && a->space == b->space && a->is_style_space == b->is_style_space
         && a->reads == b->reads && lq_rect_equal (a->extents[source], b->extents[source]);
}

static void
change_scene (LqRenderer *renderer, const LqScene *scene)
{
  const LqScene *old = &renderer->scene;

  for (LqSource source = LQ_SOURCE_LAYER; source < LQ_N_SOURCES; source++)
    if (!see_alike (old, scene, source))
      {
        note_change (renderer, source, LQ_EVERYWHERE);
        renderer->is_drawing_stale = TRUE;
      }
  renderer->is_drawing_stale |= (renderer->drawing && renderer->drawing->uses_document
                                 && !lq_rect_equal (old->document, scene->document))
                                || old->backdrop != scene->backdrop || old->pattern_x != scene->pattern_x
                                || old->pattern_y != scene->pattern_y || old->coat != scene->coat;
  renderer->scene = *scene;
}

LqDrawing *
lq_renderer_plan (LqRenderer *renderer, const LqScene *scene, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&renderer->lock);

  change_scene (renderer, scene);
  if (renderer->is_drawing_stale)
    {
      g_clear_pointer (&renderer->drawing, lq_drawing_unref);
      if (renderer->style)
        renderer->drawing = lq_drawing_new (
            renderer->style, scene, renderer->is_survey_known ? &renderer->survey : NULL, NULL, error);
      if (!renderer->drawing)
        g_clear_pointer (&renderer->style, lq_style_free);
      renderer->is_drawing_stale = FALSE;
    }
  return renderer->drawing ? g_atomic_rc_box_acquire (renderer->drawing) : NULL;
}

/* A change may be that the layer grows, and then its effects move out with it. */
static LqRect
bounds_after (const LqDrawing *drawing, LqRect change)
{
  LqRect grown = lq_rect_union (drawing->scene.extents[LQ_SOURCE_LAYER], change);
  LqRect bounds = drawing->bounds, box = drawing->scene.box;

  return (LqRect) { grown.left + bounds.left - box.left, grown.top + bounds.top - box.top,
                    grown.right + bounds.right - box.right, grown.bottom + bounds.bottom - box.bottom };
}

LqRect
lq_renderer_invalidate (LqRenderer *renderer, LqSource source, LqRect rect)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&renderer->lock);
  const LqDrawing *drawing = renderer->drawing;

  note_change (renderer, source, rect);
  if (!drawing)
    return rect;

  g_autofree LqRect *spread = lq_graph_spread (drawing->graph, source, rect);
  LqRect changed = lq_rect_is_empty (drawing->cell) ? spread[drawing->graph->result->index]
                                                    : lq_cells_follow (drawing, source, rect);
  LqRect followed = lq_rect_union (rect, changed);
  gboolean is_given = drawing->scene.backdrop == LQ_BACKDROP_GIVEN;

  if (source == LQ_SOURCE_BACKDROP)
    return is_given ? followed : lq_rect_intersect (drawing->bounds, changed);

  LqRect limit = is_given ? drawing->scene.extents[LQ_SOURCE_BACKDROP] : bounds_after (drawing, rect);
  gboolean alters_all = (drawing->uses_survey && (drawing->reads_pixels || !renderer->is_survey_known))
                        || !lq_rect_contains (drawing->scene.box, rect);

  return alters_all ? limit : lq_rect_intersect (limit, followed);
}

static void
drop_stale_fields (LqRenderer *renderer, const LqGraph *graph)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&renderer->lock);

  if (renderer->is_edited)
    lq_cache_note_edit (renderer->cache);
  renderer->has_drawn = TRUE;
  for (LqSource source = LQ_SOURCE_LAYER; source < LQ_N_SOURCES; source++)
    for (Changes *changes = &renderer->changes[source]; changes->count > 0;)
      lq_cache_invalidate (renderer->cache, graph, source, changes->rects[--changes->count]);
}

/* Plans anew what `guess` planned without the layer's pixels. */
static LqDrawing *
plan_from_pixels (LqRenderer *renderer, const LqDrawing *guess, const LqScene *scene, const LqHost *host,
                  GError **error)
{
  LqSurvey survey = lq_survey_layer (host, scene);
  LqDrawing *drawing = lq_drawing_new (guess->style, scene, &survey, host, error);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&renderer->lock);

  if (drawing && renderer->drawing == guess && !renderer->is_drawing_stale)
    {
      renderer->survey = survey;
      renderer->is_survey_known = TRUE;
      lq_drawing_unref (renderer->drawing);
      renderer->drawing = g_atomic_rc_box_acquire (drawing);
    }
  return drawing;
}

gboolean
lq_renderer_draw (LqRenderer *renderer, const LqScene *scene, LqRect rect, LqPixelAccess pixels,
                  GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&renderer->draw_lock);
  g_autoptr (LqDrawing) drawing = lq_renderer_plan (renderer, scene, error);
  LqHost host = { pixels, g_atomic_int_get (&n_threads) };

  if (drawing && drawing->awaits_survey && !lq_rect_is_empty (pixels.extents[LQ_SOURCE_LAYER]))
    {
      g_autoptr (LqDrawing) guess = drawing;

      drawing = plan_from_pixels (renderer, guess, scene, &host, error);
    }
  if (!drawing)
    return FALSE;
  drop_stale_fields (renderer, drawing->graph);
  return (lq_rect_is_empty (drawing->cell) ? lq_device_render (drawing->graph, rect, &host, renderer->cache)
                                           : lq_cells_render (drawing, rect, &host, renderer->cache))
         || lq_fail (error, LQ_ERROR_LIMIT, _ ("there is not enough memory to draw the effects"));
}
