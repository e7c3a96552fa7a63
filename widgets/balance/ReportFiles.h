#pragma once

#include "core/analysis/reports/Report.h"
#include "core/text/Result.h"

#include <QString>

namespace tiltyard {

class Editor;
class ReportRuns;

/// Writes the report in the form that the path's ending names: `csv` (of `table` alone), `json`, or else a web page.
Status saveReport(const Report& report, const ReportTable& table, const QString& projectName, const QString& path);

/// Each opens a file dialog and returns at once.
void askToSaveReport(Editor& editor, std::shared_ptr<const Report> report, std::shared_ptr<const ReportTable> table);
void askForBaseline(Editor& editor, ReportRuns& runs);

} // namespace tiltyard
