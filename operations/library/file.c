#include "library/file.h"

#include <gio/gio.h>

#include "photoshop/asl.h"
#include "photoshop/grd.h"
#include "photoshop/pat.h"
#include "photoshop/psd-styles.h"
#include "style/json.h"
#include "style/name.h"

GBytes *
lq_file_map (const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);

  return file ? g_mapped_file_get_bytes (file) : NULL;
}

GBytes *
lq_file_read (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (file, "standard::type,standard::size", 0, NULL, error);
  g_autoptr (GBytes) mapped = NULL;
  char *contents = NULL;
  gsize size = 0;

  if (!info)
    return NULL;
  /* Opening a pipe would block GIMP. */
  if (g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_STANDARD_TYPE) != G_FILE_TYPE_REGULAR)
    g_set_error_literal (error, LQ_ERROR, LQ_ERROR_INVALID, _ ("this is not a regular file"));
  else if (g_file_info_get_size (info) == 0)
    g_set_error_literal (error, LQ_ERROR, LQ_ERROR_INVALID, _ ("the file is empty"));
  else if ((mapped = lq_file_map (path, NULL)) && lq_is_psd (mapped))
    return g_steal_pointer (&mapped);
  else if (g_file_info_get_size (info) > (goffset) LQ_FILE_MAX_MEGABYTES << 20)
    g_set_error (error, LQ_ERROR, LQ_ERROR_LIMIT, _ ("the file is larger than %d MB"), LQ_FILE_MAX_MEGABYTES);
  else if (g_file_get_contents (path, &contents, &size, error))
    return g_bytes_new_take (contents, size);
  return NULL;
}

static GPtrArray *
styles_from_json (GBytes *bytes, const char *name, GError **error)
{
  const char *text = g_bytes_get_data (bytes, NULL);
  g_autoptr (LqStyle) style = NULL;
  GPtrArray *styles = NULL;

  if (!text || !g_utf8_validate_len (text, g_bytes_get_size (bytes), NULL))
    g_set_error_literal (error, LQ_ERROR, LQ_ERROR_INVALID,
                         _ ("this is neither JSON in UTF-8 nor a Photoshop .asl, .grd, .pat or .psd file"));
  else
    style = lq_style_from_json (text, (gssize) g_bytes_get_size (bytes), error);
  if (!style)
    return NULL;
  styles = g_ptr_array_new_with_free_func ((GDestroyNotify) lq_style_free);
  if (!name || !*name || lq_style_names_match (name, style->options->name))
    g_ptr_array_add (styles, g_steal_pointer (&style));
  return styles;
}

GPtrArray *
lq_styles_from_bytes (GBytes *bytes, const char *name, GString *notes, GError **error)
{
  g_autoptr (GPtrArray) styles = lq_is_asl (bytes)   ? lq_asl_read (bytes, name, notes, error)
                                 : lq_is_grd (bytes) ? lq_grd_read (bytes, name, notes, error)
                                 : lq_is_pat (bytes) ? lq_pat_read (bytes, name, notes, error)
                                 : lq_is_psd (bytes) ? lq_psd_read (bytes, name, notes, error)
                                                     : styles_from_json (bytes, name, error);

  if (!styles || styles->len > 0)
    return g_steal_pointer (&styles);
  if (name && *name)
    g_set_error (error, LQ_ERROR, LQ_ERROR_NOT_FOUND, _ ("there is no style named “%s”"), name);
  else
    g_set_error_literal (error, LQ_ERROR, LQ_ERROR_NOT_FOUND, _ ("the file is empty"));
  return NULL;
}

GPtrArray *
lq_styles_load (const char *path, const char *name, GString *notes, GError **error)
{
  g_autoptr (GBytes) bytes = lq_file_read (path, error);
  GPtrArray *styles = bytes ? lq_styles_from_bytes (bytes, name, notes, error) : NULL;

  if (!styles)
    g_prefix_error (error, "%s: ", path);
  return styles;
}

gboolean
lq_file_write (const char *path, const char *contents, gsize size, GError **error)
{
#ifdef G_OS_WIN32
  /* There, g_file_set_contents cannot replace a file whose path is not ASCII (GLib 2.84). */
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_replace_contents (file, contents, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);
#else
  return g_file_set_contents_full (path, contents, (gssize) size,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, error);
#endif
}
