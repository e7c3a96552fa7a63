#pragma once

#include "core/reports/Report.h"
#include "core/text/Result.h"

#include <QString>
#include <QStringList>

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::balance {

class ReportRunner;

/// Writes the report in the format given by the path's suffix: `csv` (only `table`), `json`, or else HTML.
Status saveReport(const reports::Report& report, const reports::ReportTable& table, const QString& projectName,
                  const QString& path, const QStringList& inputs);

/// Each opens a file dialog and returns at once.
void openSaveReportDialog(workspace::Editor& editor, std::shared_ptr<const reports::Report> report,
                          std::shared_ptr<const reports::ReportTable> table);
void openBaselineDialog(workspace::Editor& editor, ReportRunner& runner);

} // namespace tiltyard::balance
