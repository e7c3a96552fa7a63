#pragma once

#include "widgets/weapons/CoverageSkin.h"

#include <QCoreApplication>

namespace tiltyard {

/// Draws the weapon alone or in a hand, with its bones, numbered traces and coverage, or the character with its body,
/// sockets and hurt zones.
class WorkbenchPainter {
    Q_DECLARE_TR_FUNCTIONS(WorkbenchPainter)

public:
    explicit WorkbenchPainter(const Workbench& bench) : bench_(bench) {}

    void draw(Picture& picture);

    /// The coverage in a sentence, or what to do to get some.
    static QString summaryOf(const Workbench& bench);

private:
    void drawWielder(Picture& picture) const;
    void drawBody(Picture& picture) const;
    void drawBones(Picture& picture) const;
    void drawCoverage(Picture& picture);

    const Workbench& bench_;
    CoverageSkin skin_;
};

} // namespace tiltyard
