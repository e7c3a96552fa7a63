#pragma once

#include "widgets/weapons/CoverageOverlay.h"

#include <QCoreApplication>

namespace tiltyard::weapons {

/// Draws the weapon alone or in a hand, with its bones, numbered traces and coverage, or the character with its body,
/// sockets and hurt zones.
class WeaponDrawer {
    Q_DECLARE_TR_FUNCTIONS(WeaponDrawer)

public:
    explicit WeaponDrawer(const WeaponsViewModel& viewModel) : viewModel_(viewModel) {}

    void draw(render::RenderList& renderList);

    /// The coverage in a sentence, or what to do to get some.
    static QString coverageSummary(const WeaponsViewModel& viewModel);

private:
    void drawWielder(render::RenderList& renderList) const;
    void drawBody(render::RenderList& renderList) const;
    void drawBones(render::RenderList& renderList) const;
    void drawCoverage(render::RenderList& renderList);

    const WeaponsViewModel& viewModel_;
    CoverageOverlay coverageOverlay_;
};

} // namespace tiltyard::weapons
