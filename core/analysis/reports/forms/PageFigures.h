#pragma once

#include "core/analysis/reports/Report.h"

// The pictures of a report's web page, as markup that needs no script and no other file.
namespace tiltyard {

/// Text that stays text, in an element or in a quoted attribute.
std::string escapedForPage(std::string_view text);

/// Empty for a table that has no figure of its own.
std::string figureForPage(const ReportTable& table, const Language& language);

/// `extent` is the metres from the fighter to each edge.
std::string planForPage(const GroundPlan& plan, double extent);

} // namespace tiltyard
