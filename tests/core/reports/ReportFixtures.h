#pragma once

#include "core/events/Event.h"
#include "core/reports/Report.h"

namespace tiltyard::test {

/// The one-joint fighter's project with one stance, and a scenario that says who carries the sword.
Project pivotProjectForReports();

/// The cell of the row whose name is such as "sword / medium / sweep". Aborts if there is none.
const reports::ReportCell& cellIn(const reports::Report& report, std::string_view table, std::string_view row,
                                  std::string_view column);
double numberAt(const reports::Report& report, std::string_view table, std::string_view row, std::string_view column);

std::vector<std::string> findingKeys(const reports::Report& report);

/// Runs a replay from start to end, as the viewport does.
std::vector<Event> eventsOfReplay(const reports::ReplayFactory& replay, const Project& project, const ModelSet& models);

int countOf(const std::vector<Event>& events, EventKind kind, std::string_view actor);

} // namespace tiltyard::test
