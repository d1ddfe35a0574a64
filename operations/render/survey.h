/* Finds where a layer is painted. */
#pragma once

#include "compute/host.h"
#include "render/plan.h"

/* What to assume before the layer has been read. */
LqSurvey lq_survey_guess (LqRect box);

LqSurvey lq_survey_layer (const LqHost *host, const LqSetting *setting);

/* Whether the survey still holds after a change to `rect`. */
gboolean lq_survey_survives (const LqSurvey *survey, LqRect rect);
