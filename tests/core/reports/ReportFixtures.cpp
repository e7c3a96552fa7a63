#include "tests/core/reports/ReportFixtures.h"

#include "core/sim/Simulate.h"
#include "tests/support/PivotRig.h"

#include <QtGlobal>

#include <algorithm>

namespace tiltyard::test {

Project pivotProjectForReports() {
    Project project = pivotProject();
    project.stances = {{"medium"}};
    project.scenarios.add(
        {.name = "yard", .duration = 1.5, .actors = {attacking(pivotFighter("red")), dummyAt("post", {0, 0, 1}, 0.5)}});
    return project;
}

const reports::ReportCell& cellIn(const reports::Report& report, std::string_view table, std::string_view row,
                                  std::string_view column) {
    for (const reports::ReportTable& each : report.tables) {
        const auto found = std::ranges::find(each.columns, column, &reports::ReportColumn::key);
        for (const reports::ReportRow& line : each.rows) {
            if (each.key == table && found != each.columns.end() &&
                reports::nameOfRow(each, line, 0, each.keyColumns) == row) {
                return line.cells[static_cast<std::size_t>(found - each.columns.begin())];
            }
        }
    }
    qFatal("There is no cell %s of %s.", std::string(column).c_str(), std::string(row).c_str());
}

double numberAt(const reports::Report& report, std::string_view table, std::string_view row, std::string_view column) {
    return std::get<double>(cellIn(report, table, row, column).value);
}

std::vector<std::string> findingKeys(const reports::Report& report) {
    std::vector<std::string> keys;
    std::ranges::transform(report.findings, std::back_inserter(keys), &reports::Finding::key);
    return keys;
}

std::vector<Event> eventsOfReplay(const reports::ReplayFactory& replay, const Project& project,
                                  const ModelSet& models) {
    const reports::Replay staged = replay(project, models);
    return sim::simulate(sim::WorldDef(staged.project, models, staged.scenario), {.reasons = false});
}

int countOf(const std::vector<Event>& events, EventKind kind, std::string_view actor) {
    return static_cast<int>(std::ranges::count_if(
        events, [&](const Event& event) { return event.kind() == kind && event.actor == actor; }));
}

} // namespace tiltyard::test
