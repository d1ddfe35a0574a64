#include "dialog/canvas.h"

#include "layers/edit.h"
#include "layers/styles.h"
#include "style/json.h"

typedef struct
{
  GimpLayer *layer;
  GimpDrawableFilter *original; /* NULL if the layer had no style, or it was hidden */
  GimpDrawableFilter *preview;  /* NULL until it is first needed */
  char *own_json;
} Target;

typedef struct
{
  gboolean shown;
  char *json;
  double scale;
} Request;

struct LqCanvas
{
  GimpImage *image;
  GArray *targets;
  gboolean shown;
  gboolean was_saved; /* the image had no unsaved work at the start */
  Request request;
  guint timer;          /* 0 unless `request` is waiting */
  gint64 resting_until; /* in monotonic time */
};

/* GIMP stays in the user's hands meanwhile, so a layer or a filter can go at any time. */
static gboolean
is_alive (const Target *target)
{
  return gimp_item_is_valid (GIMP_ITEM (target->layer))
         && (!target->preview || gimp_drawable_filter_is_valid (target->preview));
}

static void
set_shown (const Target *target, gboolean shown)
{
  if (target->original && gimp_drawable_filter_is_valid (target->original))
    gimp_drawable_filter_set_visible (target->original, !shown);
  gimp_drawable_filter_set_visible (target->preview, shown);
  gimp_drawable_update (GIMP_DRAWABLE (target->layer), 0, 0, -1, -1);
}

/* GIMP counts a change as unsaved work even while undo is frozen. The user can paint while the dialog is
 * open, so this is asked anew just before each change. */
static gboolean
is_saved (const LqCanvas *canvas)
{
  return canvas->was_saved && !gimp_image_is_dirty (canvas->image);
}

static void
add_preview (const LqCanvas *canvas, Target *target, const char *json)
{
  gboolean saved = is_saved (canvas);
  GimpDrawableFilter *original = lq_layer_style_filter (target->layer);
  LqEdit edit = lq_edit_begin (canvas->image, FALSE);

  target->original = original && gimp_drawable_filter_get_visible (original) ? original : NULL;
  target->preview = lq_layer_append_style (target->layer, json, NULL);
  lq_edit_end (&edit);
  if (saved)
    gimp_image_clean_all (canvas->image);
}

static void
carry_out (LqCanvas *canvas, const Request *request)
{
  for (guint i = 0; i < canvas->targets->len; i++)
    {
      Target *target = &g_array_index (canvas->targets, Target, i);
      const char *json = request->json ? request->json : target->own_json;

      if (!is_alive (target))
        continue;
      if (request->shown && !target->preview)
        add_preview (canvas, target, json);
      if (request->shown && target->preview)
        lq_filter_update (target->preview, json, request->scale);
      if (request->shown != canvas->shown && target->preview)
        set_shown (target, request->shown);
    }
  canvas->shown = request->shown;
  gimp_displays_flush ();
}

/* Resting for as long as GIMP took leaves the dialog at least half of the time to follow the pointer. */
static gboolean
serve (gpointer data)
{
  LqCanvas *canvas = data;
  gint64 start = g_get_monotonic_time ();

  canvas->timer = 0;
  carry_out (canvas, &canvas->request);
  canvas->resting_until = 2 * g_get_monotonic_time () - start;
  return G_SOURCE_REMOVE;
}

LqCanvas *
lq_canvas_new (GimpImage *image, GimpLayer **layers)
{
  LqCanvas *canvas = g_new0 (LqCanvas, 1);

  canvas->image = image;
  canvas->was_saved = !gimp_image_is_dirty (image);
  canvas->targets = g_array_new (FALSE, FALSE, sizeof (Target));
  for (; *layers; layers++)
    {
      g_autoptr (LqStyle) own = lq_layer_get_style (*layers, NULL);
      Target target = { .layer = *layers, .own_json = own ? lq_style_to_json (own) : NULL };

      g_array_append_val (canvas->targets, target);
    }
  return canvas;
}

static void
post (LqCanvas *canvas, Request request)
{
  gint64 wait = MAX (0, canvas->resting_until - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;

  g_free (canvas->request.json);
  canvas->request = request;
  if (!canvas->timer)
    canvas->timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, wait, serve, canvas, NULL);
}

void
lq_canvas_show (LqCanvas *canvas, const char *json, double scale)
{
  post (canvas, (Request) { TRUE, g_strdup (json), scale });
}

void
lq_canvas_hide (LqCanvas *canvas)
{
  post (canvas, (Request) { 0 });
}

static void
remove_preview (const LqCanvas *canvas, const Target *target)
{
  gboolean saved = is_saved (canvas);

  set_shown (target, FALSE);
  gimp_image_undo_freeze (canvas->image);
  gimp_drawable_filter_delete (target->preview);
  gimp_image_undo_thaw (canvas->image);
  if (saved)
    gimp_image_clean_all (canvas->image);
}

void
lq_canvas_free (LqCanvas *canvas)
{
  g_clear_handle_id (&canvas->timer, g_source_remove);
  g_free (canvas->request.json);
  for (guint i = 0; i < canvas->targets->len; i++)
    {
      Target *target = &g_array_index (canvas->targets, Target, i);

      if (target->preview && is_alive (target))
        remove_preview (canvas, target);
      g_free (target->own_json);
    }
  gimp_displays_flush ();
  g_array_unref (canvas->targets);
  g_free (canvas);
}
