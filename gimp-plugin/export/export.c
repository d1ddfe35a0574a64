#include "export/export.h"

#include <string.h>

#include "export/baked.h"
#include "export/openraster.h"
#include "layers/ancestors.h"
#include "layers/lightness.h"
#include "layers/pixels.h"
#include "layers/scratch.h"
#include "layers/tree.h"
#include "style/messages.h"

#define PREFIX "file-lacquer-"
#define SUFFIX "-export"

/* GIMP tells a plug-in nothing about the formats that it knows, so they are listed here. Left out are those
 * that flatten the image, which gives the right picture. Photoshop's extensions go to psd/, which keeps the
 * styles. */
static const struct
{
  const char *name; /* GIMP's procedure is file-NAME-export */
  const char *extensions, *mime_type;
} formats[] = {
  { "aa", "txt,ansi,text", "text/plain" },
  { "ani", "ani", "application/x-navi-animation" },
  { "bmp", "bmp", "image/bmp" },
  { "cel", "cel", NULL },
  { "csource", "c", "image/x-csrc" },
  { "cur", "cur", "image/vnd.microsoft.icon" },
  { "dds", "dds", "image/dds" },
  { "exr", "exr", "image/x-exr" },
  { "farbfeld", "ff", NULL },
  { "fits", "fit,fits", "image/x-fits" },
  { "fli", "fli,flc", "image/x-flic" },
  { "gbr", "gbr", "image/x-gimp-gbr" },
  { "gif", "gif", "image/gif" },
  { "gih", "gih", "image/x-gimp-gih" },
  { "heif", "heif,heic", "image/heif" },
  { "heif-av1", "avif", "image/avif" },
  { "html-table", "htm", "text/html" },
  { "icns", "icns", "image/x-icns" },
  { "ico", "ico", "image/x-ico" },
  { "j2k", "j2k,j2c,jpc", "image/x-jp2-codestream" },
  { "jp2", "jp2", "image/jp2" },
  { "jpegxl", "jxl", "image/jxl" },
  { "mng", "mng", "image/x-mng" },
  { "openraster", "ora", NULL },
  { "pam", "pam", "image/x-portable-arbitrarymap" },
  { "pat", "pat", "image/x-gimp-pat" },
  { "pdf", "pdf", "application/pdf" },
  { "png", "png", "image/png" },
  { "psb" },
  { "psd" },
  { "qoi", "qoi", "image/qoi" },
  { "raw", "data,raw", NULL },
  { "rgbe", "hdr", "image/vnd.radiance" },
  { "sgi", "sgi,rgb,rgba,bw", "image/x-sgi" },
  { "svg", "svg", "image/svg+xml" },
  { "tga", "tga", "image/x-tga" },
  { "tiff", "tif,tiff", "image/tiff" },
  { "tim", "tim", NULL },
  { "webp", "webp", "image/webp" },
  { "xbm", "xbm,bitmap", "image/x-xbitmap" },
  { "xmc", "xmc", "image/x-xcursor" },
  { "xpm", "xpm", "image/x-pixmap" },
};

static void
copy_parasites (GimpImage *from, GimpImage *to)
{
  g_auto (GStrv) names = gimp_image_get_parasite_list (from);

  for (char **name = names; name && *name; name++)
    {
      GimpParasite *new = gimp_image_get_parasite (from, *name), *old = gimp_image_get_parasite (to, *name);

      if (!gimp_parasite_compare (new, old))
        gimp_image_attach_parasite (to, new);
      g_clear_pointer (&new, gimp_parasite_free);
      g_clear_pointer (&old, gimp_parasite_free);
    }
}

/* As gimp-file-save does, so that a script's file gets no comment, for one. */
static void
clear_texts (GimpProcedure *exporter, GimpProcedureConfig *config)
{
  int count = 0;
  GParamSpec **arguments = gimp_procedure_get_arguments (exporter, &count);

  for (int i = 0; i < count; i++)
    if (G_IS_PARAM_SPEC_STRING (arguments[i]) && !GIMP_IS_PARAM_SPEC_CHOICE (arguments[i]))
      g_object_set (config, arguments[i]->name, "", NULL);
}

GimpProcedure *
lq_find_native (const char *name)
{
  GimpPDB *pdb = gimp_get_pdb ();

  /* Its error is ours to return. Otherwise GIMP would show it twice. */
  gimp_plug_in_set_pdb_error_handler (gimp_get_plug_in (), GIMP_PDB_ERROR_HANDLER_PLUGIN);
  return gimp_pdb_procedure_exists (pdb, name) ? gimp_pdb_lookup_procedure (pdb, name) : NULL;
}

static GimpValueArray *
load_thumbnail (GimpProcedure *procedure, GFile *file, int size, GimpProcedureConfig *config, gpointer native)
{
  GimpProcedure *loader = lq_find_native (native);

  return loader ? gimp_procedure_run (loader, "file", file, "thumb-size", size, NULL)
                : gimp_procedure_new_return_values (procedure, GIMP_PDB_CANCEL, NULL);
}

GimpProcedure *
lq_thumbnail_procedure_new (GimpPlugIn *plug_in, const char *name, const char *native)
{
  return gimp_thumbnail_procedure_new (plug_in, name, GIMP_PDB_PROC_TYPE_PLUGIN, load_thumbnail,
                                       (gpointer) native, NULL);
}

/* What File > Export or gimp-file-save would give that exporter; NULL if this GIMP lacks it. */
static GimpProcedureConfig *
new_arguments (const char *native, GimpRunMode mode, GimpImage *image, GFile *file)
{
  GimpProcedure *exporter = lq_find_native (native);
  GimpProcedureConfig *arguments = exporter ? gimp_procedure_create_config (exporter) : NULL;

  if (arguments && mode == GIMP_RUN_NONINTERACTIVE)
    clear_texts (exporter, arguments);
  if (arguments)
    g_object_set (arguments, "run-mode", mode, "image", image, "file", file, NULL);
  return arguments;
}

static GimpValueArray *
fail_for_want_of_exporter (GimpProcedure *procedure)
{
  return gimp_procedure_new_return_values (
      procedure, GIMP_PDB_EXECUTION_ERROR,
      g_error_new_literal (LQ_ERROR, LQ_ERROR_NOT_FOUND, _ ("this GIMP cannot export to that format")));
}

static GimpValueArray *
run_exporter (GimpProcedureConfig *arguments, GimpImage *original, GimpImage *image)
{
  g_object_set (arguments, "image", image, NULL);

  GimpValueArray *result =
      gimp_procedure_run_config (gimp_procedure_config_get_procedure (arguments), arguments);

  if (image != original)
    copy_parasites (image, original);
  return result;
}

GimpValueArray *
lq_export_delegate (GimpProcedure *procedure, const char *native, GimpRunMode mode, GimpImage *original,
                    GimpImage *image, GFile *file)
{
  g_autoptr (GimpProcedureConfig) arguments = new_arguments (native, mode, original, file);

  return arguments ? run_exporter (arguments, original, image) : fail_for_want_of_exporter (procedure);
}

static void
resize_layer (GimpLayer *layer, const GeglRectangle *box)
{
  GeglRectangle own = lq_drawable_box (GIMP_DRAWABLE (layer));

  for (GimpItem *item = GIMP_ITEM (layer); item; item = gimp_item_get_parent (item))
    {
      gimp_item_set_lock_content (item, FALSE);
      gimp_item_set_lock_position (item, FALSE);
    }
  gimp_layer_add_alpha (layer);
  gimp_layer_resize (layer, box->width, box->height, own.x - box->x, own.y - box->y);
}

/* GIMP 3.0's OpenRaster exporter applies a layer's offset twice. */
static void
remove_offsets (GimpImage *image)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);
  GeglRectangle canvas = lq_canvas_box (layers[0]);

  for (GimpLayer **layer = layers; *layer; layer++)
    if (!GIMP_IS_GROUP_LAYER (*layer))
      resize_layer (*layer, &canvas);
}

/* When GIMP 3.0 merges the layers for a flat format, it cuts those below a pass-through group to its box. */
static void
widen_pass_through_groups (GimpImage *image)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);

  for (GimpLayer **layer = layers; *layer; layer++)
    if (gimp_layer_get_mode (*layer) == GIMP_LAYER_MODE_PASS_THROUGH)
      lq_group_make_room (*layer);
}

/* Exporters take a picture's size from its only layer, and an icon's or a frame's from each. */
static void
trim_to_canvas (GimpImage *image, const GPtrArray *layers)
{
  g_autofree GimpLayer **top = gimp_image_get_layers (image);

  for (guint i = 0; i < layers->len; i++)
    {
      GimpLayer *layer = layers->pdata[i];
      GeglRectangle own = lq_drawable_box (GIMP_DRAWABLE (layer)), kept = lq_canvas_box (layer);

      if ((layer == top[0] && !top[1]) || gegl_rectangle_intersect (&kept, &kept, &own))
        resize_layer (layer, &kept);
    }
}

GimpValueArray *
lq_export_baked (GimpProcedure *procedure, const char *format, GimpProcedureConfig *arguments)
{
  g_autoptr (GimpImage) image = NULL;
  g_autoptr (GFile) file = NULL;

  g_object_get (arguments, "image", &image, "file", &file, NULL);

  g_autoptr (GPtrArray) baked = g_ptr_array_new ();
  gboolean is_openraster = g_str_equal (format, "openraster"), is_tiff = g_str_equal (format, "tiff"),
           is_psd = g_str_equal (format, "psd") || g_str_equal (format, "psb");
  /* A TIFF keeps layers but not their composite space. */
  GimpImage *copy = lq_image_bake (image,
                                   is_openraster || is_psd ? lq_image_mix_as_swatch
                                   : is_tiff               ? lq_image_mix_by_default
                                                           : NULL,
                                   baked);
  GError *error = NULL;

  trim_to_canvas (copy, baked);
  if (lq_is_gimp_3_0 () && is_openraster)
    remove_offsets (copy);
  else if (lq_is_gimp_3_0 ())
    widen_pass_through_groups (copy);

  GimpValueArray *result = run_exporter (arguments, image, copy);

  if (is_openraster && GIMP_VALUES_GET_ENUM (result, 0) == GIMP_PDB_SUCCESS
      && !lq_openraster_add_note (copy, file, &error))
    {
      gimp_value_array_unref (result);
      result = gimp_procedure_new_return_values (procedure, GIMP_PDB_EXECUTION_ERROR, error);
    }
  lq_scratch_delete (copy);
  return result;
}

static GimpValueArray *
run (GimpProcedure *procedure, GimpRunMode mode, GimpImage *image, GFile *file, GimpExportOptions *options,
     GimpMetadata *metadata, GimpProcedureConfig *config, gpointer format)
{
  g_autofree char *native = lq_export_native_name (format);
  g_autoptr (GimpProcedureConfig) arguments = new_arguments (native, mode, image, file);

  lq_scratch_delete_orphans ();
  if (!arguments)
    return fail_for_want_of_exporter (procedure);
  return lq_image_has_effects (image) ? lq_export_baked (procedure, format, arguments)
                                      : run_exporter (arguments, image, image);
}

const char *
lq_export_format (gsize index)
{
  return index < G_N_ELEMENTS (formats) ? formats[index].name : NULL;
}

char *
lq_export_native_name (const char *format)
{
  return g_strconcat ("file-", format, SUFFIX, NULL);
}

GList *
lq_export_procedure_names (void)
{
  GList *names = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].extensions)
      names = g_list_append (names, g_strconcat (PREFIX, formats[i].name, SUFFIX, NULL));
  return names;
}

/* With no label it stays out of the list of file types, and with the lowest priority it gets the extension.
 */
GimpProcedure *
lq_export_create_procedure (GimpPlugIn *plug_in, const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *own_name = g_strconcat (PREFIX, formats[i].name, SUFFIX, NULL);

      if (!formats[i].extensions || strcmp (name, own_name) != 0)
        continue;

      GimpProcedure *procedure = gimp_export_procedure_new (plug_in, name, GIMP_PDB_PROC_TYPE_PLUGIN, FALSE,
                                                            run, (gpointer) formats[i].name, NULL);

      gimp_procedure_set_image_types (procedure, "*");
      gimp_procedure_set_documentation (
          procedure, _ ("Export with the layer styles as the canvas shows them"), NULL, name);
      gimp_file_procedure_set_extensions (GIMP_FILE_PROCEDURE (procedure), formats[i].extensions);
      gimp_file_procedure_set_mime_types (GIMP_FILE_PROCEDURE (procedure), formats[i].mime_type);
      gimp_file_procedure_set_priority (GIMP_FILE_PROCEDURE (procedure), -1);
      return procedure;
    }
  return NULL;
}
