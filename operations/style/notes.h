/* The properties through which the plug-in and a live filter talk; see gegl/gimp-notes.h. */
#pragma once

#define LQ_LIGHTNESS_PROPERTY "lightness"
#define LQ_IDENTITY_PROPERTY "identity"

/* How light a filter's translucent paint is where GIMP mixes in linear light. XCF files store these values.
 */
typedef enum
{
  LQ_LIGHTNESS_OF_SWATCH, /* as lacquer:composite draws it, for as long as the filter is live */
  LQ_LIGHTNESS_OF_HOST,   /* as GIMP makes it */
  LQ_LIGHTNESS_BAKED,     /* as the first, even while the filter is merged */
} LqLightness;
