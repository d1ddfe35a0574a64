/* A filter cannot reach its layer, but a hook on a signal is handed each layer that emits it. The layer's
 * buffer, which its source node shows, then leads back to it. GEGL's graph hears of a change before GIMP
 * reports it, so the same hooks run what the graph's callbacks have left for later. */
#include "gegl/gimp-objects.h"

#include "gegl/gimp-graph.h"

#define TAG "lacquer-layer"

/* Data is the key, since it has only one task. */
typedef struct
{
  GQueue order;
  GHashTable *tasks;
} Tasks;

static GMutex lock; /* guards these three */
static Tasks due, awaiting;
static guint idle;

/* The main thread's own. */
static gboolean is_running;
static GeglRectangle reported;

static void
add_task (Tasks *list, LqGimpTask *task, gpointer data)
{
  if (g_hash_table_insert (list->tasks, data, (gpointer) task))
    g_queue_push_tail (&list->order, data);
}

static LqGimpTask *
take_task (Tasks *list, gpointer *data)
{
  gpointer task = NULL;

  *data = g_queue_pop_head (&list->order);
  g_hash_table_steal_extended (list->tasks, *data, NULL, &task);
  return (LqGimpTask *) task;
}

void
lq_gimp_run_tasks (LqGimpMoment moment)
{
  GQueue unfinished = G_QUEUE_INIT;
  LqGimpTask *task = NULL;
  gpointer data = NULL;

  if (is_running)
    return;
  is_running = TRUE;
  g_mutex_lock (&lock);
  while (due.order.length > 0)
    {
      task = take_task (&due, &data);
      g_mutex_unlock (&lock);
      if (!task (data, moment))
        g_queue_push_tail (&unfinished, (gpointer) task), g_queue_push_tail (&unfinished, data);
      g_mutex_lock (&lock);
    }
  while ((task = (LqGimpTask *) g_queue_pop_head (&unfinished)))
    add_task (&due, task, g_queue_pop_head (&unfinished));
  g_mutex_unlock (&lock);
  is_running = FALSE;
}

static gboolean
on_idle (gpointer unused)
{
  lq_gimp_run_tasks (LQ_GIMP_IDLE);
  reported = (GeglRectangle) { 0 };
  g_mutex_lock (&lock);
  idle = 0;
  g_mutex_unlock (&lock);
  return G_SOURCE_REMOVE;
}

/* The priority puts it before a script's next call, and before the canvas is drawn. */
void
lq_gimp_run_tasks_soon (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  idle = idle ? idle : g_idle_add_full (G_PRIORITY_HIGH, on_idle, NULL, NULL);
}

static GObject *
object_property (GObject *object, const char *property)
{
  GObject *value = NULL;

  if (object && G_IS_PARAM_SPEC_OBJECT (g_object_class_find_property (G_OBJECT_GET_CLASS (object), property)))
    g_object_get (object, property, &value, NULL);
  if (value)
    g_object_unref (value); /* `object` keeps it */
  return value;
}

static void
free_tag (gpointer tag)
{
  g_weak_ref_clear (tag);
  g_free (tag);
}

static GObject *
tagged_layer (gpointer object)
{
  GWeakRef *tag = object ? g_object_get_data (object, TAG) : NULL;
  GObject *layer = tag ? g_weak_ref_get (tag) : NULL;

  if (layer)
    g_object_unref (layer);
  return layer;
}

static void
tag_with_layer (gpointer object, GObject *layer)
{
  GWeakRef *tag = g_new (GWeakRef, 1);

  g_weak_ref_init (tag, layer);
  g_object_set_data_full (object, TAG, tag, free_tag);
}

static gboolean
takes_rectangle (guint id)
{
  GSignalQuery signal = { 0 };

  g_signal_query (id, &signal);

  gboolean fits = signal.signal_id && signal.n_params == 4 && signal.return_type == G_TYPE_NONE;

  for (guint i = 0; fits && i < signal.n_params; i++)
    fits = signal.param_types[i] == G_TYPE_INT;
  return fits;
}

static gboolean
on_change (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GObject *changed = g_value_get_object (values);
  /* An image would make its buffer when asked for it. */
  GObject *buffer = lq_gimp_image_of (changed) ? object_property (changed, "buffer") : NULL;

  /* What a task makes GIMP report has been rounded outwards by each group. */
  if (!is_running && g_str_equal (g_signal_name (hint->signal_id), "invalidate")
      && takes_rectangle (hint->signal_id))
    gegl_rectangle_bounding_box (&reported, &reported,
                                 GEGL_RECTANGLE (g_value_get_int (values + 1), g_value_get_int (values + 2),
                                                 g_value_get_int (values + 3), g_value_get_int (values + 4)));
  if (buffer && tagged_layer (buffer) != changed)
    {
      g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
      gpointer data = NULL;

      tag_with_layer (buffer, changed);
      while (awaiting.order.length > 0)
        {
          LqGimpTask *task = take_task (&awaiting, &data);

          add_task (&due, task, data);
        }
    }
  lq_gimp_run_tasks (!lq_gimp_image_of (changed) && g_str_equal (g_signal_name (hint->signal_id), "flush")
                         ? LQ_GIMP_FLUSHING
                         : LQ_GIMP_CHANGING);
  lq_gimp_run_tasks_soon ();
  return TRUE;
}

static guint
find_signal (const char *type_name, const char *name)
{
  GType type = g_type_from_name (type_name);

  return type ? g_signal_lookup (name, type) : 0;
}

static gpointer
start (gpointer unused)
{
  static const char *const signals[][2] = { { "GimpDrawable", "update" },
                                            { "GimpDrawable", "filters-changed" },
                                            { "GimpProjectable", "invalidate" },
                                            { "GimpProjectable", "flush" } };

  due.tasks = g_hash_table_new (NULL, NULL);
  awaiting.tasks = g_hash_table_new (NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    if (find_signal (signals[i][0], signals[i][1]))
      g_signal_add_emission_hook (find_signal (signals[i][0], signals[i][1]), 0, on_change, NULL, NULL);
  return NULL;
}

static void
start_and_add (Tasks *list, LqGimpTask *task, gpointer data)
{
  static GOnce once = G_ONCE_INIT;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  g_once (&once, start, NULL);
  add_task (list, task, data);
}

void
lq_gimp_defer (LqGimpTask *task, gpointer data)
{
  start_and_add (&due, task, data);
}

void
lq_gimp_await_layer (LqGimpTask *task, gpointer data)
{
  start_and_add (&awaiting, task, data);
}

void
lq_gimp_cancel (gpointer data)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  Tasks *lists[] = { &due, &awaiting };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    if (lists[i]->tasks && g_hash_table_remove (lists[i]->tasks, data))
      g_queue_remove (&lists[i]->order, data);
}

/* The node is tagged too, because the layer may get another buffer. */
GObject *
lq_gimp_layer_of (GeglNode *source)
{
  GObject *layer = tagged_layer (source);

  if (!layer && source && (layer = tagged_layer (object_property (lq_gimp_pixel_source (source), "buffer"))))
    tag_with_layer (source, layer);
  return layer;
}

GObject *
lq_gimp_image_of (GObject *layer)
{
  return object_property (layer, "image");
}

gboolean
lq_gimp_has_linear_profile (GObject *layer)
{
  GObject *buffer = object_property (layer, "buffer");
  const Babl *curve = NULL;

  if (GEGL_IS_BUFFER (buffer))
    babl_space_get (babl_format_get_space (gegl_buffer_get_format (GEGL_BUFFER (buffer))), NULL, NULL, NULL,
                    NULL, NULL, NULL, NULL, NULL, &curve, NULL, NULL);
  return curve == babl_trc ("linear");
}

int
lq_gimp_number (GObject *object, const char *property)
{
  GParamSpec *spec = object ? g_object_class_find_property (G_OBJECT_GET_CLASS (object), property) : NULL;
  int value = 0;

  if (G_IS_PARAM_SPEC_INT (spec) || G_IS_PARAM_SPEC_BOOLEAN (spec) || G_IS_PARAM_SPEC_ENUM (spec))
    g_object_get (object, property, &value, NULL);
  return value;
}

const char *
lq_gimp_nick (GObject *object, const char *property)
{
  GParamSpec *spec = object ? g_object_class_find_property (G_OBJECT_GET_CLASS (object), property) : NULL;
  const GEnumValue *known =
      G_IS_PARAM_SPEC_ENUM (spec)
          ? g_enum_get_value (G_PARAM_SPEC_ENUM (spec)->enum_class, lq_gimp_number (object, property))
          : NULL;

  return known ? known->value_nick : "";
}

GeglRectangle
lq_gimp_reported (void)
{
  return reported;
}

/* A group reports from within a loop over the areas to repaint, and must get no more of them meanwhile. */
gboolean
lq_gimp_repaint (GeglNode *source, const GeglRectangle *area)
{
  GObject *layer = lq_gimp_layer_of (source);
  guint update = layer ? g_signal_lookup ("update", G_OBJECT_TYPE (layer)) : 0;

  if (!takes_rectangle (update) || gegl_rectangle_is_empty (area))
    return TRUE;
  for (GeglNode *outer = source; (outer = lq_gimp_source_around (outer));)
    if (lq_gimp_layer_of (outer) && g_signal_get_invocation_hint (lq_gimp_layer_of (outer)))
      return FALSE;
  gegl_rectangle_bounding_box (&reported, &reported, area);
  g_signal_emit (layer, update, 0, area->x - lq_gimp_number (layer, "offset-x"),
                 area->y - lq_gimp_number (layer, "offset-y"), area->width, area->height);
  return TRUE;
}
