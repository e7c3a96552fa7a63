#pragma once

#include "core/analysis/reports/Report.h"

#include <QCoreApplication>

namespace tiltyard {

class Editor;
struct Picture;

/// The case that the viewport replays. It is staged again after each edit, so it shows what the edit does to it.
class Screening {
    Q_DECLARE_TR_FUNCTIONS(Screening)

public:
    explicit Screening(Editor& editor) : editor_(editor) {}

    /// `plan` is drawn on the ground.
    void show(ReplayMaker replay, GroundPlan plan = {});

    /// Puts the case back in the viewport after another workspace has had it.
    void resume();
    void forget();

    /// The plan is the report's, so an edit may have made it wrong.
    void dropPlan() { plan_ = {}; }

    void draw(Picture& picture) const;

private:
    void frameTheCase();
    QString lastOutcome() const;

    Editor& editor_;
    ReplayMaker replay_;
    GroundPlan plan_;
    Message caption_;
    std::optional<double> framedWidth_;
};

} // namespace tiltyard
