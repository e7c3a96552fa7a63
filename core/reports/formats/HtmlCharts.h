#pragma once

#include "core/reports/Report.h"

// The charts of an HTML report, as markup that needs no script and no other file.
namespace tiltyard::reports {

/// Escapes text for an element or a quoted attribute.
std::string escapeHtml(std::string_view text);

/// Empty for a table that has no chart of its own.
std::string chartHtml(const ReportTable& table, const Language& language);

/// `extent` is the metres from the fighter to each edge.
std::string footprintSvg(const Footprint& footprint, double extent);

} // namespace tiltyard::reports
