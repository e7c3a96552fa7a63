#pragma once

#include "core/reports/Report.h"
#include "core/sim/Simulate.h"

#include <any>

namespace tiltyard::reports {

/// What one job runs on. A job sees only its own inputs, so its result depends on nothing else.
class JobContext {
public:
    /// Rigs and meshes are shared with `sharedDef` where they are the same.
    JobContext(const Project& inputs, const sim::WorldDef& sharedDef, const std::function<bool()>& cancelled)
        : project_(inputs), sharedDef_(sharedDef), cancelled_(cancelled) {}

    const Project& project() const { return project_; }
    const ModelSet& models() const { return sharedDef_.models(); }
    const sim::WorldDef& sharedDef() const { return sharedDef_; }
    bool cancelled() const { return cancelled_ && cancelled_(); }

    /// Valid until the next call.
    const sim::WorldDef& makeDef(Scenario scenario, const Settings& settings);
    const sim::WorldDef& makeDef(Scenario scenario) { return makeDef(std::move(scenario), project_.settings); }

private:
    const Project& project_;
    const sim::WorldDef& sharedDef_;
    const std::function<bool()>& cancelled_;
    std::unique_ptr<sim::WorldDef> def_;
};

/// A unit of a report's work. Jobs run in any order, on any thread.
struct ReportJob {
    std::string key; ///< Together with `inputs`, it determines the result.
    Project inputs;
    std::function<std::any(JobContext&)> run;
};

/// A report's jobs, and how their results become the report. A job that has not run has an empty result.
struct ReportPlan {
    std::vector<ReportJob> jobs;
    std::function<Report(std::span<const std::any>)> assemble;
};

ReportPlan planFramesReport(const Project& project, const ReportOptions& options);
ReportPlan planMatchupsReport(const Project& project, const ReportOptions& options);
ReportPlan planBlockDistanceReport(const Project& project, const ReportOptions& options);
ReportPlan planDuelsReport(const Project& project, const ReportOptions& options);
ReportPlan planRulesReport(const Project& project, const ReportOptions& options);
ReportPlan planCombosReport(const Project& project, const ReportOptions& options);
ReportPlan planCountersReport(const Project& project, const ReportOptions& options);

/// A job's key from its parts, which may hold any text.
std::string jobKey(std::initializer_list<std::string_view> parts);

} // namespace tiltyard::reports
