#include "gegl/gimp-notes.h"

/* A GWeakRef to each operation that has a number. Only GIMP's main thread sets one. */
static GHashTable *addressees;

void
lq_gimp_notes_install (GObjectClass *class, guint first_id)
{
  GParamSpec *specs[] = {
    g_param_spec_int (LQ_LIGHTNESS_PROPERTY, "Lightness", "For Lacquer's own use", 0, LQ_LIGHTNESS_BAKED, 0,
                      G_PARAM_READWRITE),
    g_param_spec_int (LQ_IDENTITY_PROPERTY, "Identity", "For Lacquer's own use", -G_MAXINT, G_MAXINT, 0,
                      G_PARAM_READWRITE),
  };

  for (guint i = 0; i < G_N_ELEMENTS (specs); i++)
    {
      gegl_param_spec_set_property_key (specs[i], "visible", "0");
      g_object_class_install_property (class, first_id + i, specs[i]);
    }
}

static void
enrol (GeglOperation *operation, int identity)
{
  addressees = addressees ? addressees : g_hash_table_new (NULL, NULL);

  GWeakRef *address = g_hash_table_lookup (addressees, GINT_TO_POINTER (identity));

  if (!address)
    g_hash_table_insert (addressees, GINT_TO_POINTER (identity), address = g_new0 (GWeakRef, 1));
  g_weak_ref_set (address, operation);
}

gboolean
lq_gimp_notes_set (LqGimpNotes *notes, GeglOperation *operation, const GParamSpec *spec, const GValue *value)
{
  if (g_str_equal (spec->name, LQ_LIGHTNESS_PROPERTY))
    {
      notes->lightness = g_value_get_int (value);
      return notes->has_lightness = TRUE;
    }
  notes->was_loaded |= operation->node && !gegl_node_get_parent (operation->node);
  if (!g_str_equal (spec->name, LQ_IDENTITY_PROPERTY))
    return FALSE;
  notes->identity = g_value_get_int (value);
  if (notes->identity > 0)
    enrol (operation, notes->identity);
  return TRUE;
}

LqLightness
lq_gimp_notes_lightness (const LqGimpNotes *notes)
{
  return notes->was_loaded && !notes->has_lightness ? LQ_LIGHTNESS_OF_HOST : notes->lightness;
}

gboolean
lq_gimp_notes_get (const LqGimpNotes *notes, const GParamSpec *spec, GValue *value)
{
  gboolean is_lightness = g_str_equal (spec->name, LQ_LIGHTNESS_PROPERTY);

  if (!is_lightness && !g_str_equal (spec->name, LQ_IDENTITY_PROPERTY))
    return FALSE;
  g_value_set_int (value, is_lightness ? (int) lq_gimp_notes_lightness (notes) : 0);
  return TRUE;
}

void
lq_gimp_notes_deliver (const LqGimpNotes *notes, GeglOperation *messenger)
{
  GWeakRef *address =
      addressees ? g_hash_table_lookup (addressees, GINT_TO_POINTER (-notes->identity)) : NULL;
  g_autoptr (GObject) addressee = address ? g_weak_ref_get (address) : NULL;
  guint count = 0;
  g_autofree GParamSpec **specs = g_object_class_list_properties (G_OBJECT_GET_CLASS (messenger), &count);

  for (guint i = 0; addressee && G_OBJECT_TYPE (addressee) == G_OBJECT_TYPE (messenger) && i < count; i++)
    {
      g_auto (GValue) new = G_VALUE_INIT, old = G_VALUE_INIT;

      g_object_get_property (G_OBJECT (messenger), specs[i]->name, &new);
      g_object_get_property (addressee, specs[i]->name, &old);
      if (g_param_values_cmp (specs[i], &new, &old) != 0)
        g_object_set_property (addressee, specs[i]->name, &new);
    }
}
