#include "gegl/operation.h"

#include "gegl/node.h"
#include "gegl/properties.h"
#include "style/operations.h"

typedef struct
{
  union
  {
    GeglOperationFilter filter;
    GeglOperationComposer composer;
  } parent;
  LqNode *node;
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

#define NODE(object) (((Operation *) (object))->node)
#define SCHEMA(object) (((OperationClass *) G_OBJECT_GET_CLASS (object))->schema)
#define PARENT_CLASS(object) g_type_class_peek_parent (G_OBJECT_GET_CLASS (object))

static void
init (GTypeInstance *instance, gpointer class)
{
  NODE (instance) = lq_node_new ((GeglOperation *) instance, ((OperationClass *) class)->schema);
}

static void
finalize (GObject *object)
{
  lq_node_free (NODE (object));
  G_OBJECT_CLASS (PARENT_CLASS (object))->finalize (object);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (!lq_gimp_filter_set_property (lq_node_filter (NODE (object)), spec, value))
    lq_node_set_value (NODE (object), (int) id - 1, value);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_autoptr (LqDrawing) drawing = spec->value_type == G_TYPE_ARRAY ? lq_node_plan (NODE (object)) : NULL;

  if (spec->value_type == G_TYPE_ARRAY)
    g_value_set_boxed (value, drawing ? drawing->coats : NULL);
  else if (!lq_gimp_filter_get_property (lq_node_filter (NODE (object)), spec, value))
    lq_node_get_value (NODE (object), (int) id - 1, value);
}

static void
on_node_invalidated (GeglOperation *operation)
{
  lq_node_follow_graph (NODE (operation));
}

static void
attach (GeglOperation *operation)
{
  GEGL_OPERATION_CLASS (PARENT_CLASS (operation))->attach (operation);
  if (SCHEMA (operation) == &lq_coat_operation_schema)
    lq_gimp_add_pad (operation, 0);

  g_signal_connect_object (operation->node, "invalidated", G_CALLBACK (on_node_invalidated), operation,
                           G_CONNECT_SWAPPED);
}

static void
prepare (GeglOperation *operation)
{
  lq_gimp_filter_locate (lq_node_filter (NODE (operation)));

  g_autoptr (LqDrawing) drawing = lq_node_plan (NODE (operation));
  const Babl *input = gegl_operation_get_source_format (operation, "input");

  input = input ? input : babl_format ("RGBA float");
  gegl_operation_set_format (operation, "input",
                             drawing ? lq_picture_format (&drawing->scene, drawing->scene.reads) : input);
  gegl_operation_set_format (operation, "output", drawing ? lq_result_format (drawing) : input);
}

static GeglRectangle
get_bounding_box (GeglOperation *operation)
{
  g_autoptr (LqDrawing) drawing = lq_node_plan (NODE (operation));
  const GeglRectangle *input = gegl_operation_source_get_bounding_box (operation, "input");

  if (!drawing || drawing->scene.backdrop == LQ_BACKDROP_GIVEN
      || !lq_rect_equal (drawing->scene.box, drawing->scene.extents[LQ_SOURCE_LAYER]))
    return input ? *input : (GeglRectangle) { 0 };
  return lq_rect_to_gegl (&drawing->scene, drawing->bounds);
}

static GeglRectangle
get_required_for_output (GeglOperation *operation, const char *pad, const GeglRectangle *rect)
{
  return lq_node_needs (NODE (operation), pad, rect);
}

static GeglRectangle
get_invalidated_by_change (GeglOperation *operation, const char *pad, const GeglRectangle *changed)
{
  return lq_node_invalidate (NODE (operation), pad, changed);
}

static gboolean
process (GeglOperation *operation, GeglOperationContext *context, const char *pad, const GeglRectangle *rect,
         int level)
{
  if (!lq_node_draw (NODE (operation), context, rect))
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
                                 _ (schema->help), "categories",
                                 schema == &lq_coat_operation_schema ? "hidden" : "light:decor",
                                 "needs-alpha", "true", "position-dependent", "true", NULL);
  if (schema != &lq_composite_operation_schema && schema != &lq_coat_operation_schema)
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
  if (schema == &lq_coat_operation_schema)
    g_object_class_install_property (
        object_class, lq_coat_operation_schema.n_params + 1,
        g_param_spec_boxed ("coats", "Coats", "Coats", G_TYPE_ARRAY, G_PARAM_READABLE));
  else if (schema != &lq_composite_operation_schema)
    lq_gimp_notes_install (object_class, ((const LqSchema *) schema)->n_params + 1);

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
