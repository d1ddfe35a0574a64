#include "layers/scratch.h"

#include <string.h>

#include "layers/pixels.h"

/* A parasite of GIMP itself is named by this and the image's ID. One of the image would pass to its copies.
 */
#define PREFIX "lacquer-scratch-"

static GimpValueArray *
do_nothing (GimpProcedure *procedure, GimpProcedureConfig *config, gpointer unused)
{
  return gimp_procedure_new_return_values (procedure, GIMP_PDB_SUCCESS, NULL);
}

/* The name of a temporary procedure, which GIMP removes when this process ends in any way. */
static const char *
sign_of_life (void)
{
  static char *name;

  if (name)
    return name;
  name = gimp_pdb_temp_procedure_name (gimp_get_pdb ());

  g_autoptr (GimpProcedure) procedure =
      gimp_procedure_new (gimp_get_plug_in (), name, GIMP_PDB_PROC_TYPE_TEMPORARY, do_nothing, NULL, NULL);

  gimp_plug_in_add_temp_procedure (gimp_get_plug_in (), procedure);
  return name;
}

static char *
note_name (GimpImage *image)
{
  return g_strdup_printf (PREFIX "%d", gimp_image_get_id (image));
}

GimpImage *
lq_scratch_adopt (GimpImage *image)
{
  g_autofree char *name = note_name (image);
  GimpParasite *note = gimp_parasite_new (name, 0, strlen (sign_of_life ()) + 1, sign_of_life ());

  gimp_attach_parasite (note);
  gimp_parasite_free (note);
  gimp_image_undo_disable (image);
  return image;
}

GimpImage *
lq_scratch_copy (GimpImage *image)
{
  GimpImage *copy = lq_scratch_adopt (gimp_image_duplicate (image));

  lq_restore_masks (image, NULL, copy, NULL);
  return copy;
}

void
lq_scratch_delete (GimpImage *image)
{
  g_autofree char *name = note_name (image);

  gimp_image_delete (image);
  gimp_detach_parasite (name);
}

void
lq_scratch_keep (GimpImage *image)
{
  g_autofree char *name = note_name (image);

  gimp_detach_parasite (name);
  gimp_image_undo_enable (image);
}

void
lq_scratch_delete_orphans (void)
{
  g_auto (GStrv) names = gimp_get_parasite_list ();

  for (char **name = names; name && *name; name++)
    {
      GimpParasite *note = g_str_has_prefix (*name, PREFIX) ? gimp_get_parasite (*name) : NULL;
      guint32 size = 0;

      if (note && !gimp_pdb_procedure_exists (gimp_get_pdb (), gimp_parasite_get_data (note, &size)))
        {
          int id = (int) g_ascii_strtoll (*name + strlen (PREFIX), NULL, 10);

          if (gimp_image_id_is_valid (id))
            gimp_image_delete (gimp_image_get_by_id (id));
          gimp_detach_parasite (*name);
        }
      g_clear_pointer (&note, gimp_parasite_free);
    }
}
