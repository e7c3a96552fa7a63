#pragma once

#include "core/analysis/reports/Report.h"
#include "core/sim/Simulate.h"

#include <any>

namespace tiltyard {

/// What one trial runs on. It sees only its own ingredients, so nothing else can have shaped its result.
class Testbed {
public:
    /// Rigs and meshes are shared with `warm` where they are the same.
    Testbed(const Project& ingredients, const Stage& warm, const std::function<bool()>& cancelled)
        : project_(ingredients), warm_(warm), cancelled_(cancelled) {}

    const Project& project() const { return project_; }
    const ModelSet& models() const { return warm_.models(); }
    bool cancelled() const { return cancelled_ && cancelled_(); }

    /// Good until the next call.
    const Stage& stageOf(Scenario scenario, const Settings& settings);
    const Stage& stageOf(Scenario scenario) { return stageOf(std::move(scenario), project_.settings); }

private:
    const Project& project_;
    const Stage& warm_;
    const std::function<bool()>& cancelled_;
    std::unique_ptr<Stage> stage_;
};

/// A share of a report's work. Trials run in any order, on any thread.
struct Trial {
    std::string name; ///< Together with the ingredients, it settles the result.
    Project ingredients;
    std::function<std::any(Testbed&)> run;
};

/// A report's trials, and how their results become the report. A trial that has not run has an empty result.
struct Study {
    std::vector<Trial> trials;
    std::function<Report(std::span<const std::any>)> assemble;
};

Study framesStudy(const Project& project, const ReportOptions& options);
Study matchupsStudy(const Project& project, const ReportOptions& options);
Study blockDistanceStudy(const Project& project, const ReportOptions& options);
Study duelsStudy(const Project& project, const ReportOptions& options);
Study rulesStudy(const Project& project, const ReportOptions& options);

/// A trial's name from its parts, which may hold any text.
std::string trialName(std::initializer_list<std::string_view> parts);

} // namespace tiltyard
