#include "gegl/operation.h"

#include "compute/footprint.h"
#include "gegl/choice.h"
#include "gegl/layer.h"
#include "gegl/properties.h"
#include "style/operations.h"

typedef struct
{
  union
  {
    GeglOperationFilter filter;
    GeglOperationComposer composer;
  } parent;
  GValue *values;
  LqLayer *layer;
} Operation;

typedef struct
{
  union
  {
    GeglOperationFilterClass filter;
    GeglOperationComposerClass composer;
  } parent;
  const LqSchema *schema;
} OperationClass;

#define LAYER(object) (((Operation *) (object))->layer)
#define SCHEMA(object) (((OperationClass *) G_OBJECT_GET_CLASS (object))->schema)
#define PARENT_CLASS(object) g_type_class_peek_parent (G_OBJECT_GET_CLASS (object))

static void
init (GTypeInstance *instance, gpointer class)
{
  Operation *self = (Operation *) instance;
  const LqSchema *schema = ((OperationClass *) class)->schema;

  self->values = g_new0 (GValue, schema->n_params);
  for (int i = 0; i < schema->n_params; i++)
    g_value_init (&self->values[i], g_object_class_find_property (class, schema->params[i].name)->value_type);
  self->layer = lq_layer_new (schema, self->values);
}

static void
finalize (GObject *object)
{
  Operation *self = (Operation *) object;

  lq_layer_free (self->layer);
  for (int i = 0; i < SCHEMA (self)->n_params; i++)
    g_value_unset (&self->values[i]);
  g_free (self->values);
  G_OBJECT_CLASS (PARENT_CLASS (object))->finalize (object);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  lq_layer_set_value (LAYER (object), &((Operation *) object)->values[id - 1], value);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_copy (&((Operation *) object)->values[id - 1], value);
}

/* GEGL does not tell an operation of changes while its node is passed through. */
static void
on_node_invalidated (GeglOperation *operation, const GeglRectangle *rect, GeglNode *node)
{
  if (gegl_node_get_passthrough (node))
    lq_layer_forget (LAYER (operation));
}

static void
attach (GeglOperation *operation)
{
  GEGL_OPERATION_CLASS (PARENT_CLASS (operation))->attach (operation);
  g_signal_connect_object (operation->node, "invalidated", G_CALLBACK (on_node_invalidated), operation,
                           G_CONNECT_SWAPPED);
}

static void
prepare (GeglOperation *operation)
{
  g_autoptr (LqDrawing) drawing = lq_layer_prepare (LAYER (operation), operation);
  const Babl *input = gegl_operation_get_source_format (operation, "input");

  input = input ? input : babl_format ("RGBA float");
  gegl_operation_set_format (operation, "input", drawing ? drawing->frame.input_format : input);
  gegl_operation_set_format (operation, "output", drawing ? drawing->frame.output_format : input);
}

static GeglRectangle
get_bounding_box (GeglOperation *operation)
{
  g_autoptr (LqDrawing) drawing = lq_layer_prepare (LAYER (operation), operation);
  const GeglRectangle *input = gegl_operation_source_get_bounding_box (operation, "input");

  if (!drawing || drawing->plan->setting.has_backdrop
      || !lq_rect_equal (drawing->plan->setting.box, drawing->frame.extents[LQ_SOURCE_LAYER]))
    return input ? *input : (GeglRectangle) { 0 };
  return lq_frame_to_gegl (&drawing->frame, drawing->plan->bounds);
}

static LqSource
source_of_pad (GeglOperation *operation, const char *pad)
{
  return g_str_equal (pad, lq_source_pad (SCHEMA (operation), LQ_SOURCE_LAYER)) ? LQ_SOURCE_LAYER
                                                                                : LQ_SOURCE_BACKDROP;
}

static GeglRectangle
get_required_for_output (GeglOperation *operation, const char *pad, const GeglRectangle *rect)
{
  g_autoptr (LqDrawing) drawing = lq_layer_prepare (LAYER (operation), operation);

  if (!drawing || source_of_pad (operation, pad) == LQ_SOURCE_BACKDROP
      || lq_rect_is_empty (lq_frame_from_gegl (&drawing->frame, rect)))
    return *rect;

  LqRect extent = drawing->frame.extents[LQ_SOURCE_LAYER],
         wanted = lq_frame_from_gegl (&drawing->frame, rect);
  /* The request itself is needed too, in case it has to pass through. */
  LqRect needs = lq_rect_union (wanted, lq_graph_needs (drawing->plan->graph, LQ_SOURCE_LAYER, wanted));

  return lq_frame_to_gegl (&drawing->frame,
                           drawing->awaits_survey ? extent : lq_rect_intersect (needs, extent));
}

static GeglRectangle
get_invalidated_by_change (GeglOperation *operation, const char *pad, const GeglRectangle *changed)
{
  return source_of_pad (operation, pad) == LQ_SOURCE_LAYER ? lq_layer_invalidate (LAYER (operation), changed)
                                                           : *changed;
}

static gboolean
process (GeglOperation *operation, GeglOperationContext *context, const char *pad, const GeglRectangle *rect,
         int level)
{
  if (!lq_layer_render (LAYER (operation), operation, context, rect))
    gegl_operation_context_set_object (context, "output",
                                       gegl_operation_context_get_object (context, "input"));
  return TRUE;
}

/* Never set "op-version": GIMP discards a saved filter whose version differs. */
static void
set_keys (GeglOperationClass *class, const LqSchema *schema)
{
  g_autofree char *name = g_strconcat ("lacquer:", schema->name, NULL);
  g_autofree char *menu_label = g_strconcat (_ (schema->label), "...", NULL);

  gegl_operation_class_set_keys (class, "name", name, "title", _ (schema->label), "description",
                                 _ (schema->help), "categories", "light:decor", "needs-alpha", "true",
                                 "position-dependent", "true", NULL);
  if (schema != &lq_composite_operation_schema)
    gegl_operation_class_set_keys (class, "gimp:menu-path", "<Image>/Filters/Lacquer", "gimp:menu-label",
                                   menu_label, NULL);
}

static void
class_init (gpointer class, gpointer schema)
{
  GObjectClass *object_class = class;
  GeglOperationClass *operation_class = class;

  ((OperationClass *) class)->schema = schema;
  object_class->finalize = finalize;
  object_class->set_property = set_property;
  object_class->get_property = get_property;
  lq_properties_install (object_class, schema);

  operation_class->attach = attach;
  operation_class->prepare = prepare;
  operation_class->get_bounding_box = get_bounding_box;
  operation_class->get_required_for_output = get_required_for_output;
  operation_class->get_invalidated_by_change = get_invalidated_by_change;
  operation_class->process = process;
  /* We thread inside: GEGL's own split would pay for the halo again in every thread. */
  operation_class->threaded = FALSE;
  set_keys (operation_class, schema);
}

void
lq_operation_register (const LqSchema *schema)
{
  g_autofree char *name = g_strconcat ("Lacquer-", schema->name, NULL);
  GTypeInfo info = { .class_size = sizeof (OperationClass),
                     .class_init = class_init,
                     .class_data = schema,
                     .instance_size = sizeof (Operation),
                     .instance_init = init };

  /* The module may be installed twice, for the system and for the user. */
  if (!g_type_from_name (name))
    g_type_register_static (schema == &lq_composite_operation_schema ? GEGL_TYPE_OPERATION_COMPOSER
                                                                     : GEGL_TYPE_OPERATION_FILTER,
                            name, &info, 0);
}
