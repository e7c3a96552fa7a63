#pragma once

#include "core/reports/Report.h"

#include <QCoreApplication>

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::balance {

/// Replays a report's case in the viewport. The case is rebuilt after each edit, so it shows the edit's effect.
class ReportReplay {
    Q_DECLARE_TR_FUNCTIONS(ReportReplay)

public:
    explicit ReportReplay(workspace::Editor& editor) : editor_(editor) {}

    /// `footprint` is drawn on the ground.
    void show(reports::ReplayFactory replay, reports::Footprint footprint = {});

    /// Puts the case back in the viewport after another workspace has had it.
    void resume();
    void clear();

    /// The footprint comes from the report, so an edit may have made it stale.
    void clearFootprint() { footprint_ = {}; }

    void draw(render::RenderList& renderList) const;

private:
    void frameActors();
    QString lastOutcome() const;

    workspace::Editor& editor_;
    reports::ReplayFactory factory_;
    reports::Footprint footprint_;
    Message caption_;
    std::optional<double> framedWidth_;
};

} // namespace tiltyard::balance
